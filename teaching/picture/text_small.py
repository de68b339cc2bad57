"""Draws a group of a picture in few rows, for a terminal in which its boxes have no room."""

from __future__ import annotations

from dataclasses import replace
from itertools import groupby

from teaching.common.text import wrapped
from teaching.memory.snapshot import Snapshot
from teaching.picture.picture import Box, Group, Picture, Shape
from teaching.picture.text_drawing import (arrows_left_over, group_lines, sentences_under,
                                           title_lines)
from teaching.picture.text_parts import INDENT, Pen, width_of
from teaching.picture.text_sideways import SidewaysTree
from teaching.picture.text_strips import (fits_a_strip, has_only_chains, node_text, strip_lines,
                                          strip_of_cells)
from teaching.picture.text_trees import boxes_in_row, branch_lines, note_on_parents, outline
from teaching.picture.windows import IN_PART


def small_group_lines(group: Group, pen: Pen) -> list[str]:
    if group.boxes and has_only_chains(Picture([group])):
        return strip_lines(group, pen)
    if group.shape is not Shape.TREE:
        return group_lines(group, pen)
    tree = small_tree_lines(group.boxes, pen) or outline(group.boxes, pen)
    lines = title_lines(group, pen) + tree + note_on_parents(group.boxes, pen)
    return lines + on_other_arrows(group, pen)


def on_other_arrows(group: Group, pen: Pen) -> list[str]:
    return wrapped("; ".join(arrows_left_over(group, pen)), pen.width, INDENT)


def smallest_drawing_of(snapshot: Snapshot, picture: Picture, columns: int) -> list[str]:
    """With no word on where things lie. The last of the terminal's columns stays free."""
    pen = Pen(snapshot, picture, columns - 1)
    lines = []
    for group in picture.groups:
        lines += smallest_group_lines(replace(group, homes=[]), pen)
    for sentence in sentences_under(picture, pen):
        lines += wrapped(sentence, pen.width, INDENT)
    return lines


def smallest_group_lines(group: Group, pen: Pen) -> list[str]:
    if not group.boxes:
        return wrapped(group.title, pen.width, INDENT)
    if group.shape is Shape.TABLE:
        return strip_of_cells(group, pen) or group_lines(group, pen)
    if group.shape is Shape.TREE:
        tree = SidewaysTree(group, pen)
        if tree.fits:
            return tree.lines + note_on_parents(group.boxes, pen) + on_other_arrows(group, pen)
    if group.shape is Shape.CHAIN and all(map(fits_a_strip, group.boxes)):
        return strip_lines(group, pen) + on_other_arrows(group, pen)
    return small_group_lines(group, pen)


def small_tree_lines(boxes: list[Box], pen: Pen) -> list[str]:
    """A line for each level, and one for its branches. Empty if the tree is too wide."""
    texts = {box.key: node_text(box, pen) for box in boxes}
    width = max(map(width_of, texts.values()))
    lefts = {box.key: round(box.column * (width + 2)) for box in boxes}
    if max(lefts.values()) + width + 2 > pen.width:
        return []
    middles = {key: left + 1 for key, left in lefts.items()}
    lines = []
    for row in range(max(box.row for box in boxes) + 1):
        level = boxes_in_row(boxes, row)
        line = ""
        for box in level:
            line += " " * (lefts[box.key] - width_of(line)) + texts[box.key]
        bar_and_tips = branch_lines(level, boxes_in_row(boxes, row + 1), middles, pen)
        lines += pen.label_lines({box.key: lefts[box.key] for box in level})
        lines += [line, *bar_and_tips[:1]]
    return lines


def window_on(keys: list[list[str]], focus: str, most: int) -> slice:
    """So many of the items, which have these keys, around the one that has the focus."""
    start = 0
    for position, each in enumerate(keys):
        if focus in each:
            start = max(min(position - most // 2, len(keys) - most), 0)
    return slice(start, start + most)


def part_of_table(table: Group, focus: str, most: int) -> Group:
    """So many of its lines, or if it has only one, of its cells."""
    kept, *items = [list(line) for _, line in groupby(table.boxes, lambda box: box.row)]
    if not items:
        kept, *items = [[box] for box in table.boxes]
    if len(items) <= most:
        return table
    keys = [[box.key for box in item] for item in items]
    for item in items[window_on(keys, focus, most)]:
        kept += item
    return replace(table, title=", ".join(filter(None, [table.title, "in part"])), boxes=kept)


def part_of_tree_lines(tree: Group, focus: str, most: int, pen: Pen) -> list[str]:
    """So many lines of its outline, around that of one box."""
    window = window_on([[box.key] for box in tree.boxes], focus, most)
    titled = replace(tree, title=(tree.title + IN_PART).lstrip())
    return title_lines(titled, pen) + outline(tree.boxes, pen)[window]
