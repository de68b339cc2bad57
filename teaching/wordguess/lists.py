"""The game's LinkedList in a snapshot, and the rules that its head, tail and size must keep."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from teaching.common.text import counted
from teaching.faults.fault import in_words
from teaching.memory.snapshot import (BEYOND, NULL, UNNAMED, UNSET, WILD, Frame, Link, Name, Object,
                                      Region, Snapshot, subject_of)
from teaching.memory.ways import is_inside, joined
from teaching.picture.picture import Note
from teaching.picture.plug_in import Breach


class LinkedList(NamedTuple):
    owner: Object
    part: str
    head: Link
    tail: Link
    size: str


class Walk(NamedTuple):
    nodes: list[Object]  # the live ones that head leads to
    end: str  # the target at which it stopped

    @property
    def has_cycle(self) -> bool:
        return any(node.key == self.end for node in self.nodes)


class Rule(Enum):
    LINKS_LEAD_TO_NODES = auto()
    NO_CYCLE = auto()
    TAIL_IS_LAST = auto()
    SIZE_IS_RIGHT = auto()
    NO_SHARING = auto()
    IN_ONE_PIECE = auto()


def is_games_node(node: Object) -> bool:
    has_flag = "display" in node.values or UNNAMED in node.values
    return node.type == "Node" and "data" in node.values and has_flag


def list_in(owner: Object, part: str, snapshot: Snapshot) -> LinkedList | None:
    """The one that is this part of the object, or lies in it."""
    for way, type_name in owner.parts.items():
        if type_name != "LinkedList" or not is_inside(way, part):
            continue
        head = owner.link_named(joined(way, "head"))
        tail = owner.link_named(joined(way, "tail"))
        size = owner.values.get(joined(way, "size"))
        if not (head and tail and size):
            continue
        first = snapshot.objects.get(head.target)
        if first is None or is_games_node(first):  # Another program may use the same names.
            return LinkedList(owner, way, head, tail, size)
    return None


def walk(subject: LinkedList, snapshot: Snapshot) -> Walk:
    nodes: dict[str, Object] = {}
    key = subject.head.target
    while key not in nodes:
        node = snapshot.objects.get(key)
        if node is None or not node.links:  # A node that is not live has no links.
            break
        nodes[key] = node
        key = node.links[0].target
    return Walk(list(nodes.values()), key)


# ---- One list ----

def breaches_of_link(name: str, link: Link, snapshot: Snapshot) -> list[Breach]:
    target = snapshot.objects.get(link.target)
    if target and not target.is_live:
        text = f"{name} points to {target}"
    elif link.target == UNSET:
        text = f"{name} was never set"
    elif link.target == WILD:
        text = f"{name} is a wild pointer: no node is at {link.address:#x}"
    else:
        return []
    return [Breach(text, rule=Rule.LINKS_LEAD_TO_NODES)]


def breaches_of_last_link(chain: Walk, snapshot: Snapshot) -> list[Breach]:
    if not chain.nodes:
        return []
    last = chain.nodes[-1]
    if not chain.has_cycle:
        return breaches_of_link(subject_of(last, last.links[0]), last.links[0], snapshot)
    target = "itself" if last.key == chain.end else snapshot.name_of(chain.end)
    text = f"a cycle: {last} points back to {target}, so the chain never ends"
    return [Breach(text, can_be_passing=False, rule=Rule.NO_CYCLE)]


def breaches_of_tail(name: str, tail: Link, chain: Walk, snapshot: Snapshot) -> list[Breach]:
    last = NULL
    truth = "the list has no nodes"
    if chain.nodes:
        last = chain.nodes[-1].key
        truth = f"the last node is {chain.nodes[-1]}"
    if tail.target == last:
        return []
    target = snapshot.name_of(tail.target)
    text = f"{name} is not the last node: it points to {target}, but {truth}"
    return [Breach(text, rule=Rule.TAIL_IS_LAST)]


def breaches_of(subject: LinkedList, snapshot: Snapshot, prefix: str = "") -> list[Breach]:
    """The prefix goes before the names of its fields."""
    bad_ends = breaches_of_link(prefix + "head", subject.head, snapshot)
    bad_ends += breaches_of_link(prefix + "tail", subject.tail, snapshot)
    chain = walk(subject, snapshot)
    breaches = bad_ends + breaches_of_last_link(chain, snapshot)
    if chain.end != NULL:  # So its last node and its length are not known.
        return breaches
    if not bad_ends:
        breaches += breaches_of_tail(prefix + "tail", subject.tail, chain, snapshot)
    if subject.size != str(len(chain.nodes)):
        count = counted(len(chain.nodes), "node")
        text = f"{prefix}size is {subject.size}, but head leads to {count}"
        breaches.append(Breach(text, rule=Rule.SIZE_IS_RIGHT))
    return breaches


# ---- Who is at work on it ----

def stands_for(name: Name, subject: LinkedList, snapshot: Snapshot) -> bool:
    wanted = (subject.owner.key, subject.part)
    if name.name == "this" and name.target in snapshot.objects:
        return any((link.target, link.part) == wanted
                   for link in snapshot.objects[name.target].links)
    return (name.target, name.part) == wanted


def may_change(frame: Frame, subject: LinkedList, snapshot: Snapshot) -> bool:
    owner, _, function = frame.place.function.rpartition("::")
    if owner != "LinkedList" or function.startswith("get"):
        return False
    return any(stands_for(name, subject, snapshot) for name in frame.names if not name.is_const)


def depth_at_work(subject: LinkedList, snapshot: Snapshot) -> int:
    """That of the outermost call of LinkedList's that may be changing this list, or 0."""
    for depth, frame in enumerate(reversed(snapshot.frames), 1):
        if may_change(frame, subject, snapshot):
            return depth
    return 0


