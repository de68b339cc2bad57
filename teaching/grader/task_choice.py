"""The tasks that TASKS chooses, and the tests that a task's patterns choose."""

from __future__ import annotations

import difflib
import fnmatch
import re
from dataclasses import replace
from typing import Collection

from teaching.common.errors import Refusal
from teaching.common.googletest import without_parameters
from teaching.grader.tasks import Task, as_name, names_of, with_100_points


def names_in(wanted: str, known: list[str], setting: str = "TASKS") -> set[str]:
    """`1-3,rotate` is 1, 2, 3 and rotate."""
    parts = wanted.replace(",", " ").split()
    choices = [names_in_part(part, known) for part in parts]
    if not choices or not all(choices):
        raise Refusal(f"{setting} needs some of {', '.join(known)}, as in {setting}=1-3 or "
                      f"{setting}=2,7, not {wanted!r}.")
    return set().union(*choices)


def names_in_part(part: str, known: list[str]) -> list[str]:
    """There are none unless it is a task, or runs from one task to a later one."""
    if span := re.fullmatch(r"([0-9]{1,4})-([0-9]{1,4})", part):
        first, last = span.groups()
        if as_name(first) in known and as_name(last) in known:
            return [str(number) for number in range(int(first), int(last) + 1)]
    elif as_name(part) in known:
        return [as_name(part)]
    return []


def chosen_from(tasks: list[Task], wanted: str) -> list[Task]:
    """They share the 100 points. In place of one that is left out, a task needs what that did."""
    names = names_in(wanted, names_of(tasks))
    chosen_needs: dict[str, set[str]] = {}
    chosen = []
    for task in tasks:
        needs = set()
        for need in task.needs:
            if need in names:
                needs.add(need)
            else:
                needs.update(chosen_needs.get(need, ()))
        chosen_needs[task.name] = needs
        if task.name in names:
            chosen.append(replace(task, needs=sorted(needs)))
    return with_100_points(chosen)


def tests_like(pattern: str, known: list[str]) -> list[str]:
    """By their names, or else by those that their source gives them."""
    as_written = [test for test in known if fnmatch.fnmatch(without_parameters(test), pattern)]
    return fnmatch.filter(known, pattern) or as_written


def tests_matching(task: Task, key: str, known: list[str], noun: str = "test") -> list[str]:
    """The names that the patterns under this key stand for. Each must stand for some."""
    names = []
    for pattern in getattr(task, key):
        matches = tests_like(pattern, known)
        if not matches:
            nearest = "".join(difflib.get_close_matches(pattern, known, n=1, cutoff=0))
            task.section.refuse(key, f"no {noun} matches {pattern!r}; the nearest name is "
                                     f"{nearest!r}")
        names += matches
    return list(dict.fromkeys(names))


def with_test_names(task: Task, known: list[str], secret: Collection[str] = ()) -> Task:
    """In place of the patterns. No test that it hides, or that is `secret`, is among `tests`."""
    matching = tests_matching(task, "tests", known)
    hidden = tests_matching(task, "hidden_tests", known)
    hidden += [test for test in matching if test in secret and test not in hidden]
    visible = [test for test in matching if test not in hidden]
    if hidden and not visible:
        task.section.refuse("hidden_tests", "every test is hidden; leave the students at least one")
    slow = tests_matching(task, "slow_tests", visible + hidden, "test of this task")
    return replace(task, tests=visible, hidden_tests=hidden, slow_tests=slow)
