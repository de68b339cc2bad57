"""Runs a task's tests in one program, with as few processes as will do."""

from __future__ import annotations

from concurrent.futures import Executor
from dataclasses import replace
from pathlib import Path

from teaching.grader.results import Result
from teaching.grader.running_tests import run_test, seconds_for
from teaching.grader.tasks import Task
from teaching.grader.compiled_tests import Builder

Batch = list[str]  # tests that share a process


def batches_of(task: Task) -> list[Batch]:
    """Starting a process costs more than a test does, so the quick ones first try together."""
    batches = [[test] for test in task.all_tests if test in task.slow_tests]
    quick = [test for test in task.all_tests if test not in task.slow_tests]
    if quick:
        batches.append(quick)
    return batches


def run_batch(builder: Builder, task: Task, program: Path, batch: Batch) -> Result:
    return run_test(builder, program, ":".join(batch), seconds_for(task, batch[0]))


def passes(builder: Builder, task: Task, program: Path) -> bool:
    """It stops at the first failure."""
    return all(run_batch(builder, task, program, batch).passed for batch in batches_of(task))


class TaskRun:
    """The batches are run at once. Single tests are run only if they are asked for."""

    def __init__(self, builder: Builder, task: Task, program: Path, pool: Executor) -> None:
        self.builder = builder
        self.task = task
        self.program = program
        self.pool = pool
        self.batches = batches_of(task)
        self.batch_results = self.run(self.batches)
        self.passed = all(result.passed for result in self.batch_results)

    def run(self, batches: list[Batch]) -> list[Result]:
        def run_one(batch: Batch) -> Result:
            return run_batch(self.builder, self.task, self.program, batch)

        return list(self.pool.map(run_one, batches))

    def result_for_each_test(self) -> list[Result]:
        """The tests of a batch that has failed are run again, one by one."""
        by_test = {}
        again: list[Batch] = []
        for batch, result in zip(self.batches, self.batch_results):
            for test in batch:
                if result.passed or len(batch) == 1:
                    by_test[test] = replace(result, test=test)
                else:
                    again.append([test])
        for result in self.run(again):
            by_test[result.test] = result
        return [by_test[test] for test in self.task.all_tests]
