"""A moment in a program, as one plain value. Everything that shows a program starts from this."""

from __future__ import annotations

from dataclasses import dataclass, field

from teaching.memory.program import Place
from teaching.memory.type_parts import joined

# A link's target is an object's key, or one of these. BEYOND is an object that was not read.
NULL, UNSET, WILD, BEYOND = "null", "unset", "wild", "beyond"
NOWHERE = {NULL: "null", UNSET: "never set", WILD: "wild", BEYOND: "..."}


@dataclass
class Link:
    key: str  # the same from one snapshot to the next
    name: str  # the way to it in its object, such as `list.head`; empty for a pointer variable
    address: int  # that it holds
    to_node: bool  # True if its type says that it leads to a node.
    is_recursive: bool  # True if that is a node of its own object's kind.
    is_shared: bool = False  # a shared_ptr
    target: str = NULL
    part: str = ""  # the struct or the field that it points to, if not the whole object
    to_field: bool = False
    written: Place | None = None  # only in a recording


@dataclass
class Object:
    key: str  # the same from one snapshot to the next
    type: str
    region: str  # heap, stack or global
    address: int
    size: int
    is_node: bool = False
    name: str = ""  # of its variable
    number: int = 0  # of a heap object, in the order made
    state: str = "live"  # or freed, or ended
    values: dict[str, str] = field(default_factory=dict)  # by the way to each
    links: list[Link] = field(default_factory=list)
    parts: dict[str, str] = field(default_factory=dict)  # the type of each struct in it
    members: dict[str, str] = field(default_factory=dict)  # the key of each node that lies in it
    made: Place | None = None
    ended: Place | None = None

    @property
    def caption(self) -> str:
        return self.name.split(".")[-1] or str(self.number or "")

    @property
    def title(self) -> str:
        """`node 3`, or the name of its variable."""
        return self.name or f"{'node' if self.is_node else 'block'} {self.caption}".strip()

    @property
    def content(self) -> str:
        """Its first value, to tell it by."""
        return "".join(f" ({shortened(each, 16)})" for each in list(self.values.values())[:1])

    def __str__(self) -> str:
        return ("" if self.state == "live" else self.state + " ") + self.title + self.content


@dataclass
class Name:
    """A variable in scope: the object that it names, or for a reference, a part of one."""

    key: str  # the same from one snapshot to the next
    name: str
    target: str
    part: str = ""
    is_const: bool = False
    is_reference: bool = False


@dataclass
class Frame:
    place: Place
    names: list[Name]
    is_closing: bool = False  # Its variables may have been destroyed already.


@dataclass(frozen=True)
class Change:
    kind: str  # made, freed, ended, revived, value, link or declared
    key: str  # of the object, the link or the reference
    name: str = ""  # of the value
    old: str = ""  # value


@dataclass
class Fault:
    """wording.py has a sentence for each kind."""

    kind: str
    objects: list[Object] = field(default_factory=list)
    places: list[tuple[str, Place]] = field(default_factory=list)  # each with its role
    facts: dict[str, str] = field(default_factory=dict)  # for the blanks of the sentence
    unfinished: str = ""  # a function that is still running, and may yet put it right


@dataclass
class Snapshot:
    frames: list[Frame] = field(default_factory=list)  # innermost first
    globals: list[Name] = field(default_factory=list)
    objects: dict[str, Object] = field(default_factory=dict)
    unreached: list[str] = field(default_factory=list)  # heap objects that no variable leads to
    is_cut: bool = False  # True if there was too much to read
    blocks_made: int = 0  # so far
    changes: list[Change] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)

    def links(self) -> dict[str, Link]:
        return {link.key: link for each in self.objects.values() for link in each.links}

    def state(self) -> tuple[object, ...]:
        """Equal for two snapshots whose objects are all the same."""
        return tuple((each.key, each.state, *each.values.values(),
                      *(link.address for link in each.links)) for each in self.objects.values())

    def names(self) -> list[Name]:
        return [name for frame in self.frames for name in frame.names] + self.globals

    def name_of(self, target: str) -> str:
        """What a link points to, in words."""
        return str(self.objects.get(target) or NOWHERE.get(target, "..."))

    def reached_from(self, keys: list[str]) -> dict[str, Object]:
        found: dict[str, Object] = {}
        waiting = list(reversed(keys))
        while waiting:
            each = self.objects.get(waiting.pop())
            if each and each.key not in found:
                found[each.key] = each
                waiting += [*each.members.values(), *(link.target for link in each.links)]
        return found


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[:length - 3] + "..."


def subject_of(owner: Object, link: Link) -> str:
    """What a sentence calls a link: `current`, `list.head` or `the next of node 1 (c)`."""
    if owner.name:
        return joined(owner.name, link.name)
    if not link.name or link.name.startswith("["):
        return f"{link.name or 'the pointer'} in {owner.title}"
    return f"the {link.name} of {owner}"
