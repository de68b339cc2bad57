"""Finds the cell that each index in view stands for."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from teaching.memory.snapshot import Snapshot
from teaching.picture.call_names import CallNames
from teaching.picture.formulas import Formula, Path
from teaching.picture.lookup import Lookup, Part, lookup_in_call, lookups_of_siblings
from teaching.picture.picture import part_key
from teaching.picture.subscripts import Subscript, subscripts_of_siblings, subscripts_with

MARKS = " marks "  # in a mark's key, after the key of its integer
# The most marks that one integer makes on one array, as in `a[i - 1]`, `a[i]` and `a[i + 1]`.
MOST_OF_A_LOCAL = 3
MOST_OF_A_FIELD = 1  # or of a global, since those are always in view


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
        marks.add_locals(level, names.variable("", level))
        if marks.found:
            break
    marks.add_siblings()
    return marks.found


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
    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.found: list[Mark] = []
        self.tried: dict[str, set[str]] = defaultdict(set)  # texts, by the integer and the row

    def add_locals(self, level: int, call: str) -> None:
        """An index belongs to the last declared of its variables, which changes most often."""
        lookup = lookup_in_call(self.snapshot, level)
        variables: dict[Subscript, str] = {}
        for name in self.snapshot.frames[level].names:
            if name.declared:
                subscripts = subscripts_with(name.name, name.declared)
                variables.update(dict.fromkeys(subscripts, name.name))
        for subscript in plainest_first(list(variables)):
            paths = [path for path in subscript.position.paths if path[0] == variables[subscript]]
            if not is_declaration(subscript, lookup):
                self.add(subscript, paths[0], lookup, MOST_OF_A_LOCAL, call)

    def add_siblings(self) -> None:
        lookups = lookups_of_siblings(self.snapshot)
        for subscript in plainest_first(subscripts_of_siblings(self.snapshot.files)):
            for lookup in lookups:
                self.add(subscript, subscript.position.paths[0], lookup, MOST_OF_A_FIELD)

    def add(self, subscript: Subscript, integer: Path, lookup: Lookup, most: int, call: str = ""
            ) -> None:
        """The mark belongs to that integer, and has the call after its name."""
        row = lookup.row_at(subscript.array)
        variable = lookup.part_at(integer)
        if row is None or variable is None:
            return
        array, start = row
        way = column_way(array.way, "") if subscript.is_column else array.way
        key = part_key(variable.owner.key, variable.way) + MARKS + part_key(array.owner.key, way)
        text = text_of(subscript.position, lookup)
        if text in self.tried[key] or len(self.tried[key]) >= most:
            return
        self.tried[key].add(text)
        cell = way_to_cell(subscript, array, start, lookup)
        if cell is None:
            return
        name = text + call
        if start and not subscript.is_column:  # The cell's own index is another.
            name = f"{subscript.array[-1]}[{name}]"
        self.found.append(Mark(f"{key} {text}", name, array.owner.key, cell))


def way_to_cell(subscript: Subscript, array: Part, start: int, lookup: Lookup) -> str | None:
    """Or to the heading of a column. The subscript counts from the row's position `start`."""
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
