"""Marks a task that asks for tests, on the branches that the student's own tests take."""

from __future__ import annotations

import re
import shutil
from fractions import Fraction
from pathlib import Path
from typing import Collection, NamedTuple

from teaching.common.compiler import CompileError, first_error, is_clang
from teaching.common.errors import Refusal
from teaching.common.processes import run_limited
from teaching.faults.catalogue import Kind
from teaching.grader.built_work import BuiltWork
from teaching.grader.code_checks import undefined_functions
from teaching.grader.gcovr_report import CountedLine, gcovr_command, lines_in
from teaching.grader.results import Coverage, Line, Result, Shortfall
from teaching.grader.running_tests import SECONDS, SLOW_SECONDS, result_of, run_process
from teaching.grader.tasks import Task
from teaching.grader.work import own_tests

COUNTED = "counted"  # the folder of the objects that count, and of their counts
MOST_TESTS = 300
MOST_TIMED_OUT = 3  # After that, the others get only the time of a quick test.
COUNTING_TROUBLE = re.compile(r"^(libgcov )?profiling( error)?:.*", re.M)


class Covered(NamedTuple):
    share: Fraction  # of what the task asks for
    results: list[Result]  # what the student is to know; the last sums it up


class Reach(NamedTuple):
    unit: str
    reached: int
    total: int
    missed: list[CountedLine]


def coverage_for(built: BuiltWork, task: Task) -> Covered:
    if not own_tests(built.work):
        text = "You have no tests of your own yet. Write them in a file such as tests/my_test.cpp."
        return Covered(Fraction(0), [Result("", Shortfall.UNWRITTEN, text)])
    tests = built.builder.plain_objects()
    errors = []
    for name in own_tests(built.work):
        try:
            tests.append(built.builder.compile_own(name, built.mended, built.folder).object)
        except CompileError as error:
            text = f"{name} does not compile: {first_error(str(error)).message}"
            errors.append(Result("", Shortfall.COVERAGE, text))
    covered = better_coverage(built, task, tests)
    if covered.share == 1:
        return covered
    return Covered(covered.share, errors + covered.results)


def better_coverage(built: BuiltWork, task: Task, tests: list[str]) -> Covered:
    """A slip in another task may cost here, so the solution's functions get a try too."""
    as_handed_in = coverage_by(built, task, tests)
    if as_handed_in.share == 1 or not built.builder.has_solution:
        return as_handed_in
    others = {symbol.name for symbol in built.solution_functions} - set(built.functions_of(task))
    alone = coverage_by(built, task, tests, others)
    if alone.share > as_handed_in.share:
        return alone
    return as_handed_in


def coverage_by(built: BuiltWork, task: Task, tests: list[str], replaced: Collection[str] = ()
                ) -> Covered:
    """`tests` are their objects. The functions that are `replaced` are the solution's."""
    if not shutil.which("gcovr"):
        raise Refusal(f"Task {task.name} is measured with gcovr. Install it: make setup")
    uncounted = run_own_tests(built, counting_program(built, tests, replaced))
    lines = read_counts(built)
    require_measured(built, task, lines)
    reach = reach_for(built, task, lines)
    share = Fraction(reach.reached, max(reach.total, 1)) / task.coverage
    if share >= 1:
        return Covered(Fraction(1), [Result("")])
    return Covered(share, [*uncounted, shortfall_of(built, task, reach)])


def counting_program(built: BuiltWork, tests: list[str], replaced: Collection[str]) -> Path:
    shutil.rmtree(built.folder / COUNTED, ignore_errors=True)
    objects = []
    for name in built.compiled:
        compiled = built.builder.compile_own(name, built.mended, built.folder, counted=True)
        objects.append(compiled.object)
    objects = built.completed(objects, "own-tests", replaced)
    return built.linked(tests + objects, "own-tests", [], "--coverage").path


def run_own_tests(built: BuiltWork, program: Path) -> list[Result]:
    """Returns those that do not count. Each has a process, so a crash loses only its own counts."""
    counted = built.folder / COUNTED
    tests = built.builder.tests_in(program)
    if own_tests(built.work) and len(tests) > MOST_TESTS:  # A course's may be any number.
        raise Refusal(f"It has over {MOST_TESTS} tests of its own. Hand in fewer.")
    for counts in counted.glob("*.gcda"):
        counts.unlink()
    uncounted = []
    timed_out = 0
    for test in tests:
        seconds = SLOW_SECONDS if timed_out < MOST_TIMED_OUT else SECONDS
        result = result_of(run_process(built.builder, program, test, seconds, writable=[counted]))
        if trouble := COUNTING_TROUBLE.search(result.printed):
            raise Refusal(f"The counts for coverage could not be written: {trouble[0][-200:]}. "
                          "Mend that, and try again.")
        if result.kind is Shortfall.OUT_OF_TIME:
            timed_out += 1
        ran_to_its_end = result.passed or result.kind in (Shortfall.CHECK, Kind.LEAK)
        if not ran_to_its_end:
            text = f"Your test {test} does not count. {result.text}"
            uncounted.append(Result("", Shortfall.COVERAGE, text))
    return uncounted


def read_counts(built: BuiltWork) -> list[CountedLine]:
    builder = built.builder
    folder = built.folder
    command = gcovr_command(builder.toolchain.compiler, COUNTED, "-", builder.root)
    # gcov writes its files where the sources are.
    sandbox = builder.confined(folder, [builder.root], [folder, folder / COUNTED])
    finish = run_limited(command, 60, folder=folder, largest_file=1 << 25, most_output=1 << 25,
                         sandbox=sandbox)
    report = re.search(r"(?s)<coverage .*</coverage>", finish.output)
    if finish.status != 0 or not report:
        raise Refusal(f"gcovr could not read the counts: {finish.output[-200:]}")
    return lines_in(report[0], folder)


def require_measured(built: BuiltWork, task: Task, lines: list[CountedLine]) -> None:
    """Where gcov fails, gcovr only warns, and leaves the file out."""
    measured = {built.function_at(line.file, line.number) for line in lines}
    unusable = undefined_functions(built, task) + [problem.function for problem in built.problems]
    for name in task.covers:
        if name not in measured and name not in unusable:
            raise Refusal(f"Task {task.name} could not be measured: gcovr has no counts for "
                          f"{name}. It has to be defined in a .cpp file, and gcov has to match "
                          "the compiler.")


def reach_for(built: BuiltWork, task: Task, all_lines: list[CountedLine]) -> Reach:
    functions = built.functions_of(task)
    lines = [line for line in all_lines if built.function_at(line.file, line.number) in functions]
    branches = sum(line.branches for line in lines)
    # clang does not mark the branches that it adds itself.
    if branches == 0 or is_clang(built.builder.toolchain.compiler):
        missed = [line for line in lines if not line.ran]
        return Reach("lines", len(lines) - len(missed), len(lines), missed)
    missed = [line for line in lines if line.branches_taken < line.branches]
    return Reach("branches", sum(line.branches_taken for line in lines), branches, missed)


def shortfall_of(built: BuiltWork, task: Task, reach: Reach) -> Result:
    text = (f"Your tests reach {reach.reached} of the {reach.total} {reach.unit} in "
            f"{', '.join(task.covers)} and their helpers, and {task.coverage * 100}% earns all the "
            "points. `make coverage` says what to test next.")
    lines = []
    for missed in reach.missed[:3]:
        function = built.function_at(missed.file, missed.number)
        lines.append(Line(missed.file, missed.number, function, Coverage.MISSED))
    return Result("", Shortfall.COVERAGE, text, lines)
