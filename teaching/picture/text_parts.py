"""The boxes, arrows and labels of a drawing in text, which every shape is put together from.

What has changed is marked: a box with =, an arrow as =>, a pointer with *.
An index is written in brackets, to tell it from a pointer.
"""

from __future__ import annotations

import unicodedata

from teaching.common.text import shortened, wrapped
from teaching.memory.snapshot import Snapshot, State
from teaching.picture.change_sentences import ChangeSentences
from teaching.picture.picture import Arrow, Box, BoxKind, Label, LabelKind, Picture

# In characters, inside a box.
NARROWEST = 6
WIDEST = 16
LONGEST_CAPTION = 10
EDGES = 2  # of a box
BETWEEN_BOXES = 2
INDENT = "  "


def width_of(text: str) -> int:
    """In a terminal's columns."""
    return len(text) + sum(unicodedata.east_asian_width(each) in "WF" for each in text)


def centred(text: str, width: int, filling: str = " ") -> str:
    return f"{text:{filling}^{max(width - width_of(text) + len(text), 0)}}"


def face_of(box: Box) -> list[str]:
    """The lines inside it."""
    lines = [shortened(value, WIDEST) for value in box.values] or [""]
    if box.state in (State.FREED, State.ENDED):
        return [lines[0], box.state.value.upper()]
    return lines


def caption_of(box: Box) -> str:
    return f" {shortened(box.caption, LONGEST_CAPTION)} "


def inner_width(boxes: list[Box]) -> int:
    """All the boxes of a group are equally wide."""
    width = NARROWEST
    for box in boxes:
        if box.kind in (BoxKind.NODE, BoxKind.TWIN):
            width = max(width, len(caption_of(box)), *map(len, face_of(box)))
    return width


def pitch_of(boxes: list[Box]) -> int:
    """From one box's left edge to the next one's."""
    return inner_width(boxes) + EDGES + BETWEEN_BOXES


class Pen:
    """Draws the parts of one picture, and remembers which arrows it has drawn."""

    def __init__(self, snapshot: Snapshot, picture: Picture, width: int) -> None:
        self.picture = picture
        self.width = width
        self.sentences = ChangeSentences(snapshot, picture, in_full=False)
        self.changes = self.sentences.all()
        self.changed = {change.key for change in self.changes}
        self.drawn: set[str] = set()

    def shaft(self, arrow: Arrow) -> str:
        """One character of it. From then on, the arrow counts as drawn."""
        self.drawn.add(arrow.key)
        return "=" if arrow.key in self.changed else "-"

    def label(self, label: Label) -> str:
        text = label.name
        if label.kind is LabelKind.INDEX and not text.endswith("]"):
            text = f"[{text}]"
        if label.kind is LabelKind.REFERENCE:
            text = f"ref {text}"
        if label.key in self.changed:
            text += "*"
        if label.field:
            text += f"=&{label.field}"
        return text

    def labels_on(self, target: str) -> list[str]:
        return [self.label(each) for each in self.picture.labels_on(target)]

    def with_labels(self, line: str, labels: list[str]) -> list[str]:
        """They stand after the line, and go on under it if they have to."""
        if labels:
            line += "  <- " + ", ".join(labels)
        if len(line) <= self.width:
            return [line]
        return wrapped(line, self.width, INDENT)

    def label_lines(self, columns: dict[str, int]) -> list[str]:
        """For the boxes that start in these columns, from left to right.

        Each label starts above its box, on the lowest line that has room for it.
        """
        lines: list[str] = []  # the lowest first
        for key, column in columns.items():
            for label in self.labels_on(key):
                level = 0
                while level < len(lines) and len(lines[level]) > column:
                    level += 1
                if level == len(lines):
                    lines.append("")
                lines[level] = (lines[level].ljust(column + 1) + label)[:self.width]
        return lines[::-1]

    def box_lines(self, box: Box, width: int, height: int) -> list[str]:
        """Both sizes are those of its inside."""
        edge = "=" if box.key in self.changed else "-"
        face = face_of(box)
        face += [""] * (height - len(face))
        top = f"+{caption_of(box):{edge}^{width}}+"
        middle = [f"|{centred(text, width)}|" for text in face]
        return [top, *middle, f"+{edge * width}+"]
