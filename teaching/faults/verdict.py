"""The verdict on a whole recorded run, from how it ended and from what went before."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from enum import Enum
from typing import Sequence

from teaching.faults.bad_accesses import mismatch_in
from teaching.faults.catalogue import Kind, Role
from teaching.faults.endless import LIMITS, MEMORY_LIMIT, add_cycle, endless_fault
from teaching.faults.fault import Fault, Site
from teaching.faults.leaks import Loss, first_leak, losses_in
from teaching.faults.signals import fault_behind
from teaching.memory.past import Past
from teaching.memory.program import Signal
from teaching.memory.run import Run, Stretch
from teaching.memory.shapes import Shapes

RETURNS_A_LOCAL = re.compile(r"^(.+?:\d+):\d+: warning: .*\[-Wreturn-local-addr\]", re.M)


class Outcome(str, Enum):
    NO_FAULT = "no fault"
    FAULT = "fault"
    UNKNOWN = "unknown"  # The run was cut short, or a check could not be made.


class Subject(str, Enum):
    """What is run, which decides what its exit status means."""

    ANY_PROGRAM = "any program"  # Its status is its own affair.
    MUST_SUCCEED = "must succeed"
    TEST = "test"


@dataclass
class Verdict:
    outcome: Outcome
    text: str
    step: int  # at which the fault first shows, or else the last
    fault: Fault | None = None
    losses: dict[str, Loss] = field(default_factory=dict)  # of the leaked blocks, by key


def lines_returning_locals(warnings: str) -> list[str]:
    """By the compiler's word, each as `file:line`."""
    return RETURNS_A_LOCAL.findall(warnings)


def verdict_for(fault: Fault, step: int) -> Verdict:
    # Only the user knows whether the program has been given all that it should read.
    outcome = Outcome.UNKNOWN if fault.kind is Kind.INPUT_RAN_OUT else Outcome.FAULT
    return Verdict(outcome, fault.sentence(), step, fault)


@dataclass
class Judge:
    run: Run
    past: Past
    shapes: Shapes
    subject: Subject = Subject.ANY_PROGRAM
    is_sanitized: bool = True
    returned_locals: Sequence[str] = ()  # from lines_returning_locals
    last_output: str = ""  # the last line that the program wrote

    # ---- A program that has run to its end ----

    def at_exit(self, status: int) -> Verdict:
        """The last step is from just before the globals were destroyed.

        A block has leaked if it was out of reach then, and is still there now. That step is kept
        only if a leak needs it to show.
        """
        unreached = self.run.steps[-1].snapshot.unreached
        losses = losses_in(self.run, [key for key in unreached if key in self.past.ledger.own])
        leak = self.leaked(losses) if losses else None
        shows_a_leak = any(loss.step == self.run.last for loss in losses.values())
        if not shows_a_leak or self.run.last == 0:  # Alone, it has no line to stand at.
            self.run.steps.pop()
        if leak:
            return leak
        if status != 0 and self.subject is Subject.TEST:
            return verdict_for(Fault(Kind.FAILED_TEST), self.run.last)
        if status != 0 and self.subject is Subject.MUST_SUCCEED:
            fault = Fault(Kind.FAILED_RUN, facts={"status": str(status)}, remark=self.last_words())
            return verdict_for(fault, self.run.last)
        return self.finished(status)

    def finished(self, status: int) -> Verdict:
        text = "The program finished."
        if status != 0:
            text = f"The program finished with status {status}."
        unchecked = []
        if not self.past.ledger.is_complete:
            unchecked.append("It made too many blocks for leaks to be checked.")
        if not self.is_sanitized:
            unchecked.append("This compiler has no AddressSanitizer, so its accesses were not "
                             "checked.")
        outcome = Outcome.UNKNOWN if unchecked else Outcome.NO_FAULT
        return Verdict(outcome, " ".join([text, *unchecked]), self.run.last)

    def leaked(self, losses: dict[str, Loss]) -> Verdict:
        step = min(loss.step for loss in losses.values())
        verdict = verdict_for(first_leak(self.run, losses, step), step)
        verdict.losses = losses
        return verdict

    # ---- A program that was stopped. The last step is from that moment. ----

    def cut_short(self) -> Verdict:
        return Verdict(Outcome.UNKNOWN, "The recording was stopped before the program had "
                                        "finished.", self.run.last)

    def at_signal(self, signal: Signal, stretch: Stretch | None) -> Verdict:
        """The stretch is the one that was being passed over, if any."""
        if signal.name in LIMITS:
            return verdict_for(*endless_fault(self.run, stretch, LIMITS[signal.name], self.shapes))
        snapshot = self.run.steps[-1].snapshot
        fault = fault_behind(signal, snapshot, self.past)
        if fault is None:
            fault = Fault(Kind.OTHER, facts={"name": signal.name})
        if fault.kind is Kind.OUT_OF_MEMORY and stretch:
            return verdict_for(*endless_fault(self.run, stretch, MEMORY_LIMIT, self.shapes))
        if fault.kind is Kind.RECURSION:
            add_cycle(fault, self.run, snapshot, self.shapes)
        elif fault.kind is Kind.NULL_POINTER:
            fault = self.returned_local(fault) or fault
        elif fault.kind is Kind.ABORT:
            fault.remark = self.last_words()
        return verdict_for(fault, self.run.last)

    def at_failed_check(self) -> Verdict:
        """A block that was there before the check's own line, and is out of reach, has leaked."""
        made_before = self.blocks_made_before_this_line()
        own = self.past.ledger.own
        unreached = self.run.steps[-1].snapshot.unreached
        losses = losses_in(self.run, [key for key in unreached if own[key].number <= made_before])
        if losses:
            return self.leaked(losses)
        return verdict_for(Fault(Kind.FAILED_TEST), self.run.last)

    def blocks_made_before_this_line(self) -> int:
        """The line is that of the outermost call."""
        *earlier, last = self.run.steps
        for step in reversed(earlier):
            if step.depth == 1 and step.place == last.outermost_place:
                return step.snapshot.blocks_made
        return 0

    def returned_local(self, null: Fault) -> Fault | None:
        """g++ has `return &local` return null. That is then the first cause."""
        for step in reversed(self.run.steps):
            if step.depth < 2 or f"{step.place.file}:{step.place.line}" not in self.returned_locals:
                continue
            caller = step.snapshot.frames[1].place
            if caller in null.places():
                return Fault(Kind.RETURNED_LOCAL, [Site(Role.RETURNED, step.place), *null.sites],
                             facts={"function": step.place.function})
        return None

    def last_words(self) -> str:
        return f"Its last line: {self.last_output}" if self.last_output else ""

    # ---- However it has ended ----

    def with_earlier_mismatch(self, verdict: Verdict) -> Verdict:
        """A wrong way to free that went unreported comes before whatever ended the run."""
        mismatch = mismatch_in(self.past.ledger)
        if mismatch is None or (verdict.fault and verdict.fault.kind is Kind.MISMATCH):
            return verdict
        for position, step in enumerate(self.run.steps):
            if step.place == mismatch.sites[-1].place:
                return verdict_for(mismatch, position)
        return verdict_for(mismatch, verdict.step)
