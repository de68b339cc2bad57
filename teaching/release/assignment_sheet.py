"""Writes ASSIGNMENT.md from tasks.ini, the comments in the headers, and the tests."""

from __future__ import annotations

import re
import textwrap
from pathlib import Path

from teaching.common.cpp_source import after_closing, comment_start, definitions, only_code, test_lines
from teaching.grader.tasks import Task
from teaching.release.course import Course
from teaching.release.stubs import is_called

INTRODUCTION = Path(__file__).with_name("introduction.md")
ALL_OR_NOTHING = """\
A task earns its points when all its tests pass. It waits until the tasks that it needs have
  passed."""
PARTIAL_CREDIT = """\
Each test earns its share of its task. A function that is empty or does not compile earns nothing,
  and the others are still marked.
- In `make grade`, a task fails if one that it needs is broken. Your instructor's grader also tries
  each task with right versions of the others, so there a slip costs only once, and a wrong function
  no more than its own share of its task."""


def declarations(header: str, function: str) -> list[str]:
    """Each overload's, under its comment."""
    owner, _, name = function.rpartition("::")
    code, start, end = only_code(header), 0, len(header)
    if owner:
        head = re.search(rf"\b(class|struct)\s+{re.escape(owner)}\b(?!::)[^;{{]*\{{", code)
        start, end = (head.end(), after_closing(code, head.end() - 1)) if head else (0, 0)
    found = []
    for match in re.compile(rf"(?<![\w~]){re.escape(name)}\s*\(").finditer(code, start, end):
        rest = re.compile(r"[^;{=]*;.*").match(code, after_closing(code, match.end() - 1))
        before = code[start:match.start()]
        if rest and before.count("{") == before.count("}"):
            first = comment_start(header, code.rfind("\n", 0, match.start()) + 1)
            found.append(textwrap.dedent(header[first:rest.end()]).rstrip())
    return found


def contracts(course: Course, task: Task, functions: list[str]) -> str:
    by_place: dict[str, list[str]] = {}
    for function in functions:
        texts = [each for name in course.layout.headers
                 for each in declarations(course.text(name), function)]
        if not texts:
            task.section.refuse("functions", f"no header declares {function}; declare it in one, "
                                             "under a comment that says what it does")
        file = next(it for it in course.layout.sources if definitions(course.text(it), function))
        owner = function.rpartition("::")[0]
        by_place.setdefault(f"Members of `{owner}`, in {file}" if owner else f"In {file}",
                            []).extend(texts)
    return "\n".join(f"{place}:\n\n```cpp\n" + "\n\n".join(texts) + "\n```\n"
                     for place, texts in by_place.items())


def example_of(course: Course, task: Task) -> str:
    example = task.section["example"]
    for file in course.layout.tests:
        if lines := test_lines(course.text(file), example):
            code = textwrap.dedent("\n".join(lines.values()))
            return f"For example, the test `{example}`:\n\n```cpp\n{code}\n```\n"
    task.section.refuse("example", f"the students have no test {example!r}; give the full name of "
                                   "one that is not hidden, or leave `example` out")


def terms_of(task: Task) -> str:
    terms = f"{task.points} points."
    if task.needs:
        terms += f" It needs task {' and task '.join(task.needs)}."
    if task.structure:
        terms += (" If a standard container, such as a vector, stands in for the list, it loses "
                  f"{task.structure * 100}% of its points.")
    if task.hidden_tests:
        terms += (f" Your instructor also runs {len(task.hidden_tests)} more "
                  f"test{'s' * (len(task.hidden_tests) > 1)}, which you do not have.")
    if task.covers:
        terms += (f" Your own tests earn them all by taking {task.coverage * 100}% of the branches "
                  f"in your {' and '.join(f'`{each}`' for each in task.covers)}, with any helpers. "
                  "Hand in those tests too.")
    return textwrap.fill(terms, 100) + "\n"


def section(course: Course, task: Task) -> str:
    parts = [f"## Task {task.name}: {task.title}\n", terms_of(task), task.section["about"] + "\n"]
    if diagram := [line[2:] for line in task.section["diagram"].split("\n") if line]:
        parts.append("```\n" + "\n".join(diagram) + "\n```\n")
    parts.append(contracts(course, task, task.functions))
    for helper in task.helpers:
        is_needed = is_called(helper, [course.text(name) for name in course.layout.sources])
        parts += ["Supplied code calls this private helper, so write it too.\n" if is_needed else
                  "You may write and call this private helper, or leave its stub as it is.\n",
                  contracts(course, task, [helper])]
    if task.section["example"]:
        parts.append(example_of(course, task))
    return "\n".join(each for each in parts if each.strip())


def not_set(tasks: list[Task]) -> list[str]:
    if not tasks:
        return []
    text = ("These tasks are not part of this assignment. Their functions call `notWritten` too, "
            "and you can leave them so. The game stops where it needs one of them.")
    items = [f"- Task {task.name}: {task.title}" for task in tasks]
    return ["## Tasks that are not set\n", textwrap.fill(text, 100) + "\n", *items, ""]


def assignment_sheet(handout: Course, left_out: list[Task]) -> str:
    """`handout` has the stubs, and none of the hidden tests."""
    *others, last = (f"`{name}`" for name in handout.layout.sources)
    introduction = INTRODUCTION.read_text(encoding="utf-8").replace(
        "{rule}", PARTIAL_CREDIT if handout.tasks[0].marking.partial_credit else ALL_OR_NOTHING
    ).replace("{files}", f"{', '.join(others)} and {last}")
    sections = [section(handout, task) for task in handout.tasks]
    return "\n".join([introduction, *sections, *not_set(left_out)])
