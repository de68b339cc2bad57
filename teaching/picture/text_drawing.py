"""Turns a picture into lines of text: each group in its shape, and sentences under them."""

from __future__ import annotations

from teaching.common.text import wrapped
from teaching.memory.snapshot import NOWHERE, NULL, PAST_END, UNSET, Snapshot
from teaching.picture.picture import Group, Note, Picture, Shape
from teaching.picture.text_chains import ENDING, chain_lines
from teaching.picture.text_parts import BETWEEN_BOXES, EDGES, NARROWEST, Pen
from teaching.picture.text_trees import tree_lines

DRAWERS = {Shape.CHAIN: chain_lines, Shape.TABLE: chain_lines, Shape.TREE: tree_lines}
LEAST_WIDTH = NARROWEST + EDGES + BETWEEN_BOXES + ENDING
MOST_CHANGES = 8
INDENT = "  "


def drawing_of(snapshot: Snapshot, picture: Picture, columns: int) -> list[str]:
    """The last of the terminal's columns stays free."""
    pen = Pen(snapshot, picture, max(columns - 1, LEAST_WIDTH))
    lines = []
    for group in picture.groups:
        lines += group_lines(group, pen)
    for sentence in sentences_under(picture, pen):
        lines += wrapped(sentence, pen.width, INDENT)
    return lines


def group_lines(group: Group, pen: Pen) -> list[str]:
    title = group.title
    if title and group.boxes:
        title += ":"
    lines = wrapped(title, pen.width, INDENT)
    lines += DRAWERS[group.shape](group.boxes, pen)
    return lines + wrapped("; ".join(arrows_left_over(group, pen)), pen.width, INDENT)


def arrows_left_over(group: Group, pen: Pen) -> list[str]:
    """Whatever arrow had no room is written out."""
    texts = []
    for box in group.boxes:
        for arrow in box.arrows:
            if arrow.key not in pen.drawn and arrow.target != NULL:
                start = f"{arrow.name} of {pen.sentences.name(box.key)}"
                texts.append(f"{start} {pen.shaft(arrow)}> {pen.sentences.target(arrow)}")
    return texts


def sentences_under(picture: Picture, pen: Pen) -> list[str]:
    sentences = [picture.cut]
    for nowhere in (NULL, UNSET, PAST_END):
        if labels := pen.labels_on(nowhere):
            sentences.append(f"{NOWHERE[nowhere]}: {', '.join(labels)}")
    changes = [change.text for change in pen.changes]
    if len(changes) > MOST_CHANGES:
        changes = [*changes[:MOST_CHANGES], "and more"]
    if changes:
        sentences.append("changed: " + "; ".join(changes))
    return sentences + [line_for(note) for note in picture.notes]


def line_for(note: Note) -> str:
    if note.unfinished:
        return f"~ {note.text} ({note.unfinished} has not finished)"
    return f"! {note.text}"
