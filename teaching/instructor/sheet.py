"""Writes ASSIGNMENT.md from tasks.ini, the comments in the headers, and the tests."""

from __future__ import annotations

import re
import sys
import textwrap
from pathlib import Path

from teaching.grader.builder import MODEL_TESTS
from teaching.grader.cpp import comment_start, test_lines
from teaching.grader.tasks import STUDENT_FILES, TASKS_FILE, Task

INTRODUCTION = Path(__file__).with_name("introduction.md")
ALL_OR_NOTHING = """\
A task earns its points when all its tests pass. It waits until the tasks that it needs have
  passed."""
PARTIAL_CREDIT = """\
Each test earns its share of its task. A function that is empty or does not compile earns nothing,
  and the others are still marked.
- In `make grade`, a task fails if one that it needs is broken. Your instructor's grader also tries
  each task with right versions of the others, so there a slip costs only once."""


def declarations(function: str) -> tuple[str, list[str]]:
    """The file to edit, and each declaration of the function under its comment."""
    owner, _, name = function.rpartition("::")
    for file in STUDENT_FILES:
        header = Path(file).with_suffix(".hpp").read_text(encoding="utf-8")
        body = re.search(rf"^class {owner} \{{.*?^\}};", header, re.M | re.S) if owner else None
        scope = body[0] if body else "" if owner else header
        found = re.finditer(rf"^ *(?:[\w:<>&* ]*[ &*])?{re.escape(name)}\((?!.*= default).*;$",
                            scope, re.M)
        texts = [textwrap.dedent(scope[comment_start(scope, each.start()):each.end()])
                 for each in found]
        if texts:
            return file, texts
    sys.exit(f"{TASKS_FILE}: no header declares {function}. Take it out of its task.")


def contracts(functions: list[str]) -> str:
    by_file: dict[str, list[str]] = {}
    for function in functions:
        file, texts = declarations(function)
        by_file.setdefault(f"`{function.split('::')[0]}`, in {file}", []).extend(texts)
    return "\n".join(f"Members of {place}:\n\n```cpp\n" + "\n\n".join(texts) + "\n```\n"
                     for place, texts in by_file.items())


def example_of(task: Task) -> str:
    for file in MODEL_TESTS:
        if lines := test_lines(Path(file).read_text(encoding="utf-8"), task.example):
            code = textwrap.dedent("\n".join(lines.values()))
            return f"For example, the test `{task.example}`:\n\n```cpp\n{code}\n```\n"
    sys.exit(f"{TASKS_FILE}, task [{task.number}]: there is no test {task.example!r} to be its "
             "example. Give a full name, or leave `example` out.")


def section(task: Task) -> str:
    needs = f" It needs task {' and task '.join(map(str, task.needs))}." if task.needs else ""
    if task.structure:
        needs += (f" If a standard container, such as a vector, stands in for the list, it loses "
                  f"{task.structure * 100}% of its points.")
    parts = [f"## Task {task.number}: {task.title}\n", f"{task.points} points.{needs}\n",
             task.about + "\n"]
    if task.diagram:
        parts.append("```\n" + "\n".join(task.diagram) + "\n```\n")
    parts.append(contracts(task.functions))
    if task.helpers:
        parts += ["You may write and call this private helper, or leave its stub as it is.\n",
                  contracts(task.helpers)]
    if task.example:
        parts.append(example_of(task))
    return "\n".join(parts)


def assignment_sheet(tasks: list[Task]) -> str:
    rule = PARTIAL_CREDIT if tasks[0].marking.partial_credit else ALL_OR_NOTHING
    introduction = INTRODUCTION.read_text(encoding="utf-8").replace("{rule}", rule)
    return "\n".join([introduction, *map(section, tasks)])
