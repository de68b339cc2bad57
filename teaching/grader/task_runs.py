"""Grades one piece of work: for each task, the better of two runs."""

from __future__ import annotations

import re
from collections import Counter
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from fractions import Fraction
from pathlib import Path

from teaching.common.writing import explained
from teaching.memory.source_lines import bare_name
from teaching.grader.built_work import Build
from teaching.grader.tests_builder import Builder, CompileError
from teaching.grader.tests_task import coverage_for
from teaching.grader.marking_rule import Mark, award_points, named
from teaching.grader.broken_functions import count_definitions
from teaching.grader.results import Line, NotGraded, Result
from teaching.grader.running_tests import SECONDS, SLOW_SECONDS, run_test
from teaching.grader.tasks import Task
from teaching.grader.work import Work

PRINTING = r"\b(cout|cerr|clog|f?printf|puts)\b"
BRIEFLY = {"check": "A check failed.", "unwritten": "It needs a function that is not written."}


@dataclass
class Grade:
    build: Build
    marks: list[Mark]
    notes: list[str] = field(default_factory=list)  # on what costs no points

    @property
    def score(self) -> int:
        return sum(mark.points for mark in self.marks)

    @property
    def failures(self) -> list[tuple[Mark | None, Result]]:
        """Compile errors come first, then the tasks that have been started, then the rest."""
        found: list[tuple[Mark | None, Result]] = [
            (mark, each) for mark in self.marks for each in mark.failures]
        told = [each.lines for _, each in found]
        found += [(None, each) for each in self.build.problems
                  if each.kind == "compile" and each.lines not in told]
        return sorted(found, key=lambda each: (each[1].kind != "compile",
                                               bool(each[0] and not each[0].written)))


def seconds_for(task: Task, test: str) -> float:
    return SLOW_SECONDS if test in task.slow_tests else SECONDS


class Grading:
    def __init__(self, build: Build, pool: Executor) -> None:
        self.build, self.builder, self.pool = build, build.builder, pool
        self.has_errors = any(each.kind == "compile" for each in build.problems)

    def batches_of(self, task: Task) -> list[list[str]]:
        """Starting a process costs more than a test does, so the quick ones first try together."""
        tests = task.tests + task.hidden_tests
        batches = [[each] for each in tests if each in task.slow_tests]
        return batches + list(filter(None, [[each for each in tests if [each] not in batches]]))

    def run_batch(self, task: Task, program: Path, tests: list[str]) -> Result:
        return run_test(self.builder, program, ":".join(tests), seconds_for(task, tests[0]))

    def run(self, task: Task, is_alone: bool, batches: list[list[str]]) -> list[Result]:
        program = self.build.program(task if is_alone else None).path
        return list(self.pool.map(lambda tests: self.run_batch(task, program, tests), batches))

    def one_by_one(self, task: Task, is_alone: bool, tried: list[Result]) -> list[Result]:
        """A result for each test, from those of the batches."""
        again = [[test] for each in tried if not each.passed and ":" in each.test
                 for test in each.test.split(":")]
        results = {test: replace(it, test=test) for it in tried for test in it.test.split(":")}
        results.update((each.test, each) for each in self.run(task, is_alone, again))
        return [results[test] for test in task.tests + task.hidden_tests]

    def faults_in_code(self, task: Task) -> list[Result]:
        """What fails without a test being run."""
        build, functions = self.build, self.build.functions_of(task)
        faults = [each for each in build.problems if each.lines[0].function in functions]
        faults += [Result("", "unwritten", f"{name} has no definition.", [Line("", "", 0, name)])
                   for name in build.undefined(task)]
        faults += [replace(each, kind="no return", text=f"{each.lines[0].function} can end without "
                           f"a return. The compiler warns: {each.text}.") for each in build.warnings
                   if each.kind == "return-type" and each.lines[0].function in functions]
        return faults + (build.containers_in(task) if task.structure else [])

    def mark(self, task: Task, failed_needs: list[str]) -> Mark:
        is_partial = task.marking.partial_credit
        can_isolate = is_partial and self.builder.has_solution
        if not is_partial and (failed_needs or self.has_errors):
            return Mark(task, waits_on=failed_needs)
        faults, functions = self.faults_in_code(task), task.functions + task.covers
        unusable = [each for each in faults if each.kind in ("unwritten", "compile")
                    and each.lines[0].function in functions]
        total = sum(count_definitions(self.build.work, name) for name in functions)
        written = Fraction(max(total - len(unusable), 0), total)
        if not written:
            return Mark(task, faults, written=written, waits_on=[] if can_isolate else failed_needs)
        if task.covers:
            covered, results = coverage_for(self.build, task)
            return Mark(task, unusable + results, False, True, written, covered=covered)

        batches = self.batches_of(task)
        runs = {False: self.run(task, False, batches)}
        works_together = all(each.passed for each in runs[False])
        if can_isolate and not works_together:
            runs[True] = self.run(task, True, batches)
            if all(each.passed for each in runs[True]):
                del runs[False]
        elif failed_needs and any(each.kind in ("loop", "unwritten") for each in runs[False]):
            return Mark(task, waits_on=failed_needs)  # Each test would only say the same.
        runs = {key: self.one_by_one(task, key, tried) for key, tried in runs.items()}
        is_alone = max(runs, key=lambda key: (sum(each.passed for each in runs[key]), key))
        results = [self.as_told(task, each) for each in runs[is_alone]]
        # A stub that a test has run into has been counted by that.
        untold = [each for each in faults if each.lines not in [other.lines for other in results]
                  or each.kind not in ("unwritten", "compile")]
        mark = Mark(task, untold + results, is_alone,
                    False in runs and all(each.passed for each in runs[False]),
                    written, may_follow=[] if can_isolate else failed_needs)
        if can_isolate and failed_needs and not all(each.passed for each in results):
            self.require_usual_members(task, failed_needs)
        if can_isolate:
            mark.functions = len(self.build.signatures_of(task))
            if mark.share_of_tests() * mark.functions < mark.functions - 1:  # Or it cannot gain.
                mark.right_functions = self.count_right_functions(task, faults)
        return mark

    def require_usual_members(self, task: Task, failed_needs: list[str]) -> None:
        """Or one slip might cost several tasks."""
        if self.build.has_other_members():
            raise NotGraded("Its classes have other data members than the handout's, so task "
                            f"{task.name} cannot be marked apart from the failure of "
                            f"{named(failed_needs)}. Mend that failure, or have it marked by hand.")

    def count_right_functions(self, task: Task, faults: list[Result]) -> int:
        """Each is right if every test passes with it, the right ones so far and the solution."""
        signatures = self.build.signatures_of(task)
        right: list[str] = []
        for signature in signatures:
            program = self.build.program_with(task, [*right, signature]).path
            if all(self.run_batch(task, program, each).passed for each in self.batches_of(task)):
                right.append(signature)
        faulty = Counter(each.lines[0].function for each in faults if each.kind != "container")
        sound = Counter(map(bare_name, signatures)) - faulty
        return sum((Counter(map(bare_name, right)) & sound).values())

    def as_told(self, task: Task, result: Result) -> Result:
        """Nothing that a hidden test holds or has caused to be printed gets past here."""
        is_hidden = result.test in task.hidden_tests
        if problem := self.problem_behind(result):
            return replace(problem, test=result.test, is_hidden=is_hidden)
        if result.passed or not is_hidden:
            return result
        return Result(result.test, result.kind, BRIEFLY.get(result.kind, result.text),
                      is_hidden=True)

    def problem_behind(self, result: Result) -> Result | None:
        """The reason for the stub that a test has run into."""
        for problem in self.build.problems if result.kind == "unwritten" else []:
            if problem.lines[0].function == result.lines[0].function != "":
                return problem
        return None


