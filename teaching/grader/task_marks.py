"""Marks one task, by the best of its runs: as handed in, and among right functions."""

from __future__ import annotations

from collections import Counter
from concurrent.futures import Executor
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import Iterator, Sequence

from teaching.common.cpp_names import bare_name
from teaching.common.errors import Refusal
from teaching.common.googletest import without_parameters
from teaching.grader.built_work import BuiltWork, CannotMix
from teaching.grader.code_checks import (calls_of_undefined, count_definitions, faults_in_code,
                                         has_other_members)
from teaching.grader.marking_rule import Mark
from teaching.grader.own_tests_task import mark_own_tests
from teaching.grader.results import Result, Shortfall
from teaching.grader.task_runs import TaskRun, passes
from teaching.grader.tasks import Task, named

ON_A_MIXED_RUN = ("Task {} is marked as it ran with right versions of other tasks' functions, so "
                  "`make grade` may show other failures.")


class TaskMarker:
    def __init__(self, built: BuiltWork, task: Task, earlier: dict[str, TaskMarker], pool: Executor
                 ) -> None:
        self.built = built
        self.task = task
        self.earlier = earlier  # by their tasks' names
        self.failed_needs = [name for name in task.needs if not earlier[name].mark.passed]
        self.pool = pool
        self.can_run_alone = task.marking.partial_credit and built.builder.has_solution
        self.faults = faults_in_code(built, task)
        stubs = [fault for fault in self.faults if fault.is_about_a_stub]
        self.unusable = [fault for fault in stubs if fault.function in task.marked_functions]
        self.written = self.share_written()

    def share_written(self) -> Fraction:
        total = 0
        for name in self.task.marked_functions:
            chosen = self.task.overloads.get(name, [])
            total += len(chosen) or count_definitions(self.built.work, name)
        return Fraction(max(total - len(self.unusable), 0), total)

    @cached_property
    def mark(self) -> Mark:
        has_errors = any(problem.kind is Shortfall.COMPILE for problem in self.built.problems)
        if not self.task.marking.partial_credit and (self.failed_needs or has_errors):
            return Mark(self.task, waits_on=self.failed_needs)
        if self.task.covers:
            return mark_own_tests(self.built, self.task, self.unusable)
        if not self.written:
            return self.mark_unwritten()
        if self.can_run_alone:
            return self.mark_with_solution()
        return self.mark_as_handed_in()

    # ---- The ways to mark a task's functions ----

    def mark_unwritten(self) -> Mark:
        mark = Mark(self.task, self.faults, written=self.written)
        if not self.can_run_alone:
            mark.waits_on = self.failed_needs
        return mark

    def mark_as_handed_in(self) -> Mark:
        run = self.run()
        kinds = {result.kind for result in run.batch_results}
        if self.failed_needs and kinds & {Shortfall.OUT_OF_TIME, Shortfall.UNWRITTEN}:
            return Mark(self.task, waits_on=self.failed_needs)  # Each test would only say the same.
        tests = run.result_for_each_test()
        return Mark(self.task, self.results_to_tell(tests), works_together=all_pass(tests),
                    written=self.written, may_follow=self.failed_needs)

    def mark_with_solution(self) -> Mark:
        try:
            return self.mark_with_right_functions()
        except CannotMix as trouble:
            mark = self.mark_of(self.run().result_for_each_test())
            mark.is_entangled = True
            mark.notes.append(f"Task {self.task.name} was tried only as handed in. {trouble}")
            return mark

    def mark_with_right_functions(self) -> Mark:
        mark = self.mark_of_best_run()
        has_failed_a_test = any(failure.test for failure in mark.failures)
        if self.failed_needs and has_failed_a_test:
            self.require_usual_members()
        mark.functions = len(self.built.signatures_of(self.task))
        # With a failure, all functions but one are right at best.
        could_gain = mark.share_of_tests() * mark.functions < mark.functions - 1
        if could_gain:
            mark.right_functions = self.count_right_functions()
        return mark

    # ---- With the solution at hand ----

    def mark_of_best_run(self) -> Mark:
        together = self.run()
        if together.passed:
            return self.mark_of(together.result_for_each_test(), works_together=True)
        mixed_runs = []
        for functions in self.mixes_to_try():
            run = self.run(functions)
            if run.passed:
                return self.mark_of(run.result_for_each_test(), functions)
            mixed_runs.append((functions, run))
        as_handed_in = together.result_for_each_test()
        candidates = [(functions, run.result_for_each_test()) for functions, run in mixed_runs]
        candidates.append(([], as_handed_in))
        functions, best = max(candidates, key=lambda candidate: count_passed(candidate[1]))
        mark = self.mark_of(best, functions, works_together=all_pass(as_handed_in))
        if [result.kind for result in best] != [result.kind for result in as_handed_in]:
            mark.notes.append(ON_A_MIXED_RUN.format(self.task.name))
        return mark

    def mixes_to_try(self) -> Iterator[list[str]]:
        """For each, the functions that are the work's."""
        own = self.built.signatures_of(self.task)
        yield own
        if right := self.right_in_earlier_tasks():
            yield right + own

    def right_in_earlier_tasks(self) -> list[str]:
        """The task may rely on how these work. None, if there is no slip among them to take out."""
        markers = [marker for marker in self.earlier.values() if marker.task.functions]
        if all(marker.mark.passed for marker in markers):
            return []
        right = []
        for marker in markers:
            if marker.mark.passed:
                right += self.built.signatures_of(marker.task)
            elif marker.written and not marker.mark.is_entangled:
                right += marker.right_signatures
        return right

    def mark_of(self, tests: list[Result], own_functions: Sequence[str] = (),
                works_together: bool = False) -> Mark:
        return Mark(self.task, self.results_to_tell(tests), own_functions, works_together,
                    self.written)

    def require_usual_members(self) -> None:
        """Or one slip might cost several tasks."""
        if has_other_members(self.built):
            raise Refusal("Its classes have other data members than the handout's, so task "
                          f"{self.task.name} cannot be marked apart from the failure of "
                          f"{named(self.failed_needs)}. Mend that failure, or have it marked by "
                          "hand.")

    @cached_property
    def right_signatures(self) -> list[str]:
        """Each is right if every test passes with it, the right ones so far and the solution."""
        right: list[str] = []
        for signature in self.built.signatures_of(self.task):
            program = self.built.program_with([*right, signature])
            if passes(self.built.builder, self.task, program.path):
                right.append(signature)
        return right

    def count_right_functions(self) -> int:
        # Of each name, no more overloads count than have no fault in their code.
        sound = Counter(map(bare_name, self.built.signatures_of(self.task)))
        for fault in self.faults:
            if fault.kind is not Shortfall.CONTAINER:
                sound[fault.function] -= 1
        counted = Counter(map(bare_name, self.right_signatures)) & sound
        return sum(counted.values())

    # ---- Results ----

    def run(self, own_functions: Sequence[str] = ()) -> TaskRun:
        program = self.built.program_with(own_functions)
        return TaskRun(self.built.builder, self.task, program.path, self.pool)

    def results_to_tell(self, tests: list[Result]) -> list[Result]:
        """The faults in its code, and then its tests."""
        told = [self.as_told(result) for result in tests]
        lines_told = [result.lines for result in told]
        untold = []
        for fault in self.faults:
            is_counted_by_a_test = fault.is_about_a_stub and fault.lines in lines_told
            if not is_counted_by_a_test:
                untold.append(fault)
        return untold + told

    def as_told(self, result: Result) -> Result:
        """Nothing that a hidden test holds or has caused to be printed gets past here."""
        is_hidden = result.test in self.task.hidden_tests
        function = self.built.too_narrow.get(without_parameters(result.test))
        if function and result.kind is Shortfall.UNWRITTEN:
            text = f"{function} does not compile for a type that the test uses."
            return Result(result.test, Shortfall.NOT_RUN, text, is_hidden=True)
        if problem := self.problem_behind(result):
            return replace(problem, test=result.test, is_hidden=is_hidden)
        if result.passed or not is_hidden:
            return result
        if result.kind is Shortfall.CHECK:
            text = "A check failed."
        elif result.kind is Shortfall.UNWRITTEN:
            text = "It needs a function that is not written."
        else:
            text = result.text
        return Result(result.test, result.kind, text, is_hidden=True)

    def problem_behind(self, result: Result) -> Result | None:
        """The reason for the stub that a test has run into."""
        if result.kind is not Shortfall.UNWRITTEN:
            return None
        if not result.function:
            return calls_of_undefined(self.built, self.task)
        problems = [each for each in self.built.problems if each.function == result.function]
        for problem in problems:  # Each overload may have its own.
            if problem.lines[0].number == result.lines[0].number:
                return problem
        return next(iter(problems), None)


def all_pass(results: list[Result]) -> bool:
    return all(result.passed for result in results)


def count_passed(results: list[Result]) -> int:
    return len([result for result in results if result.passed])
