"""Draws a table in text: one line of cells in a frame, and several as a grid."""

from __future__ import annotations

from itertools import groupby

from teaching.common.text import shortened
from teaching.memory.snapshot import State
from teaching.picture.picture import Box, BoxKind
from teaching.picture.text_chains import Chain
from teaching.picture.text_parts import Pen, centred, width_of

GOES_ON = " ..."  # at the end of a line of a grid that is too wide


def table_lines(boxes: list[Box], pen: Pen) -> list[str]:
    """Without its own tab, which the title tells of."""
    headings, *lines = [list(line) for _, line in groupby(boxes, lambda box: box.row)]
    if lines:
        return Grid(headings[1:], lines, pen).lines()
    return strip_lines(headings[1:], pen)


def texts_in(cell: Box, pen: Pen) -> list[str]:
    if cell.arrows:
        return [f"{pen.shaft(cell.arrows[0])}>{pen.sentences.target(cell.arrows[0])}"]
    return [shortened(text, pen.width - 4) for text in cell.values]


# ---- One line ----

def strip_lines(cells: list[Box], pen: Pen) -> list[str]:
    """It is wrapped to the pen's width."""
    lines = []
    strip: list[Box] = []
    used = 1
    for cell in cells:
        if strip and used + inner_width(cell, pen) + 1 > pen.width:
            lines += framed(strip, pen)
            strip = []
            used = 1
        strip.append(cell)
        used += inner_width(cell, pen) + 1
    return lines + framed(strip, pen)


def inner_width(cell: Box, pen: Pen) -> int:
    return max(map(width_of, [cell.caption, *texts_in(cell, pen)])) + 2


def framed(cells: list[Box], pen: Pen) -> list[str]:
    """What is no cell has no edges."""
    height = max([len(cell.values) for cell in cells] + [1])
    lines = [""] * (height + 2)
    columns = {}
    is_open = False  # True after a cell.
    for cell in cells:
        is_cell = cell.kind is BoxKind.CELL
        columns[cell.key] = len(lines[-1])
        corner, side = ("+", "|") if is_cell or is_open else (" ", " ")
        edge = " "
        if is_cell:
            edge = "=" if cell.key in pen.changed else "-"
        width = inner_width(cell, pen)
        texts = texts_in(cell, pen) + [""] * height
        lines[0] += corner + centred(cell.caption, width, edge)
        for number in range(height):
            lines[number + 1] += side + centred(texts[number], width)
        lines[-1] += corner + edge * width
        is_open = is_cell
    if is_open:
        lines = [lines[0] + "+", *[line + "|" for line in lines[1:-1]], lines[-1] + "+"]
    return pen.label_lines(columns) + [line.rstrip() for line in lines if line.strip()]


# ---- Several lines ----

def nodes_in(line: list[Box]) -> list[Box]:
    return [box for box in line if box.kind is BoxKind.NODE]


class Grid:
    """A line is its head, its cells, and perhaps a chain. Its labels stand after it."""

    def __init__(self, headings: list[Box], lines: list[list[Box]], pen: Pen) -> None:
        self.pen = pen
        self.headings = headings
        self.rows = lines
        self.nodes: list[Box] = []
        self.widths: dict[float, int] = {}  # by column
        for line in [headings, *lines]:
            self.nodes += nodes_in(line)
            for box in line:
                is_afterword = box.row > 0 and box is line[-1] and box.kind is BoxKind.WORDS
                width = 0 if is_afterword else width_of(self.text_of(box))
                self.widths[box.column] = max(self.widths.get(box.column, 0), width)
        self.has_slots = any(line[0].kind is BoxKind.SLOT for line in lines)

    def text_of(self, box: Box) -> str:
        if box.kind is BoxKind.SLOT:
            return box.caption
        text = " ".join(box.values)
        if box.kind is BoxKind.CELL and box.caption:
            text = f"{box.caption}: {text}"
        if box.kind is BoxKind.WORDS and box.caption:
            text = f"{box.caption} {text}"
        if box.key in self.pen.changed:
            text += "*"
        return text

    def lines(self) -> list[str]:
        lines = self.heading_lines()
        for line in self.rows:
            lines += self.lines_of(line)
        return lines

    def heading_lines(self) -> list[str]:
        if not self.headings:
            return []
        joint = "->" if self.has_slots else " "  # between a line's head and its cells
        line = " " * (self.widths[0] + len(joint))
        columns = {}
        for heading in self.headings:
            columns[heading.key] = len(line) + 1
            line += " " + centred(heading.values[0], self.widths[heading.column] + 2)
        return [*self.pen.label_lines(columns), self.fitted(line)]

    def lines_of(self, line: list[Box]) -> list[str]:
        head, *rest = line
        cells = [box for box in rest if box.kind in (BoxKind.CELL, BoxKind.WORDS)]
        text = self.text_of(head).rjust(self.widths[0])
        slots = [box for box in line if box.kind is BoxKind.SLOT]
        if cells:
            text += self.pen.shaft(head.arrows[0]) + ">" if head.arrows else " "
            text += self.cells_text(cells)
        if slots and not (cells and head.arrows):
            lines = Chain(nodes_in(rest), self.nodes, self.pen, slots[0], text).lines()
            if cells and (labels := self.labels_of([head, *cells])):
                lines += self.pen.with_labels(self.text_of(head), labels)
            return lines
        if cells and cells[0].state is not State.LIVE:
            text += f" {cells[0].state.value.upper()}"
        return self.pen.with_labels(self.fitted(text), self.labels_of(line))

    def cells_text(self, cells: list[Box]) -> str:
        text = ""
        side = " "
        for cell in cells:
            if cell.kind is BoxKind.CELL:
                side = "|"
            text += f"{side} {centred(self.text_of(cell), self.widths[cell.column])} "
            side = "|" if cell.kind is BoxKind.CELL else " "
        return text + side

    def labels_of(self, line: list[Box]) -> list[str]:
        labels = self.pen.labels_on(line[0].key)
        for box in line[1:]:
            labels += [f"{label} at {box.name}" for label in self.pen.labels_on(box.key)]
        return labels

    def fitted(self, line: str) -> str:
        line = line.rstrip()
        if len(line) <= self.pen.width:
            return line
        return line[:self.pen.width - len(GOES_ON)].rpartition(" ")[0] + GOES_ON
