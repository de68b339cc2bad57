"""Draws the cells of a binary heap a second time, as the tree that their indexes make."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from teaching.memory.rows import ARRAY
from teaching.memory.snapshot import Snapshot
from teaching.picture.cells import Cells
from teaching.picture.heap_code import Heap, heaps_in
from teaching.picture.lookup import Lookup, Part, lookup_in_call, lookups_of_siblings
from teaching.picture.picture import (Arrow, BoxKind, Direction, Group, Label, LabelKind, Picture,
                                      Shape, part_key, twin_key)
from teaching.picture.subscripts import are_siblings

MOST_CELLS = 31


class HeapCells(NamedTuple):
    array: Part
    positions: range


def heaps_in_view(snapshot: Snapshot, levels: range) -> list[HeapCells]:
    """The nearest call that knows how far a heap reaches is believed."""
    found: dict[str, HeapCells] = {}
    for heap, lookup in sightings(snapshot, levels):
        if cells := cells_of(heap, lookup):
            found.setdefault(part_key(cells.array.owner.key, cells.array.way), cells)
    return [each for each in found.values() if each.positions]


def sightings(snapshot: Snapshot, levels: range) -> list[tuple[Heap, Lookup]]:
    """A heap of fields or globals is known outside its functions too."""
    heaps = heaps_in(snapshot.files)
    if not heaps:
        return []
    found = []
    for level in levels:
        place = snapshot.frames[level].place
        found += [(heap, lookup_in_call(snapshot, level)) for heap in heaps
                  if place.file == heap.function.file and place.line in heap.lines]
    siblings = lookups_of_siblings(snapshot)
    for heap in heaps:
        if anywhere := among_siblings(heap):
            found += [(anywhere, lookup) for lookup in siblings]
    return found


def among_siblings(heap: Heap) -> Heap | None:
    """By its last names. None if only its own function knows it."""
    if not heap.lasts:
        return None
    if heap.limit is None:
        return heap._replace(array=heap.array[-1:])
    if are_siblings(heap.array, heap.limit, heap.function.file, heap.lines.start):
        return heap._replace(array=heap.array[-1:], limit=heap.limit.by_last_names())
    return None


def cells_of(heap: Heap, lookup: Lookup) -> HeapCells | None:
    found = lookup.row_at(heap.array)
    if found is None:
        return None
    array, start = found
    row = array.owner.rows[array.way]
    if start or row.keys or not row.is_indexed or not array.owner.is_live:
        return None
    if heap.limit is None:
        stop = None if row.container == ARRAY else row.length
    else:
        stop = lookup.value_of(heap.limit)
    if stop is None:
        return None
    if heap.limit and heap.includes_limit:
        stop += 1
    return HeapCells(array, range(heap.root, min(stop, row.read, heap.root + MOST_CELLS)))


def tree_of(heap: HeapCells, cells: Cells) -> Group:
    """Each place of a full tree has its own column, so a new leaf moves no other box."""
    owner, way = heap.array
    twins = [cells.element(way, position, str(position)) for position in heap.positions]
    rows = len(twins).bit_length()
    for number, twin in enumerate(twins, 1):
        twin.key = twin_key(twin.key)
        twin.kind = BoxKind.TWIN
        twin.row = number.bit_length() - 1
        leaves = 2 ** (rows - 1 - twin.row)  # under it, in a full tree
        twin.column = (number - 2 ** twin.row) * leaves + (leaves - 1) / 2
        if number > 1:
            branch = Arrow(f"to {twin.key}", "branch", "", Direction.BRANCH, twin.key, "")
            twins[number // 2 - 1].arrows.append(branch)
    title = f"{owner.title_of(way)}, [{heap.positions[0]}] to [{heap.positions[-1]}], as a tree"
    return Group(title, Shape.TREE, twins, twin_key(part_key(owner.key, way)))


def labels_of_twins(picture: Picture) -> list[Label]:
    """An index marks its cell in the tree as well."""
    boxes = picture.boxes()
    return [replace(label, key=twin_key(label.key), target=twin_key(label.target))
            for label in picture.labels
            if label.kind is LabelKind.INDEX and twin_key(label.target) in boxes]
