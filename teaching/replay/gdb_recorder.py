"""Runs inside gdb: runs the program to its end, has it judged, and sends back the answer."""

from __future__ import annotations

import gc
import importlib
import json
import os
import resource
import time
import traceback
from pathlib import Path
from typing import Callable

import gdb

from teaching.common.errors import Refusal
from teaching.common.text import printable
from teaching.debugger.gdb_settings import apply_settings
from teaching.debugger.observer import Observer
from teaching.debugger.stack_room import make_room_on_the_stack
from teaching.faults.catalogue import Kind
from teaching.faults.crashes import is_gradual_overflow, is_harmless
from teaching.faults.valgrind_report import SecondOpinion
from teaching.faults.verdict import Judge, Subject, Verdict
from teaching.memory.gdb_adapter import GdbProgram
from teaching.memory.gdb_types import signal_of
from teaching.memory.own_code import OwnCode
from teaching.memory.program import Signal, is_sanitized
from teaching.picture.plug_in import load_plug_in
from teaching.replay.gdb_loop_watch import LoopWatch
from teaching.replay.gdb_stepper import Stepper
from teaching.replay.job import Answer, Job, Json
from teaching.replay.limits import MEGABYTES_WRITTEN, limit_behind
from teaching.replay.recording import Recording, is_passed_over

MOST_OUTPUT = 100_000  # bytes that a recording keeps
PROCESSOR_IN_STAT = 36  # counting from the field after the name
# The first three make a breakpoint at every line affordable.
COMMANDS = ["set breakpoint always-inserted on", "set displaced-stepping off",
            "set libthread-db-search-path /nowhere", "handle SIGPROF stop print"]


def record(job_as_json: str, output_file: str, descriptor: int) -> None:
    """Writes a line of JSON to the descriptor for each piece of news. launch.py reads them."""
    os.set_inheritable(descriptor, False)
    gc.disable()  # Every snapshot is kept, so a search for garbage would take longer and longer.
    with open(descriptor, "w", encoding="ascii") as pipe:
        def report(**news: object) -> None:
            print(json.dumps(news), file=pipe, flush=True)

        try:
            recorder = Recorder(Job.from_json(job_as_json), output_file, report)
            report(answer=recorder.answer())
        except Refusal as refusal:
            report(refusal=str(refusal))
        except gdb.error as error:
            report(refusal=f"gdb could not run the program: {error}")
        except Exception:
            traceback.print_exc()
    gc.freeze()  # Or gdb would go through them all before it ends.


def share_a_processor_with(process: int) -> None:
    """The one that it is on. The two take turns, and waking another processor is slow."""
    fields = Path(f"/proc/{process}/stat").read_bytes().rpartition(b")")[2].split()
    for each in (process, os.getpid()):
        os.sched_setaffinity(each, {int(fields[PROCESSOR_IN_STAT])})


