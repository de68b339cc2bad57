"""The value of a variable or a part of one on one line, for the call stack or a cell."""

from __future__ import annotations

import re

from teaching.memory.rows import MOST_IN_A_LINE, TERMINATOR
from teaching.memory.snapshot import UNNAMED, ChangeKind, Link, Name, Object, Snapshot
from teaching.memory.value_text import MOST_CHARACTERS, UNKNOWN
from teaching.memory.ways import index_in, is_inside, joined, outer_way, way_from
from teaching.picture.call_names import CallNames
from teaching.picture.plug_in import PlugIn

PLAIN_NUMBER = re.compile(r"-?\d[\d.e+-]*|'.+'")  # A character is one too.
MOST_OLD_VALUES = 2  # of one struct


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
    text = text_of_part(owner, part, snapshot, plug_in)
    link = owner.link_named(part)
    if link and text == f"&{name.name}":  # It points to another variable of its own name.
        target = snapshot.objects[link.target]
        return f"{text} ({CallNames(snapshot, 0).home_of(target)})"
    return text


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


def old_values_of(names: list[Name], snapshot: Snapshot) -> dict[str, str]:
    """`was 3`, or for a struct, `size was 3`, by the name of each that has just changed."""
    changes = [each for each in snapshot.changes
               if each.kind is ChangeKind.VALUE and PLAIN_NUMBER.fullmatch(each.old)]
    old_values = {}
    for name in names if changes else []:
        owner, part = shown_as(name, snapshot)
        told = [f"{way_from(part, each.name)} was {each.old}".lstrip() for each in changes
                if owner and each.key == owner.key and is_inside(each.name, part)]
        if 0 < len(told) <= MOST_OLD_VALUES:
            old_values[name.name] = ", ".join(told)
    return old_values


def text_of_part(owner: Object, part: str, snapshot: Snapshot, plug_in: PlugIn = PlugIn(),
                 with_names: bool = True) -> str:
    """`{x = 1, y = 2}`, or without names, `{1, 2}`."""
    def text_of(way: str) -> str:
        return text_of_part(owner, way, snapshot, plug_in, with_names)

    if plain := plug_in.summary_of(snapshot, owner, part) or owner.value_at(part):
        return plain
    if link := owner.link_named(part):
        return text_of_link(link, snapshot)
    if part in owner.members:
        member = snapshot.objects[owner.members[part]]
        return text_of_part(member, "", snapshot, plug_in, with_names)
    if row := owner.rows.get(part):
        positions = range(min(row.read, MOST_IN_A_LINE))
        return row.on_one_line([text_of(row.way_to(position, part)) for position in positions])
    if part in owner.parts:
        fields = []
        is_a_pair = owner.parts[part].startswith("std::pair<")
        for way in owner.fields_in(part):
            name = f"{way_from(part, way)} = " if with_names and not is_a_pair else ""
            fields.append(name + text_of(way))
        return "{" + ", ".join(fields) + "}"
    # Of a container that cannot be read, it may still be known which blocks it points to.
    held = [text_of_link(link, snapshot) for link in owner.links if is_inside(link.name, part)]
    return "{" + ", ".join(held) + "}" if held else UNKNOWN


def text_of_link(link: Link, snapshot: Snapshot) -> str:
    target = snapshot.objects.get(link.target)
    if target is None:
        return snapshot.name_of(link.target)
    if target.is_node:
        return f"the {link.part} of {target}" if link.to_field else str(target)
    characters = characters_from(target, link.part)
    if characters and not target.caption:
        return characters
    place = place_in(target, link.part)
    row = target.rows.get(outer_way(link.part))
    if row and row.ends_at(link.address):
        return f"{place} (past the end)"
    if characters and place != str(target):
        return f"{place} ({characters})"
    return place


def place_in(target: Object, part: str) -> str:
    """`&nums[2]`, `[2] in block 1`, or for the start of a block, `block 1`."""
    if target.name and target.is_live:
        return "&" + joined(target.name, part)
    if part in (UNNAMED, "[0]"):
        return str(target)
    if target.is_live:
        return target.title_of(part)
    return f"{target.title_of(part)}, {target.state.value}"


def characters_from(owner: Object, way: str) -> str:
    """The C string that starts at this cell, in quotes. Empty if there is none."""
    row = owner.rows.get(outer_way(way))
    if row is None or not row.is_text:
        return ""
    start = row.position_for(index_in(outer_way(way), way))
    if start is None or TERMINATOR not in row.cells[start:]:
        return ""
    if start == 0:
        return owner.values[outer_way(way)]
    cells = row.cells[start:row.cells.index(TERMINATOR, start)]
    if UNKNOWN in cells or len(cells) > MOST_CHARACTERS:
        return ""
    return '"' + "".join(cell[1:-1] for cell in cells) + '"'
