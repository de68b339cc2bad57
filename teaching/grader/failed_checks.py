"""Puts one of GoogleTest's failed checks in plain words."""

from __future__ import annotations

import re

from teaching.common.cpp_source import only_code
from teaching.faults.checks import PlainCheck
from teaching.picture.plug_in import PlugIn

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

# In an expression whose literals have been blanked.
TYPE = re.compile(r"\b(std::[\w:]+|size_t)(<.*>)?(?=\s*[({])|[\w:]+(<.*>)?(?=\s*\{)")
NAME = re.compile(r"\b(?!(true|false|nullptr|NULL)\b)[A-Za-z_]")


def as_sentence(test: str) -> str:
    """`Erase.TakesOutALeaf` is `Takes out a leaf`."""
    name = test.partition(".")[2].partition("/")[0]  # without a parameter
    return re.sub(r"(?<=.)([A-Z])", r" \1", name).capitalize()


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


def on_sides(first: str, second: str, plug_in: PlugIn) -> PlainCheck:
    """Most tests give what they expect second, but EXPECT_EQ takes it on either side."""
    one = first.partition("\n")[0]
    other = second.partition("\n")[0]
    if UNPRINTABLE.search(plain_value(first)):
        return PlainCheck(f"{one} should equal {other}.", "They differed.")
    if is_constant(one) and not is_constant(other):
        return plug_in.on_unequal(other, plain_value(first), plain_value(second))
    if "(" not in one and "(" in other and not is_constant(other):  # Either may be the result.
        return PlainCheck(f"{one} should equal {other}.",
                          f"They were {plain_value(first)} and {plain_value(second)}.")
    return plug_in.on_unequal(one, plain_value(second), plain_value(first))


def on_order(one: str, sign: str, other: str, values: tuple[str, str]) -> PlainCheck:
    if is_constant(other):
        return PlainCheck(f"{one} should be {SIGNS[sign]} {values[1]}.", f"It was {values[0]}.")
    return PlainCheck(f"{one} should be {SIGNS[sign]} {other}.",
                      f"They were {values[0]} and {values[1]}.")


def with_remark(check: PlainCheck, remark: str) -> PlainCheck:
    return check._replace(happened=f"{check.happened} {remark.strip()}".strip())


def in_plain_words(message: str, plug_in: PlugIn) -> PlainCheck:
    if match := NOT_EQUAL.match(message):
        return with_remark(on_sides(match["first"], match["second"], plug_in), match["remark"])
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
