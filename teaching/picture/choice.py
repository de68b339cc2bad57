"""Which objects a picture draws: what is in view, what that leads to, and what has leaked."""

from __future__ import annotations

from collections import deque
from itertools import filterfalse
from typing import Iterable, Sequence

from teaching.faults.fault import Fault
from teaching.memory.snapshot import Link, Name, Object, Snapshot
from teaching.picture.pointers_in_scope import Holder, Pointer, is_holder
from teaching.picture.view import View, is_table_of_nodes

MOST_BOXES = 60  # A table counts as one.
LEAKS_KEPT_IN_VIEW = 3  # blocks, when the picture is cut


def fields_of(holders: list[Holder]) -> list[Pointer]:
    fields = []
    for holder in holders:
        for link in holder.links:
            name = holder.name_of(link)
            if len(holders) > 1:
                name = f"{holder.name}.{name}"
            fields.append(Pointer(link.key, name, link, holder.owner))
    return fields


class Choice:
    def __init__(self, snapshot: Snapshot, view: View, leaks: Sequence[Fault]) -> None:
        self.snapshot = snapshot
        self.view = view
        self.leaks = leaks
        self.leaked = [block.key for leak in leaks for block in leak.objects]
        self.fields = fields_of(view.holders)
        self.labelled: dict[tuple[str, str], Link] = {}  # by the owner's key and the link's way
        for pointer in self.fields + view.pointers:
            if pointer.owner:
                self.labelled[pointer.owner.key, pointer.link.name] = pointer.link
        links = [pointer.link for pointer in self.fields + view.pointers]
        self.starts = [each.key for each in view.variables if not each.is_node]
        self.starts += self.targets_of(links) + [each.key for each in view.variables]
        self.held = self.reached_from(self.starts)

    def targets_of(self, links: list[Link]) -> list[str]:
        """Without the lists and pointers among them, which titles and labels show."""
        targets = []
        for link in links:
            target = self.snapshot.objects.get(link.target)
            if target is None or (link.target, link.part) in self.labelled:
                continue
            if self.view.names or not is_holder(target, link.part):
                targets.append(link.target)
        return targets

    def reached_from(self, starts: Iterable[str]) -> dict[str, Object]:
        """The nearest first."""
        reached: dict[str, Object] = {}
        waiting = deque(starts)
        while waiting:
            found = self.snapshot.objects.get(waiting.popleft())
            if found and found.key not in reached:
                reached[found.key] = found
                waiting += found.members.values()
                waiting += [key for key in self.targets_of(found.links)
                            if found.is_node or self.snapshot.objects[key].caption]
        return reached

    def add_the_nameless(self) -> None:
        """The live nodes that no variable in the snapshot leads to.

        Something opaque may hold them, or a freed node, or nothing. In a picture of links alone,
        so may a caller's table, which is not drawn.
        """
        others = [each for key, each in self.snapshot.objects.items() if key not in self.held]
        nodes = [each.key for each in others if each.is_node and each.is_live]
        if nodes:
            names = self.snapshot.names()
            if self.view.names is None:
                names = list(filterfalse(self.is_a_table, names))
            named = self.snapshot.reached_from(names)
            self.held.update(self.reached_from(key for key in nodes if key not in named))

    def is_a_table(self, name: Name) -> bool:
        found = self.snapshot.objects.get(name.target)
        return found is not None and is_table_of_nodes(found)

    def within_the_limit(self) -> tuple[dict[str, Object], str]:
        """All of them, or those nearest to the pointers, and a sentence that says so."""
        wanted = {**self.held, **self.reached_from(self.leaked)}
        if len(wanted) <= MOST_BOXES:
            return wanted, ""
        neighbours = neighbours_in(wanted)
        queue = deque(pointer.link.target for pointer in self.view.pointers)
        queue += self.starts + sorted(self.leaked)[:LEAKS_KEPT_IN_VIEW]
        chosen: dict[str, Object] = {}
        while queue and len(chosen) < MOST_BOXES:
            key = queue.popleft()
            if key in wanted and key not in chosen:
                chosen[key] = wanted[key]
                queue += neighbours[key]
        others = f"{len(wanted) - len(chosen):,}"
        if self.snapshot.is_cut:
            others = f"at least {others}"
        return chosen, (f"Only the {len(chosen)} boxes nearest to the pointers are drawn. "
                        f"There are {others} more.")


def neighbours_in(objects: dict[str, Object]) -> dict[str, list[str]]:
    """By key: what each points to, and then what points to it."""
    neighbours = {}
    for key, each in objects.items():
        neighbours[key] = [link.target for link in each.links]
    for key, each in objects.items():
        for link in each.links:
            if link.target in neighbours:
                neighbours[link.target].append(key)
    return neighbours
