"""Runs inside gdb: takes a snapshot at every line of the student's, and judges how the run ends."""

from __future__ import annotations

import difflib
import gc
import json
import os
import resource
from pathlib import Path

import gdb

from teaching.faults.signals import diagnose, mismatch
from teaching.memory.gdb_adapter import GdbProgram, signal_of
from teaching.faults.leaks import Lost, leak_faults, leak_verdict
from teaching.memory.program import Call, Signal
from teaching.debugger.session import Session
from teaching.memory.snapshot import Fault, Frame
from teaching.memory.source_lines import printable
from teaching.faults.catalogue import quoted_places, sentence
from teaching.replay.excerpts import Span
from teaching.replay.gdb_line_starts import LineStart, line_starts, lines_of, students_functions
from teaching.replay.job import Job
from teaching.replay.pacing import Pacing, Stretch
from teaching.replay.page_data import Ending, as_json
from teaching.memory.run import Run, Step
from teaching.faults.endless import endless_fault, with_cycle, with_returned_local

MOST_STEPS = 10_000
SECONDS = 5  # of the program's own processor time
MEGABYTES_WRITTEN = 20
LIMITS = {"SIGXCPU": f"after {SECONDS} seconds of processor time",
          "SIGPROF": "when its time was up",
          "SIGXFSZ": f"after writing {MEGABYTES_WRITTEN} MB"}


class Spy(gdb.Breakpoint):
    """Tells the recorder of a line, and lets the program go on."""

    def __init__(self, recorder: Recorder, start: LineStart) -> None:
        super().__init__(f"*{start.address}", internal=True)
        self.recorder, self.start = recorder, start
        self.last_step = -1

    def stop(self) -> bool:
        self.recorder.on_line(self)
        return False


