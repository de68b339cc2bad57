"""Turns a picture into lines of boxes and arrows."""

from __future__ import annotations

import textwrap
import unicodedata
from itertools import groupby

from teaching.picture.picture import Box, Group, Label, Picture
from teaching.memory.snapshot import NULL, UNSET, Snapshot, shortened
from teaching.picture.change_sentences import Telling

NARROWEST, WIDEST = 6, 16  # inside a box
ENDING = 8  # room for "null" or "node 12" after the last arrow
MOST_CHANGES = 8


def centred(text: str, width: int) -> str:
    wide = sum(unicodedata.east_asian_width(character) in "WF" for character in text)
    return f"{text:^{max(width - wide, 0)}}"


def wrapped(text: str, width: int) -> list[str]:
    return textwrap.wrap(text, width, subsequent_indent="  ", break_on_hyphens=False)


def face(box: Box) -> list[str]:
    """The lines inside it."""
    values = [shortened(each, WIDEST) for each in box.values] or [""]
    return values[:1] + [box.state.upper()] if box.state in ("freed", "ended") else values


class Drawing:
    """What has changed is marked: a box with =, an arrow as =>, a pointer with *."""

    def __init__(self, snapshot: Snapshot, picture: Picture, width: int) -> None:
        self.picture = picture
        self.width = max(width - 1, NARROWEST + 4 + ENDING)
        self.telling = Telling(snapshot, picture, in_full=False)
        self.changes = self.telling.all()
        self.changed = {each.key for each in self.changes}
        self.drawn: set[str] = set()  # arrows

    def lines(self) -> list[str]:
        lines = [line for group in self.picture.groups for line in self.group_lines(group)]
        sentences = [self.picture.cut]
        for target, word in [(NULL, "null"), (UNSET, "never set")]:
            if names := [self.label(each) for each in self.picture.labels if each.target == target]:
                sentences.append(f"{word}: " + ", ".join(names))
        if texts := [each.text for each in self.changes]:
            sentences.append("changed: " + "; ".join(
                texts[:MOST_CHANGES] + ["and more"] * (len(texts) > MOST_CHANGES)))
        for fault in self.picture.faults:
            sentences.append(f"~ {fault.text} ({fault.unfinished} has not finished)"
                             if fault.unfinished else f"! {fault.text}")
        return lines + [line for each in sentences for line in wrapped(each, self.width)]

    def group_lines(self, group: Group) -> list[str]:
        lines = wrapped(group.title + ":" * bool(group.title and group.boxes), self.width)
        inside = max([NARROWEST, *(len(text) for box in group.boxes if not box.isSlot
                                   for text in [*face(box), shortened(box.caption, 10) + "  "])])
        if group.shape == "tree":
            lines += self.tree_lines(group.boxes, inside)
        else:
            for _, row in groupby(group.boxes, lambda box: box.row):
                lines += self.chain_lines(list(row), inside)
        parents = {(arrow.target, box.key) for box in group.boxes for arrow in box.arrows
                   if arrow.role == "child"}
        upward = [arrow for box in group.boxes for arrow in box.arrows
                  if arrow.role == "back" and (box.key, arrow.target) in parents]
        self.drawn.update(arrow.key for arrow in upward)
        lines += [f"(and each {each.name} that is not listed points up)" for each in upward[:1]]
        # Whatever arrow had no room is written out.
        rest = [f"{arrow.name} of {self.telling.name(box.key)} {self.shaft(arrow.key)} "
                + self.telling.target(arrow) for box in group.boxes for arrow in box.arrows
                if arrow.key not in self.drawn and arrow.target != NULL]
        return lines + wrapped("; ".join(rest), self.width)

    # ---- Parts ----

    def label(self, label: Label) -> str:
        star = "*" if label.key in self.changed else ""
        return label.name + star + (f"=&{label.field}" if label.field else "")

    def shaft(self, key: str) -> str:
        return "=>" if key in self.changed else "->"

    def label_lines(self, columns: dict[str, int]) -> list[str]:
        """Each label starts above its box, on the lowest line that has room for it."""
        lines: list[str] = []
        for key, column in columns.items():
            for label in self.picture.labels:
                if label.target == key:
                    level = next((at for at, line in enumerate(lines) if len(line) <= column),
                                 len(lines))
                    lines += [""] * (level == len(lines))
                    lines[level] = (lines[level].ljust(column + 1) + self.label(label))[:self.width]
        return lines[::-1]

    def box_lines(self, box: Box, inside: int, height: int) -> list[str]:
        edge = "=" if box.key in self.changed else "-"
        return [f"+{f' {shortened(box.caption, 10)} ':{edge}^{inside}}+",
                *(f"|{centred(text, inside)}|" for text in (face(box) + [""] * height)[:height]),
                f"+{edge * inside}+"]

    # ---- Chains ----

    def onward(self, box: Box, following: Box | None, is_last: bool) -> str:
        """The arrow after a box, and where it leads if that is not the box beside it."""
        for arrow in box.arrows:
            if arrow.role == "next":
                self.drawn.add(arrow.key)
                ending = "" if following else self.telling.target(arrow) if is_last else "..."
                return self.shaft(arrow.key) + ending
        return ""

    def backward(self, box: Box, following: Box | None) -> str:
        for arrow in following.arrows if following else []:
            if arrow.role == "back" and arrow.target == box.key:
                self.drawn.add(arrow.key)
                return "<=" if arrow.key in self.changed else "<-"
        return ""

    def chain_lines(self, boxes: list[Box], inside: int) -> list[str]:
        margin, columns = "", {}
        if boxes[0].isSlot:
            slot, *boxes = boxes
            margin = slot.caption + self.onward(slot, next(iter(boxes), None), is_last=True)
            columns[slot.key] = -1
            if not boxes:
                return [*self.label_lines(columns), margin]
        has_back = any(arrow.role == "back" for box in boxes for arrow in box.arrows)
        height = max(1 + has_back, *(len(face(box)) for box in boxes))
        per_row = max((self.width - ENDING - len(margin)) // (inside + 4), 1)
        lines = []
        for first in range(0, len(boxes), per_row):
            row = boxes[first:first + per_row]
            texts = [(margin if at == 1 and not first else "").ljust(len(margin))
                     for at in range(height + 2)]
            for at, box in enumerate(row):
                following = row[at + 1] if at + 1 < len(row) else None
                columns[box.key] = len(margin) + at * (inside + 4)
                joints = ["", self.onward(box, following, box is boxes[-1]),
                          self.backward(box, following), *[""] * height]
                texts = [text + line + joint.ljust(2) for text, line, joint
                         in zip(texts, self.box_lines(box, inside, height), joints)]
            lines += self.label_lines(columns) + [text.rstrip() for text in texts]
            columns = {}
        return lines

    # ---- Trees ----

    def tree_lines(self, boxes: list[Box], inside: int) -> list[str]:
        lefts = {box.key: round(box.column * (inside + 4)) for box in boxes}
        if max(lefts.values()) + inside + 2 > self.width:
            return self.outline(boxes)
        lines = []
        for row in range(max(box.row for box in boxes) + 1):
            level = sorted((box for box in boxes if box.row == row), key=lambda box: box.column)
            height = max(len(face(box)) for box in level)
            texts = [""] * (height + 2)
            for box in level:
                texts = [text.ljust(lefts[box.key]) + line
                         for text, line in zip(texts, self.box_lines(box, inside, height))]
            below = {box.key: lefts[box.key] + inside // 2 for box in boxes if box.row == row + 1}
            lines += self.label_lines({box.key: lefts[box.key] for box in level}) + texts
            lines += self.branch_lines({lefts[box.key] + inside // 2: box for box in level}, below)
        return lines

    def branch_lines(self, parents: dict[int, Box], below: dict[str, int]) -> list[str]:
        """A bar under each parent, and from it an arrow down to each child."""
        bar, tips = [" "] * self.width, [" "] * self.width
        for middle, box in parents.items():
            for arrow in box.arrows:
                if arrow.role == "child" and arrow.target in below:
                    self.drawn.add(arrow.key)
                    tip = below.pop(arrow.target)
                    for column in range(min(middle, tip), max(middle, tip)):
                        bar[column] = bar[column].strip() or self.shaft(arrow.key)[0]
                    bar[middle] = bar[tip] = "+"
                    tips[tip:tip + 2 + len(arrow.tag)] = "v " + arrow.tag
        return ["".join(each).rstrip() for each in (bar, tips) if "".join(each).strip()]

    def outline(self, boxes: list[Box]) -> list[str]:
        """For a tree that is too wide: a line a node, with its children indented under it."""
        rows = {box.key: box.row for box in boxes}
        leading = {arrow.target: arrow for box in boxes for arrow in box.arrows
                   if arrow.role == "child" and rows.get(arrow.target) == box.row + 1}
        self.drawn.update(arrow.key for arrow in leading.values())
        lines = []
        for box in boxes:
            arrow = leading.get(box.key)
            labels = [self.label(each) for each in self.picture.labels if each.target == box.key]
            lines.append("| " * box.row + (f"{arrow.tag}{self.shaft(arrow.key)} " if arrow else "")
                         + " ".join([box.name, *face(box)[1:]]) + "  <- " * bool(labels)
                         + ", ".join(labels))
        return [line[:self.width] for line in lines]
