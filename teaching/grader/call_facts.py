"""The values that a call can see, under the names that its code has for them, and their changes."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from teaching.faults.fault import in_words
from teaching.grader.recorded_calls import RecordedCall
from teaching.memory.snapshot import UNNAMED, Frame, Name, Object, Region, Snapshot
from teaching.memory.value_text import UNKNOWN
from teaching.memory.ways import is_in_a_row, is_inside, joined, way_from
from teaching.picture.variable_text import shown_as, text_of_part

LONGEST_VALUE = 24
MOST_NODES_NAMED = 3


class Home(Enum):
    LOCAL = auto()  # a variable of the call's own, or what it may only read
    FIELD = auto()  # of `this`, or of what a reference stands for
    NODE = auto()
    ARRAY = auto()


class Fact(NamedTuple):
    name: str
    home: Home
    owner: Object
    way: str
    is_nested: bool = False  # True for a field of a field.

    @property
    def is_a_pointer(self) -> bool:
        """To a node."""
        link = self.owner.link_named(self.way)
        return link is not None and link.to_node

    @property
    def target(self) -> str:
        """The key of what it points to, or else of the object that it lies in."""
        if link := self.owner.link_named(self.way):
            return link.target
        return self.owner.key

    def in_words(self, snapshot: Snapshot, longest: int = LONGEST_VALUE) -> str:
        """`size = 2`. Empty if it has no short value that can be shown."""
        if self.owner.is_node and self.home is not Home.NODE:
            return f"{self.name} = {self.owner}"
        if self.owner.link_named(self.way) and self.target == self.owner.key:
            return f"{self.name} = itself"
        text = text_of_part(self.owner, self.way, snapshot)
        if text == UNKNOWN or len(text) > longest:
            return ""
        return f"{self.name} = {text}"

    def differs_in(self, other: Snapshot) -> bool:
        """False if that moment does not have its object."""
        owner = other.objects.get(self.owner.key)
        if owner is None or not owner.is_live:
            return False
        return state_of(owner, self.way) != state_of(self.owner, self.way)


def in_a_list(facts: list[Fact], snapshot: Snapshot) -> list[str]:
    texts = [fact.in_words(snapshot) for fact in facts]
    return [text for text in texts if text]


def nodes_in_words(nodes: list[Object]) -> str:
    """There may be arrays among them."""
    if len(nodes) > MOST_NODES_NAMED:
        noun = "nodes" if all(each.is_node for each in nodes) else "blocks"
        return f"{len(nodes)} {noun}"
    return in_words(nodes)


def state_of(owner: Object, way: str) -> object:
    if link := owner.link_named(way):
        return link.address
    return owner.values.get(way), [row for at, row in owner.rows.items() if is_inside(at, way)]


def ways_in(owner: Object, part: str) -> list[str]:
    """To each value, pointer and container. A plain variable has only the way to itself."""
    ways = [*owner.values, *(link.name for link in owner.links), *owner.rows]
    inside = [way for way in ways if is_inside(way, part) and not is_in_a_row(way_from(part, way))]
    return list(dict.fromkeys(inside))


def facts_of_variable(name: Name, snapshot: Snapshot) -> list[Fact]:
    owner, part = shown_as(name, snapshot)
    if owner is None:
        return []
    if owner.is_node:
        return [Fact(name.name, Home.LOCAL, owner, part)]
    home = Home.LOCAL
    if name.name == "this" or (name.is_reference and not name.is_const):
        home = Home.FIELD
    facts = []
    for way in ways_in(owner, part):
        field = way_from(part, way)
        full_name = joined(name.name, field).removeprefix("this.")
        facts.append(Fact(full_name, home, owner, way, is_nested="." in field))
    return facts


def variables_in(frame: Frame, snapshot: Snapshot) -> list[Fact]:
    facts = []
    for name in frame.names:
        facts += facts_of_variable(name, snapshot)
    return facts


def field_name(way: str) -> str:
    """Of a node. A plug-in gives its flag no name."""
    return way or "flag"


def facts_of_node(node: Object) -> list[Fact]:
    facts = []
    for way in ways_in(node, UNNAMED):
        facts.append(Fact(f"{node.title}'s {field_name(way)}", Home.NODE, node, way))
    return facts


def live_nodes(snapshot: Snapshot) -> dict[str, Object]:
    """By key, in the order made."""
    nodes = [each for each in snapshot.objects.values() if each.is_node and each.is_live]
    return {node.key: node for node in sorted(nodes, key=lambda node: node.number)}


def live_arrays(snapshot: Snapshot) -> list[Object]:
    """Those on the heap, in the order made."""
    arrays = [each for each in snapshot.objects.values()
              if each.region is Region.HEAP and each.is_live and UNNAMED in each.rows]
    return sorted(arrays, key=lambda array: array.number)


def facts_of_array(array: Object) -> list[Fact]:
    """One for each element that has been read."""
    row = array.rows[UNNAMED]
    ways = [row.way_to(position, UNNAMED) for position in range(row.read)]
    return [Fact(array.title_of(way), Home.ARRAY, array, way) for way in ways]


def has_changed(element: Fact, before: Snapshot) -> bool:
    """It may be a struct, of which any part counts."""
    old = before.objects.get(element.owner.key)
    if old is None or UNNAMED not in old.rows:
        return False
    return old.contents(element.way) != element.owner.contents(element.way)


class Effects:
    """What has happened outside a call's own variables between two moments."""

    def __init__(self, fields: list[Fact], before: Snapshot, after: Snapshot) -> None:
        """The fields are from the first moment. All the facts here are from the second."""
        self.changed: list[Fact] = []
        self.unchanged: list[Fact] = []  # of the fields
        for old in fields:
            owner = after.objects.get(old.owner.key)
            if old.home is not Home.FIELD or owner is None or not owner.is_live:
                continue
            if old.differs_in(after):
                self.changed.append(old._replace(owner=owner))
            else:
                self.unchanged.append(old._replace(owner=owner))

        nodes = list(live_nodes(after).values())
        for node in nodes:
            self.changed += [fact for fact in facts_of_node(node) if fact.differs_in(before)]
        arrays = live_arrays(after)
        for array in arrays:
            self.changed += [fact for fact in facts_of_array(array) if has_changed(fact, before)]
        self.made = [each for each in nodes + arrays if each.block_number > before.blocks_made]
        self.freed = []
        if not after.is_cut:  # Or a node might only be out of sight.
            live = {each.key for each in after.objects.values() if each.is_live}
            self.freed = [each for each in [*live_nodes(before).values(), *live_arrays(before)]
                          if each.number and each.key not in live]

    def __bool__(self) -> bool:
        return bool(self.changed or self.made or self.freed)

    def nodes(self) -> set[str]:
        """The keys of those that they concern."""
        keys = {node.key for node in self.made + self.freed}
        return keys | {fact.owner.key for fact in self.changed if fact.home is Home.NODE}


def effects_of(call: RecordedCall) -> Effects:
    """A constructor's fields have no values at its first step, so all its own steps are asked."""
    for position in call.own:
        before = call.steps[position].snapshot
        fields = variables_in(call.frame_at(position), before)
        if any(fact.home is Home.FIELD for fact in fields):
            return Effects(fields, call.before, call.after)
    return Effects([], call.before, call.after)
