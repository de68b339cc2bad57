"""A test's failed check in plain words, and the place at which it went wrong."""

from __future__ import annotations

from typing import NamedTuple

from teaching.memory.snapshot import Object


class PlainCheck(NamedTuple):
    expected: str
    happened: str
    texts: tuple[str, str] = ("", "")  # the expected and the actual one, if it compares texts
    tells_of_a_breach: bool = False  # of a structure's rules
    equal_elements: int | None = None  # before the first that differs, if it compares containers

    def __str__(self) -> str:
        return f"{self.expected} {self.happened}"


class Difference(NamedTuple):
    """The first place at which a text is not what the check expects."""

    missing: str = ""  # what should stand there
    node: Object | None = None  # that the place stands for
    is_stored: bool = False  # True if that node is wrong itself, and not only what is said of it.


def on_wrong_value(name: str, expected: str, actual: str) -> PlainCheck:
    check = PlainCheck(f"{name} should be {expected}.", f"It was {actual}.")
    if expected.startswith('"') and actual.startswith('"'):
        return check._replace(texts=(expected[1:-1], actual[1:-1]))
    if expected.startswith("{") and actual.startswith("{"):
        return check._replace(equal_elements=count_equal_elements(expected, actual))
    return check


def count_equal_elements(expected: str, actual: str) -> int:
    count = 0
    for one, other in zip(expected.strip("{ }").split(", "), actual.strip("{ }").split(", ")):
        if one != other:
            break
        count += 1
    return count
