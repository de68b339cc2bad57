"""Finds the cell that each index in view stands for."""

from __future__ import annotations

from typing import NamedTuple

from teaching.memory.snapshot import Snapshot
from teaching.picture.call_names import CallNames
from teaching.picture.formulas import Formula
from teaching.picture.lookup import Lookup, Part, lookup_in_call, lookups_of_siblings
from teaching.picture.picture import part_key
from teaching.picture.subscripts import (Subscript, subscripts_of_siblings, subscripts_on,
                                         subscripts_with)

MARKS = " marks "  # in a mark's key, after the key of its integer


class Mark(NamedTuple):
    key: str
    name: str
    target: str  # the key of the array's object
    way: str  # to the cell, or to the heading of a column


class Pair(NamedTuple):
    """Of an integer and a row. An index belongs to the last declared of the integers in it."""

    key: str
    array: Part
    start: int  # the position in the row from which the index counts


def column_way(row_way: str, column: object) -> str:
    return f"{row_way}[][{column}]"


def marks_in(snapshot: Snapshot, levels: range, names: CallNames) -> list[Mark]:
    """Of the first of these frames that has any, of fields and globals, and of the next line."""
    if not any(each.rows for each in snapshot.objects.values()):
        return []
    marks = Marks(snapshot)
    for level in levels:
        marks.add_locals(level, names.variable("", level))
        if marks.by_key:
            break
    marks.add_siblings()
    for level in levels[:1]:
        marks.add_line(level)
    return list(marks.by_key.values())


def plainest_first(subscripts: list[Subscript]) -> list[Subscript]:
    return sorted(subscripts,
                  key=lambda each: (len(each.position.paths), len(each.position.written)))


def text_of(formula: Formula, lookup: Lookup) -> str:
    """A struct's own field goes by its name alone, and a node's by its pointer too."""
    names = []
    for path in formula.paths:
        part = lookup.part_at(path)
        is_of_a_node = part is not None and part.owner.is_node
        names.append("->".join(path) if is_of_a_node else path[-1])
    return formula.written.format(*names)


def is_declaration(subscript: Subscript, lookup: Lookup) -> bool:
    """In `int heap[n];`, n is no index."""
    array = lookup.part_at(subscript.array)
    if array is None or array.owner.made is None:
        return False
    return subscript.is_first_mention and array.owner.made.line == subscript.line


class Marks:
    """An integer marks one cell of each array, so `a[i + 1]` gives way to `a[i]`.

    But the line that runs next has a mark for each cell that it names.
    """

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.by_key: dict[str, Mark] = {}
        self.tried: set[str] = set()  # pairs of an integer and a row

    def add_locals(self, level: int, call: str) -> None:
        lookup = lookup_in_call(self.snapshot, level)
        subscripts = []
        for name in self.snapshot.frames[level].names:
            if name.declared:
                subscripts += subscripts_with(name.name, name.declared)
        for subscript in plainest_first(subscripts):
            self.add_if_first(subscript, lookup, call)

    def add_siblings(self) -> None:
        lookups = lookups_of_siblings(self.snapshot)
        for subscript in plainest_first(subscripts_of_siblings(self.snapshot.files)):
            for lookup in lookups:
                self.add_if_first(subscript, lookup)

    def add_line(self, level: int) -> None:
        place = self.snapshot.frames[level].place
        if place.file not in self.snapshot.files:
            return
        lookup = lookup_in_call(self.snapshot, level)
        for subscript in subscripts_on(place.file, place.line):
            if pair := pair_in(subscript, lookup):
                self.add(pair, subscript, lookup)

    def add_if_first(self, subscript: Subscript, lookup: Lookup, call: str = "") -> None:
        pair = pair_in(subscript, lookup)
        if pair and pair.key not in self.tried:
            self.tried.add(pair.key)
            self.add(pair, subscript, lookup, call)

    def add(self, pair: Pair, subscript: Subscript, lookup: Lookup, call: str = "") -> None:
        """The call is written after the index."""
        cell = way_to_cell(subscript, pair, lookup)
        if cell is None:
            return
        text = text_of(subscript.position, lookup)
        name = text + call
        if pair.start and not subscript.is_column:  # The cell's own index is another.
            name = f"{subscript.array[-1]}[{name}]"
        key = f"{pair.key} {text}"
        self.by_key.setdefault(key, Mark(key, name, pair.array.owner.key, cell))


def pair_in(subscript: Subscript, lookup: Lookup) -> Pair | None:
    row = lookup.row_at(subscript.array)
    integer = lookup.part_at(lookup.last_declared(subscript.position.paths))
    if row is None or integer is None or is_declaration(subscript, lookup):
        return None
    array, start = row
    way = column_way(array.way, "") if subscript.is_column else array.way
    key = part_key(integer.owner.key, integer.way) + MARKS + part_key(array.owner.key, way)
    return Pair(key, array, start)


def way_to_cell(subscript: Subscript, pair: Pair, lookup: Lookup) -> str | None:
    """Or to the heading of a column."""
    _, array, start = pair
    row = array.owner.rows[array.way]
    if row.keys:
        key = lookup.text_at(subscript.position.paths[0])
        is_its_key = key in row.keys and subscript.position.is_plain and not subscript.is_column
        return f"{array.way}[{key}]" if is_its_key else None
    position = lookup.value_of(subscript.position)
    if position is None or not row.is_indexed:
        return None
    if subscript.is_column:
        return column_way(array.way, position)
    if 0 <= start + position <= row.length:
        return row.way_to(start + position, array.way)
    return None
