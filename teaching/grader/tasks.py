"""The tasks of tasks.ini, and those of them that TASKS chooses."""

from __future__ import annotations

import difflib
import fnmatch
import re
import sys
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path
from typing import Collection

from teaching.common.ini import Section, read_ini

TASKS_FILE = "teaching/tasks.ini"
KEYS = ("title points needs functions helpers tests hidden_tests slow_tests structure covers "
        "coverage example about diagram hints").split()
MARKING = "marking"  # the one section that is no task


@dataclass
class Marking:
    """Without a [marking] section, a task earns all its points or none."""

    partial_credit: bool = False
    together: Fraction = Fraction(0)  # of each task's points, for passing as handed in


@dataclass
class Task:
    name: str  # a number, or a word
    title: str
    points: int
    needs: list[str]
    functions: list[str]
    helpers: list[str]  # private functions, which a solution may use or leave unwritten
    tests: list[str]  # patterns, like the next two
    hidden_tests: list[str]
    slow_tests: list[str]
    structure: Fraction  # of its points, lost if a standard container stands in for the list
    covers: list[str]  # functions that the student is to write tests for
    coverage: Fraction  # of their branches, for all the points
    marking: Marking
    section: Section  # which has its text

    @property
    def stubs(self) -> list[str]:
        """The functions whose solutions a handout with this task lacks."""
        return self.functions + self.helpers


def as_name(text: str) -> str:
    return (text.lstrip("0") if text.isdecimal() else text.lower()).strip()


def refuse_indented_keys(section: Section) -> None:
    """Such a line would be more text for the key above it, and so go into the handout."""
    for outer, value in section.values.items():
        for line, name, sign in re.findall(r"\n(([\w -]+?) *([=:]).*)", value):
            key = re.sub("[ -]", "_", name.lower())
            # A line of prose may well start with `tests:`.
            if key in KEYS and (sign == "=" or "_" in key):
                section.refuse_at(r"[ \t]+" + re.escape(line),
                                  f"`{name}` is indented, so it would be part of `{outer}`; move "
                                  "it to the start of its line")


def as_task(section: Section, earlier: list[str], marking: Marking) -> Task:
    refuse_indented_keys(section)
    section.check_keys(KEYS, ["title", "points", *([] if section["covers"] else
                                                   ["functions", "tests"])])
    name, needs = as_name(section.name), [as_name(each) for each in section.words("needs")]
    if not re.fullmatch(r"[0-9]{1,4}|[a-z][a-z0-9-]{0,19}", name):
        section.refuse("", "the name needs to be a whole number from 1, or one short word")
    if name in earlier:
        section.refuse("", f"the name is that of task {name} above; give it another")
    if not re.fullmatch(r"0*[1-9][0-9]{0,5}", section["points"]):
        section.refuse("points", "`points` needs a whole number from 1")
    if not set(needs) <= set(earlier):
        section.refuse("needs", "`needs` may list only tasks above it")
    if section["covers"] and (section["functions"] or section["tests"] or section["hidden_tests"]):
        section.refuse("covers", "`covers` asks for tests, and needs a task of its own")
    if not section.share("coverage", "100%"):
        section.refuse("coverage", "`coverage` needs to be over 0%")
    words = section.words
    return Task(name, section.line("title"), int(section["points"]), needs, words("functions"),
                words("helpers"), words("tests"), words("hidden_tests"), words("slow_tests"),
                section.share("structure"), words("covers"), section.share("coverage", "100%"),
                marking, section)


def tasks_in(path: Path) -> list[Task]:
    """With their points as they are written."""
    tasks: list[Task] = []
    marking = Marking()
    for section in sorted(read_ini(path), key=lambda each: each.name.lower() != MARKING):
        if section.name.lower() == MARKING:
            section.check_keys(["partial_credit", "together"], ["partial_credit"])
            marking = Marking(section.is_yes("partial_credit"), section.share("together"))
        else:
            tasks.append(as_task(section, [each.name for each in tasks], marking))
    if not tasks:
        sys.exit(f"{path} has no task. Add a section such as [1].")
    return tasks


def read_tasks(root: Path) -> list[Task]:
    return with_100_points(tasks_in(root / TASKS_FILE))


def with_100_points(tasks: list[Task]) -> list[Task]:
    total = sum(task.points for task in tasks)
    shares = rounded([Fraction(100 * each.points, total) for each in tasks])
    if 0 in shares:
        max(tasks, key=lambda each: each.points).section.refuse(
            "points", f"these points leave task {tasks[shares.index(0)].name} none of the 100 "
                      "that the total is scaled to; bring them closer to the others")
    return [replace(task, points=points) for task, points in zip(tasks, shares)]


def rounded(shares: list[Fraction]) -> list[int]:
    """Whole numbers with the same sum, rounded down. The largest remainders are rounded up."""
    whole = [int(each) for each in shares]
    by_remainder = sorted(range(len(shares)), key=lambda at: whole[at] - shares[at])
    for at in by_remainder[:int(sum(shares)) - sum(whole)]:
        whole[at] += 1
    return whole


def names_in(wanted: str, known: list[str], setting: str = "TASKS") -> set[str]:
    """`1-3,rotate` is 1, 2, 3 and rotate."""
    names: set[str] = set()
    for part in wanted.replace(",", " ").split() or [""]:
        span = re.fullmatch(r"([0-9]{1,4})-([0-9]{1,4})", part)
        ends = [as_name(each) for each in (span.groups() if span else [part])]
        if not set(ends) <= set(known) or span and int(span[1]) > int(span[2]):
            sys.exit(f"{setting} needs some of {', '.join(known)}, as in {setting}=1-3 or "
                     f"{setting}=2,7, not {wanted!r}.")
        names.update(map(str, range(int(span[1]), int(span[2]) + 1)) if span else ends)
    return names


def chosen_from(tasks: list[Task], wanted: str) -> list[Task]:
    """They share the 100 points. Nothing waits on a task that is left out."""
    names = names_in(wanted, [task.name for task in tasks])
    needs: dict[str, list[str]] = {}
    for task in tasks:
        needs[task.name] = sorted({each for need in task.needs
                                   for each in ([need] if need in names else needs.get(need, []))})
    return with_100_points([replace(it, needs=needs[it.name]) for it in tasks if it.name in names])


def tests_matching(task: Task, key: str, known: list[str], among: str = "") -> list[str]:
    """The names that the patterns under this key stand for. Each must stand for some."""
    names = []
    for pattern in getattr(task, key):
        matches = fnmatch.filter(known, pattern)
        if not matches:
            near = "".join(difflib.get_close_matches(pattern, known, 1, 0))
            task.section.refuse(key, f"no test{among} matches {pattern!r}; the nearest name is "
                                     f"{near!r}")
        names += matches
    return list(dict.fromkeys(names))


def with_test_names(task: Task, known: list[str], secret: Collection[str] = ()) -> Task:
    """In place of the patterns. No test that it hides, or that is `secret`, is among `tests`."""
    named = tests_matching(task, "tests", known)
    hidden = tests_matching(task, "hidden_tests", known)
    hidden += [each for each in named if each in secret and each not in hidden]
    tests = [each for each in named if each not in hidden]
    if hidden and not tests:
        task.section.refuse("hidden_tests", "every test is hidden; leave the students at least one")
    slow = tests_matching(task, "slow_tests", tests + hidden, " of this task")
    return replace(task, tests=tests, hidden_tests=hidden, slow_tests=slow)
