"""Marks a task that asks for tests, on the branches that the student's own tests take."""

from __future__ import annotations

import re
import shutil
from fractions import Fraction
from pathlib import Path
from typing import Collection

from teaching.grader import gcovr_report
from teaching.grader.built_work import Build
from teaching.grader.tests_builder import CompileError, setting
from teaching.common.processes import run_limited
from teaching.grader.results import Line, NotGraded, Result
from teaching.grader.running_tests import SECONDS, SLOW_SECONDS, result_of, run_process
from teaching.grader.tasks import Task
from teaching.grader.work import own_tests

MOST_TESTS = 300
MOST_TIMED_OUT = 3  # After that, the others get only the time of a quick test.
COUNTING_TROUBLE = re.compile(r"^(libgcov )?profiling( error)?:.*", re.M)


def run_own_tests(build: Build, program: Path, counted: Path) -> list[Result]:
    """Returns what went wrong. Each test has a process, so a crash loses only its own counts."""
    tests = build.builder.tests_in(program)
    if own_tests(build.work) and len(tests) > MOST_TESTS:  # A course's may be any number.
        raise NotGraded(f"It has over {MOST_TESTS} tests of its own. Hand in fewer.")
    for counts in counted.glob("*.gcda"):
        counts.unlink()
    faults = []
    seconds = SLOW_SECONDS
    for test in tests:
        report = run_process(build.builder, program, test, seconds, writable=[counted])
        result = result_of(report, program, test, seconds)
        if trouble := COUNTING_TROUBLE.search(result.printed):
            raise NotGraded(f"The counts for coverage could not be written: {trouble[0][-200:]}. "
                            "Mend that, and try again.")
        if result.kind not in ("", "check", "leak"):
            faults.append(result)
        if sum(each.kind == "loop" for each in faults) == MOST_TIMED_OUT:
            seconds = SECONDS
    return [Result("", "coverage", f"Your test {each.test} does not count. {each.text}")
            for each in faults]


def counted_lines(build: Build, given: list[str], replaced: Collection[str]
                  ) -> tuple[list[gcovr_report.Line], list[Result]]:
    """And what went wrong."""
    builder, work, folder = build.builder, build.mended, build.folder
    counted = folder / "counted"
    shutil.rmtree(counted, ignore_errors=True)
    objects = [builder.compile_own(name, work, folder, counted=True).object
               for name in build.compiled]
    objects = build.completed(objects, "own-tests", replaced)
    program = build.linked(given + objects, "own-tests", [], "--coverage")
    faults = run_own_tests(build, program.path, counted)
    command = gcovr_report.gcovr_command(setting("GRADER_CXX", "c++"), "counted", "-", builder.root)
    # gcov writes its files where the sources are.
    finish = run_limited(command, 60, folder=folder, largest_file=1 << 25, most_output=1 << 25,
                         sandbox=builder.confined(folder, [builder.root], [folder, counted]))
    report = re.search(r"(?s)<coverage .*</coverage>", finish.output)
    if finish.status != 0 or not report:
        raise NotGraded(f"gcovr could not read the counts: {finish.output[-200:]}")
    return gcovr_report.lines_in(report[0], folder), faults


def require_measured(build: Build, task: Task, lines: list[gcovr_report.Line]) -> None:
    """Where gcov fails, gcovr only warns, and leaves the file out."""
    measured = {build.function_at(each.file, each.number) for each in lines}
    unusable = build.undefined(task) + [each.lines[0].function for each in build.problems]
    for name in task.covers:
        if name not in measured and name not in unusable:
            raise NotGraded(f"Task {task.name} could not be measured: gcovr has no counts for "
                            f"{name}. It has to be defined in a .cpp file, and gcov has to match "
                            "the compiler.")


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
    runs = [coverage_by(build, task, objects)]
    if runs[0][0] < 1 and build.builder.has_solution:  # A slip in another task may have cost here.
        others = {each.name for each in build.solution_functions} - set(build.functions_of(task))
        runs.append(coverage_by(build, task, objects, others))
    share, results = max(runs, key=lambda run: run[0])
    return share, results if share == 1 else faults + results


def coverage_by(build: Build, task: Task, tests: list[str], replaced: Collection[str] = ()
                ) -> tuple[Fraction, list[Result]]:
    """`tests` are their objects. The functions that are `replaced` are the solution's."""
    if not shutil.which("gcovr"):
        raise NotGraded(f"Task {task.name} is measured with gcovr. Install it: make setup")
    lines, faults = counted_lines(build, tests, replaced)
    require_measured(build, task, lines)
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
