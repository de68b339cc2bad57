"""A moment in a program, as one plain value. Everything that shows a program starts from this."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import Iterable, NamedTuple

from teaching.common.text import shortened
from teaching.memory.program import Place
from teaching.memory.rows import ARRAY, Row
from teaching.memory.ways import index_in, is_in_a_row, is_inside, joined, outer_way, way_from

# A link's target is an object's key, or one of these keys that no object has.
NULL = "null"
UNSET = "unset"
WILD = "wild"
BEYOND = "beyond"  # an object that was not read
NOWHERE = {NULL: "null", UNSET: "never set", WILD: "wild", BEYOND: "..."}  # in words

UNNAMED = ""  # the name of the one value of a plain variable, and of a flag


class Region(Enum):
    HEAP = auto()
    STACK = auto()
    GLOBAL = auto()
    CONSTANT = auto()  # as a string literal is


class State(str, Enum):
    LIVE = "live"
    FREED = "freed"
    ENDED = "ended"  # a local whose function or block is over
    LEAKED = "leaked"  # Only a picture says so, once that is certain.


class Flag(NamedTuple):
    """A plug-in may make an object's UNNAMED value a flag, which the page shows by a filled box."""

    is_set: bool
    question: str  # for predict mode, before it changes


@dataclass
class Link:
    key: str  # the same from one snapshot to the next
    name: str  # the way to it in its object, such as `list.head`; empty for a pointer variable
    address: int  # that it holds
    to_node: bool  # True if its type says that it leads to a node.
    is_recursive: bool  # True if that is a node of its own object's kind.
    is_shared: bool = False  # a shared_ptr
    slot: int = 0  # its own address
    target: str = NULL
    part: str = ""  # that it points to, if not the whole object; it may be just past a row's end
    to_field: bool = False
    written: Place | None = field(default=None, compare=False)  # only in a recording


@dataclass
class Object:
    key: str  # the same from one snapshot to the next
    type: str
    region: Region
    address: int
    size: int
    is_node: bool = False  # True if its type has a link to its own kind.
    name: str = ""  # of its variable
    number: int = 0  # of a heap object, in the order made
    block_number: int = 0  # of the student's block that it is, or lies in
    state: State = State.LIVE
    values: dict[str, str] = field(default_factory=dict)  # by the way to each
    links: list[Link] = field(default_factory=list)
    parts: dict[str, str] = field(default_factory=dict)  # the type of each struct in it
    members: dict[str, str] = field(default_factory=dict)  # the key of each node that lies in it
    rows: dict[str, Row] = field(default_factory=dict)  # A plain one is among the values too.
    ways: list[str] = field(default_factory=list)  # to all of those but structs, as declared
    unread: list[str] = field(default_factory=list)  # the ways to containers that have no row
    made: Place | None = None
    flag: Flag | None = None

    @property
    def is_live(self) -> bool:
        return self.state is State.LIVE

    @property
    def is_unnamed(self) -> bool:
        """A struct or container on the stack: a temporary, or a local that is built or ended."""
        is_built = bool(self.parts) or any(row.container != ARRAY for row in self.rows.values())
        return is_built and self.region is Region.STACK and not self.name and not self.number

    @property
    def caption(self) -> str:
        if self.name:
            return self.name.split(".")[-1]
        if self.number:
            return str(self.number)
        return ""

    @property
    def title(self) -> str:
        """`node 3`, or the name of its variable."""
        if self.name:
            return self.name
        if self.region is Region.CONSTANT:
            return "a literal"
        if self.is_unnamed:
            return "unnamed"
        noun = "node" if self.is_node else "block"
        return f"{noun} {self.caption}".strip()

    @cached_property
    def full_title(self) -> str:
        """`node 3 (c)`. Its values are final by the time that anything asks."""
        return self.with_first_value(self.title)

    def with_first_value(self, title: str) -> str:
        if not self.values:
            return title
        first = list(self.values.values())[0]
        if UNNAMED in self.rows and not first.startswith('"'):  # No one value stands for a row.
            return title
        if first.startswith("(") and first.endswith(")"):  # what is opaque, as `(8 bytes)`
            first = first[1:-1]
        return f"{title} ({shortened(first, 16)})"

    def __str__(self) -> str:
        if self.is_live:
            return self.full_title
        return f"{self.state.value} {self.full_title}"

    def contains(self, address: int) -> bool:
        return self.address <= address < self.address + self.size

    def contents(self, part: str = "") -> list[object]:
        """Equal for as long as nothing in that part of it has changed."""
        contents: list[object] = [self.key, self.state]
        contents.append(self.value_at(part))
        contents += [text for way, text in self.values.items() if is_inside(way, part)]
        contents += [link.address for link in self.links if is_inside(link.name, part)]
        contents += [row for way, row in self.rows.items() if is_inside(way, part)]
        return contents

    def title_of(self, part: str) -> str:
        """`pt.y`, `nums[2]`, or where it has no name, `the y of block 2` and `[2] in block 1`."""
        if self.name or not part:
            return joined(self.title, part)
        if part.startswith("["):
            return f"{part} in {self.title}"
        return f"the {part} of {self.title}"

    def is_on_heap(self, way: str) -> bool:
        """The elements of a container are, wherever that lies itself."""
        while self.region is not Region.HEAP and way:
            way = outer_way(way)
            if self.lies_apart(way):
                return True
        return self.region is Region.HEAP

    def lies_apart(self, way: str) -> bool:
        """True for a row whose elements are not within this object."""
        row = self.rows.get(way)
        if row is None or row.container == ARRAY or row.length == 0:
            return False
        return not (row.addresses and self.contains(row.addresses[0]))

    def fields_in(self, part: str) -> list[str]:
        """The ways to the values, links, rows and nodes of a struct, and of the structs in it."""
        return [way for way in self.ways
                if way != part and is_inside(way, part) and not is_in_a_row(way_from(part, way))]

    def value_at(self, way: str) -> str | None:
        """A plain value, which may be one cell of a row."""
        if way in self.values:
            return self.values[way]
        row = self.rows.get(outer_way(way))
        if row is None:
            return None
        position = row.position_for(index_in(outer_way(way), way))
        if position is None or position >= len(row.cells):
            return None
        return row.cells[position]

    def link_named(self, name: str) -> Link | None:
        for link in self.links:
            if link.name == name:
                return link
        return None


