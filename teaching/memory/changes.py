"""What differs between two snapshots."""

from __future__ import annotations

from teaching.memory.rows import Row
from teaching.memory.snapshot import UNSET, Change, ChangeKind, Link, Object, Snapshot, State
from teaching.memory.value_text import UNKNOWN

CHANGE_TO = {State.LIVE: ChangeKind.REVIVED, State.FREED: ChangeKind.FREED,
             State.ENDED: ChangeKind.ENDED}


def changes_between(before: Snapshot, now: Snapshot) -> list[Change]:
    changes = []
    old_links = before.links()
    fresh = variables_of_a_new_call(now)
    for each in now.objects.values():
        if each.key in fresh:
            changes += changes_of_links(each, {})
        elif each is not before.objects.get(each.key):
            changes += changes_of_object(each, before) + changes_of_links(each, old_links)
    return changes + changes_of_references(before, now)


def variables_of_a_new_call(now: Snapshot) -> set[str]:
    """Their keys. Those of the call before it may have lain in the very same places."""
    if not now.frames or not now.frames[0].is_new:
        return set()
    return {name.target for name in now.frames[0].names if not name.is_reference}


def changes_of_object(new: Object, before: Snapshot) -> list[Change]:
    old = before.objects.get(new.key)
    if old is None:
        # It may also have been there all along, out of sight.
        is_new = new.is_live and new.block_number > before.blocks_made
        return [Change(ChangeKind.MADE, new.key)] if is_new else []
    if old.state is not new.state:
        return [Change(CHANGE_TO[new.state], new.key)]
    changes = []
    for name, value in new.values.items():
        if old.values.get(name) != value:
            was = old.values.get(name, UNKNOWN)
            changes.append(Change(ChangeKind.VALUE, new.key, name, was, value))
    for way, row in new.rows.items():
        if way in old.rows and old.rows[way] != row:
            changes += changes_of_row(new, way, old.rows[way])
    return changes


def changes_of_row(owner: Object, way: str, old: Row) -> list[Change]:
    row = owner.rows[way]
    if way not in owner.values and row.length != old.length:
        return [Change(ChangeKind.LENGTH, owner.key, way, str(old.length), str(row.length))]
    if not row.is_indexed:
        return []
    old_cells = {old.index_at(position): text for position, text in enumerate(old.cells)}
    changes = []
    for position, text in enumerate(row.cells):
        was = old_cells.get(row.index_at(position), UNKNOWN)
        if was != text:
            changes.append(Change(ChangeKind.CELL, owner.key, row.way_to(position, way), was, text))
    return changes


def changes_of_links(owner: Object, old_links: dict[str, Link]) -> list[Change]:
    changes = []
    for link in owner.links:
        old = old_links.get(link.key)
        if old is None:
            is_variable = owner.name and not link.name
            if is_variable and link.target != UNSET:
                changes.append(Change(ChangeKind.DECLARED, link.key))
        elif old.address != link.address:
            changes.append(Change(ChangeKind.LINK, link.key))
    return changes


def changes_of_references(before: Snapshot, now: Snapshot) -> list[Change]:
    """A loop's reference is bound anew on each pass."""
    old_targets = {name.key: (name.target, name.part) for name in before.names()}
    changes = []
    for name in now.names():
        target = (name.target, name.part)
        if name.is_reference and old_targets.get(name.key, target) != target:
            changes.append(Change(ChangeKind.LINK, name.key))
    return changes
