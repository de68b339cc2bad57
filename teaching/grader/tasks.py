"""The tasks of tasks.ini, and their points."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path
from typing import TypeVar

from teaching.common.errors import Refusal
from teaching.common.ini import Section, read_ini
from teaching.common.text import listed

TASKS_FILE = "teaching/tasks.ini"
KEYS = ("title points needs functions helpers supplied tests hidden_tests slow_tests structure "
        "covers coverage bugs example about diagram hints").split()
MARKING = "marking"  # the one section that is no task
TEMPLATE_ARGUMENTS = re.compile(r"(?<=\w)(?<!operator)<[\w ,:*&.]*>")
# A name, and perhaps its parameters.
FUNCTION = re.compile(r"((?:\w+::)*operator ?(?:\(\)|\b\w+|[^\w\s,(]+)|[^\s,(]+)"
                      r"(?: ?(\([^()]*\))(?: ?const\b)?)?")

Anything = TypeVar("Anything")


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
    overloads: dict[str, list[int]]  # of a function that is not set whole: which, counting from 0
    helpers: list[str]  # private functions, which a solution may use or leave unwritten
    supplied: list[str]  # helpers that students get as they are, though only solutions call them
    tests: list[str]  # patterns, like the next two
    hidden_tests: list[str]
    slow_tests: list[str]
    structure: Fraction  # of its points, lost if a standard container stands in for the nodes
    covers: list[str]  # functions that the student is to write tests for
    coverage: Fraction  # of their branches, for all the points
    bugs: list[str]  # patterns for those that the tests are to catch
    marking: Marking
    section: Section  # which has its text

    @property
    def stubs(self) -> list[str]:
        """The functions whose solutions a handout with this task lacks."""
        return self.functions + self.helpers

    @property
    def marked_functions(self) -> list[str]:
        """Those that the student is to write, or to write tests for."""
        return self.functions + self.covers

    @property
    def all_tests(self) -> list[str]:
        return self.tests + self.hidden_tests

    def chosen_among(self, function: str, overloads: list[Anything]) -> list[Anything]:
        """Those that it sets. They are in the solution's order, with the sources' first."""
        if function not in self.overloads:
            return overloads
        return [each for at, each in enumerate(overloads) if at in self.overloads[function]]

    @property
    def functions_as_written(self) -> str:
        """For the tasks.ini of a handout or a grader."""
        words = []
        for name in self.functions:
            words += [f"{name}({at})" for at in self.overloads.get(name, [])] or [name]
        return " ".join(words)


def names_of(tasks: list[Task]) -> list[str]:
    return [task.name for task in tasks]


def stubs_of(tasks: list[Task]) -> list[str]:
    names = []
    for task in tasks:
        names += task.stubs
    return names


def marked_functions_of(tasks: list[Task]) -> list[str]:
    names = []
    for task in tasks:
        names += task.marked_functions
    return names


def named(tasks: list[str]) -> str:
    """`task 1`, or `tasks 1, 2 and 3`."""
    if len(tasks) == 1:
        return f"task {tasks[0]}"
    return f"tasks {listed(tasks)}"


# ---- Reading ----

def read_tasks(root: Path) -> list[Task]:
    return with_100_points(tasks_in(root / TASKS_FILE))


def tasks_in(path: Path) -> list[Task]:
    """With their points as they are written."""
    sections = read_ini(path)
    marking = marking_in(sections)
    tasks: list[Task] = []
    for section in sections:
        if section.name.lower() != MARKING:
            tasks.append(as_task(section, names_of(tasks), marking))
    if not tasks:
        raise Refusal(f"{path} has no task. Add a section such as [1].")
    return tasks


def marking_in(sections: list[Section]) -> Marking:
    marking = Marking()
    for section in sections:
        if section.name.lower() == MARKING:
            section.check_keys(["partial_credit", "together"], ["partial_credit"])
            marking = Marking(section.is_yes("partial_credit"), section.share("together"))
    return marking


def as_name(text: str) -> str:
    if text.isdecimal():
        return text.lstrip("0")
    return text.lower().strip()


def as_task(section: Section, earlier: list[str], marking: Marking) -> Task:
    check_keys(section)
    name = as_name(section.name)
    needs = [as_name(word) for word in section.words("needs")]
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
    if section["bugs"] and not section["covers"]:
        section.refuse("bugs", "`bugs` is for a task that asks for tests, with `covers`")
    coverage = section.share("coverage", "100%")
    if not coverage:
        section.refuse("coverage", "`coverage` needs to be over 0%")
    return Task(name=name,
                title=section.line("title"),
                points=int(section["points"]),
                needs=needs,
                functions=functions_under("functions", section),
                overloads=numbered_overloads(section),
                helpers=functions_under("helpers", section),
                supplied=functions_under("supplied", section),
                tests=section.words("tests"),
                hidden_tests=section.words("hidden_tests"),
                slow_tests=section.words("slow_tests"),
                structure=section.share("structure"),
                covers=functions_under("covers", section),
                coverage=coverage,
                bugs=section.words("bugs"),
                marking=marking,
                section=section)


def entries_under(key: str, section: Section) -> list[tuple[str, str]]:
    """`Map<K, V>::put(K key)` is Map::put and `(K key)`. The second may be empty."""
    text = section.line(key)
    while TEMPLATE_ARGUMENTS.search(text):
        text = TEMPLATE_ARGUMENTS.sub("", text)
    entries = []
    for name, parameters in FUNCTION.findall(text):
        entries.append((re.sub(r" (?=\W)", "", name), parameters))
    return entries


def functions_under(key: str, section: Section) -> list[str]:
    return list(dict.fromkeys(name for name, _ in entries_under(key, section)))


def numbered_overloads(section: Section) -> dict[str, list[int]]:
    """An instructor names one by its parameters. The release of a course puts its number there."""
    overloads: dict[str, list[int]] = {}
    for name, parameters in entries_under("functions", section):
        if number := re.fullmatch(r"\(([0-9]{1,3})\)", parameters):
            overloads.setdefault(name, []).append(int(number[1]))
    return overloads


def check_keys(section: Section) -> None:
    refuse_indented_keys(section)
    needed = ["title", "points"]
    if not section["covers"]:
        needed += ["functions", "tests"]
    section.check_keys(KEYS, needed)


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


# ---- Points ----

def with_100_points(tasks: list[Task]) -> list[Task]:
    total = sum(task.points for task in tasks)
    shares = rounded([Fraction(100 * task.points, total) for task in tasks])
    if 0 in shares:
        smallest = tasks[shares.index(0)]
        largest = max(tasks, key=lambda task: task.points)
        largest.section.refuse(
            "points", f"these points leave task {smallest.name} none of the 100 that the total is "
                      "scaled to; bring them closer to the others")
    return [replace(task, points=points) for task, points in zip(tasks, shares)]


def rounded(shares: list[Fraction]) -> list[int]:
    """Whole numbers with the same sum, rounded down. The largest remainders are rounded up."""
    whole = [int(share) for share in shares]
    left_over = int(sum(shares)) - sum(whole)
    by_remainder = sorted(range(len(shares)), key=lambda at: shares[at] % 1, reverse=True)
    for at in by_remainder[:left_over]:
        whole[at] += 1
    return whole
