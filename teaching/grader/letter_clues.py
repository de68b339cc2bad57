"""Which letter and which node a failed check is about, by its texts and a call's arguments."""

from __future__ import annotations

import re
import unicodedata
from itertools import zip_longest
from typing import NamedTuple

from teaching.grader.call_account import Brief
from teaching.grader.call_facts import effects_of, live_nodes, variables_in
from teaching.grader.recorded_calls import RecordedCall
from teaching.memory.snapshot import Object, Snapshot
from teaching.memory.value_text import UNKNOWN

BLANK = "_"
LETTER = re.compile(r"'(\w)'")


class Difference(NamedTuple):
    """The first place at which a text is not what the check expects."""

    missing: str = ""  # the letter that should stand there
    node: Object | None = None  # whose letter stands in one text, where the other has a blank

    @property
    def is_in_its_flag(self) -> bool:
        """True if the node is hidden while its letter is missing, or the other way round."""
        if self.node is None or self.node.flag is None:
            return False
        return self.node.flag.is_set != bool(self.missing)


def first_difference(brief: Brief, snapshot: Snapshot) -> Difference:
    pairs = zip_longest(brief.expected, brief.found, fillvalue="")
    for position, (expected, found) in enumerate(pairs):
        if expected == found:
            continue
        if expected and found == BLANK:
            return Difference(expected, node_for(brief.expected, position, False, snapshot))
        if found and expected == BLANK:
            return Difference(node=node_for(brief.found, position, True, snapshot))
        return Difference(expected)
    return Difference()


def node_for(text: str, position: int, seems_set: bool, snapshot: Snapshot) -> Object | None:
    """For the text's second l, the second node with an l. Or a later one, as in a copy of the list,
    if its flag is as the check has seen it."""
    letter = text[position]
    holders = [node for node in live_nodes(snapshot).values() if first_value_of(node) == letter]
    holders = holders[text[:position].count(letter):]
    for node in holders:
        if node.flag and node.flag.is_set == seems_set:
            return node
    return next(iter(holders), None)


def first_value_of(node: Object) -> str:
    return next(iter(node.values.values()), UNKNOWN).strip("'")


def plain_letter(letter: str) -> str:
    """Without its case and its accents."""
    return unicodedata.normalize("NFD", letter.casefold())[:1]


def letters_given_to(call: RecordedCall) -> list[str]:
    """As its arguments, made plain."""
    letters = []
    for fact in variables_in(call.frame_at(call.span.start), call.before):
        if letter := LETTER.fullmatch(fact.owner.values.get(fact.way, "")):
            letters.append(plain_letter(letter[1]))
    return letters


def node_passed_by(call: RecordedCall) -> Object | None:
    """The first that has a letter which the call was given, and that it left with its flag down."""
    letters = letters_given_to(call)
    touched = effects_of(call).nodes()
    for node in live_nodes(call.after).values():
        is_down = node.flag and not node.flag.is_set
        if is_down and node.key not in touched and plain_letter(first_value_of(node)) in letters:
            return node
    return None
