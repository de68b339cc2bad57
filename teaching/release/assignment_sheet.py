"""Writes ASSIGNMENT.md from tasks.ini, the comments in the headers, and the tests."""

from __future__ import annotations

import re
import textwrap
from pathlib import Path

from teaching.common.cpp_tests import test_lines
from teaching.common.text import counted, listed, wrapped
from teaching.grader.tasks import Marking, Task
from teaching.release.contracts import contracts_of, is_member
from teaching.release.course import Course
from teaching.release.overloads import overloads_set
from teaching.release.stubs import is_called

TEXTS = Path(__file__).with_name("sheet")
TITLE = re.compile(r"#(?!#)|.*\n=+$", re.M)  # in either of Markdown's forms
ALL_OR_NOTHING = """\
A task earns its points when all its tests pass. It waits until the tasks that it needs have
  passed."""
PARTIAL_CREDIT = """\
Each test earns its share of its task. A function that is empty or does not compile earns nothing,
  and the others are still marked.
- In `make grade`, a task fails if one that it needs is broken. Your instructor's grader also tries
  each task with right versions of the others, so there a slip costs only once, and a wrong function
  no more than its own share of its task."""


def assignment_sheet(handout: Course, left_out: list[Task]) -> str:
    """`handout` has the stubs, and none of the hidden tests."""
    parts = [opening(handout), introduction(handout)]
    parts += [section(handout, task) for task in handout.tasks]
    if left_out:
        parts.append(on_tasks_not_set(left_out))
    return "\n".join(parts)


def paragraph(text: str) -> str:
    return "\n".join(wrapped(text, 100)) + "\n"


def code_block(code: str, language: str = "") -> str:
    return f"```{language}\n{code}\n```\n"


def text_called(name: str) -> str:
    return (TEXTS / f"{name}.md").read_text(encoding="utf-8")


def opening(course: Course) -> str:
    """With the title."""
    own = course.introduction.strip()
    if TITLE.match(own):
        return f"{own}\n"
    if not own and not course.is_lab:
        return text_called("game_opening")
    return f"# The assignment\n\n{own}".strip() + "\n"


def introduction(course: Course) -> str:
    rule = marking_rule(course.tasks[0].marking)
    rules = text_called("rules").replace("{rule}", rule).replace("{files}", on_files(course))
    tests = [test for task in course.tasks for test in task.tests] or ["Suite.Name"]
    text = text_called("lab" if course.is_lab else "game")
    text = text.replace("{test}", tests[0]).replace("{first_task}", course.tasks[0].name)
    return text.replace("{rules}", rules)


def marking_rule(marking: Marking) -> str:
    if not marking.partial_credit:
        return ALL_OR_NOTHING
    if not marking.together:
        return PARTIAL_CREDIT
    return (f"{PARTIAL_CREDIT} Only {marking.together * 100}% of each task's points are for "
            "passing with\n  all your own functions.")


def on_files(course: Course) -> str:
    names = [f"`{name}`" for name in course.files_to_write_in]
    if not names:
        return "Hand in only the files of your own tests."
    text = f"Write in {listed(names)}, and hand in only {'that' if len(names) == 1 else 'those'}."
    if any(task.covers for task in course.tasks):
        text = f"Write in {listed(names)}. Hand in only that work, and your own tests."
    return (f"{text}\n  You may add includes, helpers and headers of your own; then hand in each "
            "header that you have changed or\n  added too. Keep the data members and the "
            "declarations that are there, under their names.")


def section(course: Course, task: Task) -> str:
    parts = [f"## Task {task.name}: {task.title}\n", terms_of(task), task.section["about"] + "\n"]
    # In tasks.ini, each line of a diagram starts with a bar and a space.
    if diagram := [line[2:] for line in task.section["diagram"].split("\n") if line]:
        parts.append(code_block("\n".join(diagram)))
    parts.append(on_functions(course, task, task.functions))
    for helper in task.helpers:
        parts.append(on_helper(course, helper))
        parts.append(on_functions(course, task, [helper]))
    if task.covers:
        parts.append(on_functions(course, task, declared(course, task)))
    if task.section["example"]:
        parts.append(example_of(course, task))
    return "\n".join(part for part in parts if part.strip())


def terms_of(task: Task) -> str:
    terms = f"{task.points} points."
    if task.needs:
        terms += f" It needs task {' and task '.join(task.needs)}."
    if task.structure:
        terms += (" If a standard container, such as a vector, stands in for the nodes, it loses "
                  f"{task.structure * 100}% of its points.")
    if task.hidden_tests:
        more_tests = counted(len(task.hidden_tests), "more test")
        terms += f" Your instructor also runs {more_tests}, which you do not have."
    if task.covers:
        terms += on_own_tests(task)
    return paragraph(terms)


def on_own_tests(task: Task) -> str:
    functions = listed([f"`{name}`" for name in task.covers])
    branches = f"taking {task.coverage * 100}% of the branches in its {functions}, with any helpers"
    points = f"They earn the points by {branches}."
    if task.bugs:
        points = (f"Half the points are for {branches}. The other half are for catching "
                  f"{counted(len(task.bugs), 'bug')} planted there, one at a time: a bug is caught "
                  "if a test fails.")
    return (f" Hand in tests of your own. They are run on your instructor's solution. {points} A "
            "test that fails on the solution counts for nothing, so check only what the contracts "
            "promise. `make grade` shows the branches that they take in your own code, and the "
            "mark comes later.")


def on_functions(course: Course, task: Task, functions: list[str]) -> str:
    """Their contracts, under the places in which they are to be written."""
    by_place: dict[str, list[str]] = {}
    for function in functions:
        contracts = contracts_of(course, function, task)
        if not contracts:
            task.section.refuse("functions", f"no header declares {function}; declare it in one, "
                                             "under a comment that says what it does")
        by_place.setdefault(place_of(course, function, task), []).extend(contracts)
    parts = []
    for place, contracts in by_place.items():
        parts.append(f"{place}:\n\n" + code_block("\n\n".join(contracts), "cpp"))
    return "\n".join(parts)


def declared(course: Course, task: Task) -> list[str]:
    """Of the functions that it asks tests for."""
    return [function for function in task.covers if contracts_of(course, function, task)]


def place_of(course: Course, function: str, task: Task) -> str:
    overloads = overloads_set(function, task, course)
    files = listed(list(dict.fromkeys(overload.file for overload in overloads)))
    if is_member(overloads[0].definition, course):
        return f"Members of `{function.rpartition('::')[0]}`, in {files}"
    return f"In {files}"


def on_helper(course: Course, helper: str) -> str:
    if is_called(helper, [course.text(name) for name in course.layout.model]):
        return "Supplied code calls this helper, so write it too.\n"
    return "You may write and call this helper, or leave its stub as it is.\n"


def example_of(course: Course, task: Task) -> str:
    example = task.section["example"]
    for file in course.layout.tests:
        if lines := test_lines(course.text(file), example):
            code = textwrap.dedent("\n".join(lines.values()))
            return f"For example, the test `{example}`:\n\n" + code_block(code, "cpp")
    task.section.refuse("example", f"the students have no test {example!r}; give the full name of "
                                   "one that is not hidden, or leave `example` out")


def on_tasks_not_set(tasks: list[Task]) -> str:
    text = ("These tasks are not part of this assignment. Their functions call `notWritten` too, "
            "and you can leave them so. A program stops where it needs one of them.")
    items = "".join(f"- Task {task.name}: {task.title}\n" for task in tasks)
    return f"## Tasks that are not set\n\n{paragraph(text)}\n{items}"
