"""Draws a picture of chains in few rows, for where its boxes have no room.

               head          tail
list, size 3: [1:c]->[2:a]->[3:t]->null
"""

from __future__ import annotations

from teaching.common.text import wrapped
from teaching.memory.snapshot import Snapshot
from teaching.picture.picture import Box, BoxKind, Direction, Group, Picture, Shape
from teaching.picture.text_drawing import sentences_under
from teaching.picture.text_parts import INDENT, Pen, face_of, width_of
from teaching.picture.windows import IN_PART

LEFT_OUT = "..."
ENDING = 7  # room for "null" or "node 12" after the last arrow


def has_only_chains(picture: Picture) -> bool:
    """Of nodes that have no pointer but the one to the next. Nothing else can be a strip."""
    for group in picture.groups:
        if group.shape is not Shape.CHAIN:
            return False
        for box in group.boxes:
            if box.kind is not BoxKind.NODE or box.arrows != box.arrows_to(Direction.NEXT):
                return False
    return True


def strips_of(snapshot: Snapshot, picture: Picture, columns: int) -> list[str]:
    """The last of the terminal's columns stays free."""
    pen = Pen(snapshot, picture, columns - 1)
    lines = []
    for group in picture.groups:
        if group.boxes:
            lines += strip_lines(group, pen)
        else:
            lines += wrapped(group.title, pen.width, INDENT)
    for sentence in sentences_under(picture, pen):
        lines += wrapped(sentence, pen.width, INDENT)
    return lines


def strip_lines(chain: Group, pen: Pen) -> list[str]:
    """Each row of boxes has the labels of its pointers above it."""
    row = ""
    if chain.title:
        row = chain.title.removesuffix(IN_PART) + ": "  # The dots say that.
    if chain.boxes[0].column > 0:
        row += f"{LEFT_OUT}->"
    lines = []
    columns: dict[str, int] = {}  # at which each box of this row starts
    for box in chain.boxes:
        text = box_text(box, pen)
        if row and width_of(row + text) + ENDING > pen.width:
            lines += [*label_rows(columns, pen), row.rstrip()]
            row = INDENT
            columns = {}
        columns[box.key] = width_of(row)
        row += text
    for arrow in chain.boxes[-1].arrows:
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


def box_text(box: Box, pen: Pen) -> str:
    """With its arrow, as in `[3:t]->`."""
    text = f"[{box.caption}:{' '.join(face_of(box))}]"
    if box.key in pen.changed:
        text += "*"
    for arrow in box.arrows:
        text += pen.shaft(arrow) + ">"
    return text
