"""Marks a task that asks for tests: on the solution's branches they take, and the bugs they catch.

A handout has no solution. There they are measured on the student's own code, for no points.
"""

from __future__ import annotations

import shutil
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from teaching.common.compiler import CompileError
from teaching.common.cpp_functions import function_on_line
from teaching.common.errors import Refusal
from teaching.common.text import listed
from teaching.coverage.counts import CountedLine
from teaching.grader.broken_functions import complaint_in
from teaching.grader.built_work import BuiltWork
from teaching.grader.compiled_tests import Builder
from teaching.grader.header_functions import functions_in_headers
from teaching.grader.marking_rule import Mark
from teaching.grader.own_tests import OwnTests, Passing
from teaching.grader.planted_bugs import BUGS_OF_TASKS, PlantedBug, planted_bugs_in, with_bug
from teaching.grader.results import Coverage, Line, Result, Shortfall
from teaching.grader.tasks import Task
from teaching.grader.tested_functions import functions_to_test
from teaching.grader.work import Work, headers_of, own_tests

MOST_TESTS = 300
MOST_FAILURES_TOLD = 5
NO_TESTS = "You have no tests of your own yet. Write them in a file such as tests/my_test.cpp."


class BrokenBug(Refusal):
    def __init__(self, name: str, complaint: str) -> None:
        super().__init__("Its own tests compile with the solution, but not with one of the planted "
                         "bugs. Have that task marked by hand.")
        self.name = name
        self.complaint = complaint  # It may quote the solution.


class Reach(NamedTuple):
    unit: str
    reached: int
    total: int
    missed: list[Line]

    def share_for(self, task: Task) -> Fraction:
        return min(Fraction(self.reached, self.total) / task.coverage, Fraction(1))

    def __str__(self) -> str:
        return f"{self.reached} of {self.total} {self.unit}"


class Trial(NamedTuple):
    """Of some tests on one model."""

    complaints: dict[str, str]  # the compiler's, by file
    failures: list[Result]  # of the tests that do not count
    reach: Reach
    survivors: list[PlantedBug]


# ---- Trying the tests ----

def bugs_of(task: Task, builder: Builder) -> list[PlantedBug]:
    if not task.bugs:
        return []
    bugs = planted_bugs_in(builder.root / BUGS_OF_TASKS)
    return [bugs[name] for name in task.bugs]


def try_tests(builder: Builder, task: Task, tasks: list[Task], files: Work, model: Work,
              folder: Path, most_tests: int | None = MOST_TESTS) -> Trial:
    """`files` are the tests and their headers."""
    if not shutil.which("gcovr"):
        raise Refusal(f"Task {task.name} is measured with gcovr. Install it: make setup")
    tests = OwnTests(builder, files, folder)
    complaints = tests.set_aside_broken(model)
    passing = Passing([], [])
    if tests.sources:
        program = tests.program_with(model)
        names = builder.tests_in(program)
        if most_tests and len(names) > most_tests:
            raise Refusal(f"It has over {most_tests} tests of its own. Hand in fewer.")
        passing = tests.passing_on(program, names)
    survivors = [bug for bug in bugs_of(task, builder) if not is_caught(bug, tests, model, passing)]
    functions = functions_to_test(task, tasks, model)
    in_headers = any(each.name in functions for each in functions_in_headers(headers_of(model)))
    lines = tests.lines_reached_in(model, passing.batches, in_headers)
    return Trial(complaints, passing.failures, reach_in(lines, functions, model, task), survivors)


def is_caught(bug: PlantedBug, tests: OwnTests, model: Work, passing: Passing) -> bool:
    try:
        return tests.notice_a_bug_in(with_bug(bug, model), passing.batches)
    except CompileError as error:
        raise BrokenBug(bug.name, complaint_in(str(error)))


