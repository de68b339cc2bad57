"""Which letter and which node a failed check is about, by its texts and a call's arguments."""

from __future__ import annotations

import re
import unicodedata
from itertools import zip_longest

from teaching.faults.checks import Difference
from teaching.memory.snapshot import Object
from teaching.memory.value_text import UNKNOWN

BLANK = "_"
LETTER = re.compile(r"'(\w)'")


def first_difference(expected_text: str, found_text: str, nodes: list[Object]) -> Difference:
    pairs = zip_longest(expected_text, found_text, fillvalue="")
    for position, (expected, found) in enumerate(pairs):
        if expected == found:
            continue
        if expected and found == BLANK:
            return at_a_blank(expected, node_for(expected_text, position, False, nodes))
        if found and expected == BLANK:
            return at_a_blank("", node_for(found_text, position, True, nodes))
        return Difference(expected)
    return Difference()


def at_a_blank(missing: str, node: Object | None) -> Difference:
    """The node is wrong itself if it is hidden while its letter is missing, or the other way."""
    if node is None or node.flag is None:
        return Difference(missing, node)
    return Difference(missing, node, is_stored=node.flag.is_set != bool(missing))


def node_for(text: str, position: int, seems_set: bool, nodes: list[Object]) -> Object | None:
    """For the text's second l, the second node with an l. Or a later one, as in a copy of the list,
    if its flag is as the check has seen it."""
    letter = text[position]
    holders = [node for node in nodes if first_value_of(node) == letter]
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


def letters_among(arguments: list[str]) -> list[str]:
    """Made plain."""
    letters = []
    for argument in arguments:
        if letter := LETTER.fullmatch(argument):
            letters.append(plain_letter(letter[1]))
    return letters


def node_passed_by(arguments: list[str], untouched: list[Object]) -> Object | None:
    """The first that has a letter which the call was given, and whose flag is down."""
    letters = letters_among(arguments)
    for node in untouched:
        if node.flag and not node.flag.is_set and plain_letter(first_value_of(node)) in letters:
            return node
    return None
