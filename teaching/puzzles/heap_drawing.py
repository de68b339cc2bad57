"""Draws a puzzle's picture as the debugger would, by making a snapshot of it."""

from __future__ import annotations

from teaching.faults.catalogue import Kind
from teaching.faults.fault import Fault
from teaching.memory.link_directions import LinkDirections
from teaching.memory.snapshot import WILD, Link, Name, Object, Region, Snapshot, State
from teaching.picture.arrangement import picture_of
from teaching.picture.plug_in import PlugIn
from teaching.picture.text_drawing import drawing_of
from teaching.puzzles.heaps import Heap, is_address

WIDTH = 76


class OnlyLinks(PlugIn):
    def keeps_to_links(self, snapshot: Snapshot) -> bool:
        return True


def link_for(slot: str, heap: Heap) -> Link:
    name = slot.partition(".")[2]
    target = heap.slots[slot]
    owner, _, part = target.removeprefix("&").partition(".")
    return Link(slot, name, 0, to_node=not is_address(target), is_recursive=bool(name),
                target=owner, part=part, to_field=bool(part))


def snapshot_of(heap: Heap, order: list[str]) -> Snapshot:
    snapshot = Snapshot(unreached=heap.lost())
    for name in heap.pointers:
        snapshot.globals.append(Name(name, name, name))
        snapshot.objects[name] = Object(name, "Node*", Region.GLOBAL, 0, 0, name=name,
                                        links=[link_for(name, heap)])
    for number, node in enumerate(dict.fromkeys([*order, *heap.letters]), 1):
        is_dangled_at = node in heap.deleted and node in heap.slots.values()
        if heap.is_live(node) or is_dangled_at:
            snapshot.objects[node] = Object(
                node, "Node", Region.HEAP, 0, 0, is_node=True, number=number,
                state=State.LIVE if heap.is_live(node) else State.FREED,
                values={"data": heap.letters[node]},
                links=[link_for(slot, heap) for slot in heap.links_of(node)])
    return snapshot


def drawn(heap: Heap, order: list[str]) -> list[str]:
    """`order` has the nodes that are to keep their numbers from one drawing to the next."""
    snapshot = snapshot_of(heap, order)
    leak = Fault(Kind.LEAK, objects=[snapshot.objects[node] for node in heap.lost()])
    picture = picture_of(snapshot, LinkDirections(), OnlyLinks(), leaks=[leak])
    picture.notes = []  # The puzzle tells of them in its own words.
    lines = drawing_of(snapshot, picture, WIDTH)
    if wild := [name for name in heap.pointers if heap.slots[name] == WILD]:
        lines.append(f"wild: {', '.join(wild)}")
    return lines
