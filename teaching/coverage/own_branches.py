"""Tells the branches that the programmer wrote from those that g++ has added.

gcov lists a line's branches in pairs, which are called forks here. Only a switch has more ways.
"""

from __future__ import annotations

import re
from typing import TypedDict

from teaching.common.cpp_source import only_code
from teaching.coverage.conditions import OPERATOR, Form, conditions_on
from teaching.faults.clauses import HEAD


class Branch(TypedDict):
    """As gcovr's JSON has it."""

    count: int
    throw: bool


Fork = list[Branch]


def own_branches(branches: list[Branch], source: str, number: int, ran: bool) -> list[Branch]:
    """Those of the branches on this line that a test can be asked to take."""
    forms = [condition.form for condition in conditions_on(source, number)]
    if not forms:
        return []
    if Form.SWITCH in forms:
        return [branch for branch in branches if not branch["throw"]]
    code = only_code(source.split("\n")[number - 1])
    written = forks_written(code)
    forks = without_calls(branches)
    for _ in re.findall(r"\bdelete\b", code):
        remove_test_for_null(forks)
    for _ in re.findall(r"\bnew\b", code):
        remove_test_for_failure(forks, written)
    own = []
    for fork in forks:
        if times_reached(fork) > 0:
            own += fork
    # With no way left to take, only an exception leads to the rest, which destroy temporaries.
    if ran and all(branch["count"] > 0 for branch in own):
        return own
    # gcov may not mark a call that never ran, so the text says how many of the rest are real.
    for fork in forks:
        if times_reached(fork) == 0 and len(own) < 2 * written:
            own += fork
    return own


def forks_written(code: str) -> int:
    return len(HEAD.findall(code)) + len(OPERATOR.findall(code))


def without_calls(branches: list[Branch]) -> list[Fork]:
    """A call that might throw is a fork too: it returned, or it threw."""
    forks = []
    for start in range(0, len(branches), 2):
        fork = branches[start:start + 2]
        if not any(branch["throw"] for branch in fork):
            forks.append(fork)
    return forks


def remove_test_for_null(forks: list[Fork]) -> None:
    """One comes before each delete. After `if (node != nullptr)`, it cannot go its second way."""
    possible = [fork for fork in forks if fork[-1]["count"] == 0]
    if possible:
        forks.remove(min(possible, key=times_reached))


def remove_test_for_failure(forks: list[Fork], written: int) -> None:
    """After a new inside a ?:, g++ 15 asks whether to free the memory again. The answer is no."""
    reached = [fork for fork in forks if times_reached(fork) > 0]
    possible = [fork for fork in reached if fork[0]["count"] == 0]
    if possible and len(reached) > written:
        forks.remove(possible[-1])


def times_reached(fork: Fork) -> int:
    return sum(branch["count"] for branch in fork)
