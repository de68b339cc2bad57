"""The pointers in scope, which a picture shows as labels: variables, and the fields of lists."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from teaching.memory.type_parts import is_inside, joined, way_from
from teaching.memory.snapshot import NOWHERE, NULL, Link, Name, Object, Snapshot
from teaching.memory.source_lines import without_templates

MOST_LABELLED_FRAMES = 8


@dataclass
class Pointer:
    key: str
    name: str
    link: Link


@dataclass
class Holder:
    """A struct that points to nodes and is none itself, like a list, or an array of pointers."""

    name: str
    owner: Object
    part: str
    is_array: bool
    links: list[Link] = field(default_factory=list)
    is_closing: bool = False  # It may have been destroyed already.

    @property
    def type(self) -> str:
        return without_templates(self.owner.parts.get(self.part, "")).split("::")[-1]

    @property
    def title(self) -> str:
        """Its name and its first few plain values, as in `list, size 3`."""
        name = self.name
        if name == "this":
            name += " list" if self.type.lower().endswith("list") else " " + self.type
        values = [f"{way_from(self.part, way)} {text}" for way, text in self.owner.values.items()
                  if is_inside(way, self.part) and way_from(self.part, way).isidentifier()]
        return ", ".join([name, *values[:3]])


def is_holder(found: Object) -> bool:
    return not found.is_node and (bool(found.members) or any(
        link.name and link.to_node for link in found.links))


class Scope:
    """What the variables of one frame, or the globals, hold."""

    def __init__(self, snapshot: Snapshot, names: list[Name], is_closing: bool = False) -> None:
        self.snapshot, self.is_closing = snapshot, is_closing
        self.pointers: list[Pointer] = []
        self.holders: dict[tuple[str, str], Holder] = {}
        self.nodes: list[str] = []  # that are variables themselves
        for name in names:
            self.add_variable(name)

    def add_variable(self, name: Name) -> None:
        owner = self.snapshot.objects.get(name.target)
        if owner is None or owner.is_node and name.part in owner.parts:
            if name.is_reference:
                link = Link(name.key, "", 0, True, False, target=name.target)
                self.pointers.append(Pointer(name.key, name.name, link))
            elif owner:
                self.nodes.append(owner.key)
        else:
            self.add_part(name.name, ".", owner, name.part, name.key if name.is_reference else "")

    def add_part(self, name: str, joint: str, owner: Object, part: str, key: str = "") -> None:
        """`joint` is what C++ puts between the name and a field's."""
        for way, member in owner.members.items():
            if is_inside(way, part):
                self.add_variable(Name("", joined(name, way_from(part, way)), member))
        found: dict[tuple[str, str], Holder] = {}
        for link in [each for each in owner.links if is_inside(each.name, part)]:
            way = way_from(part, link.name)
            is_element = way.endswith("]")
            inner = way.rpartition("[" if is_element else ".")[0]
            prefix = "" if name == "this" and inner else name + (joint if way[:1] != "[" else "")
            holder = Holder(prefix + inner if inner else name, owner, joined(part, inner),
                            is_element, is_closing=self.is_closing and joint == ".")
            target = self.snapshot.objects.get(link.target)
            if target and is_holder(target) and not link.to_field:
                if (target.key, link.part) not in self.holders and name.count("->") < 3:
                    whole = name if not way else way if name == "this" else prefix + way
                    self.add_part(whole, "->", target, link.part)
            elif not is_worth_drawing(link, target):
                continue
            elif not way or re.search("iterator", holder.type, re.I):
                self.pointers.append(Pointer(key or link.key, holder.name, link))
            elif (owner.key, holder.part) not in self.holders:
                found.setdefault((owner.key, holder.part), holder).links.append(link)
        # On a closing brace, a variable that points nowhere has been destroyed already.
        self.holders.update({key: each for key, each in found.items() if not each.is_closing or all(
            link.target == NULL or link.target in self.snapshot.objects
            and self.snapshot.objects[link.target].state == "live" for link in each.links)})


def is_worth_drawing(link: Link, target: Object | None) -> bool:
    """A pointer to something that the program neither made nor named, like argv, is not."""
    if target is None:
        return link.to_node or not link.name and link.target in NOWHERE
    is_plain = target.region != "heap" and target.parts and not target.links
    return bool(target.is_node or target.caption and (target.state != "live" or not is_plain))


def in_view(snapshot: Snapshot, selected: int) -> tuple[list[Holder], list[Pointer], list[str]]:
    """The holders nearest to the selected frame, each frame's pointers, and nodes with names."""
    scopes = [Scope(snapshot, frame.names, frame.is_closing) for frame in snapshot.frames]
    statics = Scope(snapshot, snapshot.globals)
    pointers: dict[str, Pointer] = {}
    for level, (frame, scope) in enumerate(zip(snapshot.frames, scopes)):
        if abs(level - selected) < MOST_LABELLED_FRAMES or level == len(scopes) - 1:
            caller = "" if level == selected else f"({frame.place.function.split('::')[-1]})"
            for each in scope.pointers:
                pointers.setdefault(each.key, Pointer(each.key, each.name + caller, each.link))
    pointers.update({each.key: each for each in statics.pointers if each.key not in pointers})

    nearest = next((each for each in scopes[selected:] if each.holders), statics)
    holders = dict(nearest.holders)
    near = snapshot.reached_from([link.target for each in holders.values() for link in each.links])
    pointed_at = {each.link.target for each in pointers.values()} - near.keys()
    for scope in [*scopes, statics]:
        for key, holder in scope.holders.items():
            if key not in holders and (scope is statics or pointed_at and pointed_at & (
                    snapshot.reached_from([link.target for link in holder.links]).keys())):
                holders[key] = holder
    return (list(holders.values()), list(pointers.values()),
            [key for scope in [*scopes, statics] for key in scope.nodes])
