"""Gives each node of a tree a row and a column."""

from __future__ import annotations

from collections import deque
from typing import Container, NamedTuple, Optional

from teaching.memory.link_directions import LinkDirections
from teaching.memory.snapshot import Snapshot

Children = dict[str, list[Optional[str]]]  # by key; None stands for a missing left or right


class Position(NamedTuple):
    row: int
    column: float


def children_from(root: str, free: Container[str], snapshot: Snapshot,
                  directions: LinkDirections) -> Children:
    """Only `free` nodes can be children, each of the parent that is nearest to the root."""
    children: Children = {root: []}
    waiting = deque([root])
    while waiting:
        parent = waiting.popleft()
        links = directions.onward(snapshot.objects[parent])
        for link in links:
            if link.target in free and link.target not in children:
                children[parent].append(link.target)
                children[link.target] = []
                waiting.append(link.target)
            elif len(links) == 2:
                children[parent].append(None)
    return children


def positions_in(root: str, children: Children) -> dict[str, Position]:
    """Each parent before its children. Leaves take the columns in turn."""
    positions: dict[str, Position] = {}

    def place(key: str, row: int, first_free: float) -> float:
        """Returns the first column that is free after this subtree."""
        positions[key] = Position(row, first_free)
        if not any(children[key]):
            return first_free + 1
        columns = []
        for child in children[key]:
            if child is None:
                first_free += 0.5
            else:
                first_free = place(child, row + 1, first_free)
                columns.append(positions[child].column)
        middle = (columns[0] + columns[-1]) / 2
        positions[key] = Position(row, middle + lean_of(children[key]))
        return first_free

    place(root, 0, 0)
    return positions


def lean_of(children: list[str | None]) -> float:
    """A parent stands to one side of an only child, so that left is told from right."""
    if children[0] is None:
        return -0.5
    if children[-1] is None:
        return 0.5
    return 0
