"""Puts one of GoogleTest's failed checks in plain words."""

from __future__ import annotations

import re
from typing import NamedTuple

# For the helpers of tests/lists.hpp.
PLAIN_NAMES = {r"relinking\(.*, (.*)\)": r"the nodes in \1",
               r"contentsOf\((.*)\)": r"the letters in \1",
               r"shownIn\((.*)\)": r"what \1 shows (_ is a hidden node)",
               r"progressOf\((.*)\)": r"what \1.printProgress writes"}
# Their results hold words of ours beside the student's letters.
LETTERS_AND_FAULTS = re.compile(r'"(?:empty|(?P<letters>.*)), but (?P<faults>(?:tail|size) is .*)"')
ENDLESS_LETTERS = re.compile(r'"(?P<letters>.*)\.\.\., and (?P<faults>the chain never ends)"')
OLD_NODES = re.compile(r'"old nodes(?P<order>[ \d]*)"')

# GoogleTest's messages. After `remark` comes whatever the test has added.
SIDE = r"\S.*(?:\n    .*)*"
NOT_EQUAL = re.compile(rf"Expected equality of these values:\n  (?P<actual>{SIDE})\n?"
                       rf"  (?P<expected>{SIDE})\n?(?P<remark>(?s:.*))")
WRONG_VALUE = re.compile(r"Value of: (?P<name>.*)\n  Actual: (?P<actual>.*)\n"
                         r"Expected: (?P<expected>.*)(?P<remark>(?s:.*))")
WRONG_THROW = re.compile(r"Expected: (?P<expected>.*)\n  Actual: i(?P<rest>(?s:.*))")
EQUAL = re.compile(r"Expected: \((?P<one>.*)\) != \((?P<other>.*)\), actual")
UNCAUGHT = re.compile(r'C\+\+ exception with description (?P<what>".*") thrown')
QUOTE = '"'


class PlainCheck(NamedTuple):
    expected: str
    happened: str
    texts: tuple[str, str] = ("", "")  # the expected and the actual one, if it compares texts
    tells_of_a_breach: bool = False  # of the list's rules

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
    check = PlainCheck(f"{name} should be {expected}.", f"It was {actual}.")
    if expression.startswith("contentsOf("):
        if broken := LETTERS_AND_FAULTS.fullmatch(actual):
            return on_breach(name, expected, f'"{broken["letters"] or ""}"', broken["faults"])
        if endless := ENDLESS_LETTERS.fullmatch(actual):
            happened = f'It began with "{endless["letters"]}", and {endless["faults"]}.'
            return check._replace(happened=happened, tells_of_a_breach=True)
    if expected.startswith(QUOTE) and actual.startswith(QUOTE):
        return check._replace(texts=(expected[1:-1], actual[1:-1]))
    return check


def with_remark(check: PlainCheck, remark: str) -> PlainCheck:
    return check._replace(happened=f"{check.happened} {remark.strip()}".strip())


def in_plain_words(message: str) -> PlainCheck:
    if match := NOT_EQUAL.match(message):
        expression = match["actual"].partition("\n")[0]
        check = on_unequal(expression, plain_value(match["expected"]), plain_value(match["actual"]))
        return with_remark(check, match["remark"])
    if match := WRONG_VALUE.match(message):
        check = PlainCheck(f"{match['name']} should be {match['expected']}.",
                           f"It was {match['actual']}.")
        return with_remark(check, match["remark"])
    if match := WRONG_THROW.match(message):
        return PlainCheck(match["expected"].replace(" throws ", " should throw "),
                          "I" + match["rest"])
    if match := EQUAL.match(message):
        return PlainCheck(f"{match['one']} should differ from {match['other']}.",
                          "They were the same.")
    if match := UNCAUGHT.match(message):
        return PlainCheck("the test should run to its end.",
                          f"The code threw an exception: {match['what']}.")
    return PlainCheck("the marked check should hold.", message[:500])
