"""Steps through or records a run of a program that make has built, such as one of the tests."""

from __future__ import annotations

import difflib
from dataclasses import dataclass, replace
from pathlib import Path

from teaching.common.errors import Refusal
from teaching.common.googletest import LIST_TESTS, function_of, tests_listed
from teaching.common.processes import run_limited
from teaching.debugger.invocation import Invocation
from teaching.debugger.orders import FirstStop
from teaching.faults.verdict import Subject
from teaching.grader.course_files import layout_of
from teaching.pointers.own_program import scratch_folder
from teaching.replay.further_runs import FurtherRuns
from teaching.replay.job import PAGE_DATA, Job
from teaching.replay.valgrind_run import ValgrindRun, has_valgrind
from teaching.stepping.actions import debug, replay
from teaching.stepping.plug_in import ROOT, courses_plug_in
from teaching.stepping.settings import Action, Settings, require_printable


@dataclass
class Scenario:
    title: str
    program: Path  # as it has been built for the action
    plain_program: Path  # and without the sanitizer
    arguments: list[str]
    typed: list[str] | None  # the lines of its input; None if the student is to type them
    stop: FirstStop
    subject: Subject
    outermost: str  # the function that a recording stays inside

    def invocation(self, scratch: Path) -> Invocation:
        invocation = Invocation(str(self.program.resolve()), str(ROOT), self.arguments,
                                plug_in=courses_plug_in())
        if self.typed is not None:
            lines = "".join(line + "\n" for line in self.typed)
            (scratch / "input").write_text(lines, encoding="utf-8")
            invocation.input_file = str(scratch / "input")
        return invocation

    def job(self, scratch: Path) -> Job:
        job = Job(self.invocation(scratch), list(layout_of(ROOT).sources), PAGE_DATA, self.subject,
                  self.outermost, typed=self.typed or [])
        if self.subject is Subject.TEST:
            job.tests_folder = str(ROOT / "tests")
        return job


def for_test(name: str, settings: Settings) -> Scenario:
    require_printable("TEST", name)
    names = tests_listed(run_limited([str(settings.tests), LIST_TESTS], 10, folder=ROOT).output)
    if name not in names:
        near = [each for each in names if each.startswith(name.rstrip("*"))]
        near = near or difflib.get_close_matches(name, names, cutoff=0.3) or names[:3]
        raise Refusal(f"There is no test {name!r}. TEST needs one full name, such as:\n  "
                      + "\n  ".join(near[:20]))
    body = function_of(name)
    return Scenario(title=name,
                    program=settings.tests,
                    plain_program=settings.plain_tests,
                    arguments=[f"--gtest_filter={name}", "--gtest_print_time=0"],
                    typed=[],
                    stop=FirstStop(body, test_body=body),
                    subject=Subject.TEST,
                    outermost=body)


def run_scenario(scenario: Scenario, settings: Settings) -> None:
    with scratch_folder() as scratch:
        if settings.action is Action.DEBUG:
            debug(scenario.invocation(scratch), scenario.stop, settings, scratch)
        else:
            replay_scenario(scenario, settings, scratch)


def replay_scenario(scenario: Scenario, settings: Settings, scratch: Path) -> None:
    job = scenario.job(scratch)
    further = FurtherRuns()
    if has_valgrind():
        plain = replace(job.invocation, program=str(scenario.plain_program.resolve()))
        further.valgrind = ValgrindRun(plain, settings.seconds, scratch)
    try:
        replay(job, further, scenario.title, settings, scratch, shows_output=False)
    finally:
        if further.valgrind:
            further.valgrind.end()
