"""Marks a task that asks for tests, on the branches that the student's own tests take."""

from __future__ import annotations

import re
import shutil
from fractions import Fraction

from teaching.grader import gcovr_report
from teaching.grader.build import Build
from teaching.grader.builder import CompileError, setting
from teaching.grader.processes import run_limited
from teaching.grader.results import Line, NotGraded, Result
from teaching.grader.running import SLOW_SECONDS, run_test
from teaching.grader.tasks import Task
from teaching.grader.work import own_tests

MOST_TESTS = 300
MOST_TIMED_OUT = 3


def counted_lines(build: Build, given: list[str]) -> tuple[list[gcovr_report.Line], list[Result]]:
    """And what went wrong. Each test has a process of its own, so a crash loses only its counts."""
    builder, work, folder = build.builder, build.mended, build.folder
    faults: list[Result] = []
    counted = folder / "counted"
    shutil.rmtree(counted, ignore_errors=True)
    objects = [builder.compile_own(name, work, folder, counted=True).object
               for name in build.compiled]
    program = build.linked(given + objects, "own-tests", [], "--coverage").path
    tests = builder.tests_in(program)[:MOST_TESTS]
    for counts in counted.glob("*.gcda"):
        counts.unlink()
    for test in tests:
        if sum("endless" in each.text for each in faults) < MOST_TIMED_OUT:
            result = run_test(builder, program, test, SLOW_SECONDS, writable=[counted])
            faults += [Result("", "coverage", f"Your test {test} does not count. {result.text}")
                       ] * (result.kind not in ("", "check", "leak"))
    command = gcovr_report.gcovr_command(setting("GRADER_CXX", "c++"), "counted", "-", builder.root)
    finish = run_limited(command, 60, folder=folder, largest_file=1 << 25, most_output=1 << 25,
                         sandbox=builder.confined(folder, [builder.root, folder], [counted]))
    report = re.search(r"(?s)<coverage .*</coverage>", finish.output)
    if finish.status != 0 or not report:
        raise NotGraded(f"gcovr could not read the counts: {finish.output[-200:]}")
    return gcovr_report.lines_in(report[0], folder), faults


def coverage_for(build: Build, task: Task) -> tuple[Fraction, list[Result]]:
    """The share of what the task asks for, and what the student is to know if that is not all."""
    if not own_tests(build.work):
        return Fraction(0), [Result("", "unwritten", "You have no tests of your own yet. Write "
                                                     "them in a file such as tests/my_test.cpp.")]
    objects, faults = build.builder.plain_objects(), []
    for name in own_tests(build.work):
        try:
            objects.append(build.builder.compile_own(name, build.mended, build.folder).object)
        except CompileError as error:
            said = re.search(r".*error.*|$", str(error))
            faults.append(Result("", "coverage", f"{name} does not compile: {said and said[0]}"))
    share, results = coverage_by(build, task, objects)
    return share, results if share == 1 else faults + results


def coverage_by(build: Build, task: Task, tests: list[str]) -> tuple[Fraction, list[Result]]:
    """`tests` are their objects."""
    if not shutil.which("gcovr"):
        raise NotGraded(f"Task {task.name} is measured with gcovr. Install it: make setup")
    lines, faults = counted_lines(build, tests)
    functions = build.functions_of(task)
    lines = [each for each in lines if build.function_at(each.file, each.number) in functions]
    # clang does not mark the branches that it adds itself.
    by_lines = gcovr_report.is_clang(setting("GRADER_CXX", "c++")) or not any(
        each.branches for each in lines)
    counts = [(each.ran, 1) if by_lines else (each.branches_taken, each.branches) for each in lines]
    taken, total = sum(each for each, _ in counts), sum(each for _, each in counts)
    share = min(Fraction(taken, max(total, 1)) / task.coverage, Fraction(1))
    missed = [Line("missed", line.file, line.number, build.function_at(line.file, line.number))
              for line, (some, every) in zip(lines, counts) if some < every]
    text = (f"Your tests reach {taken} of the {total} {'lines' if by_lines else 'branches'} in "
            f"{', '.join(task.covers)} and their helpers, and {task.coverage * 100}% earns all the "
            "points. `make coverage` shows each one.")
    faults.append(Result("", "coverage", text, missed[:3]))
    return share, [Result("")] if share == 1 else faults
