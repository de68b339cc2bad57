"""What differs between two snapshots."""

from __future__ import annotations

from teaching.memory.snapshot import UNSET, Change, Snapshot


def changes_between(before: Snapshot, now: Snapshot) -> list[Change]:
    changes = []
    old_links = before.links()
    for each in now.objects.values():
        old = before.objects.get(each.key)
        if old is None:
            if each.number > before.blocks_made and each.region == "heap":
                changes.append(Change("made", each.key))
        elif old.state != each.state:
            changes.append(Change("revived" if each.state == "live" else each.state, each.key))
        elif old.values != each.values:
            changes += [Change("value", each.key, name, old.values.get(name, "?"))
                        for name, value in each.values.items() if old.values.get(name) != value]
        for link in each.links:
            old_link = old_links.get(link.key)
            if old_link is None:
                if each.name and not link.name and link.target != UNSET:
                    changes.append(Change("declared", link.key))
            elif old_link.address != link.address:
                changes.append(Change("link", link.key))
    old_names = {name.key: name.target for name in before.names()}
    return changes + [Change("link", name.key) for name in now.names()
                      if name.is_reference and old_names.get(name.key, name.target) != name.target]
