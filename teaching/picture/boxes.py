"""The box of a node or a plain variable, and its arrows."""

from __future__ import annotations

from dataclasses import replace
from string import ascii_lowercase
from typing import NamedTuple

from teaching.common.text import shortened
from teaching.memory.link_directions import LinkDirections
from teaching.memory.snapshot import NULL, UNNAMED, UNSET, Link, Object, Region, Snapshot, State
from teaching.memory.ways import is_element, is_in_a_row, is_inside, outer_way
from teaching.picture.picture import Arrow, Box, BoxKind, Direction, part_key

MOST_LINES = 5
LONGEST_NAMED_LINE = 16
LONGEST_LINE = 24
MOST_NULL_CHILDREN = 3  # A node with more children shows only those that it has.


def lines_in(found: Object) -> list[str]:
    """Its values, with their names if there are several and all fit."""
    lines = [f"{way.split('.')[-1]} {text}" for way, text in found.values.items()]
    all_fit = all(len(line) <= LONGEST_NAMED_LINE for line in lines)
    if len(lines) == 1 or UNNAMED in found.values or not all_fit:
        lines = [shortened(text, LONGEST_LINE) for text in found.values.values()]
    if len(lines) > MOST_LINES:
        return [*lines[:MOST_LINES - 1], "..."]
    return lines


def tag_of_child(link: Link, children: int) -> str:
    """`L` for `left`, `3` for `kids[3]`, and in a trie the letter."""
    if not is_element(link.name):
        return link.name[:1].upper()
    index = link.name.rpartition("[")[2].rstrip("]?")
    if children == len(ascii_lowercase) and index.isdecimal():
        return ascii_lowercase[int(index)]
    return index


class Drawn(NamedTuple):
    """Snapshots share an object while it stays the same, so their pictures can share its box."""

    found: Object
    basis: object  # all else that the box depends on
    box: Box


class Boxes:
    """Of one snapshot. `drawn` has the last box of each object, by key, and is kept up."""

    def __init__(self, snapshot: Snapshot, directions: LinkDirections, leaked: set[str],
                 drawn: dict[str, Drawn], tells_homes: bool) -> None:
        self.tells_homes = tells_homes
        self.drawn = drawn
        self.snapshot = snapshot
        self.directions = directions
        self.leaked = leaked

    def box(self, found: Object, row: int = 0, column: float = 0) -> Box:
        basis = (row, column, self.leaked, self.tells_homes)
        last = self.drawn.get(found.key)
        if last is None or last.found is not found or last.basis != basis:
            self.drawn[found.key] = Drawn(found, basis, self.new_box(found, row, column))
        return self.drawn[found.key].box

    def state_of(self, found: Object) -> State:
        return State.LEAKED if found.key in self.leaked else found.state

    def new_box(self, found: Object, row: int, column: float) -> Box:
        box = Box(found.key, found.full_title, found.caption, lines_in(found), self.state_of(found),
                  self.arrows_of(found), row=row, column=column)
        box.is_on_heap = self.tells_homes and found.region is Region.HEAP
        if found.flag:
            box.has_flag = True
            box.filled = found.flag.is_set
        return box

    def vertex(self, found: Object) -> Box:
        """What is kept beside an edge, such as its weight, is told by where the edge leads."""
        box = self.new_box(found, 0, 0)
        values = dict(found.values)
        weights = []
        for link in self.directions.onward(found):
            edge = outer_way(link.name)
            beside = [way for way in values if is_element(edge) and is_inside(way, edge)]
            if beside:
                texts = ", ".join(values.pop(way) for way in beside)
                weights.append(f"to {self.short_name_of(link.target)}: {texts}")
        box.values = lines_in(replace(found, values=values)) + weights
        return box

    def short_name_of(self, target: str) -> str:
        found = self.snapshot.objects.get(target)
        if found and found.values:
            return shortened(next(iter(found.values.values())), LONGEST_NAMED_LINE)
        return self.snapshot.name_of(target)

    def slot(self, owner: Object, link: Link, name: str, caption: str) -> Box:
        return Box(part_key(owner.key, link.name), name, caption, [], self.state_of(owner),
                   [arrow_for(link, Direction.NEXT)], kind=BoxKind.SLOT,
                   is_on_heap=self.tells_homes and owner.is_on_heap(link.name))

    def arrows_of(self, node: Object) -> list[Arrow]:
        onward = self.directions.onward(node)
        is_chained = self.directions.is_chained(node)
        arrows = []
        for link in node.links:
            if not link.is_recursive:
                arrows.append(arrow_for(link, Direction.OTHER, shortened(link.name, 8)))
            elif self.directions.is_vertex(node):
                arrows += arrows_of_vertex(link)
            elif link not in onward:
                arrows.append(arrow_for(link, Direction.BACK))
            elif is_chained:
                arrows.append(arrow_for(link, Direction.NEXT))
            elif link.target != NULL or len(onward) <= MOST_NULL_CHILDREN:
                arrows.append(arrow_for(link, Direction.CHILD, tag_of_child(link, len(onward))))
        return arrows


def arrows_of_vertex(link: Link) -> list[Arrow]:
    """A link that is in no row, like a search's `parent`, is no edge."""
    if not is_in_a_row(link.name):
        return [arrow_for(link, Direction.OTHER, shortened(link.name, 8))]
    if link.target in (NULL, UNSET):
        return []
    return [arrow_for(link, Direction.EDGE)]


def arrow_for(link: Link, direction: Direction, tag: str = "") -> Arrow:
    """It leads to an object and a part of that, until targets.py has found their box."""
    return Arrow(link.key, link.name, tag, direction, link.target, link.part)