class Recorder:
    def __init__(self, job: Job, output_file: str, report: Callable[..., None]) -> None:
        self.job = job
        self.output_file = output_file
        self.report = report
        self.plug_in = load_plug_in(job.invocation.plug_in)
        own_code = OwnCode([*self.plug_in.supplied, *job.supplied], job.solution)
        self.program = GdbProgram(own_code)
        self.observer = Observer(self.program, own_code, self.plug_in)
        self.stepper = Stepper(job, self.program, self.observer, output_file,
                               lambda count: report(steps=count))
        self.run = self.stepper.run
        self.judge = Judge(self.run, self.observer.past, self.observer.directions, job.subject,
                           unchecked=job.unchecked, returned_locals=job.returned_locals)
        self.signal: Signal | None = None  # that has stopped the program
        self.has_exited = False
        self.status: int | None = None  # It has none if it was killed.

    def answer(self) -> Json:
        self.start()
        verdict = self.judge.with_earlier_fault(self.run_to_the_end())
        if not self.job.reporter:
            return Answer.json_for(verdict, {})
        with open(self.output_file, "rb") as file:
            output = file.read(MOST_OUTPUT)
        recording = Recording(self.job, self.run, verdict, self.observer.directions, self.plug_in,
                              self.stepper.stepped_functions(), output,
                              self.stepper.watched_lines())
        details = importlib.import_module(self.job.reporter).details_of(recording)
        return Answer.json_for(verdict, details)

    def start(self) -> None:
        """Up to the program's very first instruction."""
        apply_settings()
        for command in COMMANDS:
            gdb.execute(command, to_string=True)
        if self.job.may_flood:
            gdb.execute("handle SIGXFSZ nostop noprint pass", to_string=True)
        make_room_on_the_stack()
        gdb.execute("starti", to_string=True)
        process = gdb.selected_inferior().pid
        self.report(process=process)
        limits = {resource.RLIMIT_CPU: self.job.seconds,
                  resource.RLIMIT_FSIZE: MEGABYTES_WRITTEN << 20}
        for what, limit in limits.items():
            _, hard_limit = resource.getrlimit(what)
            resource.prlimit(process, what, (limit, hard_limit))
        if self.job.takes_steps:
            share_a_processor_with(process)
        self.judge.is_sanitized = is_sanitized(self.program)
        self.stepper.place_spies()
        for function in ("exit", "_exit"):
            gdb.Breakpoint(f"-qualified {function}", internal=True)
        gdb.events.stop.connect(self.on_stop)
        gdb.events.exited.connect(self.on_exit)

    def on_stop(self, event: gdb.StopEvent) -> None:
        self.signal = signal_of(event)
        if self.signal is None and not isinstance(event, gdb.BreakpointEvent):
            self.signal = Signal("SIGTRAP")  # gdb does not name this one.

    def on_exit(self, event: gdb.ExitedEvent) -> None:
        self.has_exited = True
        self.status = getattr(event, "exit_code", None)

    def go_on(self) -> None:
        """Until a signal, a call of exit, or the very end."""
        command = "continue"
        while True:
            self.signal = None
            gdb.execute(command, to_string=True)
            if self.stepper.error:
                raise self.stepper.error
            if self.signal is None:
                return
            self.observer.past.ledger.catch_up()
            if not is_harmless(self.observer.past):
                return
            command = "signal 0"

    def hear_second_run(self) -> None:
        if not self.job.opinion_file:
            return
        self.report(has_exited=self.has_exited)
        while not os.path.exists(self.job.opinion_file):
            time.sleep(0.005)
        self.judge.hear(SecondOpinion.from_json(Path(self.job.opinion_file).read_text()))

    def run_to_the_end(self) -> Verdict:
        self.go_on()
        if self.signal:
            return self.verdict_at(self.signal)
        if self.has_exited:  # It never called exit, so its memory is gone unseen.
            return self.judge.cut_short()
        # The judge wants the memory from before the globals are destroyed, and the ledger after.
        self.stepper.mute(self.stepper.spies, "")
        self.stepper.add_step(self.stepper.calls())
        while not self.has_exited:
            self.observer.past.ledger.catch_up()
            self.go_on()
            if self.signal:
                self.run.steps.pop()
                return self.verdict_at(self.signal)
        if self.status is None:
            self.run.steps.pop()
            return self.judge.cut_short()
        self.judge.last_output = self.last_output()
        self.hear_second_run()
        return self.judge.at_exit(self.status)

    def verdict_at(self, signal: Signal) -> Verdict:
        calls = self.stepper.calls()
        limit = limit_behind(signal.name, self.job.seconds, self.job.seconds_setting)
        if limit:  # It is by chance that the time ran out in a getter.
            shown = [call for call in calls
                     if not is_passed_over(call.place, self.job, self.plug_in)]
            calls = shown or calls
        if signal.name == "SIGINT" or not (calls or self.run.steps):
            return self.judge.cut_short()
        self.stepper.add_step(calls)
        if signal.name == "SIGTRAP" and self.job.subject is Subject.TEST:
            return self.judge.at_failed_check()
        self.judge.last_output = self.last_output()
        self.hear_second_run()
        if limit:
            return self.endless() or self.judge.still_running(*limit)
        verdict = self.judge.at_signal(signal)
        is_out_of_memory = verdict.fault and verdict.fault.kind is Kind.OUT_OF_MEMORY
        if is_out_of_memory or is_gradual_overflow(self.observer.past.ledger.report):
            return self.endless() or verdict
        return verdict

    def endless(self) -> Verdict | None:
        return self.judge.endless([]) or self.judge.endless(LoopWatch(self.stepper).watch())

    def last_output(self) -> str:
        with open(self.output_file, "rb") as file:
            file.seek(max(os.path.getsize(self.output_file) - 1000, 0))
            lines = file.read().decode(errors="replace").strip().splitlines()
        return printable(lines[-1].strip())[-200:] if lines else ""
