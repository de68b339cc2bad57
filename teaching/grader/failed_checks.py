"""Puts one of GoogleTest's failed checks in plain words."""

from __future__ import annotations

import re

PLAIN_NAMES = [(r"relinking\(.*, (.*)\)", r"the nodes of \1"),
               (r"contentsOf\((.*)\)", r"the letters in \1"),
               (r"shownIn\((.*)\)", r"what \1 shows (_ is a hidden node)"),
               (r"progressOf\((.*)\)", r"what \1.printProgress writes")]


def as_sentence(test: str) -> str:
    """`ListRemove.RemovesTheHead` is `Removes the head`."""
    name = test.partition(".")[2].partition("/")[0]  # without a parameter
    return re.sub(r"(?<=.)([A-Z])", r" \1", name).capitalize()


def plain_name(expression: str) -> str:
    for pattern, name in PLAIN_NAMES:
        expression = re.sub(f"^{pattern}$", name, expression)
    return expression


def plain_value(lines: str) -> str:
    """GoogleTest gives an expression, then perhaps its value, then perhaps that as UTF-8."""
    value = re.split(r"\n\s+(?:Which is|As Text): ", lines)[-1]
    value = re.sub(r"^U\+([0-9A-F]{4})$", lambda match: repr(chr(int(match[1], 16))), value)
    return re.sub(r"^(NULL|\(nullptr\))$", "null", value)[:300]


def expected_and_actual(failure: str) -> tuple[str, str]:
    side = r"  (\S.*(?:\n    .*)*)\n?"
    if match := re.match(rf"Expected equality of these values:\n{side}{side}((?s:.*))", failure):
        name = plain_name(match[1].split("\n")[0])
        return (f"{name} should be {plain_value(match[2])}.",
                f"It was {plain_value(match[1])}. {match[3]}")
    if match := re.match(r"Value of: (.*)\n  Actual: (.*)\nExpected: (.*)((?s:.*))", failure):
        return f"{match[1]} should be {match[3]}.", f"It was {match[2]}. {match[4]}"
    if match := re.match(r"Expected: (.*)\n  Actual: i((?s:.*))", failure):
        return match[1].replace(" throws ", " should throw "), "I" + match[2]
    if match := re.match(r"Expected: \((.*)\) != \((.*)\), actual", failure):
        return f"{match[1]} should differ from {match[2]}.", "They were the same."
    if match := re.match(r'C\+\+ exception with description (".*") thrown', failure):
        return "The test should run to its end.", f"The code threw an exception: {match[1]}."
    return "The marked check should hold.", failure[:500]
