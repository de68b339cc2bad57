"""All that the kit knows of Word Guess itself. Any other program does without it."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Iterator, NamedTuple

from teaching.memory.program import Type
from teaching.memory.type_parts import is_inside, joined
from teaching.memory.snapshot import (BEYOND, NULL, UNSET, WILD, Fault, Link, Object, Snapshot,
                                        subject_of)

PRINTED_TYPES = ("Node", "LinkedList", "SecretWord", "WordGuess")
MOST_LETTERS = 40
FLAG = ""  # the name of a node's second value, which is `shown` or `hidden`

# A phase of a round starts on entering one of these functions.
PHASES = {function: name for name, functions in {
    "Building the list": "SecretWord::setWord LinkedList::add LinkedList::append",
    "Sorting": "LinkedList::sort",
    "The budget": "WordGuess::editDistance",
    "Guess": "applyGuess WordGuess::guess WordGuess::guessWord SecretWord::update",
    "Removing": "LinkedList::remove LinkedList::pop",
    "Reversing": "LinkedList::reverse",
    "Assigning": "LinkedList::operator=",
    "Destruction": "WordGuess::~WordGuess LinkedList::~LinkedList",
}.items() for function in functions.split()}


# Functions that a recording passes over. These would double its steps, and hide the calling line.
ONE_LINERS = re.compile(r"Node::|LinkedList::(get|isEmpty|length|begin|end|Iterator)|asCompared")
# In a round, so are those that only look at the word, for the sake of the screen.
ONLOOKERS = re.compile(r"SecretWord::(printProgress|toString|isSolved|get)|WordGuess::(get|print)")


def phase_started(before: list[str], now: list[str]) -> str:
    """The phase that starts between two call stacks, which list the innermost function first."""
    is_detail = False  # of the work of a caller that has a phase of its own
    for depth, function in enumerate(reversed(now), 1):
        name = PHASES.get(function, "")
        is_new = before[-depth:] != now[-depth:]
        if name and is_new and (not is_detail or name in ("Sorting", "The budget")):
            return name
        is_detail = is_detail or bool(name) or function.endswith(("deriveBudget", "Word::sort"))
    return ""


@lru_cache(maxsize=None)
def is_supplied(kind: Type) -> bool:
    """True for the types of ui/ and GoogleTest, which are of no interest in a drawing."""
    name = kind.target.name if kind.kind == "pointer" else kind.name
    return bool(re.match(r"testing::|\w+_Test$|(Options|Console|(Plain|Board)?View)$", name))


# ---- Nodes ----

def is_letter_node(found: Object) -> bool:
    return found.type == "Node" and list(found.values) in (["data", "display"], ["data", FLAG])


def show_letters_and_flags(snapshot: Snapshot) -> None:
    for node in filter(is_letter_node, snapshot.objects.values()):
        if "display" in node.values:
            letter = node.values["data"]
            letter = "?" if len(letter) != 3 else letter if letter == "' '" else letter[1]
            flag = {"true": "shown", "false": "hidden"}.get(node.values["display"], "?")
            node.values = {"data": letter, FLAG: flag}


# ---- Lists ----

class List(NamedTuple):
    owner: Object
    part: str
    head: Link
    tail: Link
    size: str


def list_in(owner: Object, part: str) -> List | None:
    """The game's LinkedList that is this part of the object, or lies in it."""
    links = {link.name: link for link in owner.links}
    for way, kind in owner.parts.items():
        head, tail, size = (joined(way, name) for name in ("head", "tail", "size"))
        if (kind == "LinkedList" and is_inside(way, part) and {head, tail} <= links.keys()
                and size in owner.values):
            return List(owner, way, links[head], links[tail], owner.values[size])
    return None


def walk(snapshot: Snapshot, start: str) -> tuple[list[Object], str]:
    """The live nodes from there on, and the target at which the walk stopped."""
    nodes: dict[str, Object] = {}
    while start not in nodes and (node := snapshot.objects.get(start)) and node.links:
        nodes[start] = node
        start = node.links[0].target
    return list(nodes.values()), start


def bad_link(snapshot: Snapshot, subject: str, link: Link) -> Iterator[Fault]:
    target = snapshot.objects.get(link.target)
    if target and target.state != "live":
        yield Fault("dangling", [target], facts={"subject": subject})
    elif link.target in (UNSET, WILD):
        yield Fault("wild" if link.target == WILD else "not set",
                    facts={"subject": subject, "address": f"{link.address:#x}"})


