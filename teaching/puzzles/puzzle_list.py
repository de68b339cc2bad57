"""The puzzles of puzzles.ini, and those that a seed makes up."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path
from random import Random

from teaching.common.errors import Refusal
from teaching.common.ini import Section, read_ini
from teaching.puzzles.heaps import Heap, heap_in, is_address

PUZZLES_FILE = "teaching/puzzles/puzzles.ini"
ANSWERS = Path("puzzles")
NEEDED_KEYS = ["before", "after", "hint"]
MADE_UP_HINT = ("List the arrows that differ. Before you change one, save in a pointer of your own "
                "any node that only it leads to.")


@dataclass
class Puzzle:
    name: str
    title: str
    before: Heap
    after: Heap  # A pointer that it leaves out may point anywhere.
    hint: str
    fields: list[str]  # the links of a node

    @property
    def file(self) -> Path:
        return ANSWERS / f"{self.name}.cpp"

    @property
    def nodes(self) -> list[str]:
        return list(dict.fromkeys([*self.before.paths(), *self.after.paths()]))

    @property
    def new_nodes(self) -> list[str]:
        return [node for node in self.after.letters if node not in self.before.letters]

    @property
    def gone_nodes(self) -> list[str]:
        return [node for node in self.before.letters if node not in self.after.letters]


def heap_under(key: str, section: Section, fields: list[str]) -> Heap:
    try:
        return heap_in(section[key], fields)
    except Refusal as error:
        section.refuse(key, str(error))


def as_puzzle(section: Section) -> Puzzle:
    section.check_keys(["title", *NEEDED_KEYS], NEEDED_KEYS)
    if not re.fullmatch(r"[a-z0-9][a-z0-9-]{0,40}", section.name):
        section.refuse("", "the name needs to be of small letters, digits and hyphens")
    fields = ["next"]
    if "<->" in section["before"] + section["after"]:
        fields.append("prev")
    before = heap_under("before", section, fields)
    after = heap_under("after", section, fields)
    for name in after.pointers:
        is_known = name in before.slots
        if not is_known or is_address(before.slots[name]) != is_address(after.slots[name]):
            section.refuse("after", f"{name} needs to be in `before` too, and of the same type")
    if after.slots.items() <= before.slots.items() and before.letters == after.letters:
        section.refuse("after", "nothing changes; make it differ from `before`")
    return Puzzle(section.name, section.line("title") or section.name, before, after,
                  section.line("hint"), fields)


def read_puzzles(path: Path = Path(PUZZLES_FILE)) -> list[Puzzle]:
    return [as_puzzle(section) for section in read_ini(path)]


# ---- Made-up puzzles. A seed gives the same puzzle only while chance is asked in this order. ----

def made_up(seed: str) -> Puzzle:
    """Nodes in one or two chains are shuffled. One may go, and one may come."""
    chance = Random(seed)
    has_two_chains = chance.random() < 0.4
    nodes = [f"[{letter}]" for letter in "abcde"[:chance.randint(3, 5)]]
    later = nodes
    while later == nodes:
        later = sorted(nodes, key=lambda _: chance.random())
    if chance.random() < 0.4:
        del later[0]
    if chance.random() < 0.4:
        later.insert(chance.randrange(len(later) + 1), "[x]")
    before = made_up_heap(nodes, has_two_chains, chance)
    after = made_up_heap(later, has_two_chains, chance)
    return Puzzle(f"made-up-{seed}", f"Made up from the seed {seed}", before, after, MADE_UP_HINT,
                  ["next"])


def made_up_heap(nodes: list[str], has_two_chains: bool, chance: Random) -> Heap:
    chains = [["head", *nodes]]
    if has_two_chains:
        cut = chance.randrange(1, len(nodes))
        chains = [["head", *nodes[:cut]], ["other", *nodes[cut:]]]
    is_ring = chance.random() < 0.15
    if is_ring:
        chains[0].append(nodes[0])
    chains.append(["here", chance.choice(nodes)])
    return heap_in(", ".join(map(" -> ".join, chains)), ["next"])
