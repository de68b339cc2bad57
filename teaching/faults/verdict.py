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
from teaching.faults.crashes import fault_behind
from teaching.memory.past import Past
from teaching.memory.program import Signal
from teaching.memory.run import Run, Stretch
from teaching.memory.link_directions import LinkDirections

RETURNS_A_LOCAL = re.compile(r"^(.+?:\d+):\d+: warning: .*\[-Wreturn-local-addr\]", re.M)


class Conclusion(str, Enum):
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
    conclusion: Conclusion
    text: str
    step: int  # at which the fault first shows, or else the last
    fault: Fault | None = None
    losses: dict[str, Loss] = field(default_factory=dict)  # of the leaked blocks, by key


def lines_returning_locals(warnings: str) -> list[str]:
    """By the compiler's word, each as `file:line`."""
    return RETURNS_A_LOCAL.findall(warnings)


def verdict_for(fault: Fault, step: int) -> Verdict:
    # Only the user knows whether the program has been given all that it should read.
    conclusion = Conclusion.UNKNOWN if fault.kind is Kind.INPUT_RAN_OUT else Conclusion.FAULT
    return Verdict(conclusion, fault.sentence(), step, fault)


@dataclass
class Judge:
    run: Run
    past: Past
    directions: LinkDirections
    subject: Subject = Subject.ANY_PROGRAM
    is_sanitized: bool = True
    returned_locals: Sequence[str] = ()  # from lines_returning_locals
    last_output: str = ""  # the last line that the program wrote

    # ---- A program that has run to its end ----

    def at_exit(self, status: int) -> Verdict:
        """The run ends with one more snapshot, from just before the globals were destroyed.

        A block has leaked if it was out of reach then, and the ledger still has it now.
        """
        unreached = self.run.steps[-1].snapshot.unreached
        losses = losses_in(self.run, [key for key in unreached if key in self.past.ledger.own])
        leak = self.leaked(losses) if losses else None
        self.drop_exit_step_unless_needed(losses)
        if leak:
            return leak
        if status != 0 and self.subject is Subject.TEST:
            return verdict_for(Fault(Kind.FAILED_TEST), self.run.last)
        if status != 0 and self.subject is Subject.MUST_SUCCEED:
            fault = Fault(Kind.FAILED_RUN, facts={"status": str(status)}, remark=self.last_words())
            return verdict_for(fault, self.run.last)
        return self.finished(status)

    def drop_exit_step_unless_needed(self, losses: dict[str, Loss]) -> None:
        """It is no line of the program, so it stays only if it is the first to show some leak."""
        shows_a_leak = any(loss.step == self.run.last for loss in losses.values())
        has_borrowed_a_line = self.run.last > 0  # from the step before it
        if not (shows_a_leak and has_borrowed_a_line):
            self.run.steps.pop()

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
        conclusion = Conclusion.UNKNOWN if unchecked else Conclusion.NO_FAULT
        return Verdict(conclusion, " ".join([text, *unchecked]), self.run.last)

    def leaked(self, losses: dict[str, Loss]) -> Verdict:
        step = min(loss.step for loss in losses.values())
        verdict = verdict_for(first_leak(self.run, losses, step), step)
        verdict.losses = losses
        return verdict

    # ---- A program that was stopped. The last step is from that moment. ----

    def cut_short(self) -> Verdict:
        text = "The recording was stopped before the program had finished."
        return Verdict(Conclusion.UNKNOWN, text, self.run.last)

    def at_signal(self, signal: Signal, stretch: Stretch | None) -> Verdict:
        """The stretch is the one that was being passed over, if any."""
        if signal.name in LIMITS:
            return self.endless(stretch, LIMITS[signal.name])
        snapshot = self.run.steps[-1].snapshot
        fault = fault_behind(signal, snapshot, self.past)
        if fault is None:
            fault = Fault(Kind.OTHER, facts={"name": signal.name})
        if fault.kind is Kind.OUT_OF_MEMORY and stretch:
            return self.endless(stretch, MEMORY_LIMIT)
        if fault.kind is Kind.RECURSION:
            add_cycle(fault, self.run, snapshot, self.directions)
        elif fault.kind is Kind.NULL_POINTER:
            fault = self.returned_local(fault) or fault
        elif fault.kind is Kind.ABORT:
            fault.remark = self.last_words()
        return verdict_for(fault, self.run.last)

    def endless(self, stretch: Stretch | None, limit: str) -> Verdict:
        fault, step = endless_fault(self.run, stretch, limit, self.directions)
        return verdict_for(fault, step)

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
            is_warned_of = f"{step.place.file}:{step.place.line}" in self.returned_locals
            callers = step.snapshot.frames[1:]
            if is_warned_of and callers and callers[0].place in null.places():
                return Fault(Kind.RETURNED_LOCAL, [Site(Role.RETURNED, step.place), *null.sites],
                             facts={"function": step.place.function})
        return None

    def last_words(self) -> str:
        return f"Its last line: {self.last_output}" if self.last_output else ""

    # ---- However it has ended ----

    def with_earlier_fault(self, verdict: Verdict) -> Verdict:
        """Every verdict passes through here, since a fault that did not stop the run comes first.

        One such kind is known: a wrong way to free that the sanitizer has let pass.
        """
        mismatch = mismatch_in(self.past.ledger)
        if mismatch is None or (verdict.fault and verdict.fault.kind is Kind.MISMATCH):
            return verdict
        for position, step in enumerate(self.run.steps):
            if step.place == mismatch.sites[-1].place:
                return verdict_for(mismatch, position)
        return verdict_for(mismatch, verdict.step)
