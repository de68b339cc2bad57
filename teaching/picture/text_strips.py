"""Draws a chain or a line of cells as a strip, for where its boxes have no room.

               head          tail
list, size 3: [1:c]->[2:a]->[3:t]->null
two ways: [1:c]<->[2:a]->null
block 1: [0]=5  [1]=8
"""

from __future__ import annotations

from itertools import zip_longest

from teaching.picture.picture import Box, BoxKind, Direction, Group, Picture, Shape
from teaching.picture.text_drawing import title_of_table
from teaching.picture.text_parts import INDENT, Pen, face_of, width_of
from teaching.picture.text_tables import texts_in
from teaching.picture.windows import IN_PART

LEFT_OUT = "..."
ENDING = 7  # room for "null" or "node 12" after the last arrow


def has_only_chains(picture: Picture) -> bool:
    """Of nodes that have no pointer but the one to the next."""
    for group in picture.groups:
        if group.shape is not Shape.CHAIN:
            return False
        for box in group.boxes:
            if box.kind is not BoxKind.NODE or box.arrows != box.arrows_to(Direction.NEXT):
                return False
    return True


def fits_a_strip(box: Box) -> bool:
    return box.kind is BoxKind.NODE and len(box.arrows_to(Direction.NEXT)) <= 1


def strip_lines(chain: Group, pen: Pen) -> list[str]:
    """Each row of boxes has the labels of its pointers above it."""
    row = ""
    if chain.title:
        row = chain.title.removesuffix(IN_PART) + ": "  # The dots say that.
    if chain.boxes[0].column > 0:
        row += f"{LEFT_OUT}->"
    lines = []
    columns: dict[str, int] = {}  # at which each box of this row starts
    for box, following in zip_longest(chain.boxes, chain.boxes[1:]):
        text = box_text(box, following, pen)
        if row and width_of(row + text) + ENDING > pen.width:
            lines += [*label_rows(columns, pen), row.rstrip()]
            row = INDENT
            columns = {}
        columns[box.key] = width_of(row)
        row += text
    for arrow in chain.boxes[-1].arrows_to(Direction.NEXT):
        row += pen.sentences.target(arrow)
    return [*lines, *label_rows(columns, pen), row]


def label_rows(columns: dict[str, int], pen: Pen) -> list[str]:
    """All on one row, if that leaves each box's labels clear of the next box's."""
    row = ""
    for key, column in columns.items():
        if labels := pen.labels_on(key):
            if len(row) > column:
                return pen.label_lines(columns)
            row = row.ljust(column + 1) + ",".join(labels)
    if not row or len(row) > pen.width:
        return pen.label_lines(columns)
    return [row]


def node_text(box: Box, pen: Pen) -> str:
    """`[3:t]`. A heap's cell needs no caption, since its row has that."""
    text = " ".join(face_of(box))
    if box.kind is not BoxKind.TWIN:
        text = f"{box.caption}:{text}"
    if box.key in pen.changed:
        return f"[{text}]*"
    return f"[{text}]"


def box_text(box: Box, following: Box | None, pen: Pen) -> str:
    """With its arrow, as in `[3:t]->`, or `[3:t]<->` if the following box points back to it."""
    text = node_text(box, pen)
    if following:
        for arrow in following.arrows_to(Direction.BACK):
            if arrow.target == box.key:
                pen.drawn.add(arrow.key)
                text += "<"
    for arrow in box.arrows_to(Direction.NEXT):
        text += pen.shaft(arrow) + ">"
    return text


def strip_of_cells(table: Group, pen: Pen) -> list[str]:
    """Empty unless the table is one line of plain cells, which has room."""
    tab, *cells = table.boxes
    if any(cell.row != tab.row or len(cell.values) > 1 for cell in cells):
        return []
    row = title_of_table(tab, table.title, pen) + ":"
    columns = {tab.key: 0}
    for cell in cells:
        columns[cell.key] = width_of(row)
        row += f" {cell_text(cell, pen)} "
    if width_of(row) > pen.width:
        return []
    return [*label_rows(columns, pen), row.rstrip()]


def cell_text(cell: Box, pen: Pen) -> str:
    """`[0]=5`, `size=2` or `items->block 1`."""
    text = " ".join(texts_in(cell, pen))
    if cell.kind is not BoxKind.CELL:
        return f"({text})"
    name = cell.caption
    if name.isdecimal():
        name = f"[{name}]"
    if cell.arrows or not name:
        return name + text
    return f"{name}={text}"
