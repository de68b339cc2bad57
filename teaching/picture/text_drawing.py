"""Turns a picture into lines of text: each group in its shape, and sentences under them."""

from __future__ import annotations

from dataclasses import replace
from itertools import zip_longest

from teaching.common.text import wrapped
from teaching.memory.snapshot import NOWHERE, NULL, UNSET, Snapshot, State
from teaching.picture.picture import Box, BoxKind, Group, Note, Picture, Shape
from teaching.picture.text_chains import ENDING, chain_lines
from teaching.picture.text_graphs import graph_lines
from teaching.picture.text_parts import BETWEEN_BOXES, EDGES, INDENT, NARROWEST, Pen, width_of
from teaching.picture.text_tables import table_lines
from teaching.picture.text_trees import tree_lines

DRAWERS = {Shape.CHAIN: chain_lines, Shape.TABLE: table_lines, Shape.TREE: tree_lines,
           Shape.GRAPH: graph_lines}
LEAST_WIDTH = NARROWEST + EDGES + BETWEEN_BOXES + ENDING
MOST_CHANGES = 8
BETWEEN_GROUPS = 4


def drawing_of(snapshot: Snapshot, picture: Picture, columns: int) -> list[str]:
    pen = pen_for(snapshot, picture, columns)
    lines = figure_lines(picture, pen)
    for sentence in sentences_under(picture, pen):
        lines += wrapped(sentence, pen.width, INDENT)
    return lines


def pen_for(snapshot: Snapshot, picture: Picture, columns: int) -> Pen:
    """The last of the terminal's columns stays free."""
    return Pen(snapshot, picture, max(columns - 1, LEAST_WIDTH))


def figure_lines(picture: Picture, pen: Pen) -> list[str]:
    """The groups, without the sentences under them."""
    lines = []
    shelf: list[str] = []  # the groups that another may yet stand beside
    for group in with_slots_joined(picture.groups):
        block = group_lines(group, pen)
        both = side_by_side(shelf, block)
        if shelf and group.homes and max(map(width_of, both)) <= pen.width:
            shelf = both
        else:
            lines += shelf
            shelf = block
    return lines + shelf


def with_slots_joined(groups: list[Group]) -> list[Group]:
    """A pointer that has a box stands before the chain that it points to, if one starts there."""
    chains = {group.boxes[0].key: group for group in groups
              if group.shape is Shape.CHAIN and group.boxes}
    starts = {key for key, group in chains.items() if group.boxes[0].kind is BoxKind.NODE}
    joined = list(groups)
    for group in reversed(chains.values()):
        slot = group.boxes[0]
        if slot.kind is BoxKind.SLOT and slot.arrows[0].target in starts:
            starts.remove(slot.arrows[0].target)
            chain = chains[slot.arrows[0].target]
            homes = list(dict.fromkeys(group.homes + chain.homes))
            joined[joined.index(chain)] = replace(chain, boxes=[slot, *chain.boxes], homes=homes)
            joined.remove(group)
    return joined


def side_by_side(left: list[str], right: list[str]) -> list[str]:
    width = max(map(width_of, left), default=0) + BETWEEN_GROUPS
    lines = []
    for one, other in zip_longest(left, right, fillvalue=""):
        padding = " " * (width - width_of(one))
        lines.append((one + padding + other).rstrip())
    return lines


def group_lines(group: Group, pen: Pen) -> list[str]:
    lines = title_lines(group, pen) + DRAWERS[group.shape](group.boxes, pen)
    return lines + wrapped("; ".join(arrows_left_over(group, pen)), pen.width, INDENT)


def title_lines(group: Group, pen: Pen) -> list[str]:
    title = group.title
    labels = []
    if group.shape is Shape.TABLE:
        title = title_of_table(group.boxes[0], title, pen)
        labels = pen.labels_on(group.boxes[0].key)
    if group.homes:
        title = f"{title} [{', '.join(group.homes)}]".lstrip()
    elif title and group.boxes:
        title += ":"
    return pen.with_labels(title, labels) if title else []


def title_of_table(tab: Box, title: str, pen: Pen) -> str:
    """As in `queue frontier`, or `block 2, FREED`."""
    name = f"{tab.caption} {tab.values[0]}".lstrip()
    if tab.key in pen.changed:
        name += "*"
    state = tab.state.value.upper() if tab.state in (State.FREED, State.ENDED) else ""
    return ", ".join(filter(None, [name, state, title]))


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
    notes = [line_for(note) for note in picture.notes]
    return [picture.cut, *pointers_to_nowhere(pen), *changes_told(pen), *notes]


def pointers_to_nowhere(pen: Pen) -> list[str]:
    sentences = []
    for nowhere in (NULL, UNSET):
        if labels := pen.labels_on(nowhere):
            sentences.append(f"{NOWHERE[nowhere]}: {', '.join(labels)}")
    return sentences


def changes_told(pen: Pen) -> list[str]:
    """One sentence, or none."""
    changes = list(dict.fromkeys(change.text for change in pen.changes if change.text))
    if len(changes) > MOST_CHANGES:
        changes = [*changes[:MOST_CHANGES], "and more"]
    if changes:
        return ["changed: " + "; ".join(changes)]
    return []


def line_for(note: Note) -> str:
    if note.unfinished:
        return f"~ {note.text} ({note.unfinished} has not finished)"
    return f"! {note.text}"
