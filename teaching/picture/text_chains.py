"""Draws a chain in text: alone, or as a line of a table."""

from __future__ import annotations

from teaching.picture.picture import Box, BoxKind, Direction
from teaching.picture.text_parts import BETWEEN_BOXES, Pen, face_of, inner_width, pitch_of

ENDING = 8  # room for "null" or "node 12" after the last arrow
# The lines of a box, from its top edge, on which the arrows stand.
ONWARD_LINE = 1
BACK_LINE = 2


def chain_lines(boxes: list[Box], pen: Pen) -> list[str]:
    if boxes and boxes[0].kind is BoxKind.SLOT:
        slot, *nodes = boxes
        return Chain(nodes, nodes, pen, slot, slot.caption).lines()
    return Chain(boxes, boxes, pen).lines() if boxes else []


class Chain:
    """It may start with a slot, which stands in the margin."""

    def __init__(self, boxes: list[Box], group: list[Box], pen: Pen, slot: Box | None = None,
                 margin: str = "") -> None:
        """Its boxes are as wide as those of the group. The margin is what stands for the slot."""
        self.pen = pen
        self.slot = slot
        self.margin = margin
        self.boxes = boxes
        self.width = inner_width(group)
        self.pitch = pitch_of(group)
        self.height = max([len(face_of(box)) for box in self.boxes], default=1)
        if any(box.arrows_to(Direction.BACK) for box in self.boxes):
            self.height = max(self.height, BACK_LINE)

    def lines(self) -> list[str]:
        """It is wrapped to the pen's width."""
        margin = ""
        columns = {}  # of the labels above the first row
        if self.slot:
            margin = self.margin + self.onward(self.slot, self.boxes)
            columns[self.slot.key] = -1
        if not self.boxes:
            return [*self.pen.label_lines(columns), margin]
        per_row = max((self.pen.width - ENDING - len(margin)) // self.pitch, 1)
        lines = []
        for first in range(0, len(self.boxes), per_row):
            row = self.boxes[first:first + per_row]
            for position, box in enumerate(row):
                columns[box.key] = len(margin) + position * self.pitch
            lines += self.pen.label_lines(columns) + self.row_lines(row, margin)
            margin = " " * len(margin)
            columns = {}
        return lines

    def row_lines(self, row: list[Box], margin: str) -> list[str]:
        lines = [" " * len(margin)] * (self.height + 2)
        lines[ONWARD_LINE] = margin
        for position, box in enumerate(row):
            rest = row[position + 1:]
            arrows = {ONWARD_LINE: self.onward(box, rest), BACK_LINE: self.back(box, rest)}
            for number, line in enumerate(self.pen.box_lines(box, self.width, self.height)):
                lines[number] += line + arrows.get(number, "").ljust(BETWEEN_BOXES)
        return [line.rstrip() for line in lines]

    def onward(self, box: Box, rest_of_row: list[Box]) -> str:
        """The arrow after a box, and where it leads if that is not the box beside it."""
        arrows = box.arrows_to(Direction.NEXT)
        if not arrows:
            return ""
        text = self.pen.shaft(arrows[0]) + ">"
        if rest_of_row:
            return text
        if self.boxes and box is not self.boxes[-1]:  # The chain goes on in the next row.
            return text + "..."
        return text + self.pen.sentences.target(arrows[0])

    def back(self, box: Box, rest_of_row: list[Box]) -> str:
        """The arrow to a box from the one beside it."""
        if not rest_of_row:
            return ""
        for arrow in rest_of_row[0].arrows_to(Direction.BACK):
            if arrow.target == box.key:
                return "<" + self.pen.shaft(arrow)
        return ""
