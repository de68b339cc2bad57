"""Draws a graph in text: a line for each node, with the nodes that its edges lead to."""

from __future__ import annotations

from teaching.picture.picture import Box, Direction
from teaching.picture.text_parts import Pen, face_of


def graph_lines(boxes: list[Box], pen: Pen) -> list[str]:
    lines = []
    for box in boxes:
        line = ", ".join([box.name, *face_of(box)[1:]])
        if box.key in pen.changed:
            line += "*"
        edges = box.arrows_to(Direction.EDGE)
        shafts = {pen.shaft(edge) for edge in edges}
        if edges:
            line += f" {max(shafts)}> " + ", ".join(map(pen.sentences.target, edges))
        lines += pen.with_labels(line, pen.labels_on(box.key))
    return lines
