"""The value of a variable on one line, as the page's call stack shows it."""

from __future__ import annotations

from teaching.memory.snapshot import Link, Name, Object, Snapshot
from teaching.memory.ways import is_inside, joined, way_from
from teaching.picture.plug_in import PlugIn


def text_of_variable(name: Name, snapshot: Snapshot, plug_in: PlugIn) -> str:
    owner = snapshot.objects.get(name.target)
    if owner is None:
        return snapshot.name_of(name.target)
    if name.name == "this" and owner.links:  # The object says more than the pointer to it.
        this = owner.links[0]
        if this.target in snapshot.objects:
            return text_of_part(snapshot.objects[this.target], this.part, snapshot, plug_in)
    return text_of_part(owner, name.part, snapshot, plug_in)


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