def notes_on(build: Build, marks: list[Mark]) -> list[str]:
    notes = []
    if build.has_own_main():
        where = "".join(f" at {each.file}:{each.number}"
                        for each in build.lines_with(r"\bmain\s*\(")[:1])
        notes.append(f"Your main{where} was set aside. Take it out: the game has its own.")
    if any(each.printed and each.passed for mark in marks for each in mark.results):
        lines = [f"{each.file}:{each.number}" for each in build.lines_with(PRINTING)
                 if each.function != "main"]
        where = f" See {', '.join(lines[:3])}." if lines else ""
        notes.append(f"Your code prints, and should not.{where} That costs nothing here, but it "
                     "would spoil the game's screen.")
    return notes


def grade(builder: Builder, tasks: list[Task], work: Work, folder: Path, workers: int) -> Grade:
    """The tasks name their tests, with no patterns. It builds in the folder.

    Raises NotGraded for any trouble that is not the work's.
    """
    try:
        build = Build(builder, tasks, work, folder)
        marks: dict[str, Mark] = {}
        with ThreadPoolExecutor(workers) as pool:
            grading = Grading(build, pool)
            for task in tasks:
                marks[task.name] = grading.mark(
                    task, [each for each in task.needs if not marks[each].passed])
    except CompileError as error:
        text = str(error).replace(f"{builder.root}/", "").replace(f"{folder.resolve()}/", "")
        said = re.search(r".*(error|multiple def|undefined ref).*", text)
        raise NotGraded("The tests cannot be built with this work: "
                        f"{(said[0] if said else text)[-300:]}\nIf a header was changed, "
                        "keep all that it declared. If a header of your own defines functions, "
                        "make them inline.")
    except OSError as error:
        raise NotGraded(explained(error))
    award_points(list(marks.values()))
    return Grade(build, list(marks.values()), notes_on(build, list(marks.values())))
