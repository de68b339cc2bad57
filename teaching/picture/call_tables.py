"""In a picture of numbers and pointers alone, each call has a row for those without a box.

So a copy can be told from its original.
"""

from __future__ import annotations

from dataclasses import replace

from teaching.memory.snapshot import UNNAMED, Region, Snapshot, State
from teaching.picture.boxes import Boxes
from teaching.picture.call_names import CallNames
from teaching.picture.cells import Cells
from teaching.picture.picture import Box, BoxKind, Picture, Shape
from teaching.picture.tables import table_of

MOST_CALLS = 8  # the innermost


def may_draw_calls(snapshot: Snapshot) -> bool:
    """It takes two to compare. A list is no matter of numbers, even while it is empty."""
    if len(snapshot.frames) < 2:
        return False
    for each in snapshot.objects.values():
        if each.is_node or any(link.to_node for link in each.links):
            return False
    return True


def add_calls(picture: Picture, boxes: Boxes, names: CallNames, depth: int) -> None:
    """Of so many frames, from the innermost."""
    if picture.cut or any(group.shape is not Shape.CHAIN for group in picture.groups):
        return
    snapshot = boxes.snapshot
    drawn = picture.boxes()
    rows = []
    for level in reversed(range(min(depth, MOST_CALLS))):
        frame = snapshot.frames[level]
        key = f"call {len(snapshot.frames) - level} {frame.place.function}"
        call = names.call(level)
        line = [Box(key, call, "call", [call], State.LIVE, [], kind=BoxKind.TAB)]
        for name in frame.names:
            variable = snapshot.objects.get(name.target)
            if variable is None or variable.key in drawn or name.is_reference:
                continue
            if variable.region is Region.STACK and not variable.links:
                cell = Cells(variable, boxes).cell(UNNAMED, name.name)
                cell.key = picture.firsts[name.target] = f"{key} {name.name}"
                line.append(cell)
        if len(line) > 1:
            rows.append(replace(table_of([line]), homes=["stack"]))
    picture.groups += rows
    if rows and depth > MOST_CALLS:
        picture.cut = f"Only the {MOST_CALLS} innermost calls are drawn."