def reach_in(all_lines: list[CountedLine], functions: list[str], model: Work, task: Task) -> Reach:
    lines = []
    missed = []
    measured = set()
    for line in all_lines:
        function = function_on_line(model.get(line.file, ""), line.number)
        if not function or function.name not in functions:
            continue
        lines.append(line)
        measured.add(function.name)
        if not line.ran or line.ran_but_not_every_way:
            missed.append(Line(line.file, line.number, function.name, Coverage.MISSED))
    for name in task.covers:  # Where gcov fails, gcovr only warns, and leaves the file out.
        if name not in measured:
            raise Refusal(f"Task {task.name} could not be measured: gcovr has no counts for "
                          f"{name}. See that gcov matches the compiler.")
    if branches := sum(line.branches for line in lines):
        return Reach("branches", sum(line.branches_taken for line in lines), branches, missed)
    return Reach("lines", len([line for line in lines if line.ran]), len(lines), missed)


# ---- The mark ----

def mark_own_tests(built: BuiltWork, task: Task, unusable: list[Result]) -> Mark:
    """`unusable` are the faults of the student's own versions of the functions to be tested."""
    comes_later = not built.builder.has_solution
    if not own_tests(built.work):
        return Mark(task, [Result("", Shortfall.UNWRITTEN, NO_TESTS)], written=Fraction(0),
                    comes_later=comes_later)
    if not comes_later:
        return mark_on_solution(built, task)
    if unusable:
        return Mark(task, unusable, comes_later=True, summary="not measured")
    return mark_on_own_code(built, task)


def mark_on_solution(built: BuiltWork, task: Task) -> Mark:
    trial = try_tests(built.builder, task, built.tasks, tests_in_work(built),
                      built.builder.solution, built.folder)
    share = trial.reach.share_for(task)
    summary = f"took {trial.reach}"
    text = on_reach(trial.reach, task, "the solution's")
    if task.bugs:
        caught = len(task.bugs) - len(trial.survivors)
        share = (share + Fraction(caught, len(task.bugs))) / 2
        summary += f", caught {caught} of {len(task.bugs)} bugs"
        text += f" They catch {caught} of the {len(task.bugs)} bugs that were planted."
    if trial.survivors:
        text += " These got through:"
    result = Result("")
    if share < 1:
        result = Result("", Shortfall.OWN_TESTS, text,
                        items=[bug.symptom for bug in trial.survivors])
    return Mark(task, [result], works_together=True, earned_by_tests=share, summary=summary,
                notes=notes_on(trial, "the solution"))


def mark_on_own_code(built: BuiltWork, task: Task) -> Mark:
    model = headers_of(built.mended)
    model.update({name: built.mended[name] for name in built.compiled})
    trial = try_tests(built.builder, task, built.tasks, tests_in_work(built), model, built.folder)
    result = Result("")
    if trial.reach.share_for(task) < 1:
        text = f"{on_reach(trial.reach, task, 'your')} `make coverage` says what to test next."
        result = Result("", Shortfall.OWN_TESTS, text, trial.reach.missed[:3])
    return Mark(task, [result], works_together=True, comes_later=True,
                summary=f"your code: {trial.reach}", notes=notes_on(trial, "your own code"))


def tests_in_work(built: BuiltWork) -> Work:
    """And those of its headers that are not the model's."""
    files = {name: built.work[name] for name in own_tests(built.work)}
    for name, text in headers_of(built.work).items():
        if name not in built.builder.layout.model:
            files[name] = text
    return files


def on_reach(reach: Reach, task: Task, whose: str) -> str:
    return (f"Your tests take {reach} in {whose} {listed(task.covers)} and their helpers, and "
            f"{task.coverage * 100}% is asked for.")


def notes_on(trial: Trial, model: str) -> list[str]:
    notes = []
    for name, complaint in trial.complaints.items():
        notes.append(f"{name} does not compile with {model}, so it does not count: {complaint}")
    for failure in trial.failures[:MOST_FAILURES_TOLD]:
        cause = failure.text
        if failure.failed_check:
            cause = " ".join(str(failure.plain_check).split())
        notes.append(f"Your test {failure.test} fails on {model}, so it does not count. {cause}")
    if more := [failure.test for failure in trial.failures[MOST_FAILURES_TOLD:]]:
        notes.append(f"These fail on {model} too: {', '.join(more)}.")
    return notes
