"""Builds a program plainly and starts it under Valgrind, while it is built for recording too."""

from __future__ import annotations

import os
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from teaching.common.errors import Refusal
from teaching.debugger.invocation import Invocation
from teaching.pointers.program_build import BuildSettings, ProgramBuild, Purpose
from teaching.pointers.repeatability import repeatability_of
from teaching.pointers.sources import ProgramSources
from teaching.replay.further_runs import FurtherRuns
from teaching.replay.valgrind_run import ValgrindRun, has_valgrind


class SecondBuild:
    """For a `with`, at whose end nothing of it is running."""

    def __init__(self, sources: ProgramSources, settings: BuildSettings, arguments: list[str],
                 input_file: str, seconds: int, scratch: Path) -> None:
        self.folder = scratch / "plain"
        self.folder.mkdir()
        self.invocation = Invocation("", str(sources.folder), arguments, input_file)
        self.seconds = seconds
        self.valgrind: Future[ValgrindRun | None] = ThreadPoolExecutor().submit(
            self.start, sources, replace(settings, shows_commands=False))

    def start(self, sources: ProgramSources, settings: BuildSettings) -> ValgrindRun | None:
        if not has_valgrind():
            return None
        try:
            build = ProgramBuild(sources, settings, self.folder, Purpose.VALGRIND)
            build.compile()
            obstacle, reads_input = repeatability_of(build.objects, build.files)
            if obstacle:
                return None
            self.invocation.program = str(build.link([]))
        except Refusal:  # The other build tells the user why.
            return None
        if not reads_input:
            self.invocation.input_file = os.devnull
        return ValgrindRun(self.invocation, self.seconds, self.folder)

    def further_runs(self, first: ProgramBuild) -> FurtherRuns:
        return FurtherRuns(*repeatability_of(first.objects, first.files), self.valgrind.result())

    def __enter__(self) -> SecondBuild:
        return self

    def __exit__(self, *_: object) -> None:
        if self.valgrind.exception() is None and (run := self.valgrind.result()):
            run.end()
