"""The records that the grader's parts pass on."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple


class NotGraded(Exception):
    """The grader's own trouble. The message has the cause and the remedy."""


class Line(NamedTuple):
    """Of the student's own code."""

    role: str  # such as `made` or `freed`
    file: str
    number: int
    function: str = ""


@dataclass
class Result:
    """Of one test, or with no test's name, of a look at the code."""

    test: str
    kind: str = ""  # of the failure: `check`, `compile`, `leak` and so on; empty if it passed
    text: str = ""  # a sentence on anything but a failed check
    lines: list[Line] = field(default_factory=list)
    failure: str = ""  # GoogleTest's message on the first check that failed
    line: int = 0  # of that check
    printed: str = ""
    is_hidden: bool = False  # True if the student does not have the test.

    @property
    def passed(self) -> bool:
        return not self.kind


@dataclass
class Cause:
    """All that can be told of one failure."""

    result: Result
    warnings: list[Result] = field(default_factory=list)  # the compiler's, which may explain it
    steps: list[str] = field(default_factory=list)  # the test's source
    code: dict[Line, str] = field(default_factory=dict)  # of each line concerned
    drawings: dict[str, list[str]] = field(default_factory=dict)  # by title
