"""Puts one of GoogleTest's failed checks in plain words."""

from __future__ import annotations

import re
from typing import NamedTuple

from teaching.common.cpp_source import only_code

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
NOT_EQUAL = re.compile(rf"Expected equality of these values:\n  (?P<first>{SIDE})\n?"
                       rf"  (?P<second>{SIDE})\n?(?P<remark>(?s:.*))")
WRONG_VALUE = re.compile(r"Value of: (?P<name>.*)\n  Actual: (?P<actual>.*)\n"
                         r"Expected: (?P<expected>.*)(?P<remark>(?s:.*))")
WRONG_THROW = re.compile(r"Expected: (?P<expected>.*)\n  Actual: i(?P<rest>(?s:.*))")
EQUAL = re.compile(r"Expected: \((?P<one>.*)\) != \((?P<other>.*)\), actual")
UNCAUGHT = re.compile(r'C\+\+ exception with description (?P<what>".*") thrown')
OUT_OF_ORDER = re.compile(r"Expected: \((?P<one>.*)\) (?P<sign>[<>]=?) \((?P<other>.*)\), "
                          r"actual: (?P<actual>.*) vs (?P<bound>.*)(?P<remark>(?s:.*))")
SIGNS = {"<": "less than", "<=": "at most", ">": "more than", ">=": "at least"}
UNPRINTABLE = re.compile(r"\d+-byte object <")
QUOTE = '"'

# In an expression whose literals have been blanked.
TYPE = re.compile(r"\b(std::[\w:]+|size_t)(<.*>)?(?=\s*[({])|[\w:]+(<.*>)?(?=\s*\{)")
NAME = re.compile(r"\b(?!(true|false|nullptr|NULL)\b)[A-Za-z_]")


class PlainCheck(NamedTuple):
    expected: str
    happened: str
    texts: tuple[str, str] = ("", "")  # the expected and the actual one, if it compares texts
    tells_of_a_breach: bool = False  # of the list's rules
    equal_elements: int | None = None  # before the first that differs, if it compares containers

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
    if character := re.fullmatch(r"('.+') \(\d+(, 0x\w+)?\)", value):
        return character[1]
    return value[:300]


def is_constant(expression: str) -> bool:
    """As `2u`, `"ann"` and `std::vector<int>{1, 2}` are."""
    return not NAME.search(TYPE.sub("", only_code(expression)))


def count_equal_elements(expected: str, actual: str) -> int:
    count = 0
    for one, other in zip(expected.strip("{ }").split(", "), actual.strip("{ }").split(", ")):
        if one != other:
            break
        count += 1
    return count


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
    if expected.startswith("{") and actual.startswith("{"):
        return check._replace(equal_elements=count_equal_elements(expected, actual))
    return check


def on_sides(first: str, second: str) -> PlainCheck:
    """Most tests give what they expect second, but EXPECT_EQ takes it on either side."""
    one = first.partition("\n")[0]
    other = second.partition("\n")[0]
    if UNPRINTABLE.search(plain_value(first)):
        return PlainCheck(f"{one} should equal {other}.", "They differed.")
    if is_constant(one) and not is_constant(other):
        return on_unequal(other, plain_value(first), plain_value(second))
    if "(" not in one and "(" in other and not is_constant(other):  # Either may be the result.
        return PlainCheck(f"{one} should equal {other}.",
                          f"They were {plain_value(first)} and {plain_value(second)}.")
    return on_unequal(one, plain_value(second), plain_value(first))


def on_order(one: str, sign: str, other: str, values: tuple[str, str]) -> PlainCheck:
    if is_constant(other):
        return PlainCheck(f"{one} should be {SIGNS[sign]} {values[1]}.", f"It was {values[0]}.")
    return PlainCheck(f"{one} should be {SIGNS[sign]} {other}.",
                      f"They were {values[0]} and {values[1]}.")


def with_remark(check: PlainCheck, remark: str) -> PlainCheck:
    return check._replace(happened=f"{check.happened} {remark.strip()}".strip())


def in_plain_words(message: str) -> PlainCheck:
    if match := NOT_EQUAL.match(message):
        return with_remark(on_sides(match["first"], match["second"]), match["remark"])
    if match := OUT_OF_ORDER.match(message):
        values = plain_value(match["actual"]), plain_value(match["bound"])
        check = on_order(match["one"], match["sign"], match["other"], values)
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
