"""Which of a task's failures is told first: the one that is easiest to follow."""

from __future__ import annotations

import re
from typing import NamedTuple

from teaching.common.cpp_names import unqualified
from teaching.common.cpp_source import only_code
from teaching.common.cpp_tests import test_lines
from teaching.grader.compiled_tests import Builder
from teaching.grader.results import Result
from teaching.grader.tasks import Task

CHECK = re.compile(r"\b(EXPECT|ASSERT)_")
TEXT = re.compile(r'"(?:[^"\\]|\\.)*"')
COUNT = re.compile(r"\b\d{2,9}")  # A single digit is seldom one.
LOOP = re.compile(r"\b(for|while|do)\b")
SIZE_OF_A_LOOP = 10


class TestSource(NamedTuple):
    file: str
    lines: dict[int, str]  # of its body, by number

    def own_line(self, number: int) -> int:
        """0 for a line outside its body, as that of a check in a helper is."""
        if number in self.lines:
            return number
        return 0


def text_of_tests(name: str, builder: Builder) -> str:
    return (builder.root / name).read_text(encoding="utf-8")


def source_of(test: str, builder: Builder) -> TestSource:
    """It has no lines if the test is in none of the files."""
    for name in builder.tests:
        if lines := test_lines(text_of_tests(name, builder), test):
            return TestSource(name, lines)
    return TestSource("", {})


def size_of(lines: list[str]) -> int:
    """A test grows by each line and loop, and by the texts and counts that it starts from."""
    size = len(lines)
    for line in lines:
        code = only_code(line)
        size += SIZE_OF_A_LOOP * len(LOOP.findall(code))
        if not CHECK.search(code):
            size += sum(len(text) - 2 for text in TEXT.findall(line))
            size += sum(map(int, COUNT.findall(code)))
    return size


def difficulty_of(result: Result, task: Task, builder: Builder) -> tuple[int, ...]:
    """Of following the test as far as it ran. The earlier numbers decide first.

    The fewer of the task's functions it names, the less doubt there is which of them is wrong.
    One that names none may reach them all.
    """
    source = source_of(result.test, builder)
    last = source.own_line(result.check_line) or max(source.lines, default=0)
    run = [text for number, text in source.lines.items() if number <= last]
    text = "\n".join(run)
    foreign = {character for character in text if not character.isascii()}
    names = {unqualified(function) for function in task.marked_functions}
    named = [name for name in names if re.search(rf"\b{re.escape(name)}", only_code(text))]
    return bool(foreign), len(named or names), len(foreign), size_of(run)


def in_order_of_telling(failures: list[Result], task: Task, builder: Builder) -> list[Result]:
    """What is wrong with the code itself, then the tests from easy to hard.

    Tests that are hidden, or that run into a stub, come last in their own order.
    """
    of_the_code = []
    tests = []
    others = []
    for result in failures:
        if not result.test:
            of_the_code.append(result)
        elif result.is_hidden or result.is_about_a_stub:
            others.append(result)
        else:
            tests.append(result)
    tests.sort(key=lambda result: difficulty_of(result, task, builder))
    return of_the_code + tests + others
