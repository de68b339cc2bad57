"""Which objects get a box, and what one box and its arrows show."""

from __future__ import annotations

from collections import deque
from string import ascii_lowercase
from typing import Container, NamedTuple

from teaching.common.text import shortened
from teaching.memory.link_directions import LinkDirections
from teaching.memory.snapshot import BEYOND, NOWHERE, NULL, UNNAMED, Link, Object, Snapshot, State
from teaching.memory.ways import is_element
from teaching.picture.picture import Arrow, Box, Direction
from teaching.picture.pointers_in_scope import is_holder

MOST_LINES = 5
LONGEST_NAMED_LINE = 16
LONGEST_LINE = 24
MOST_NULL_CHILDREN = 3  # A node with more children shows only those that it has.


def slot_key(link_key: str) -> str:
    """That of the small box for a pointer, as in an array of them."""
    return "slot " + link_key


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
                 drawn: dict[str, Drawn]) -> None:
        self.drawn = drawn
        self.snapshot = snapshot
        self.directions = directions
        self.leaked = leaked

    # ---- Which objects ----

    def is_box(self, found: Object) -> bool:
        """A pointer variable or a list is shown by labels, unless it is lost."""
        if found.is_node or found.key in self.leaked:
            return True
        is_variable_with_links = found.name and found.links
        return not (is_holder(found) or is_variable_with_links)

    def reached_from(self, starts: list[str]) -> dict[str, Object]:
        """The nearest first."""
        reached: dict[str, Object] = {}
        waiting = deque(starts)
        while waiting:
            found = self.snapshot.objects.get(waiting.popleft())
            if found and found.key not in reached and self.is_box(found):
                reached[found.key] = found
                waiting += [link.target for link in found.links]
        return reached

    def unnamed(self, held: Container[str]) -> dict[str, Object]:
        """The live nodes that no variable in the snapshot leads to. Some lead to those `held`.

        Something opaque may hold them, such as a std::queue, or a freed node, or nothing.
        """
        others = [each for key, each in self.snapshot.objects.items() if key not in held]
        nodes = [each.key for each in others if each.is_node and each.is_live]
        if not nodes:
            return {}
        named = self.snapshot.reached_from(self.snapshot.names())
        return self.reached_from([key for key in nodes if key not in named])

    # ---- What each shows ----

    def box(self, found: Object, row: int = 0, column: float = 0) -> Box:
        basis = (row, column, self.leaked)
        last = self.drawn.get(found.key)
        if last is None or last.found is not found or last.basis != basis:
            self.drawn[found.key] = Drawn(found, basis, self.new_box(found, row, column))
        return self.drawn[found.key].box

    def new_box(self, found: Object, row: int, column: float) -> Box:
        state = State.LEAKED if found.key in self.leaked else found.state
        box = Box(found.key, found.full_title, found.caption, lines_in(found), state,
                  self.arrows_of(found), row=row, column=column)
        if found.flag:
            box.has_flag = True
            box.filled = found.flag.is_set
        return box

    def slot(self, link: Link, name: str, caption: str, row: int = 0) -> Box:
        arrows = [self.arrow(link, Direction.NEXT)]
        return Box(slot_key(link.key), name, caption, [], State.LIVE, arrows, is_slot=True, row=row)

    def arrows_of(self, node: Object) -> list[Arrow]:
        onward = self.directions.onward(node)
        is_chained = self.directions.is_chained(node)
        arrows = []
        for link in node.links:
            if not link.is_recursive:
                arrows.append(self.arrow(link, Direction.OTHER, shortened(link.name, 8)))
            elif link not in onward:
                arrows.append(self.arrow(link, Direction.BACK))
            elif is_chained:
                arrows.append(self.arrow(link, Direction.NEXT))
            elif link.target != NULL or len(onward) <= MOST_NULL_CHILDREN:
                arrows.append(self.arrow(link, Direction.CHILD, tag_of_child(link, len(onward))))
        return arrows

    def arrow(self, link: Link, direction: Direction, tag: str = "") -> Arrow:
        return Arrow(link.key, link.name, tag, direction, self.target_of(link), self.field_of(link))

    def target_of(self, link: Link) -> str:
        """The key of the box that it points to."""
        if link.target in NOWHERE:
            return link.target
        target = self.snapshot.objects.get(link.target)
        if target is None:
            return BEYOND
        if self.is_box(target):
            return target.key
        pointer = target.link_named(link.part)
        return slot_key(pointer.key) if pointer else BEYOND

    def field_of(self, link: Link) -> str:
        """Of that box, if it points to one of its fields."""
        target = self.snapshot.objects.get(link.target)
        if target and link.to_field and self.is_box(target):
            return link.part
        return ""
