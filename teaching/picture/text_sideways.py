"""Draws a tree on its side, with a row for each leaf, for where an upright one has no room.

       root
tree: [1:5]-L->[2:2]-R->[4:3]
       +----R->[3:8]
"""

from __future__ import annotations

from teaching.picture.picture import Arrow, Box, Direction, Group
from teaching.picture.text_parts import Pen, width_of
from teaching.picture.text_strips import label_rows, node_text


class SidewaysTree:
    def __init__(self, tree: Group, pen: Pen) -> None:
        self.pen = pen
        self.waiting = {box.key: box for box in tree.boxes}
        self.lines: list[str] = []
        self.row = ""  # that is being written
        self.columns: dict[str, int] = {}  # at which each box of that row starts
        self.stems: list[int] = []  # the columns of the branches that are yet to come
        self.stems_above: list[int] = []  # as they were when the row began
        if tree.title:
            self.row = f"{tree.title}: "
        self.add(self.waiting.pop(tree.boxes[0].key))

    @property
    def fits(self) -> bool:
        return not self.waiting and max(map(width_of, self.lines)) <= self.pen.width

    def add(self, box: Box) -> None:
        """With all that is below it."""
        stem = width_of(self.row) + 1
        self.columns[box.key] = width_of(self.row)
        self.row += node_text(box, self.pen)
        end = width_of(self.row)
        branches = self.take_children(box)
        if not branches:
            self.end_row()
        self.stems += [stem] * (len(branches) - 1)
        for number, (arrow, child) in enumerate(branches):
            shaft = self.pen.shaft(arrow)
            if number > 0:
                self.stems_above = list(self.stems)
                self.stems.pop()
                self.row = with_stems("", self.stems).ljust(stem)[:stem] + "+"
                self.row = self.row.ljust(end, shaft)
            self.row += f"{shaft}{arrow.tag}{shaft}>"
            self.add(child)

    def take_children(self, box: Box) -> list[tuple[Arrow, Box]]:
        branches = []
        for arrow in box.arrows_to(Direction.CHILD):
            child = self.waiting.get(arrow.target)
            if child and child.row == box.row + 1:
                branches.append((arrow, self.waiting.pop(child.key)))
        return branches

    def end_row(self) -> None:
        for labels in label_rows(self.columns, self.pen):
            self.lines.append(with_stems(labels, self.stems_above))
        self.lines.append(self.row)
        self.columns = {}


def with_stems(line: str, columns: list[int]) -> str:
    for column in columns:
        line = line[:column].ljust(column) + "|" + line[column + 1:]
    return line