def note_on(breach: Breach, depth: int, snapshot: Snapshot) -> Note:
    """The call at that depth, if there is one, may yet put it right."""
    if depth == 0 or not breach.can_be_passing:
        return Note(breach.text, kind=breach.rule)
    function = snapshot.frames[-depth].place.function.rpartition("::")[2]
    return Note(breach.text, function, kind=breach.rule, depth=depth)


# ---- All the lists in a picture ----

def notes_on_lists(lists: dict[str, LinkedList], snapshot: Snapshot) -> list[Note]:
    """The lists go by their names in the picture."""
    notes = []
    seen: set[str] = set()
    for name, subject in lists.items():
        prefix = f"{name}." if len(lists) > 1 else ""
        breaches = breaches_of(subject, snapshot, prefix)
        nodes = walk(subject, snapshot).nodes
        if shared := [node for node in nodes if node.key in seen]:
            text = f"{name} shares {in_words(shared)} with another list"
            breaches.append(Breach(text, rule=Rule.NO_SHARING))
        seen.update(node.key for node in nodes)
        for breach in breaches:
            notes.append(note_on(breach, depth_at_work(subject, snapshot), snapshot))
    return notes


def could_be_in_a_list(node: Object) -> bool:
    return node.is_node and node.is_live and node.region is Region.HEAP


def notes_on_pieces(lists: list[LinkedList], loose: list[list[Object]], snapshot: Snapshot
                    ) -> list[Note]:
    """A loose chain is taken for a piece of a list only while a list is broken or being changed.

    Which list it is from cannot be told, so it is excused by a function at work on any of them.
    """
    if not loose:
        return []
    walks = [walk(each, snapshot) for each in lists]
    if any(each.end == BEYOND for each in walks):
        return []
    depths = [depth_at_work(each, snapshot) for each in lists]
    at_work = next(filter(None, depths), 0)
    if not at_work and not any(breaches_of(each, snapshot) for each in lists):
        return []
    in_a_list: set[str] = set()
    for each in walks:
        in_a_list.update(node.key for node in each.nodes)
    notes = []
    for chain in loose:
        nodes = [node for node in chain if could_be_in_a_list(node) and node.key not in in_a_list]
        if nodes:
            text = f"the list is in pieces: head does not lead to {in_words(nodes)}"
            notes.append(note_on(Breach(text, rule=Rule.IN_ONE_PIECE), at_work, snapshot))
    return notes
