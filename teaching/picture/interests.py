"""The elements that a picture must not leave out: those that are pointed at, marked or changed."""

from __future__ import annotations

from collections import defaultdict

from teaching.memory.snapshot import ChangeKind, Object, Snapshot
from teaching.memory.ways import index_in
from teaching.picture.subscripts import subscripted_names
from teaching.picture.view import View

MOST_CHANGES_IN_VIEW = 4


class Interests:
    def __init__(self, snapshot: Snapshot, view: View) -> None:
        self.snapshot = snapshot
        # Both have ways, by the object's key.
        self.pointed: dict[str, set[str]] = defaultdict(set)  # or marked
        self.changed: dict[str, set[str]] = defaultdict(set)
        links = [pointer.link for pointer in view.pointers]
        for owner in snapshot.objects.values():
            links += [link for link in owner.links if link.name]
        for link in links:
            self.pointed[link.target].add(link.part)
        for mark in view.marks:
            self.pointed[mark.target].add(mark.way)
        cells = [change for change in snapshot.changes if change.kind is ChangeKind.CELL]
        if len(cells) <= MOST_CHANGES_IN_VIEW:
            for change in cells:
                self.changed[change.key].add(change.name)

    def positions_in(self, owner: Object, way: str) -> set[int]:
        row = owner.rows[way]
        ways = self.pointed[owner.key] | self.changed[owner.key]
        positions = {row.position_for(index_in(way, each)) for each in ways}
        return {each for each in positions if each is not None}

    def columns_in(self, owner: Object, way: str) -> set[int]:
        """Those whose headings are marked."""
        indexes = [index_in(f"{way}[]", each) for each in self.pointed[owner.key]]
        return {int(each) for each in indexes if each.isdecimal()}

    def is_looked_into(self, owner: Object, way: str) -> bool:
        """True for a field that the program indexes, or points or has pointed into."""
        if (owner.key, way) in self.snapshot.once_pointed_at:
            return True
        if way.rpartition(".")[2] in subscripted_names(self.snapshot.files):
            return True
        return any(index_in(way, each) for each in self.pointed[owner.key])
