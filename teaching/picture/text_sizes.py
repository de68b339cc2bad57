"""One picture in ever fewer rows, for a terminal that has no room for all of it."""

from __future__ import annotations

from dataclasses import replace
from itertools import filterfalse
from typing import Iterator

from teaching.memory.snapshot import Snapshot
from teaching.picture.picture import BoxKind, Group, LabelKind, Picture, Shape
from teaching.picture.pointers_in_scope import Scope
from teaching.picture.text_drawing import figure_lines, pen_for, with_slots_joined
from teaching.picture.text_parts import Pen
from teaching.picture.text_small import part_of_table, part_of_tree_lines, small_group_lines
from teaching.picture.windows import around

# The most boxes of one group that are kept, step by step.
WINDOWS_IN_BOXES = (28, 21, 14, 7, 6)
SMALL_WINDOWS = (24, 16, 12, 10, 8, 6, 5, 4, 3, 2)


class Sizes:
    """Its figures are drawings without the sentences under them."""

    def __init__(self, snapshot: Snapshot, picture: Picture, columns: int) -> None:
        self.snapshot = snapshot
        self.picture = picture
        self.columns = columns
        self.interest = boxes_by_interest(snapshot, self.pen())
        self.foci = [self.focus_of(group) for group in picture.groups]

    def pen(self) -> Pen:
        return pen_for(self.snapshot, self.picture, self.columns)

    def focus_of(self, group: Group) -> str:
        """The key of its box that matters most, if any does."""
        keys = {box.key for box in group.boxes}
        for key in self.interest:
            if key in keys:
                return key
        return ""

    def in_boxes(self) -> list[str]:
        return figure_lines(self.picture, self.pen())

    def figures(self) -> Iterator[list[str]]:
        """From the most useful to the least."""
        yield self.in_boxes()
        for most in WINDOWS_IN_BOXES:
            window = around(self.picture, self.foci, most)
            yield figure_lines(window, pen_for(self.snapshot, window, self.columns))
        groups = with_slots_joined(self.picture.groups)
        yield self.small_figure(groups, len(self.picture.boxes()))
        groups = list(filterfalse(is_a_heaps_tree, groups))
        for least in sorted(groups, key=self.rank_of, reverse=True):
            for most in SMALL_WINDOWS:
                yield self.small_figure(groups, most)
            groups = [each for each in groups if each is not least]

    def rank_of(self, group: Group) -> int:
        """The highest is left out first."""
        if focus := self.focus_of(group):
            return self.interest.index(focus)
        return len(self.interest)

    def small_figure(self, groups: list[Group], most: int) -> list[str]:
        window = around(replace(self.picture, groups=groups), self.foci, most)
        pen = self.pen()
        lines = []
        for group in window.groups:
            lines += self.small_lines(group, most, pen)
        return lines

    def small_lines(self, group: Group, most: int, pen: Pen) -> list[str]:
        if group.shape is Shape.TREE and len(group.boxes) > most:
            return part_of_tree_lines(group, self.focus_of(group), most, pen)
        if group.shape is Shape.TABLE:
            group = part_of_table(group, self.focus_of(group), most)
        return small_group_lines(group, pen)


def is_a_heaps_tree(group: Group) -> bool:
    """It only repeats the heap's row."""
    return any(box.kind is BoxKind.TWIN for box in group.boxes)


def boxes_by_interest(snapshot: Snapshot, pen: Pen) -> list[str]:
    """Their keys: where the variables that are at work point, what has changed, and the rest."""
    labels = pen.picture.labels
    variables = [label for label in labels if label.kind is not LabelKind.FIELD]
    keys = [label.target for label in variables if label.key in pen.changed]
    targets = {label.key: label.target for label in variables}
    keys += [targets[key] for key in latest_pointers(snapshot) if key in targets]
    keys += [label.target for label in variables if label.kind is LabelKind.INDEX]
    for box in pen.picture.boxes().values():
        if box.key in pen.changed or any(arrow.key in pen.changed for arrow in box.arrows):
            keys.append(box.key)
    return keys + [label.target for label in labels]


def latest_pointers(snapshot: Snapshot) -> list[str]:
    """The keys of those of the innermost call, from the last that it has declared."""
    if not snapshot.frames:
        return []
    pointers = Scope(snapshot, snapshot.frames[0].names).pointers
    return [pointer.key for pointer in reversed(pointers)]
