"""Leads each arrow and label to the very box that shows what it points at."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from teaching.memory.snapshot import BEYOND, NOWHERE, Snapshot
from teaching.memory.ways import outer_way, way_from
from teaching.picture.picture import Arrow, Box, BoxKind, Picture, part_key


class Target(NamedTuple):
    key: str  # of a box, or one of NOWHERE
    field: str = ""  # the way on from there, to a part that has no box of its own


def target_for(key: str, part: str, picture: Picture, boxes: dict[str, Box]) -> Target:
    """`boxes` are the picture's."""
    if key in NOWHERE:
        return Target(key)
    way = part
    while way and part_key(key, way) not in boxes:
        way = outer_way(way)
    if part_key(key, way) in boxes:
        return Target(part_key(key, way), way_from(way, part))
    if key in picture.firsts and not part:
        return Target(picture.firsts[key])
    return Target(BEYOND)


class Aim:
    """For a picture whose arrows and labels still lead to objects and their parts."""

    def __init__(self, snapshot: Snapshot, picture: Picture) -> None:
        self.snapshot = snapshot
        self.picture = picture
        self.boxes = picture.boxes()

    def at(self, key: str, part: str) -> Target:
        """A pointer to a node's base or its hook points to the node."""
        target = target_for(key, part, self.picture, self.boxes)
        is_node = target.key in self.boxes and self.boxes[target.key].kind is BoxKind.NODE
        if is_node and part in self.snapshot.objects[key].parts:
            return Target(target.key)
        return target

    def all_arrows(self) -> None:
        """Other pictures may share a box, so one that has to change is copied."""
        for group in self.picture.groups:
            for position, box in enumerate(group.boxes):
                if not all(map(self.is_right, box.arrows)):
                    group.boxes[position] = replace(box, arrows=list(map(self.aimed, box.arrows)))

    def is_right(self, arrow: Arrow) -> bool:
        return not arrow.field and (arrow.target in self.boxes or arrow.target in NOWHERE)

    def aimed(self, arrow: Arrow) -> Arrow:
        target = self.at(arrow.target, arrow.field)
        return replace(arrow, target=target.key, field=target.field)
