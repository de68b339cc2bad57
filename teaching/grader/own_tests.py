"""Builds a student's own tests with one version of the model after another, and runs them."""

from __future__ import annotations

import re
import shutil
from pathlib import Path
from typing import NamedTuple, Sequence

from teaching.common.compiler import CompileError
from teaching.common.digests import digest_of
from teaching.common.errors import Refusal
from teaching.coverage.counts import CountedLine, counted_lines
from teaching.coverage.measurement import Measurement
from teaching.grader.broken_functions import complaint_in
from teaching.grader.compiled_tests import Builder
from teaching.grader.linking import link_tests
from teaching.grader.results import Result, Shortfall
from teaching.grader.running_tests import SECONDS, SLOW_SECONDS, result_of, run_process, run_test
from teaching.grader.task_runs import Batch
from teaching.grader.work import Work, headers_of, is_test, line_marker, own_sources, write_work

MEASURED = "measured"  # a folder that has the model, but only while gcov reads it
COUNTING = ["--coverage", f"-fprofile-filter-files=/{MEASURED}/"]
MOST_TIMED_OUT = 3  # After that, the others get only the time of a quick test.
COUNTING_TROUBLE = re.compile(r"^(libgcov )?profiling( error)?:.*", re.M)


class Passing(NamedTuple):
    """What became of the tests on a model that is taken to be right."""

    batches: list[Batch]  # in which they pass
    failures: list[Result]  # of the others


class OwnTests:
    """`files` are the tests and their headers. They cannot read the model's files."""

    def __init__(self, builder: Builder, files: Work, folder: Path) -> None:
        self.builder = builder
        self.files = files
        self.sources = [name for name in files if is_test(name)]  # that compile
        self.folder = folder
        self.folder.mkdir(parents=True, exist_ok=True)
        self.counted = folder / "counted"  # for the objects that count, and their counts
        self.measured = folder / MEASURED

    # ---- Building ----

    def object_of(self, source: str, files: Work, objects: Path, flags: Sequence[str] = ()) -> str:
        return self.builder.compile_unseen(source, files, self.folder, objects, flags)

    def set_aside_broken(self, model: Work) -> dict[str, str]:
        """Returns the compiler's complaint about each file that is."""
        complaints = {}
        for source in list(self.sources):
            try:
                self.object_of(source, {**self.files, **model}, self.folder / "own-tests")
            except CompileError as error:
                complaints[source] = complaint_in(str(error))
                self.sources.remove(source)
        return complaints

    def test_objects(self, model: Work) -> list[str]:
        files = {**self.files, **model}
        return [self.object_of(name, files, self.folder / "own-tests") for name in self.sources]

    def model_objects(self, model: Work) -> list[str]:
        """The solution's are the same for a whole class."""
        objects = []
        for name in own_sources(model):
            folder = self.folder / "own-tests"
            if self.builder.has_solution:
                folder = self.builder.folder / digest_of([headers_of(model), model[name]])[:16]
            with self.builder.lock:
                objects.append(self.object_of(name, model, folder))
        return objects

    def linked(self, objects: list[str], *flags: str) -> Path:
        """Always under one name, so that no test can tell the models apart by it."""
        return link_tests(self.builder, objects, self.folder / "own-tests.run", [], *flags).path

    def program_with(self, model: Work) -> Path:
        return self.linked(self.test_objects(model) + self.model_objects(model))

    # ---- Running ----

    def passing_on(self, program: Path, tests: list[str]) -> Passing:
        """Starting a process costs more than a test does, so they share one if they can."""
        if not tests:
            return Passing([], [])
        if self.run(program, tests).passed:
            return Passing([tests], [])
        passed = []
        failures: list[Result] = []
        for test in tests:
            timed_out = [each for each in failures if each.kind is Shortfall.OUT_OF_TIME]
            seconds = SLOW_SECONDS if len(timed_out) < MOST_TIMED_OUT else SECONDS
            result = run_test(self.builder, program, test, seconds)
            if result.passed:
                passed.append(test)
            else:
                failures.append(result)
        if not passed:
            return Passing([], failures)
        together = self.run(program, passed)
        if together.kind is Shortfall.OUT_OF_TIME:
            raise Refusal("Its own tests take too long together. Hand in fewer, or quicker ones.")
        if together.passed:
            return Passing([passed], failures)
        return Passing([[test] for test in passed], failures)

    def run(self, program: Path, batch: Batch) -> Result:
        return run_test(self.builder, program, ":".join(batch), SLOW_SECONDS)

    def notice_a_bug_in(self, model: Work, batches: list[Batch]) -> bool:
        if not batches:
            return False
        program = self.program_with(model)
        return not all(self.run(program, batch).passed for batch in batches)

    # ---- Counting ----

    def lines_reached_in(self, model: Work, batches: list[Batch], in_headers: bool
                         ) -> list[CountedLine]:
        """What is measured `in_headers` is compiled with the tests, so those have to count too."""
        for counts in self.counted.glob("*.gcda"):
            counts.unlink()
        program = self.counting_program(model, in_headers)
        for batch in batches or [["NoSuch.Test"]]:  # Even that writes the counts.
            run = run_process(self.builder, program, ":".join(batch), SLOW_SECONDS,
                              writable=[self.counted])
            if trouble := COUNTING_TROUBLE.search(result_of(run).printed):
                raise Refusal(f"The counts for coverage could not be written: {trouble[0][-200:]}. "
                              "Mend that, and try again.")
        self.measured.mkdir(mode=0o700, exist_ok=True)
        try:
            write_work(model, self.measured)
            measurement = Measurement(self.builder.toolchain.compiler, self.measured, self.counted,
                                      sandbox=self.sandbox_for_gcov)
            return counted_lines(measurement.counts(list(headers_of(model))))
        finally:
            shutil.rmtree(self.measured)

    def counting_program(self, model: Work, in_headers: bool) -> Path:
        placed = {name: line_marker(1, self.measured / name) + model[name] for name in model}
        sources = own_sources(model)
        objects = []
        if in_headers:
            sources += self.sources
        else:
            objects = self.test_objects(model)
        self.counted.mkdir(parents=True, exist_ok=True)
        for source in sources:
            objects.append(self.object_of(source, {**self.files, **placed}, self.counted, COUNTING))
        return self.linked(objects, "--coverage")

    def sandbox_for_gcov(self, scratch: Path) -> list[str]:
        return self.builder.confined(scratch, [self.counted], [scratch, self.measured])
