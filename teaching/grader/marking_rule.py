"""The marking rule. docs/instructors.md states it."""

from __future__ import annotations

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Sequence

from teaching.grader.results import Result, Shortfall
from teaching.grader.tasks import Task, named, rounded


@dataclass
class Mark:
    task: Task
    results: list[Result] = field(default_factory=list)  # of its best run, and of its code
    own_functions: Sequence[str] = ()  # in that run, by signature; none if all were the work's
    works_together: bool = False  # True if all its tests pass as the work was handed in.
    written: Fraction = Fraction(1)  # of its functions
    waits_on: list[str] = field(default_factory=list)  # It was not run, because these have failed.
    may_follow: list[str] = field(default_factory=list)  # tasks whose failure may have caused its
    functions: int = 0  # with their overloads; known only where the solution is at hand
    right_functions: int = 0  # counted only if that could raise the mark
    is_entangled: bool = False  # True if it has failed, and could not be tried alone.
    points: int = 0
    notes: list[str] = field(default_factory=list)  # for the student, whatever the points
    # For a task that asks for tests:
    earned_by_tests: Fraction = Fraction(0)  # of its points
    summary: str = ""
    comes_later: bool = False  # True in a handout, which has no solution to mark it on.

    @property
    def failures(self) -> list[Result]:
        return [result for result in self.results if not result.passed]

    @property
    def passed(self) -> bool:
        return bool(self.results) and not self.failures

    def share_of_tests(self) -> Fraction:
        counted = [result for result in self.results if result.kind is not Shortfall.CONTAINER]
        passed = [result for result in counted if result.passed]
        return Fraction(len(passed), len(counted))

    def share_of_functions(self) -> Fraction:
        return Fraction(self.right_functions, max(self.functions, 1))

    def share(self) -> Fraction:
        """Of the task's points."""
        marking = self.task.marking
        if self.comes_later:
            return Fraction(0)
        if not marking.partial_credit or not self.results:
            return Fraction(1) if self.passed else Fraction(0)
        if self.task.covers:
            return self.earned_by_tests
        share = max(self.share_of_tests(), self.share_of_functions())
        share = min(share, self.written) * (1 - marking.together)
        if self.works_together and self.passed:
            share += marking.together
        if any(result.kind is Shortfall.CONTAINER for result in self.results):
            share -= self.task.structure
        return max(share, Fraction(0))

    def __str__(self) -> str:
        if self.waits_on:
            return f"waiting on {named(self.waits_on)}"
        if not self.results:
            return "not run"
        if self.summary:
            return self.summary
        if self.passed and self.works_together:
            return "passed"
        if self.passed:
            return "passed, but not as part of the whole"
        if not self.written and self.failures[0].kind is Shortfall.UNWRITTEN:
            return "not written"
        if not self.written:
            return "failed to compile"
        return self.how_it_failed()

    def how_it_failed(self) -> str:
        tests = [result for result in self.results if result.test]
        failed = [result for result in tests if not result.passed]
        if failed:
            text = f"failed {len(failed)} of {len(tests)} tests"
        else:
            text = "failed a check of its code"
        if self.may_follow:
            return f"{text}, perhaps because of {named(self.may_follow)}"
        if self.share_of_functions() > self.share_of_tests():
            return f"{text}, with {self.right_functions} of {self.functions} functions right"
        return text


def award_points(marks: list[Mark]) -> None:
    exact = [mark.share() * mark.task.points for mark in marks]
    for mark, points in zip(marks, rounded(exact)):
        mark.points = points