@dataclass
class Name:
    """A variable in scope: the object that it names, or for a reference, a part of one."""

    key: str  # the same from one snapshot to the next
    name: str
    target: str
    part: str = ""
    is_const: bool = False
    is_reference: bool = False
    declared: Place | None = None


@dataclass
class Frame:
    place: Place
    names: list[Name]
    hidden: list[Name] = field(default_factory=list)  # by inner variables of the same names
    is_closing: bool = False  # True on a closing brace.
    is_new: bool = False  # True at its first line, in a recording.


class ChangeKind(Enum):
    MADE = auto()
    FREED = auto()
    ENDED = auto()
    REVIVED = auto()  # by going backwards
    VALUE = auto()
    CELL = auto()  # of a row that has indexes
    LENGTH = auto()  # of a row that is no plain value
    LINK = auto()
    DECLARED = auto()  # a pointer variable


@dataclass(frozen=True)
class Change:
    kind: ChangeKind
    key: str  # of the object, the link or the reference
    name: str = ""  # the way to the value, the cell or the row
    old: str = ""
    new: str = ""


@dataclass
class Snapshot:
    frames: list[Frame] = field(default_factory=list)  # innermost first
    globals: list[Name] = field(default_factory=list)
    objects: dict[str, Object] = field(default_factory=dict)
    unreached: list[str] = field(default_factory=list)  # heap objects that no variable leads to
    is_cut: bool = False  # True if there was too much to read
    blocks_made: int = 0  # so far
    files: frozenset[str] = frozenset()  # those of the student's that have run so far
    # The variables that were ever pointed or referred to, each with the row that it was in, if any.
    once_pointed_at: frozenset[tuple[str, str | None]] = frozenset()
    changes: list[Change] = field(default_factory=list)

    def links(self) -> dict[str, Link]:
        links = {}
        for owner in self.objects.values():
            for link in owner.links:
                links[link.key] = link
        return links

    def names(self) -> list[Name]:
        names = []
        for frame in self.frames:
            names += frame.names
        return names + self.globals

    def name_of(self, target: str) -> str:
        """What a link points to, in words."""
        if target in self.objects:
            return str(self.objects[target])
        return NOWHERE.get(target, NOWHERE[BEYOND])

    def reached_from(self, starts: Iterable[Name | Link]) -> set[str]:
        """The keys of all the objects that these lead to."""
        reached: set[str] = set()
        waiting = [each.target for each in starts]
        while waiting:
            found = self.objects.get(waiting.pop())
            if found and found.key not in reached:
                reached.add(found.key)
                waiting += found.members.values()
                waiting += [link.target for link in found.links]
        return reached


def subject_of(owner: Object, link: Link) -> str:
    """What a sentence calls a link: `current`, `list.head` or `the next of node 1 (c)`."""
    if owner.name or link.name.startswith("["):
        return owner.title_of(link.name)
    if not link.name:
        return f"the pointer in {owner.title}"
    return f"the {link.name} of {owner}"
