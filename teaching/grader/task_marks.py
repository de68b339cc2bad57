"""Marks one task, by the better of two runs: as handed in, and alone among right functions."""

from __future__ import annotations

from collections import Counter
from concurrent.futures import Executor
from dataclasses import replace
from fractions import Fraction

from teaching.common.cpp_names import bare_name
from teaching.common.errors import Refusal
from teaching.grader.built_work import BuiltWork, CannotMix
from teaching.grader.code_checks import (calls_of_undefined, count_definitions, faults_in_code,
                                         has_other_members)
from teaching.grader.marking_rule import Mark
from teaching.grader.own_tests_task import mark_own_tests
from teaching.grader.results import Result, Shortfall
from teaching.grader.task_runs import TaskRun, passes
from teaching.grader.tasks import Task, named


def mark_task(built: BuiltWork, task: Task, failed_needs: list[str], pool: Executor) -> Mark:
    """`failed_needs` are the tasks that it needs, and that have not passed."""
    has_errors = any(problem.kind is Shortfall.COMPILE for problem in built.problems)
    if not task.marking.partial_credit and (failed_needs or has_errors):
        return Mark(task, waits_on=failed_needs)
    return TaskMarker(built, task, failed_needs, pool).mark()


class TaskMarker:
    def __init__(self, built: BuiltWork, task: Task, failed_needs: list[str], pool: Executor
                 ) -> None:
        self.built = built
        self.task = task
        self.failed_needs = failed_needs
        self.pool = pool
        self.can_run_alone = task.marking.partial_credit and built.builder.has_solution
        self.faults = faults_in_code(built, task)
        stubs = [fault for fault in self.faults if fault.is_about_a_stub]
        self.unusable = [fault for fault in stubs if fault.function in task.marked_functions]
        self.written = self.share_written()

    def share_written(self) -> Fraction:
        work = self.built.work
        total = sum(count_definitions(work, name) for name in self.task.marked_functions)
        return Fraction(max(total - len(self.unusable), 0), total)

    def mark(self) -> Mark:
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
        run = self.run(is_alone=False)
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
            mark = self.mark_of(self.run(is_alone=False).result_for_each_test())
            mark.is_entangled = True
            mark.notes.append(f"Task {self.task.name} was tried only as handed in. {trouble}")
            return mark

    def mark_with_right_functions(self) -> Mark:
        mark = self.mark_of_better_run()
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

    def mark_of_better_run(self) -> Mark:
        together = self.run(is_alone=False)
        if together.passed:
            return self.mark_of(together.result_for_each_test(), works_together=True)
        alone = self.run(is_alone=True)
        if alone.passed:
            return self.mark_of(alone.result_for_each_test(), is_alone=True)
        tests_together = together.result_for_each_test()
        tests_alone = alone.result_for_each_test()
        works_together = all_pass(tests_together)
        if count_passed(tests_together) > count_passed(tests_alone):
            return self.mark_of(tests_together, works_together=works_together)
        return self.mark_of(tests_alone, is_alone=True, works_together=works_together)

    def mark_of(self, tests: list[Result], is_alone: bool = False, works_together: bool = False
                ) -> Mark:
        return Mark(self.task, self.results_to_tell(tests), is_alone, works_together, self.written)

    def require_usual_members(self) -> None:
        """Or one slip might cost several tasks."""
        if has_other_members(self.built):
            raise Refusal("Its classes have other data members than the handout's, so task "
                          f"{self.task.name} cannot be marked apart from the failure of "
                          f"{named(self.failed_needs)}. Mend that failure, or have it marked by "
                          "hand.")

    def count_right_functions(self) -> int:
        """Each is right if every test passes with it, the right ones so far and the solution."""
        signatures = self.built.signatures_of(self.task)
        right: list[str] = []
        for signature in signatures:
            program = self.built.program_with(self.task, [*right, signature])
            if passes(self.built.builder, self.task, program.path):
                right.append(signature)
        # Of each name, no more overloads count than have no fault in their code.
        sound = Counter(map(bare_name, signatures))
        for fault in self.faults:
            if fault.kind is not Shortfall.CONTAINER:
                sound[fault.function] -= 1
        counted = Counter(map(bare_name, right)) & sound
        return sum(counted.values())

    # ---- Results ----

    def run(self, is_alone: bool) -> TaskRun:
        program = self.built.program_for(self.task, is_alone)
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
        for problem in self.built.problems:
            if problem.function == result.function:
                return problem
        return None


def all_pass(results: list[Result]) -> bool:
    return all(result.passed for result in results)


def count_passed(results: list[Result]) -> int:
    return len([result for result in results if result.passed])
