"""Lays an array, a container or a struct out in lines of cells.

A struct has one line for its fields, and a table for each row among them. A row of values is one
line. A row of rows, structs or pointers has a line for each of them, under a line of headings.
"""

from __future__ import annotations

from typing import Container

from teaching.memory.snapshot import NULL, UNNAMED, UNSET, Object
from teaching.memory.ways import index_in, outer_way, way_from
from teaching.picture.boxes import Boxes
from teaching.picture.cells import Cells, words
from teaching.picture.chains import take_chain
from teaching.picture.cuts import Stretch, stretches_of
from teaching.picture.index_marks import column_way
from teaching.picture.interests import Interests
from teaching.picture.picture import Box, BoxKind, Group, Shape, part_key
from teaching.picture.pointers_in_scope import start_among

MOST_UNCUT_LINES = 16
LINES_AT_THE_START = 8
MOST_LINES = 60

Line = list[Box]


def table_of(lines: list[Line], title: str = "") -> Group:
    boxes = []
    for row, line in enumerate(lines):
        for column, box in enumerate(line):
            box.row = row
            box.column = column
            boxes.append(box)
    return Group(title, Shape.TABLE, boxes, key=boxes[0].key)


class Tables:
    """Of one picture. A slot's line takes what the slot leads to from those that are waiting."""

    def __init__(self, boxes: Boxes, interests: Interests, labelled: Container[tuple[str, str]],
                 waiting: dict[str, Object]) -> None:
        """`labelled` has the parts that titles and labels show, by key and way."""
        self.boxes = boxes
        self.snapshot = boxes.snapshot
        self.interests = interests
        self.labelled = labelled
        self.waiting = waiting
        self.firsts: dict[str, str] = {}  # the key of each object's first box, by its own

    def is_tabular(self, found: Object) -> bool:
        return not found.is_node and (UNNAMED in found.rows or bool(found.parts))

    def has_own_table(self, owner: Object, way: str) -> bool:
        """A struct's text is one value, until the program looks at its characters."""
        row = owner.rows.get(way)
        if row is None:
            return False
        return not row.is_text or way == UNNAMED or self.interests.is_looked_into(owner, way)

    def groups_of(self, owner: Object) -> dict[str, Group]:
        """By the way to what each shows."""
        ways = [UNNAMED] if UNNAMED in owner.rows else owner.fields_in(UNNAMED)
        rows = [way for way in ways if self.has_own_table(owner, way)]
        fields = [way for way in ways if way and self.needs_a_cell(owner, way)]
        cells = Cells(owner, self.boxes)
        groups = {}
        if fields:
            line = [cells.stand_in(way) if way in rows else cells.field(way) for way in fields]
            groups[UNNAMED] = table_of([[cells.tab(UNNAMED), *line]])
        for way in rows:
            row = owner.rows[way]
            holds_nodes = row.read > 0 and row.way_to(0, way) in owner.members
            if not holds_nodes:  # Those are drawn as nodes, under their names.
                groups[way] = self.table_of_row(owner, way)
        if groups:
            self.firsts[owner.key] = next(iter(groups.values())).boxes[0].key
        return groups

    def needs_a_cell(self, owner: Object, way: str) -> bool:
        is_labelled = any((owner.key, each) in self.labelled for each in (way, outer_way(way)))
        return not is_labelled and way not in owner.members

    # ---- A row ----

    def table_of_row(self, owner: Object, way: str) -> Group:
        row = owner.rows[way]
        cells = Cells(owner, self.boxes)
        wanted = self.interests.positions_in(owner, way)
        ends = [cells.end(way)] if row.length in wanted and row.is_indexed else []
        if not self.has_a_line_each(owner, way):
            line = cells.of_row(way, stretches_of([row], wanted), with_captions=True)
            table = table_of([[cells.tab(way), *line, *ends]])
            if row.read and not row.cells:  # It may have had lines, whose room would be wasted.
                table.key += " in words"
            return table
        positions = self.lines_shown(owner, way, wanted)
        elements = [row.way_to(position, way) for position in positions]
        lines = self.lines_of(owner, way, elements)
        title = ""
        if row.has_more:
            title = f"{len(positions)} of over {row.length} rows"
        elif len(positions) < row.length:
            title = f"{len(positions)} of {row.length:,} rows"
        return table_of([*lines, *[[each] for each in ends]], title)

    def has_a_line_each(self, owner: Object, way: str) -> bool:
        """Pointers to trees, graphs or literals are rather told in words."""
        row = owner.rows[way]
        if row.cells or not row.read or not row.is_indexed:
            return False
        for link in owner.links:
            target = self.snapshot.objects.get(link.target)
            if target and outer_way(link.name) == way and link.name != way:
                if not target.caption or self.boxes.directions.is_branching(target):
                    return False
        return True

    def lines_shown(self, owner: Object, way: str, wanted: set[int]) -> list[int]:
        """Of many, those that hold or lead to something, or else the first few."""
        row = owner.rows[way]
        if row.length <= MOST_UNCUT_LINES:
            return list(range(row.read))
        indexes = [index_in(way, link.name) for link in owner.links
                   if link.target not in (NULL, UNSET)]
        inner = [each for each in owner.rows if outer_way(each) == way and each != way]
        filled = [index_in(way, each) for each in inner if owner.rows[each].length]
        if len(filled) < row.read:
            indexes += filled
        used = [each for each in map(row.position_for, indexes) if each is not None]
        has_pointers = owner.link_named(row.way_to(0, way)) is not None
        if not used and not has_pointers:
            used = list(range(LINES_AT_THE_START))
        return sorted(each for each in {*used[:MOST_LINES], *wanted} if each < row.read)

    def lines_of(self, owner: Object, way: str, elements: list[str]) -> list[Line]:
        """With the line of headings."""
        cells = Cells(owner, self.boxes)
        inner = self.inner_rows(owner, elements)
        columns: list[Stretch] = []
        headings = []
        if inner:
            wanted = self.interests.columns_in(owner, way)
            for holder, inner_way in inner.values():
                wanted |= self.interests.positions_in(holder, inner_way)
            rows = [holder.rows[inner_way] for holder, inner_way in inner.values()]
            columns = stretches_of(rows, wanted)
            if rows[0].is_indexed and not any(row.keys for row in rows):
                headings = ["" if left_out else str(position) for position, left_out in columns]
        lines = []
        for element in elements:
            line = [self.head_of(owner, way, element)]
            if element in inner:
                holder, inner_way = inner[element]
                has_keys = bool(holder.rows[inner_way].keys)
                line += Cells(holder, self.boxes).of_row(inner_way, columns, has_keys)
                self.firsts.setdefault(holder.key, line[1].key)
            elif element in owner.parts:
                headings, fields = self.fields_of(owner, element)
                line += fields
            lines.append(line + self.chain_after(line[-1]))
        first = [cells.tab(way)]
        for number, heading in enumerate(headings):
            key = part_key(owner.key, column_way(way, heading or f"gap {number}"))
            first.append(words(key, heading, f"column {heading}"))
        return [first, *lines]

    def inner_rows(self, owner: Object, elements: list[str]) -> dict[str, tuple[Object, str]]:
        """By element: the row that it is, or the nameless block of values that it points to."""
        inner = {}
        for element in elements:
            link = owner.link_named(element)
            block = self.waiting.get(link.target) if link else None
            if element in owner.rows:
                inner[element] = (owner, element)
            elif link and block and not block.name and link.part == "[0]":
                if block.rows[UNNAMED].cells:
                    inner[element] = (self.waiting.pop(block.key), UNNAMED)
        return inner

    def head_of(self, owner: Object, way: str, element: str) -> Box:
        index = way_from(way, element)
        if link := owner.link_named(element):
            return self.boxes.slot(owner, link, owner.title_of(element), index)
        return Cells(owner, self.boxes).box(BoxKind.TAB, element, "", [index])

    def fields_of(self, owner: Object, element: str) -> tuple[list[str], Line]:
        """Their headings, and their cells. The link that starts a chain comes last."""
        cells = Cells(owner, self.boxes)
        ways = owner.fields_in(element)
        links = [link for link in map(owner.link_named, ways) if link and link.to_node]
        start = start_among(links) if links else None
        ways = [way for way in ways if start is None or way != start.name]
        line = [cells.cell(way, "") for way in ways]
        if start:
            ways.append(start.name)
            line.append(self.boxes.slot(owner, start, owner.title_of(start.name), ""))
        return [way_from(element, way) for way in ways], line

    def chain_after(self, last: Box) -> Line:
        """An array that it leads to keeps its own table."""
        if last.kind is not BoxKind.SLOT:
            return []
        first = self.waiting.get(last.arrows[0].target)
        if first and UNNAMED in first.rows:
            return []
        chain = take_chain(last.arrows[0].target, self.waiting, self.boxes.directions)
        return [self.boxes.new_box(each, 0, 0) for each in chain]
