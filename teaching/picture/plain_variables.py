"""The variables of one call that its picture does not show, each with its value."""

from __future__ import annotations

from typing import NamedTuple

from teaching.memory.snapshot import BEYOND, Link, Name, Object, Snapshot
from teaching.memory.ways import joined, outer_way, way_from
from teaching.picture.picture import Picture, part_key
from teaching.picture.plug_in import PlugIn
from teaching.picture.variable_text import shown_as, state_of_variable, text_of_variable


class PlainVariable(NamedTuple):
    name: str
    value: str
    has_changed: bool


class Shown:
    """What a picture shows already."""

    def __init__(self, picture: Picture) -> None:
        self.picture = picture
        self.boxes = picture.boxes()
        self.pointers = {label.key for label in picture.labels}
        for box in self.boxes.values():
            self.pointers.update(arrow.key for arrow in box.arrows)

    def has_link(self, link: Link) -> bool:
        """A pointer to a list is that list's title."""
        return link.key in self.pointers or (link.target, link.part) in self.picture.titled

    def has(self, owner: Object, way: str) -> bool:
        link = owner.link_named(way)
        if link and self.has_link(link):
            return True
        if owner.key in self.boxes or part_key(owner.key, way) in self.boxes:
            return True
        if owner.members.get(way) in self.boxes:
            return True
        in_title = self.picture.titled.get((owner.key, outer_way(way)))
        if in_title is not None:
            return way in in_title
        return owner.key in self.picture.firsts


def plain_variables(now: Snapshot, before: Snapshot | None, level: int, picture: Picture,
                    plug_in: PlugIn) -> list[PlainVariable]:
    """Of the call at this level, with the fields of `this` last. `before` had that call too."""
    shown = Shown(picture)
    names = now.frames[level].names
    variables = []
    for name in sorted(names, key=lambda each: each.name == "this"):
        for part in parts_to_list(name, now, shown):
            title = part.name
            if part is not name and any(title == each.name for each in names):
                title = f"this->{title}"
            is_changed = before is not None and has_changed(part, now, before, plug_in)
            variables.append(PlainVariable(title, text_of_variable(part, now, plug_in), is_changed))
    return variables


def has_changed(name: Name, now: Snapshot, before: Snapshot, plug_in: PlugIn) -> bool:
    """One that has only just been declared has not. A loop's reference may be bound anew."""
    namesakes = [each for each in before.names() if each.key == name.key]
    if not namesakes:
        return False
    old = namesakes[0] if name.is_reference else name
    if old.target not in before.objects:
        return False
    return state_of_variable(name, now, plug_in) != state_of_variable(old, before, plug_in)


def parts_to_list(name: Name, snapshot: Snapshot, shown: Shown) -> list[Name]:
    """The variable itself, or nothing, or those of its fields that are not drawn."""
    if name.key in shown.pointers:
        return []
    owner, part = shown_as(name, snapshot)
    if owner is None:
        return []
    if part not in owner.parts:
        return [name] if is_worth_listing(owner, part, shown) else []
    fields = owner.fields_in(part)
    undrawn = [way for way in fields if is_worth_listing(owner, way, shown)]
    prefix = name.name
    if prefix == "this":
        prefix = ""
    elif undrawn and undrawn == fields:
        return [name]
    return [Name(name.key, joined(prefix, way_from(part, way)), owner.key, way) for way in undrawn]


def is_worth_listing(owner: Object, way: str, shown: Shown) -> bool:
    link = owner.link_named(way)
    if link and link.target == BEYOND:
        return False
    is_opaque = owner.values.get(way, "").startswith("(")
    return not is_opaque and not shown.has(owner, way)
