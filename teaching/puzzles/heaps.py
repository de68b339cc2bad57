"""The nodes and pointers of a puzzle's picture: how they are written down, and how drawn."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Iterable

from teaching.picture.arrangement import picture_of
from teaching.picture.text_drawing import Drawing
from teaching.memory.shapes import Shapes
from teaching.memory.snapshot import NOWHERE, NULL, WILD, Fault, Link, Name, Object, Snapshot

# A slot is `head` or `[a].next`. It holds a node, `[a]`; a slot's address, `&head`; or NOWHERE.
NODE = r"\[[a-z]\]"
POINTER = r"(?!(?:null|main|solve|next|prev|data|new|this|int|char)\b)[a-z][A-Za-z]{0,11}"
ARROW = re.compile(r"\s*(<->|->)\s*")


@dataclass
class Heap:
    slots: dict[str, str] = field(default_factory=dict)
    letters: dict[str, str] = field(default_factory=dict)  # of each node
    deleted: set[str] = field(default_factory=set)

    @property
    def pointers(self) -> list[str]:
        return [slot for slot in self.slots if "." not in slot]

    def add(self, node: str, fields: Iterable[str]) -> None:
        self.letters[node] = node[1]
        self.slots = {**{f"{node}.{each}": NULL for each in fields}, **self.slots}

    def paths(self) -> dict[str, str]:
        """For each node that a pointer leads to, the first slot on the way that holds it."""
        found: dict[str, str] = {}
        waiting = self.pointers[::-1]
        while waiting:
            slot = waiting.pop()
            node = self.slots[slot]
            if node in self.letters and node not in found and node not in self.deleted:
                found[node] = slot
                waiting += [it for it in sorted(self.slots)[::-1] if it.startswith(node + ".")]
        return found


def heap_in(text: str, fields: list[str]) -> Heap:
    """Raises ValueError, with the remedy."""
    heap, written = Heap(), set()
    for chain in filter(None, map(str.strip, re.split(r"[,;\n]", text))):
        parts = ARROW.split(chain)
        if not re.fullmatch(rf"{POINTER}->(null|&{POINTER}|&{NODE}\.(next|prev))|"
                            rf"({POINTER}->)?{NODE}(<?->{NODE})*(->null)?", "".join(parts)):
            raise ValueError(f"{chain[:60]!r} is no chain; write one like `head -> [a] -> [b]`")
        for node in re.findall(NODE, chain):
            heap.add(node, fields)
        for start, arrow, end in zip(parts[::2], parts[1::2], parts[2::2]):
            slot = start + ".next" * (start in heap.letters)
            for slot, target in [(slot, end), *[(end + ".prev", start)] * (arrow == "<->")]:
                if slot in written and heap.slots[slot] != target:
                    raise ValueError(f"{slot} is given two places to point to; keep one")
                heap.slots[slot] = target
                written.add(slot)
    for target in heap.slots.values():
        if target[0] == "&" and (target[1:] not in heap.slots or heap.slots[target[1:]][0] == "&"):
            raise ValueError(f"the picture has no pointer to a node that is called {target[1:]}")
    for node in heap.letters.keys() - heap.paths().keys():
        raise ValueError(f"nothing leads to {node}; give it a pointer")
    return heap


def link_for(slot: str, target: str) -> Link:
    name = slot.partition(".")[2]
    owner, _, part = target.removeprefix("&").partition(".")
    return Link(slot, name, 0, target[0] != "&", bool(name), target=owner, part=part,
                to_field=bool(part))


def drawn(heap: Heap, order: list[str], width: int = 76) -> list[str]:
    """`order` has the nodes that are to keep their numbers from one drawing to the next."""
    snapshot = Snapshot(globals=[Name(each, each, each) for each in heap.pointers])
    for name in heap.pointers:
        snapshot.objects[name] = Object(name, "Node*", "global", 0, 0, name=name,
                                        links=[link_for(name, heap.slots[name])])
    for number, node in enumerate(dict.fromkeys([*order, *heap.letters]), 1):
        if node in heap.letters and (node not in heap.deleted or node in heap.slots.values()):
            snapshot.objects[node] = Object(
                node, "Node", "heap", 0, 0, True, "", number, "freed" if node in heap.deleted
                else "live", {"data": heap.letters[node]},
                [link_for(slot, heap.slots[slot]) for slot in sorted(heap.slots)
                 if slot.startswith(node + ".")])
    snapshot.unreached = [each for each in heap.letters
                          if each not in heap.paths() and each not in heap.deleted]
    snapshot.faults = [Fault("lost", [snapshot.objects[each] for each in snapshot.unreached])]
    picture = picture_of(snapshot, Shapes(), 0)
    picture.faults = []
    wild = [each for each in heap.pointers if heap.slots[each] == WILD]
    return Drawing(snapshot, picture, width).lines() + [f"wild: {', '.join(wild)}"] * bool(wild)


def in_words(target: str) -> str:
    """Of a slot, or of what one holds."""
    if target in NOWHERE:
        return {NULL: "null", "unset": "garbage, since it was never set"}.get(
            target, "no node; perhaps to a local variable, which ends with its function")
    if target[0] == "&":
        return "the pointer " + target[1:] if "." not in target else in_words(target[1:])
    node, _, part = target.partition(".")
    return f"the {part} of {node}" if part else node
