"""The value of a variable on one line, as the page's call stack shows it."""

from __future__ import annotations

from teaching.memory.snapshot import Link, Name, Object, Snapshot
from teaching.memory.ways import is_inside, joined, way_from
from teaching.picture.plug_in import PlugIn


def shown_as(name: Name, snapshot: Snapshot) -> tuple[Object | None, str]:
    """An object, and a part of it. For `this`, the object says more than the pointer to it."""
    owner = snapshot.objects.get(name.target)
    if owner and name.name == "this" and owner.links:
        this = owner.links[0]
        if this.target in snapshot.objects:
            return snapshot.objects[this.target], this.part
    return owner, name.part


def text_of_variable(name: Name, snapshot: Snapshot, plug_in: PlugIn) -> str:
    owner, part = shown_as(name, snapshot)
    if owner is None:
        return snapshot.name_of(name.target)
    return text_of_part(owner, part, snapshot, plug_in)


def state_of_variable(name: Name, snapshot: Snapshot, plug_in: PlugIn) -> object:
    """Equal until it changes. A pointer's text also changes with what the pointer leads to."""
    owner, part = shown_as(name, snapshot)
    if owner is None:
        return name.target
    state = [plug_in.summary_of(snapshot, owner, part), *owner.contents(part)]
    for way, key in owner.members.items():
        if is_inside(way, part):
            state += snapshot.objects[key].contents()
    return state


def text_of_part(owner: Object, part: str, snapshot: Snapshot, plug_in: PlugIn) -> str:
    if summary := plug_in.summary_of(snapshot, owner, part):
        return summary
    texts = list(owner.values.items())
    for link in owner.links:
        texts.append((link.name, text_of_link(link, snapshot)))
    for way, key in owner.members.items():
        texts.append((way, text_of_part(snapshot.objects[key], "", snapshot, plug_in)))
    fields = []
    for way, text in texts:
        if way == part:  # It is one value, and has no fields.
            return text
        if is_inside(way, part):
            fields.append(f"{way_from(part, way)} = {text}")
    return "{" + ", ".join(fields) + "}"


def text_of_link(link: Link, snapshot: Snapshot) -> str:
    target = snapshot.objects.get(link.target)
    if target and target.name and target.links and not target.is_node:  # It has no box.
        return "&" + joined(target.name, link.part)
    if link.to_field:
        return f"the {link.part} of {snapshot.name_of(link.target)}"
    return snapshot.name_of(link.target)
