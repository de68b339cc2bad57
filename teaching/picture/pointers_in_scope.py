"""The pointers in scope, which a picture shows as labels: variables, and the fields of lists."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from teaching.common.cpp_names import unqualified
from teaching.memory.snapshot import NOWHERE, Link, Name, Object, Region, Snapshot
from teaching.memory.ways import is_element, is_inside, joined, way_from

MOST_LABELLED_FRAMES = 8
MOST_ARROWS_IN_A_NAME = 3  # as in `a->b->c->head`
MOST_VALUES_IN_A_TITLE = 3
NAMES_OF_A_START = ("head", "front", "first", "root")


class Pointer(NamedTuple):
    key: str
    name: str
    link: Link


@dataclass
class Holder:
    """A struct that points to nodes and is none itself, like a list, or an array of pointers."""

    name: str
    owner: Object
    part: str  # of the owner
    is_array: bool = False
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
        values = []
        for way, text in self.owner.values.items():
            if is_inside(way, self.part) and way_from(self.part, way).isidentifier():
                values.append(f"{way_from(self.part, way)} {text}")
        return ", ".join([name, *values[:MOST_VALUES_IN_A_TITLE]])

    @property
    def start(self) -> Link:
        """The link from which it is drawn."""
        for link in self.links:
            if link.name.lower().endswith(NAMES_OF_A_START):
                return link
        return self.links[0]

    def name_of(self, link: Link) -> str:
        return way_from(self.part, link.name)


def is_holder(found: Object) -> bool:
    if found.is_node:
        return False
    return bool(found.members) or any(link.name and link.to_node for link in found.links)


def is_worth_drawing(link: Link, target: Object | None) -> bool:
    """A pointer to something that the program neither made nor named, like argv, is not."""
    if target is None:
        is_variable = not link.name
        return link.to_node or (is_variable and link.target in NOWHERE)
    if target.is_node:
        return True
    if not target.caption:
        return False
    if target.region is Region.HEAP or not target.is_live:
        return True
    is_struct_of_values = target.parts and not target.links  # The call stack shows it.
    return not is_struct_of_values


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
        self.nodes: list[str] = []  # the keys of those that are variables themselves
        for name in names:
            self.add_variable(name)

    def add_variable(self, name: Name) -> None:
        owner = self.snapshot.objects.get(name.target)
        is_node = owner is not None and owner.is_node and name.part in owner.parts
        if owner and not is_node:
            reference_key = name.key if name.is_reference else ""
            self.add_part(Expression(name.name), owner, name.part, reference_key)
        elif name.is_reference:
            link = Link(name.key, "", 0, to_node=True, is_recursive=False, target=name.target)
            self.pointers.append(Pointer(name.key, name.name, link))
        elif owner:
            self.nodes.append(owner.key)

    def add_part(self, reached: Expression, owner: Object, part: str, reference_key: str = ""
                 ) -> None:
        """Sorts out the links in one part of an object. The code reaches that part by `reached`.

        Say `this` points to the member `list` of a game. Then `reached` is `this`, the owner is
        the game and the part is `list`. The link named `list.head` has the way `head` from there.
        """
        for way, member in owner.members.items():
            if is_inside(way, part):
                self.add_variable(Name("", joined(reached.text, way_from(part, way)), member))
        new_holders: dict[tuple[str, str], Holder] = {}
        for link in owner.links:
            if not is_inside(link.name, part):
                continue
            way = way_from(part, link.name)
            target = self.snapshot.objects.get(link.target)
            if target and is_holder(target) and not link.to_field:
                self.add_pointed_at(reached, way, target, link.part)
            elif is_worth_drawing(link, target):
                holder = self.holder_around(way, reached, owner, part)
                is_plain_pointer = not way
                if is_plain_pointer or holder.is_iterator:
                    name = holder.name
                    if name == "this" and holder.is_iterator:  # `this` itself points elsewhere.
                        name = way
                    self.pointers.append(Pointer(reference_key or link.key, name, link))
                elif holder.key not in self.holders:
                    new_holders.setdefault(holder.key, holder).links.append(link)
        self.holders.update(new_holders)

    def add_pointed_at(self, reached: Expression, way: str, target: Object, part: str) -> None:
        is_known = (target.key, part) in self.holders
        if not is_known and reached.text.count("->") < MOST_ARROWS_IN_A_NAME:
            self.add_part(Expression(reached.then(way), is_pointer=True), target, part)

    def holder_around(self, way: str, reached: Expression, owner: Object, part: str) -> Holder:
        """The struct or the array that the link at the end of the way lies in."""
        is_array = is_element(way)
        way_to_it = way.rpartition("[" if is_array else ".")[0]
        return Holder(reached.then(way_to_it), owner, joined(part, way_to_it), is_array,
                      is_closing=self.is_closing and not reached.is_pointer)


class InView(NamedTuple):
    """What a picture starts from."""

    holders: list[Holder]
    pointers: list[Pointer]
    nodes: list[str]


def in_view(snapshot: Snapshot, selected: int) -> InView:
    """From the frame at this position."""
    scopes = [Scope(snapshot, frame.names, frame.is_closing) for frame in snapshot.frames]
    statics = Scope(snapshot, snapshot.globals)
    pointers = labelled_pointers(snapshot, scopes, statics, selected)
    nodes = []
    for scope in [*scopes, statics]:
        nodes += scope.nodes
    return InView(holders_near(snapshot, scopes, statics, selected, pointers), pointers, nodes)


def labelled_pointers(snapshot: Snapshot, scopes: list[Scope], statics: Scope, selected: int
                      ) -> list[Pointer]:
    """Those of the nearer frames and of the outermost. Another frame's has its function's name."""
    pointers: dict[str, Pointer] = {}
    for level, scope in enumerate(scopes):
        if abs(level - selected) >= MOST_LABELLED_FRAMES and scope is not scopes[-1]:
            continue
        function = snapshot.frames[level].place.function.split("::")[-1]
        for pointer in scope.pointers:
            if level != selected:
                pointer = pointer._replace(name=f"{pointer.name}({function})")
            pointers.setdefault(pointer.key, pointer)
    for pointer in statics.pointers:
        pointers.setdefault(pointer.key, pointer)
    return list(pointers.values())


def holders_near(snapshot: Snapshot, scopes: list[Scope], statics: Scope, selected: int,
                 pointers: list[Pointer]) -> list[Holder]:
    """Those of the nearest frame that has any, those that a pointer leads into, and the globals."""
    holders: dict[tuple[str, str], Holder] = {}
    for scope in [*scopes[selected:], statics]:
        if scope.holders:
            holders.update(scope.holders)
            break
    elsewhere = {pointer.link.target for pointer in pointers}  # and in none of those
    for holder in holders.values():
        if elsewhere:
            elsewhere -= snapshot.reached_from(holder.links)
    for scope in scopes:
        for key, holder in scope.holders.items():
            if key in holders or not elsewhere:
                continue
            if elsewhere & snapshot.reached_from(holder.links):
                holders[key] = holder
    for key, holder in statics.holders.items():
        holders.setdefault(key, holder)
    return list(holders.values())
