"""Finds the cell that each index in view stands for."""

from __future__ import annotations

from typing import NamedTuple

from teaching.memory.snapshot import Name, Object, Snapshot
from teaching.memory.ways import index_in, is_element, is_in_a_row, joined, outer_way
from teaching.picture.call_names import CallNames
from teaching.picture.picture import part_key
from teaching.picture.subscripts import Path, Subscript, subscripts_of_siblings, subscripts_with

MARKS = " marks "  # in a mark's key, after the key of its integer


class Part(NamedTuple):
    owner: Object
    way: str


class Mark(NamedTuple):
    key: str
    name: str
    target: str  # the key of the array's object
    way: str  # to the cell, or to the heading of a column


def column_way(row_way: str, column: object) -> str:
    return f"{row_way}[][{column}]"


def marks_in(snapshot: Snapshot, levels: range, names: CallNames) -> list[Mark]:
    """Those of fields and globals, and those of the first of these frames that has any."""
    if not any(each.rows for each in snapshot.objects.values()):
        return []
    marks = Marks(snapshot)
    for level in levels:
        marks.add_locals(level, names)
        if marks.by_key:
            break
    marks.add_siblings()
    return list(marks.by_key.values())


def plainest_first(subscripts: list[Subscript]) -> list[Subscript]:
    return sorted(subscripts, key=lambda each: (len(each.addend), abs(each.offset)))


def number_in(part: Part | None) -> int | None:
    text = (part.owner.value_at(part.way) if part else None) or ""
    return int(text) if text.removeprefix("-").isdecimal() else None


def name_for(subscript: Subscript, index: Part) -> str:
    """A struct's own field goes by its name alone, and a node's by its pointer too."""
    name = subscript.integer[-1]
    if index.owner.is_node:
        name = "->".join(subscript.integer)
    if subscript.addend:
        return f"{name}+{subscript.addend[-1]}"
    if subscript.offset:
        return f"{name}{subscript.offset:+}"
    return name


class Marks:
    """An integer marks one cell of each array, so `a[i + 1]` counts only without an `a[i]`."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.by_key: dict[str, Mark] = {}
        self.tried: set[str] = set()  # keys

    def add_locals(self, level: int, names: CallNames) -> None:
        frame = self.snapshot.frames[level]
        in_scope = {name.name: name for name in self.snapshot.globals + frame.names}
        for name in frame.names:
            if name.declared is None:
                continue
            for subscript in plainest_first(subscripts_with(name.name, name.declared)):
                array = self.part_at(subscript.array, in_scope)
                index = self.part_at(subscript.integer, in_scope)
                if subscript.addend:
                    addend = number_in(self.part_at(subscript.addend, in_scope))
                    if addend is None:
                        continue
                    subscript = subscript._replace(offset=addend)
                if array and index and not is_declaration(subscript, array):
                    self.add(subscript, array, index, names.variable("", level))

    def add_siblings(self) -> None:
        subscripts = plainest_first(subscripts_of_siblings(self.snapshot.files))
        in_scope = {name.name: name for name in self.snapshot.globals if not name.is_const}
        structs = []
        for owner in self.snapshot.objects.values():
            if owner.is_live and not owner.is_node:
                structs += [Part(owner, way) for way in owner.parts if not is_in_a_row(way)]
        for subscript in subscripts:
            array = self.part_at(subscript.array, in_scope)
            index = self.part_at(subscript.integer, in_scope)
            if array and index:
                self.add(subscript, array, index)
            for owner, way in structs:
                self.add(subscript, Part(owner, joined(way, subscript.array[0])),
                         Part(owner, joined(way, subscript.integer[0])))

    def add(self, subscript: Subscript, array: Part, index: Part, call: str = "") -> None:
        """The call is written after the index's name."""
        value = index.owner.value_at(index.way)
        (owner, way), start = self.row_behind(array)
        if value is None or way not in owner.rows:
            return
        row_key = part_key(owner.key, column_way(way, "") if subscript.is_column else way)
        key = part_key(index.owner.key, index.way) + MARKS + row_key
        if key in self.tried:
            return
        self.tried.add(key)
        name = name_for(subscript, index) + call
        row = owner.rows[way]
        if value in row.keys and not subscript.offset and not subscript.is_column:
            self.by_key[key] = Mark(key, name, owner.key, f"{way}[{value}]")
        number = number_in(index)
        if number is None or row.keys or not row.is_indexed:
            return
        position = number + subscript.offset
        if subscript.is_column:
            self.by_key[key] = Mark(key, name, owner.key, column_way(way, position))
        elif 0 <= start + position <= row.length:
            if start:  # The cell's own index is another.
                name = f"{subscript.array[-1]}[{name}]"
            self.by_key[key] = Mark(key, name, owner.key, row.way_to(start + position, way))

    # ---- From the text to memory ----

    def part_at(self, path: Path, in_scope: dict[str, Name]) -> Part | None:
        """Inside a method, its first name may be that of a field."""
        if "this" in in_scope and path[0] not in in_scope:
            path = ("this", *path)
        name = in_scope.get(path[0])
        if name is None or name.target not in self.snapshot.objects:
            return None
        part = Part(self.snapshot.objects[name.target], name.part)
        for field in path[1:]:
            owner, way = self.through_pointer(part)
            part = Part(owner, joined(way, field))
        return part

    def through_pointer(self, part: Part) -> Part:
        """What it points to, or else the part itself."""
        link = part.owner.link_named(part.way)
        if link is None or link.target not in self.snapshot.objects:
            return part
        return Part(self.snapshot.objects[link.target], link.part)

    def row_behind(self, array: Part) -> tuple[Part, int]:
        """And the position from which the array counts, if it is a pointer into the row."""
        target = self.through_pointer(array)
        if target is array or not is_element(target.way):
            return array, 0
        row_way = outer_way(target.way)
        start = index_in(row_way, target.way)
        if not start.isdecimal():
            return array, 0
        return Part(target.owner, row_way), int(start)


def is_declaration(subscript: Subscript, array: Part) -> bool:
    """In `int heap[n];`, n is no index."""
    declared = array.owner.made
    return subscript.is_first_mention and declared is not None and declared.line == subscript.line
