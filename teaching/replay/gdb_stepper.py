"""Runs inside gdb: takes a snapshot at each line of the student's, through silent breakpoints."""

from __future__ import annotations

import difflib
import os
from typing import Callable, NamedTuple

import gdb

from teaching.common.errors import Refusal
from teaching.debugger.observer import Observer
from teaching.memory.gdb_adapter import GdbProgram
from teaching.memory.program import Call
from teaching.memory.run import Run, Step, Stretch
from teaching.memory.snapshot import Frame
from teaching.replay.excerpts import Span
from teaching.replay.gdb_line_starts import LineStart, line_starts, lines_of, own_functions
from teaching.replay.job import Job
from teaching.replay.pacing import Pacing
from teaching.replay.recording import is_passed_over

MOST_STEPS = 10_000  # with the one at the end
STEPS_BETWEEN_REPORTS = 100


class Spy(gdb.Breakpoint):
    """Tells the stepper of a line, and lets the program go on."""

    def __init__(self, stepper: Stepper, start: LineStart) -> None:
        super().__init__(f"*{start.address}", internal=True)
        self.stepper = stepper
        self.start = start
        self.last_step = -1

    def stop(self) -> bool:
        try:
            self.stepper.on_line(self)
        except Exception as error:  # gdb would only print it, and the run would seem to have ended.
            self.stepper.error = error
            return True
        return False


class Hit(NamedTuple):
    spy: Spy
    depth: int  # of the stack


class Stepper:
    """To pass over lines it mutes their spies. The first other spy that is hit wakes them all."""

    def __init__(self, job: Job, program: GdbProgram, observer: Observer, output_file: str,
                 report_steps: Callable[[int], None]) -> None:
        self.job = job
        self.program = program
        self.observer = observer
        self.output_file = output_file
        self.report_steps = report_steps
        self.run = Run()
        self.spies: list[Spy] = []
        self.muted: list[Spy] = []
        self.wanted: set[str] = set()  # the functions that the user's name stands for
        self.pacing = Pacing(self.wanted)
        self.stretch: Stretch | None = None  # that is being passed over
        self.gap = ""  # for the next step
        self.last_hit: Hit | None = None
        self.error: Exception | None = None

    def place_spies(self) -> None:
        plug_in = self.observer.plug_in
        sources = self.job.sources + [os.path.basename(each) for each in plug_in.sources]
        functions = own_functions(self.program, sources, self.job.outermost)
        if self.job.function:
            self.choose_wanted({place.function for place in functions.values()})
        for address, place in functions.items():
            if place.function in self.wanted or not is_passed_over(place, self.job, plug_in):
                self.spies += [Spy(self, start) for start in line_starts(self.program, address)]

    def choose_wanted(self, functions: set[str]) -> None:
        self.wanted.update(filter(self.job.is_asked_for, functions))
        if not self.wanted:
            names = {each.split("::")[-1] for each in functions} - {"TestBody"}
            near = difflib.get_close_matches(self.job.function, names, 2, cutoff=0)
            raise Refusal(f"The program has no function {self.job.function!r}. Give a name such "
                          f"as {' or '.join(near)}.")

    def mute(self, spies: list[Spy], gap: str) -> None:
        self.gap = self.gap or gap
        self.muted += spies
        for spy in spies:
            spy.enabled = False

    def wake_all(self) -> None:
        while self.muted:
            self.muted.pop().enabled = True

    def calls(self) -> list[Call]:
        """Up to the outermost function."""
        calls = []
        for frame in self.program.own_frames():
            calls.append(self.program.call_of(frame))
            if calls[-1].place.function == self.job.outermost:
                break
        return calls

    # ---- At each line ----

    def on_line(self, spy: Spy) -> None:
        calls = self.calls()
        if not self.is_to_be_recorded(calls):
            self.stretch = None
            is_needed_later = spy.start.place.function in self.wanted
            self.mute([] if is_needed_later else [spy],
                      "What ran outside this function is left out.")
            return
        spy.last_step = len(self.run.steps)
        hit = Hit(spy, len(calls))
        is_new_line = not self.goes_on_with_last_line(hit)
        self.last_hit = hit
        if is_new_line:
            self.wake_all()
            self.add_step(calls)
            self.pass_over_if_long(spy)
            if len(self.run.steps) % STEPS_BETWEEN_REPORTS == 0:
                self.report_steps(len(self.run.steps))

    def is_to_be_recorded(self, calls: list[Call]) -> bool:
        running = {call.place.function for call in calls}
        if self.job.outermost and self.job.outermost not in running:
            return False
        return not self.wanted or bool(self.wanted & running)

    def goes_on_with_last_line(self, hit: Hit) -> bool:
        """One line may have several spies, as a `for` has for its start and for its step."""
        last = self.last_hit
        if last is None or last.spy is hit.spy or self.gap or hit.spy.start.is_entry:
            return False
        return last.spy.start.place == hit.spy.start.place and last.depth == hit.depth

    def add_step(self, calls: list[Call]) -> None:
        step = Step(self.observer.snapshot(calls), os.path.getsize(self.output_file))
        if self.run.steps:
            step.gap = self.gap
            if not calls:  # The program is past its own code, but the page needs a line to show.
                step.snapshot.frames = [Frame(self.run.steps[-1].outermost_place, [])]
        self.run.add(step)
        self.gap = ""

    def pass_over_if_long(self, spy: Spy) -> None:
        snapshot = self.run.steps[-1].snapshot
        self.stretch = self.pacing.long_stretch(self.run.last, snapshot, spy.start.is_entry)
        count = len(self.run.steps)
        if count == MOST_STEPS - 1:
            self.mute(self.spies, f"The program ran on unrecorded after {count:,} steps.")
        elif self.stretch:
            since = self.stretch.since
            what = "loop" if self.stretch.is_loop else "recursion"
            self.mute([each for each in self.spies if each.last_step >= since],
                      f"The rest of a long {what} in {spy.start.place.function} was passed over.")

    def stepped_functions(self) -> set[Span]:
        starts = [spy.start for spy in self.spies if spy.last_step >= 0]
        return {Span(each.place.file, lines_of(self.program, each.address)) for each in starts}
