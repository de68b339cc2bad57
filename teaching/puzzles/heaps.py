"""The nodes and pointers of a puzzle's picture, and how they are written down.

A node is `[a]`. A slot is a pointer, `head`, or a node's link, `[a].next`. A slot holds a node,
or a slot's address such as `&head`, or one of NOWHERE.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Iterable, Iterator

from teaching.common.errors import Refusal
from teaching.memory.snapshot import NOWHERE, NULL, UNSET

NODE = r"\[[a-z]\]"
POINTER = r"(?!(?:null|main|solve|next|prev|data|new|this|int|char)\b)[a-z][A-Za-z]{0,11}"
ARROW = re.compile(r"\s*(<->|->)\s*")
ONE_POINTER = rf"{POINTER}->(null|&{POINTER}|&{NODE}\.(next|prev))"
CHAIN = rf"({POINTER}->)?{NODE}(<?->{NODE})*(->null)?"


def is_address(target: str) -> bool:
    return target.startswith("&")


def is_pointer(slot: str) -> bool:
    return "." not in slot


def letter_of(node: str) -> str:
    return node[1]


@dataclass
class Heap:
    slots: dict[str, str] = field(default_factory=dict)
    letters: dict[str, str] = field(default_factory=dict)  # of each node
    deleted: set[str] = field(default_factory=set)

    @property
    def pointers(self) -> list[str]:
        return list(filter(is_pointer, self.slots))

    def add(self, node: str, fields: Iterable[str]) -> None:
        self.letters[node] = letter_of(node)
        links = {f"{node}.{each}": NULL for each in fields}
        self.slots = {**links, **self.slots}

    def links_of(self, node: str) -> list[str]:
        return [slot for slot in sorted(self.slots) if slot.startswith(node + ".")]

    def is_live(self, node: str) -> bool:
        return node in self.letters and node not in self.deleted

    def paths(self) -> dict[str, str]:
        """For each node that a pointer leads to, the first slot on the way that holds it."""
        found: dict[str, str] = {}
        waiting = self.pointers
        while waiting:
            slot = waiting.pop(0)
            node = self.slots[slot]
            if self.is_live(node) and node not in found:
                found[node] = slot
                waiting = self.links_of(node) + waiting
        return found

    def lost(self) -> list[str]:
        reached = self.paths()
        return [node for node in self.letters if self.is_live(node) and node not in reached]


def heap_in(text: str, fields: list[str]) -> Heap:
    """A refusal has the remedy, and lacks only the place."""
    heap = Heap()
    written = set()
    for chain in re.split(r"[,;\n]", text):
        parts = parts_of(chain.strip())
        for node in re.findall(NODE, chain):
            heap.add(node, fields)
        for slot, target in arrows_in(parts):
            if slot in written and heap.slots[slot] != target:
                raise Refusal(f"{slot} is given two places to point to; keep one")
            heap.slots[slot] = target
            written.add(slot)
    for address in filter(is_address, heap.slots.values()):
        slot = address.removeprefix("&")
        if slot not in heap.slots or is_address(heap.slots[slot]):
            raise Refusal(f"the picture has no pointer to a node that is called {slot}")
    if lost := heap.lost():
        raise Refusal(f"nothing leads to {lost[0]}; give it a pointer")
    return heap


def parts_of(chain: str) -> list[str]:
    """Its names and its arrows, in turn."""
    parts = ARROW.split(chain)
    if chain and not re.fullmatch(f"{ONE_POINTER}|{CHAIN}", "".join(parts)):
        raise Refusal(f"{chain[:60]!r} is no chain; write one like `head -> [a] -> [b]`")
    return parts


def arrows_in(parts: list[str]) -> Iterator[tuple[str, str]]:
    """Each as a slot and what it holds."""
    for position in range(1, len(parts), 2):
        start, arrow, end = parts[position - 1:position + 2]
        if re.fullmatch(NODE, start):
            yield f"{start}.next", end
        else:
            yield start, end
        if arrow == "<->":
            yield f"{end}.prev", start


def in_words(target: str) -> str:
    """Of a slot, or of what one holds."""
    if target == NULL:
        return "null"
    if target == UNSET:
        return "garbage, since it was never set"
    if target in NOWHERE:
        return "no node; perhaps to a local variable, which ends with its function"
    node, _, link = target.removeprefix("&").partition(".")
    if link:
        return f"the {link} of {node}"
    if is_address(target):
        return f"the pointer {node}"
    return node
