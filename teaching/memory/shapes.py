"""Tells chains from trees, and links that lead on from those that lead back, by the links alone."""

from __future__ import annotations

import re
from collections import Counter

from teaching.memory.snapshot import Link, Object, Snapshot

BACK = re.compile(r"prev|prior|pred|back|parent|before|(\b|_)up\b", re.I)
ON = re.compile(r"next|succ|child|after", re.I)


class Shapes:
    """Learns from each snapshot, since one or two nodes do not show what their type is for."""

    def __init__(self) -> None:
        # All go by type and link.
        self.uses: Counter[tuple[str, str]] = Counter()
        self.answered: Counter[tuple[str, str]] = Counter()  # by a link that points straight back
        self.to_older: Counter[tuple[str, str]] = Counter()

    def learn(self, snapshot: Snapshot) -> None:
        for node in snapshot.objects.values():
            for link in node.links if len(node.links) > 1 else []:
                if link.is_recursive and (target := snapshot.objects.get(link.target)):
                    self.uses[node.type, link.name] += 1
                    if any(each.target == node.key and each.name != link.name
                           for each in target.links):
                        self.answered[node.type, link.name] += 1
                        self.to_older[node.type, link.name] += target.number < node.number

    def back_link(self, node: Object) -> str:
        """The name of the link that leads back, if its type has one."""
        names = [link.name for link in node.links if link.is_recursive and link.name[-1:] != "]"]
        if sum(link.is_recursive for link in node.links) < 2:
            return next((name for name in names if "parent" in name.lower()), "")
        mutual = [name for name in names if not ON.search(name)
                  and 2 * self.answered[node.type, name] > self.uses[node.type, name]]
        return next(filter(BACK.search, names), "") or max(
            mutual, key=lambda name: self.to_older[node.type, name], default="")

    def onward(self, node: Object) -> list[Link]:
        back = self.back_link(node)
        return [link for link in node.links if link.is_recursive and link.name != back]

    def is_chained(self, node: Object) -> bool:
        links = self.onward(node)
        return len(links) == 1 and not links[0].name.endswith("]")


def tree_places(root: str, children: dict[str, list[str | None]]) -> dict[str, tuple[int, float]]:
    """A row and a column for each node. None is a missing child, which leaves half a column."""
    places: dict[str, tuple[int, float]] = {}

    def place(key: str, row: int, left: float) -> float:
        """Returns the first column that is free after it."""
        places[key] = row, left
        if not any(children[key]):
            return left + 1
        columns = []
        for child in children[key]:
            left = place(child, row + 1, left) if child else left + 0.5
            columns += [places[child][1]] if child else []
        lean = 0.5 * ((children[key][-1] is None) - (children[key][0] is None))
        places[key] = row, (columns[0] + columns[-1]) / 2 + lean
        return left

    place(root, 0, 0)
    return places
