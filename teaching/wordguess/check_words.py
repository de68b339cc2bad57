"""Words for the checks that go through the helpers of tests/lists.hpp."""

from __future__ import annotations

import re

from teaching.faults.checks import PlainCheck, on_wrong_value

PLAIN_NAMES = {r"relinking\(.*, (.*)\)": r"the nodes in \1",
               r"contentsOf\((.*)\)": r"the letters in \1",
               r"shownIn\((.*)\)": r"what \1 shows (_ is a hidden node)",
               r"progressOf\((.*)\)": r"what \1.printProgress writes"}
# Their results hold words of ours beside the student's letters.
LETTERS_AND_FAULTS = re.compile(r'"(?:empty|(?P<letters>.*)), but (?P<faults>(?:tail|size) is .*)"')
ENDLESS_LETTERS = re.compile(r'"(?P<letters>.*)\.\.\., and (?P<faults>the chain never ends)"')
OLD_NODES = re.compile(r'"old nodes(?P<order>[ \d]*)"')
QUOTE = '"'


def plain_name(expression: str) -> str:
    for pattern, name in PLAIN_NAMES.items():
        expression = re.sub(f"^{pattern}$", name, expression)
    return expression


def on_relinking(name: str, expected: str, actual: str) -> PlainCheck:
    wanted = f"{name} should be {expected.strip(QUOTE)}, relinked."
    if old := OLD_NODES.fullmatch(actual):
        return PlainCheck(wanted, f"Their order was{old['order']}.")
    return PlainCheck(wanted, f"Instead, {actual.strip(QUOTE)}.")


def on_breach(name: str, expected: str, letters: str, faults: str) -> PlainCheck:
    if letters == expected:
        return PlainCheck(f"{name} are right: {letters}.", f"But {faults}.", tells_of_a_breach=True)
    return PlainCheck(f"{name} should be {expected}.", f"It was {letters}, and {faults}.",
                      tells_of_a_breach=True)


def on_unequal(expression: str, expected: str, actual: str) -> PlainCheck:
    name = plain_name(expression)
    if expression.startswith("relinking("):
        return on_relinking(name, expected, actual)
    if expression.startswith("contentsOf("):
        if broken := LETTERS_AND_FAULTS.fullmatch(actual):
            return on_breach(name, expected, f'"{broken["letters"] or ""}"', broken["faults"])
        if endless := ENDLESS_LETTERS.fullmatch(actual):
            return PlainCheck(f"{name} should be {expected}.",
                              f'It began with "{endless["letters"]}", and {endless["faults"]}.',
                              tells_of_a_breach=True)
    return on_wrong_value(name, expected, actual)