class Recorder:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.program = GdbProgram()
        self.session = Session(self.program)
        self.run = Run()
        self.spies: list[Spy] = []
        self.muted: list[Spy] = []
        self.wanted: set[str] = set()  # the functions that FUNCTION names
        self.pacing = Pacing(self.wanted)
        self.stretch: Stretch | None = None  # that is being passed over
        self.gap = ""
        self.last_hit: tuple[Spy, int] | None = None  # with the depth of the stack
        self.signal: Signal | None = None
        self.status: int | None = None
        gdb.events.stop.connect(self.on_stop)
        gdb.events.exited.connect(self.on_exit)

    def on_stop(self, event: gdb.StopEvent) -> None:
        """gdb does not name the signal with which a failed check stops a test."""
        is_expected = isinstance(event, gdb.BreakpointEvent)
        self.signal = signal_of(event) or (None if is_expected else Signal("SIGTRAP"))

    def on_exit(self, event: gdb.ExitedEvent) -> None:
        self.status = getattr(event, "exit_code", -1)

    # ---- Steps ----

    def place_spies(self) -> None:
        places = students_functions(self.program, self.job.sources, self.job.outermost)
        functions = {each.function for each in places.values()}
        if self.job.function:
            self.wanted.update(each for each in functions if self.job.is_asked_for(each))
            if not self.wanted:
                names = {each.split("::")[-1] for each in functions if "TestBody" not in each}
                near = difflib.get_close_matches(self.job.function, names, cutoff=0)
                raise gdb.GdbError(f"The program has no function {self.job.function!r}. FUNCTION "
                                   f"needs a name such as {' or '.join(near[:2])}.")
        self.spies = [Spy(self, start) for address, place in places.items()
                      if place.function in self.wanted or not self.job.is_passed_over(place)
                      for start in line_starts(self.program, address)]

    def mute(self, spies: list[Spy], gap: str) -> None:
        self.gap = self.gap or gap
        self.muted += spies
        for spy in spies:
            spy.enabled = False

    def calls(self) -> list[Call]:
        calls: list[Call] = []
        for frame, address in self.program.students_frames():
            calls.append(self.program.call_of(frame, address))
            if calls[-1].place.function == self.job.outermost:
                break
        return calls

    def on_line(self, spy: Spy) -> None:
        calls = self.calls()
        functions = {call.place.function for call in calls}
        is_asked_for = not self.wanted or self.wanted & functions
        if self.job.outermost not in functions | {""} or not is_asked_for:
            self.stretch = None
            self.mute([] if spy.start.place.function in self.wanted else [spy],
                      "What ran outside this function is left out.")
            return
        spy.last_step = len(self.run.steps)
        previous, self.last_hit = self.last_hit, (spy, len(calls))
        if (previous and previous[0] is not spy and not self.gap and not spy.start.is_entry
                and (previous[0].start.place, previous[1]) == (spy.start.place, len(calls))):
            return  # It is another part of the same line.
        while self.muted:
            self.muted.pop().enabled = True
        self.add_step(calls)
        steps = self.run.steps
        self.stretch = self.pacing.long_stretch(len(steps) - 1, steps[-1].snapshot,
                                                spy.start.is_entry)
        if len(steps) == MOST_STEPS - 1:
            self.mute(self.spies, f"The program ran on unrecorded after {len(steps):,} steps.")
        elif stretch := self.stretch:
            self.mute([each for each in self.spies if each.last_step >= stretch.since],
                      f"The rest of a long {'loop' if stretch.depth else 'recursion'} in "
                      f"{spy.start.place.function} was passed over.")
        if len(steps) % 100 == 0:
            self.job.report(steps=len(steps))

    def add_step(self, calls: list[Call]) -> Step:
        step = Step(self.session.snapshot(calls), os.path.getsize(self.job.output),
                    self.gap if self.run.steps else "")
        self.run.add(step)
        self.gap = ""
        return step

    def stepped_functions(self) -> set[Span]:
        return {Span(spy.start.place.file, lines_of(self.program, spy.start.address))
                for spy in self.spies if spy.last_step >= 0}

    # ---- The whole run ----

    def record(self) -> Ending:
        gdb.execute("starti", to_string=True)
        process = gdb.selected_inferior().pid
        self.job.report(process=process)
        for kind, limit in [(resource.RLIMIT_CPU, SECONDS),
                            (resource.RLIMIT_FSIZE, MEGABYTES_WRITTEN << 20)]:
            resource.prlimit(process, kind, (limit, resource.getrlimit(kind)[1]))
        self.place_spies()
        for function in ("exit", "_exit"):
            gdb.Breakpoint(f"-qualified {function}", internal=True)
        self.go_on()
        ending = self.ending_at_signal() if self.signal else self.ending_at_exit()
        for block in self.session.reader.ledger.wrongly_freed[:1]:
            fault = mismatch(block, [], (block.freed or block.made)[0])
            step = next((at for at, each in enumerate(self.run.steps)
                         if each.place == fault.places[-1][1]), ending.step)
            ending = ending if ending.fault and ending.fault.kind == "mismatch" else Ending(
                sentence(fault), step, fault)
        return ending

    def go_on(self) -> None:
        self.signal = None
        gdb.execute("continue", to_string=True)

    def ending_at_exit(self) -> Ending:
        """A leak is out of reach before the globals are destroyed, and is still there after."""
        leaked: list[str] = []
        ledger, steps = self.session.reader.ledger, self.run.steps
        is_sanitized = self.program.address_of("__asan_init")
        if self.status is None:
            self.mute(self.spies, "")
            leaked = self.add_step(self.calls()).snapshot.unreached
        while self.status is None and not self.signal:
            ledger.catch_up()
            self.go_on()
        if self.signal:
            steps.pop()
            return self.ending_at_signal()
        live = {f"block {serial}" for serial in ledger.own}
        lost, first = self.run.losses([key for key in leaked if key in live])
        if lost:
            return self.ending_with_leak(lost, first)
        del steps[-1:]
        if self.status and self.job.outermost:
            text = ("The test did not pass." if self.job.test else
                    f"The program failed with status {self.status}.{self.last_output()}")
            return Ending(text, len(steps) - 1, Fault("status", facts={"output": text}))
        text = f"The program finished{f' with status {self.status}' * bool(self.status)}."
        if not ledger.is_complete:
            text += " It made too many blocks for leaks to be checked."
        if not is_sanitized:
            text += " This compiler has no AddressSanitizer, so its accesses were not checked."
        return Ending(text, len(steps) - 1)

    def ending_with_leak(self, lost: Lost, first: dict[str, int]) -> Ending:
        steps, start = self.run.steps, min(first.values())
        for at in range(start, len(steps)):
            snapshot = steps[at].snapshot
            snapshot.faults = leak_faults(snapshot, {key: lost[key] for key in snapshot.unreached
                                                     if first.get(key, len(steps)) <= at})
        fault = leak_verdict(steps[start].snapshot, len(lost))
        unlinked = self.run.unlinked.get(fault.objects[0].key) if fault.objects else None
        if unlinked and unlinked not in dict(fault.places).values():
            fault.places.insert(len(fault.places) - ("lost" in dict(fault.places)),
                                ("unlinked", unlinked))
        if not self.signal and (max(first.values()) < len(steps) - 1 or len(steps) == 1):
            steps.pop()
        elif not steps[-1].snapshot.frames:  # The page needs a line to show.
            steps[-1].snapshot.frames = [Frame(steps[-2].snapshot.frames[-1].place, [])]
        return Ending(sentence(fault), start, fault)

    def ending_at_signal(self) -> Ending:
        assert self.signal
        run, stretch, shapes = self.run, self.stretch, self.session.shapes
        calls = self.calls()
        if self.signal.name in LIMITS:  # It is by chance that the time ran out in a getter.
            calls = [each for each in calls if not self.job.is_passed_over(each.place)] or calls
        if self.signal.name == "SIGINT" or not (calls or run.steps):
            return Ending("The recording was stopped before the program had finished.",
                          len(run.steps) - 1)
        snapshot = self.add_step(calls).snapshot
        snapshot.frames = snapshot.frames or [Frame(run.steps[-2].snapshot.frames[-1].place, [])]
        step = len(run.steps) - 1
        if self.signal.name == "SIGTRAP":
            return self.ending_at_failed_check()
        fault = diagnose(self.session.reader, snapshot, self.signal) or Fault(
            "other", facts={"name": self.signal.name})
        limit = "when it had used up its memory" if fault.kind == "memory" and stretch else (
            LIMITS.get(self.signal.name))
        if limit:
            fault, step = endless_fault(run, stretch, limit, shapes)
        elif fault.kind == "recursion":
            fault = with_cycle(fault, run, snapshot, shapes)
        elif fault.kind == "null" and not self.job.outermost:
            fault = with_returned_local(fault, run, self.job.warnings)
        elif fault.kind == "abort":
            fault.facts["output"] = self.last_output()
        return Ending(sentence(fault), step, fault)

    def ending_at_failed_check(self) -> Ending:
        """A block that was there before the check's own line, and is out of reach, has leaked."""
        steps = self.run.steps
        line = steps[-1].snapshot.frames[-1].place
        made = next((each.snapshot.blocks_made for each in reversed(steps)
                     if [frame.place for frame in each.snapshot.frames] == [line]
                     and each is not steps[-1]), 0)
        numbers = {f"block {serial}": number
                   for serial, number in self.session.reader.ledger.numbers.items()}
        lost, first = self.run.losses(
            [key for key in steps[-1].snapshot.unreached if numbers[key] <= made])
        if lost:
            return self.ending_with_leak(lost, first)
        return Ending("A check failed.", len(steps) - 1)

    def last_output(self) -> str:
        text = Path(self.job.output).read_bytes()[-1000:].decode(errors="replace").strip()
        return f" Its last line: {printable(text.splitlines()[-1].strip())[-200:]}" if text else ""


def record(job_file: str) -> None:
    job = Job(**json.loads(Path(job_file).read_text(encoding="utf-8")))
    gc.disable()  # Every snapshot is kept, so a search for garbage would take longer and longer.
    recorder = Recorder(job)
    try:
        ending = recorder.record()
    except gdb.GdbError as error:
        job.report(refusal=str(error))
        return
    recording = as_json(recorder.run.steps, ending, recorder.session.shapes, job,
                        recorder.stepped_functions())
    Path(job.recording).write_text(json.dumps(recording), encoding="utf-8")
    job.report(verdict=[ending.text, *(quoted_places(ending.fault) if ending.fault else [])])
