"""The puzzles of puzzles.ini, and those that a seed makes up."""

from __future__ import annotations

import random
import re
from dataclasses import dataclass
from pathlib import Path

from teaching.common.ini import Section, read_ini
from teaching.puzzles.heaps import Heap, heap_in

PUZZLES_FILE = "teaching/puzzles/puzzles.ini"
KEYS = ["title", "before", "after", "hint"]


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
        return Path("puzzles", self.name + ".cpp")

    @property
    def nodes(self) -> list[str]:
        return list(dict.fromkeys([*self.before.paths(), *self.after.paths()]))


def as_puzzle(section: Section) -> Puzzle:
    section.check_keys(KEYS, KEYS[1:])
    if not re.fullmatch(r"[a-z0-9][a-z0-9-]{0,40}", section.name):
        section.refuse("", "the name needs to be of small letters, digits and hyphens")
    fields = ["next", "prev"] if "<->" in section["before"] + section["after"] else ["next"]
    heaps = []
    for key in ("before", "after"):
        try:
            heaps.append(heap_in(section[key], fields))
        except ValueError as error:
            section.refuse(key, str(error))
    before, after = heaps
    for name in after.pointers:
        if name not in before.slots or ("&" in before.slots[name]) != ("&" in after.slots[name]):
            section.refuse("after", f"{name} needs to be in `before` too, and of the same type")
    if after.slots.items() <= before.slots.items() and before.letters == after.letters:
        section.refuse("after", "nothing changes; make it differ from `before`")
    return Puzzle(section.name, section.line("title") or section.name, before, after,
                  section.line("hint"), fields)


def read_puzzles(path: Path = Path(PUZZLES_FILE)) -> list[Puzzle]:
    return [as_puzzle(section) for section in read_ini(path)]


def made_up(seed: str) -> Puzzle:
    """Nodes in one or two chains are shuffled. One may go, and one may come."""
    chance = random.Random(seed)

    def chains(nodes: list[str]) -> str:
        cut = chance.randrange(1, len(nodes)) if has_two else len(nodes)
        lines = [["head", *nodes[:cut]], *[["other", *nodes[cut:]]] * has_two]
        lines[0] += nodes[:1] * (chance.random() < 0.15)  # a ring
        return ", ".join([*map(" -> ".join, lines), f"here -> {chance.choice(nodes)}"])

    has_two = chance.random() < 0.4
    nodes = [f"[{letter}]" for letter in "abcde"[:chance.randint(3, 5)]]
    later = nodes
    while later == nodes:
        later = sorted(nodes, key=lambda _: chance.random())
    later = later[chance.random() < 0.4:]
    if chance.random() < 0.4:
        later.insert(chance.randrange(len(later) + 1), "[x]")
    return Puzzle(f"made-up-{seed}", f"Made up from the seed {seed}",
                  heap_in(chains(nodes), ["next"]), heap_in(chains(later), ["next"]),
                  "List the arrows that differ. Before you change one, save in a pointer of your "
                  "own any node that only it leads to.", ["next"])