def faults_of(snapshot: Snapshot, subject: List, prefix: str = "") -> Iterator[Fault]:
    """Checks head, tail and size against the nodes that head leads to."""
    bad_ends = [*bad_link(snapshot, prefix + "head", subject.head),
                *bad_link(snapshot, prefix + "tail", subject.tail)]
    yield from bad_ends
    nodes, end = walk(snapshot, subject.head.target)
    if any(node.key == end for node in nodes):
        yield Fault("cycle", nodes[-1:], facts={
            "target": "itself" if nodes[-1].key == end else snapshot.name_of(end)})
    elif nodes:
        yield from bad_link(snapshot, subject_of(nodes[-1], nodes[-1].links[0]), nodes[-1].links[0])
    if end != NULL:
        return
    if not bad_ends and subject.tail.target != (nodes[-1].key if nodes else NULL):
        yield Fault("tail" if nodes else "tail of nothing", nodes[-1:],
                    facts={"prefix": prefix, "target": snapshot.name_of(subject.tail.target)})
    if subject.size != str(len(nodes)):
        yield Fault("size", facts={"prefix": prefix, "size": subject.size,
                                   "count": f"{len(nodes)} node{'s' * (len(nodes) != 1)}"})


def function_at_work(snapshot: Snapshot, subject: List) -> str:
    """The outermost of LinkedList's functions that may be changing this list right now."""
    for frame in reversed(snapshot.frames):
        kind, _, function = frame.place.function.rpartition("::")
        for name in frame.names if kind == "LinkedList" and not function.startswith("get") else []:
            owner = snapshot.objects.get(name.target)
            own = owner.links if owner and name.name == "this" else []
            if not name.is_const and (subject.owner.key, subject.part) in [
                    (name.target, name.part), *((link.target, link.part) for link in own)]:
                return function
    return ""


def list_faults(snapshot: Snapshot, lists: dict[str, List], loose: list[list[Object]]
                ) -> Iterator[Fault]:
    """Of the lists that are drawn, by name. No head leads to the `loose` chains.

    Halfway through a function a wrong size or tail is to be expected, but a cycle never is.
    """
    seen: set[str] = set()
    is_whole, running = True, ""
    for name, subject in lists.items():
        at_work = function_at_work(snapshot, subject)
        running = running or at_work
        nodes, end = walk(snapshot, subject.head.target)
        is_whole &= end != BEYOND
        faults = list(faults_of(snapshot, subject, name + "." if len(lists) > 1 else ""))
        if shared := [node for node in nodes if node.key in seen]:
            faults.append(Fault("shared", shared, facts={"subject": name}))
        seen.update(node.key for node in nodes)
        for fault in faults:
            fault.unfinished = "" if fault.kind == "cycle" else at_work
            yield fault
    for chain in loose if lists and is_whole else []:
        nodes = [node for node in chain if node.links and node.number and node.key not in seen]
        if nodes and (running or not all(is_sound(snapshot, each) for each in lists.values())):
            yield Fault("pieces", nodes, unfinished=running)


def is_sound(snapshot: Snapshot, subject: List) -> bool:
    return not any(faults_of(snapshot, subject))


# ---- What `print` shows ----

def summary(snapshot: Snapshot, owner: Object, part: str) -> str:
    """One line for an object of the model, and nothing for any other."""
    if is_letter_node(owner):
        return str(owner) + "".join(
            f", {owner.values[FLAG]}, next is {snapshot.name_of(link.target)}"
            for link in owner.links)
    subject = list_in(owner, part) if owner.parts.get(part) in PRINTED_TYPES else None
    if subject is None:
        return ""
    nodes, end = walk(snapshot, subject.head.target)
    if not all(map(is_letter_node, nodes)):
        return ""
    letters = [node.values["data"] for node in nodes]
    if owner.parts[part] == "LinkedList":
        ending = "null" if end == NULL and len(nodes) <= MOST_LETTERS else "..."
        return f"size {subject.size}: " + " -> ".join(
            [*(f"[{letter}]" for letter in letters[:MOST_LETTERS]), ending])
    letters = [" " if letter == "' '" else letter for letter in letters]
    shown = [each if node.values[FLAG] == "shown" else "_" for each, node in zip(letters, nodes)]
    text = f'"{"".join(letters)}", shown as "{" ".join(shown)}"'
    if owner.parts[part] == "WordGuess":
        left, budget, right, wrong = (owner.values.get(joined(part, name), "?")
                                      for name in ("guessesLeft", "budget", "right", "wrong"))
        text += f", {left} of {budget} guesses left, right {right}, wrong {wrong}"
    return text
