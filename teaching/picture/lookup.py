"""Finds in a snapshot what a path or a formula from the program's text stands for."""

from __future__ import annotations

from typing import NamedTuple

from teaching.memory.snapshot import Name, Object, Snapshot
from teaching.memory.ways import index_in, is_element, is_in_a_row, joined, outer_way
from teaching.picture.formulas import Formula, Path


class Part(NamedTuple):
    owner: Object
    way: str


class Lookup:
    """Among these names. The later of two hides the earlier."""

    def __init__(self, snapshot: Snapshot, names: list[Name]) -> None:
        self.snapshot = snapshot
        self.names = {name.name: name for name in names}

    def part_at(self, path: Path) -> Part | None:
        """Inside a method, its first name may be that of a field."""
        if "this" in self.names and path[0] not in self.names:
            path = ("this", *path)
        name = self.names.get(path[0])
        if name is None or name.target not in self.snapshot.objects:
            return None
        part = Part(self.snapshot.objects[name.target], name.part)
        for field in path[1:]:
            owner, way = self.through_pointer(part)
            part = Part(owner, joined(way, field))
        return part

    def last_declared(self, paths: tuple[Path, ...]) -> Path:
        """That one changes most often. Among fields, it is the first."""
        for name in reversed(self.names):
            for path in paths:
                if path[0] == name:
                    return path
        return paths[0]

    def through_pointer(self, part: Part) -> Part:
        """What it points to, or else the part itself."""
        link = part.owner.link_named(part.way)
        if link is None or link.target not in self.snapshot.objects:
            return part
        return Part(self.snapshot.objects[link.target], link.part)

    def row_at(self, path: Path) -> tuple[Part, int] | None:
        """And the position from which the path counts, if it is a pointer into the row."""
        array = self.part_at(path)
        if array is None:
            return None
        if array.way in array.owner.rows:
            return array, 0
        target = self.through_pointer(array)
        if target is array or not is_element(target.way):
            return None
        row_way = outer_way(target.way)
        start = index_in(row_way, target.way)
        if not start.isdecimal() or row_way not in target.owner.rows:
            return None
        return Part(target.owner, row_way), int(start)

    def text_at(self, path: Path) -> str:
        """Empty if it is no plain value."""
        part = self.part_at(path)
        if part is None:
            return ""
        return part.owner.value_at(part.way) or ""

    def value_of(self, formula: Formula) -> int | None:
        texts = list(map(self.text_at, formula.paths))
        if not all(text.removeprefix("-").isdecimal() for text in texts):
            return None
        return formula.value_for(list(map(int, texts)))


def lookup_in_call(snapshot: Snapshot, level: int) -> Lookup:
    return Lookup(snapshot, snapshot.globals + snapshot.frames[level].names)


def lookups_of_siblings(snapshot: Snapshot) -> list[Lookup]:
    """One among the globals that can change, and one among the fields of each struct."""
    lookups = [Lookup(snapshot, [name for name in snapshot.globals if not name.is_const])]
    for owner in snapshot.objects.values():
        if owner.is_live and not owner.is_node:
            structs = [way for way in owner.parts if not is_in_a_row(way)]
            lookups += [Lookup(snapshot, [Name("", "this", owner.key, way)]) for way in structs]
    return lookups
