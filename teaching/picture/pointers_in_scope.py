"""The pointers in scope, which a picture shows as labels: variables, and the fields of lists."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from teaching.common.cpp_names import unqualified
from teaching.memory.snapshot import NOWHERE, Link, Name, Object, Region, Snapshot
from teaching.memory.ways import is_in_a_row, is_inside, joined, outer_way, way_from

MOST_ARROWS_IN_A_NAME = 3  # as in `a->b->c->head`
MOST_VALUES_IN_A_TITLE = 3
NAMES_OF_A_START = ("head", "front", "first", "root")


class Pointer(NamedTuple):
    key: str
    name: str
    link: Link
    owner: Object | None = None  # of the link. A reference is no object.


@dataclass
class Holder:
    """A struct that points to nodes and is none itself, like a list."""

    name: str
    owner: Object
    part: str  # of the owner
    is_closing: bool = False  # Its destructor may be running.
    links: list[Link] = field(default_factory=list)

    @property
    def key(self) -> tuple[str, str]:
        return self.owner.key, self.part

    @property
    def type(self) -> str:
        return unqualified(self.owner.parts.get(self.part, ""))

    @property
    def is_iterator(self) -> bool:
        return "iterator" in self.type.lower()

    @property
    def title(self) -> str:
        """Its name and its first few plain values, as in `list, size 3`."""
        name = self.name
        if name == "this":
            name = "this list" if self.type.lower().endswith("list") else f"this {self.type}"
        values = [f"{way_from(self.part, way)} {self.owner.values[way]}" for way in self.in_title]
        return ", ".join([name, *values])

    @property
    def in_title(self) -> list[str]:
        """The ways to those values."""
        ways = []
        for way in self.owner.values:
            if is_inside(way, self.part) and way_from(self.part, way).isidentifier():
                ways.append(way)
        return ways[:MOST_VALUES_IN_A_TITLE]

    @property
    def start(self) -> Link:
        """The link from which it is drawn."""
        return start_among(self.links)

    def name_of(self, link: Link) -> str:
        return way_from(self.part, link.name)


def start_among(links: list[Link]) -> Link:
    for link in links:
        if link.name.lower().endswith(NAMES_OF_A_START):
            return link
    return links[0]


def is_holder(found: Object, part: str) -> bool:
    """True if that part of it is a list or the like, or has one in it."""
    if found.is_node:
        return False
    ways = [*found.members, *(link.name for link in found.links if link.to_node)]
    return any(way != part and is_inside(way, part) and not is_in_a_row(way) for way in ways)


def is_worth_drawing(link: Link, target: Object | None) -> bool:
    """A pointer to something that the program neither made nor named, like argv, is not."""
    if target is None:
        is_variable = not link.name
        return link.to_node or (is_variable and link.target in NOWHERE)
    if target.is_node or target.caption:
        return True
    return target.is_unnamed or target.region is Region.CONSTANT


class Expression(NamedTuple):
    """How the code reaches a part of an object."""

    text: str
    is_pointer: bool = False

    def then(self, way: str) -> str:
        """The text for what lies in it. Inside a method, `this->` is left out."""
        if not way:
            return self.text
        if self.text == "this":
            return way
        if self.is_pointer and not way.startswith("["):
            return f"{self.text}->{way}"
        return joined(self.text, way)


class Scope:
    """What the variables of one frame, or the globals, hold."""

    def __init__(self, snapshot: Snapshot, names: list[Name], is_closing: bool = False) -> None:
        self.snapshot = snapshot
        self.is_closing = is_closing
        self.pointers: list[Pointer] = []
        self.holders: dict[tuple[str, str], Holder] = {}  # by key
        self.variables: list[Object] = []  # and the lists that they point to
        for name in names:
            self.add_variable(name)

    def add_variable(self, name: Name) -> None:
        owner = self.snapshot.objects.get(name.target)
        is_a_list = owner is not None and is_holder(owner, name.part)
        if name.is_reference and not is_a_list:
            link = Link(name.key, "", 0, to_node=False, is_recursive=False, target=name.target,
                        part=name.part)
            if is_worth_drawing(link, owner):
                self.pointers.append(Pointer(name.key, name.name, link))
        elif owner:
            self.add_part(Expression(name.name), owner, name.part)

    def add_part(self, reached: Expression, owner: Object, part: str) -> None:
        """Sorts out the links in one part of an object. The code reaches that part by `reached`.

        Say `this` points to the member `list` of an object. Then `reached` is `this`, the owner is
        the object and its part is `list`. The link named `list.head` has the way `head` from there.
        """
        self.variables.append(owner)
        if owner.is_node:
            return
        for way, member in owner.members.items():
            if is_inside(way, part):
                self.variables.append(self.snapshot.objects[member])
        links = [link for link in owner.links
                 if is_inside(link.name, part) and not is_in_a_row(link.name)]
        lists = {outer_way(link.name) for link in links if link.to_node}
        new_holders: dict[tuple[str, str], Holder] = {}
        for link in links:
            way = way_from(part, link.name)
            target = self.snapshot.objects.get(link.target)
            if target and is_holder(target, link.part):
                self.add_pointed_at(reached, way, target, link.part)
            elif not is_worth_drawing(link, target):
                continue
            elif not way:
                self.pointers.append(Pointer(link.key, reached.text, link, owner))
            elif outer_way(link.name) in lists:
                holder = self.holder_around(way, reached, owner, part)
                if holder.is_iterator:  # `this` itself points elsewhere.
                    name = way if holder.name == "this" else holder.name
                    self.pointers.append(Pointer(link.key, name, link, owner))
                elif holder.key not in self.holders:
                    new_holders.setdefault(holder.key, holder).links.append(link)
        self.holders.update(new_holders)

    def add_pointed_at(self, reached: Expression, way: str, target: Object, part: str) -> None:
        is_known = (target.key, part) in self.holders
        if not is_known and reached.text.count("->") < MOST_ARROWS_IN_A_NAME:
            self.add_part(Expression(reached.then(way), is_pointer=True), target, part)

    def holder_around(self, way: str, reached: Expression, owner: Object, part: str) -> Holder:
        """The struct that the link at the end of the way lies in."""
        way_to_it = outer_way(way)
        return Holder(reached.then(way_to_it), owner, joined(part, way_to_it),
                      is_closing=self.is_closing and not reached.is_pointer)
