"""Draws a tree in text: in boxes if it fits, and else as an outline."""

from __future__ import annotations

from teaching.picture.picture import Arrow, Box, Direction
from teaching.picture.text_parts import EDGES, Pen, face_of, inner_width, pitch_of


def tree_lines(boxes: list[Box], pen: Pen) -> list[str]:
    width = inner_width(boxes)
    pitch = pitch_of(boxes)
    lefts = {box.key: round(box.column * pitch) for box in boxes}
    if max(lefts.values()) + width + EDGES > pen.width:
        return outline(boxes, pen) + note_on_parents(boxes, pen)
    middles = {key: left + width // 2 for key, left in lefts.items()}
    lines = []
    for row in range(max(box.row for box in boxes) + 1):
        level = boxes_in_row(boxes, row)
        lines += pen.label_lines({box.key: lefts[box.key] for box in level})
        lines += level_lines(level, lefts, width, pen)
        lines += branch_lines(level, boxes_in_row(boxes, row + 1), middles, pen)
    return lines + note_on_parents(boxes, pen)


def downward(box: Box) -> list[Arrow]:
    return box.arrows_to(Direction.CHILD) + box.arrows_to(Direction.BRANCH)


def boxes_in_row(boxes: list[Box], row: int) -> list[Box]:
    """From left to right."""
    return sorted([box for box in boxes if box.row == row], key=lambda box: box.column)


def level_lines(level: list[Box], lefts: dict[str, int], width: int, pen: Pen) -> list[str]:
    height = max(len(face_of(box)) for box in level)
    lines = [""] * (height + EDGES)
    for box in level:
        for number, line in enumerate(pen.box_lines(box, width, height)):
            lines[number] = lines[number].ljust(lefts[box.key]) + line
    return lines


def branch_lines(parents: list[Box], children: list[Box], middles: dict[str, int], pen: Pen
                 ) -> list[str]:
    """A bar under each parent, and from it an arrow down to each child."""
    bar = [" "] * pen.width
    tips = [" "] * pen.width
    without_arrow = {box.key for box in children}
    for parent in parents:
        for arrow in downward(parent):
            if arrow.target not in without_arrow:
                continue
            without_arrow.remove(arrow.target)
            start = middles[parent.key]
            end = middles[arrow.target]
            shaft = pen.shaft(arrow)
            for column in range(min(start, end), max(start, end)):
                if bar[column] == " ":
                    bar[column] = shaft
            bar[start] = bar[end] = "+"
            tip = "|" if arrow.role is Direction.BRANCH else f"v {arrow.tag}"
            tips[end:end + len(tip)] = tip
    lines = ["".join(bar).rstrip(), "".join(tips).rstrip()]
    return [line for line in lines if line]


def outline(boxes: list[Box], pen: Pen) -> list[str]:
    """A line a node, with its children indented under it."""
    rows = {box.key: box.row for box in boxes}
    from_parent: dict[str, Arrow] = {}
    for box in boxes:
        for arrow in downward(box):
            if rows.get(arrow.target) == box.row + 1:
                from_parent[arrow.target] = arrow
    lines = []
    for box in boxes:
        line = "| " * box.row
        if box.key in from_parent:
            arrow = from_parent[box.key]
            line += f"{arrow.tag}{pen.shaft(arrow)}> "
        line += " ".join([box.name, *face_of(box)[1:]])
        if labels := pen.labels_on(box.key):
            line += "  <- " + ", ".join(labels)
        lines.append(line[:pen.width])
    return lines


def note_on_parents(boxes: list[Box], pen: Pen) -> list[str]:
    """One line stands for all the arrows that rightly point up."""
    branches = set()
    for box in boxes:
        for arrow in box.arrows_to(Direction.CHILD):
            branches.add((box.key, arrow.target))
    upward = []
    for box in boxes:
        for arrow in box.arrows_to(Direction.BACK):
            if (arrow.target, box.key) in branches:
                upward.append(arrow)
    if not upward:
        return []
    pen.drawn.update(arrow.key for arrow in upward)
    return [f"(and each {upward[0].name} that is not listed points up)"]
