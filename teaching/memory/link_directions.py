"""Tells a node's links that lead on from one that leads back, and chains from trees and graphs."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass

from teaching.memory.snapshot import Link, Object, Snapshot
from teaching.memory.ways import is_in_a_row

NAME_OF_A_WAY_BACK = re.compile(r"prev|prior|pred|back|parent|before|(\b|_)up\b", re.I)
NAME_OF_A_WAY_ON = re.compile(r"next|succ|child|after", re.I)
NAME_OF_EDGES = re.compile(r"adj|neigh|edge", re.I)
NAME_OF_BRANCHES = re.compile(r"child|kid|sub|forward", re.I)


@dataclass
class Sightings:
    """Of one link of one type."""

    in_use: int = 0
    answered: int = 0  # by another link that points straight back
    to_older: int = 0  # of those that were answered

    def is_mostly_answered(self) -> bool:
        return 2 * self.answered > self.in_use


class LinkDirections:
    """Learns from each snapshot, since one or two nodes do not show what their type is for."""

    def __init__(self) -> None:
        self.sightings: dict[tuple[str, str], Sightings] = defaultdict(Sightings)  # by type, link
        self.graph_types: set[str] = set()

    def learn(self, snapshot: Snapshot) -> None:
        led_to: set[str] = set()
        for node in snapshot.objects.values():
            if node.rows and node.is_node:
                self.learn_of_edges(node, led_to, snapshot)
            if len(node.links) < 2:
                continue
            for link in node.links:
                if link.is_recursive and link.target in snapshot.objects:
                    self.learn_of(node, link, snapshot.objects[link.target])

    def learn_of_edges(self, node: Object, led_to: set[str], snapshot: Snapshot) -> None:
        """In a tree, no two links lead to one node. `led_to` has the targets so far."""
        if any(NAME_OF_EDGES.search(way) for way in node.rows):
            self.graph_types.add(node.type)
        for link in node.links:
            is_edge = link.is_recursive and is_in_a_row(link.name)
            if not is_edge or link.target not in snapshot.objects:
                continue
            if link.target in led_to and not NAME_OF_BRANCHES.search(link.name):
                self.graph_types.add(node.type)
            led_to.add(link.target)

    def learn_of(self, node: Object, link: Link, target: Object) -> None:
        sightings = self.sightings[node.type, link.name]
        sightings.in_use += 1
        if any(each.target == node.key and each.name != link.name for each in target.links):
            sightings.answered += 1
            if target.number < node.number:
                sightings.to_older += 1

    def back_link(self, node: Object) -> str:
        """The name of the link that leads back, if its type has one."""
        recursive = [link.name for link in node.links if link.is_recursive]
        fields = [name for name in recursive if not is_in_a_row(name)]
        if len(recursive) == 1:
            return fields[0] if fields and "parent" in fields[0].lower() else ""
        for name in fields:
            if NAME_OF_A_WAY_BACK.search(name):
                return name
        return self.back_link_by_use(node.type, fields)

    def back_link_by_use(self, node_type: str, fields: list[str]) -> str:
        """Of two links that answer each other, the way back mostly leads to the older node."""
        mutual = {}
        for name in fields:
            sightings = self.sightings[node_type, name]
            if sightings.is_mostly_answered() and not NAME_OF_A_WAY_ON.search(name):
                mutual[name] = sightings.to_older
        return max(mutual, key=lambda name: mutual[name], default="")

    def onward(self, node: Object) -> list[Link]:
        back = self.back_link(node)
        return [link for link in node.links if link.is_recursive and link.name != back]

    def is_chained(self, node: Object) -> bool:
        return is_one_field(self.onward(node))

    def is_branching(self, node: Object) -> bool:
        links = self.onward(node)
        return self.is_vertex(node) or (bool(links) and not is_one_field(links))

    def is_vertex(self, node: Object) -> bool:
        return node.type in self.graph_types


def is_one_field(links: list[Link]) -> bool:
    return len(links) == 1 and not is_in_a_row(links[0].name)
