"""Puts one of GoogleTest's failed checks in plain words."""

from __future__ import annotations

import re
from typing import NamedTuple

# For the helpers of tests/lists.hpp.
PLAIN_NAMES = {r"relinking\(.*, (.*)\)": r"the nodes of \1",
               r"contentsOf\((.*)\)": r"the letters in \1",
               r"shownIn\((.*)\)": r"what \1 shows (_ is a hidden node)",
               r"progressOf\((.*)\)": r"what \1.printProgress writes"}

# GoogleTest's messages. After `remark` comes whatever the test has added.
SIDE = r"\S.*(?:\n    .*)*"
NOT_EQUAL = re.compile(rf"Expected equality of these values:\n  (?P<actual>{SIDE})\n?"
                       rf"  (?P<expected>{SIDE})\n?(?P<remark>(?s:.*))")
WRONG_VALUE = re.compile(r"Value of: (?P<name>.*)\n  Actual: (?P<actual>.*)\n"
                         r"Expected: (?P<expected>.*)(?P<remark>(?s:.*))")
WRONG_THROW = re.compile(r"Expected: (?P<expected>.*)\n  Actual: i(?P<rest>(?s:.*))")
EQUAL = re.compile(r"Expected: \((?P<one>.*)\) != \((?P<other>.*)\), actual")
UNCAUGHT = re.compile(r'C\+\+ exception with description (?P<what>".*") thrown')


class PlainCheck(NamedTuple):
    expected: str
    happened: str

    def __str__(self) -> str:
        return f"{self.expected} {self.happened}"


def as_sentence(test: str) -> str:
    """`ListRemove.RemovesTheHead` is `Removes the head`."""
    name = test.partition(".")[2].partition("/")[0]  # without a parameter
    return re.sub(r"(?<=.)([A-Z])", r" \1", name).capitalize()


def plain_name(expression: str) -> str:
    for pattern, name in PLAIN_NAMES.items():
        expression = re.sub(f"^{pattern}$", name, expression)
    return expression


def plain_value(side: str) -> str:
    """GoogleTest gives an expression, then perhaps its value, then perhaps that as UTF-8."""
    value = re.split(r"\n\s+(?:Which is|As Text): ", side)[-1]
    if code_point := re.fullmatch(r"U\+([0-9A-F]{4})", value):
        return repr(chr(int(code_point[1], 16)))
    if value in ("NULL", "(nullptr)"):
        return "null"
    return value[:300]


def in_plain_words(message: str) -> PlainCheck:
    if match := NOT_EQUAL.match(message):
        name = plain_name(match["actual"].partition("\n")[0])
        return PlainCheck(f"{name} should be {plain_value(match['expected'])}.",
                          f"It was {plain_value(match['actual'])}. {match['remark']}")
    if match := WRONG_VALUE.match(message):
        return PlainCheck(f"{match['name']} should be {match['expected']}.",
                          f"It was {match['actual']}. {match['remark']}")
    if match := WRONG_THROW.match(message):
        return PlainCheck(match["expected"].replace(" throws ", " should throw "),
                          "I" + match["rest"])
    if match := EQUAL.match(message):
        return PlainCheck(f"{match['one']} should differ from {match['other']}.",
                          "They were the same.")
    if match := UNCAUGHT.match(message):
        return PlainCheck("The test should run to its end.",
                          f"The code threw an exception: {match['what']}.")
    return PlainCheck("The marked check should hold.", message[:500])
