"""The verdict on a whole recorded run, from how it ended and from what went before."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from enum import Enum
from typing import Sequence

from teaching.faults.bad_accesses import mismatch_in
from teaching.faults.catalogue import LEAKS, Kind, Role
from teaching.faults.clauses import may_change
from teaching.faults.crashes import fault_behind, out_of_range
from teaching.faults.endless import EndlessLoops
from teaching.faults.fault import Fault, Site, sites_at
from teaching.faults.leaks import Loss, first_leak, losses_in
from teaching.faults.repetition import Sample
from teaching.faults.unset_values import Use, unset_value_fault
from teaching.faults.valgrind_report import Complaint, SecondOpinion, skipped_since
from teaching.memory.link_directions import LinkDirections
from teaching.memory.past import Past
from teaching.memory.program import Place, Signal
from teaching.memory.run import Run

# Only the user knows whether the program should have had more input, or more time.
UNDECIDED = (Kind.INPUT_RAN_OUT, Kind.STILL_RUNNING)
# Only the steps tell the line that set or lost a pointer, or the variable that had no value.
TOLD_BETTER_WITH_STEPS = (*LEAKS, Kind.NULL_POINTER, Kind.WILD_POINTER, Kind.UNSET_VALUE,
                          Kind.ENDED_LOCAL, Kind.RECURSION)
ABOUT_UNSET_MEMORY = (Kind.UNSET_POINTER, Kind.UNSET_VALUE)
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
    wants_steps: bool = False  # True if a recording's steps can tell more than the end alone.


def lines_returning_locals(warnings: str) -> list[str]:
    """By the compiler's word, each as `file:line`."""
    return RETURNS_A_LOCAL.findall(warnings)


def verdict_for(fault: Fault, step: int) -> Verdict:
    conclusion = Conclusion.UNKNOWN if fault.kind in UNDECIDED else Conclusion.FAULT
    is_about_a_cycle = fault.kind is Kind.ENDLESS_LOOP and bool(fault.remark)
    return Verdict(conclusion, fault.sentence(), step, fault,
                   wants_steps=fault.kind in TOLD_BETTER_WITH_STEPS or is_about_a_cycle)


@dataclass
class Judge:
    run: Run
    past: Past
    directions: LinkDirections
    subject: Subject = Subject.ANY_PROGRAM
    is_sanitized: bool = True
    unchecked: Sequence[str] = ()  # a sentence for each check that the build has left out
    opinion: SecondOpinion = field(default_factory=SecondOpinion)
    has_second_run: bool = False  # that has been to the end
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
        if self.opinion.complaint is Complaint.LEAK and not self.past.ledger.is_complete:
            made = sites_at(Role.MADE, self.own_place_in(self.opinion.at))
            return verdict_for(Fault(Kind.LEAK, made), self.run.last)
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
        gaps = []
        if not self.past.ledger.is_complete and not self.has_second_run:
            gaps.append("It made too many blocks for leaks to be checked.")
        if not self.is_sanitized:
            gaps.append("This compiler has no AddressSanitizer, so its accesses were not checked.")
        conclusion = Conclusion.UNKNOWN if gaps else Conclusion.NO_FAULT
        sentences = [text, *gaps, *self.unchecked, self.opinion.skipped]
        return Verdict(conclusion, " ".join(filter(None, sentences)), self.run.last)

    def leaked(self, losses: dict[str, Loss]) -> Verdict:
        step = min(loss.step for loss in losses.values())
        verdict = verdict_for(first_leak(self.run, losses, step, self.past), step)
        verdict.losses = losses
        return verdict

    # ---- A program that was stopped. The last step is from that moment. ----

    def cut_short(self) -> Verdict:
        text = "The recording was stopped before the program had finished."
        return Verdict(Conclusion.UNKNOWN, text, self.run.last)

    def at_signal(self, signal: Signal) -> Verdict:
        snapshot = self.run.steps[-1].snapshot
        fault = fault_behind(signal, snapshot, self.past)
        if fault is None:
            fault = Fault(Kind.OTHER, facts={"name": signal.name})
        if fault.kind is Kind.RECURSION:
            EndlessLoops(self.run, self.directions).add_cycle_of_recursion(fault)
        elif fault.kind is Kind.NULL_POINTER:
            fault = self.returned_local(fault) or fault
        elif fault.kind is Kind.ABORT:
            fault.remark = self.last_words()
            fault = out_of_range(self.last_output, snapshot, self.past) or fault
        return verdict_for(fault, self.run.last)

    def endless(self, samples: list[Sample]) -> Verdict | None:
        """None unless there is evidence that it is."""
        fault = EndlessLoops(self.run, self.directions).proven(samples)
        return verdict_for(fault, self.run.last) if fault else None

    def still_running(self, limit: str, remedy: str) -> Verdict:
        place = self.run.steps[-1].place
        fault = Fault(Kind.STILL_RUNNING, [Site(Role.STOPPED, place)],
                      facts={"function": place.function, "limit": limit}, remark=remedy)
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
        pointer = null.facts.get("pointer", "")  # for as long as no later line can have set it
        for step in reversed(self.run.steps):
            is_warned_of = f"{step.place.file}:{step.place.line}" in self.returned_locals
            for caller in step.snapshot.frames[1:2]:
                is_source = caller.place in null.places() or may_change(caller.place, {pointer})
                if is_warned_of and is_source:
                    sites = [Site(Role.RETURNED, step.place), *null.sites]
                    return Fault(Kind.RETURNED_LOCAL, sites,
                                 facts={"function": step.place.function})
            is_set_here = step.place not in null.places() and may_change(step.place, {pointer})
            if step.gap or is_set_here:
                pointer = ""
        return None

    def last_words(self) -> str:
        return f"Its last line: {self.last_output}" if self.last_output else ""

    # ---- However it has ended ----

    def hear(self, opinion: SecondOpinion) -> None:
        """Before the verdict. A complaint about a library's own doings is no use to a student."""
        is_unset = opinion.complaint is Complaint.UNSET_VALUE
        if opinion.complaint is Complaint.OTHER or (is_unset and not self.use_in(opinion)):
            opinion = skipped_since("Valgrind stopped at something else")
        self.opinion = opinion
        self.has_second_run = not opinion.skipped

    def own_place_in(self, stack: list[Place]) -> Place | None:
        own = [place for place in stack if self.past.ledger.own_code.has(place)]
        return own[0] if own else None

    def use_in(self, opinion: SecondOpinion) -> Use | None:
        place = self.own_place_in(opinion.at)
        origin = self.own_place_in(opinion.origin)
        if opinion.complaint is not Complaint.UNSET_VALUE or place is None or origin is None:
            return None
        return Use(place, origin, opinion.is_from_heap)

    def with_earlier_fault(self, verdict: Verdict) -> Verdict:
        """Every verdict passes through here, as a fault that did not stop the run comes first."""
        return (self.unset_value(verdict) or self.full_stack(verdict) or self.mismatch(verdict)
                or verdict)

    def full_stack(self, verdict: Verdict) -> Verdict | None:
        """The sanitized run has had far more of it."""
        if self.opinion.complaint is not Complaint.FULL_STACK:
            return None
        if verdict.fault and verdict.fault.kind not in (*LEAKS, Kind.WILD_POINTER):
            return None
        sites = sites_at(Role.STOPPED, self.own_place_in(self.opinion.at))
        return verdict_for(Fault(Kind.FULL_STACK, sites), verdict.step)

    def unset_value(self, verdict: Verdict) -> Verdict | None:
        """What lies beyond an array is unset too, so a crash stands unless a step shows a read."""
        use = self.use_in(self.opinion)
        stopped_by = verdict.fault
        if use is None or (stopped_by and stopped_by.kind in ABOUT_UNSET_MEMORY):
            return None
        fault, step = unset_value_fault(use, self.run)
        has_ended = stopped_by is None or stopped_by.kind in (*LEAKS, Kind.FAILED_TEST)
        is_certain = step is not None and not re.search(r"\[| of ", fault.facts["variable"])
        if not has_ended and not is_certain:
            verdict.wants_steps = True
            return None
        earlier = verdict_for(fault, verdict.step if step is None else step)
        earlier.losses = verdict.losses
        return earlier

    def mismatch(self, verdict: Verdict) -> Verdict | None:
        """A wrong way to free that the sanitizer has let pass."""
        mismatch = mismatch_in(self.past.ledger)
        if mismatch is None or (verdict.fault and verdict.fault.kind is Kind.MISMATCH):
            return None
        for position, step in enumerate(self.run.steps):
            if step.snapshot.frames and step.place == mismatch.sites[-1].place:
                return verdict_for(mismatch, position)
        return verdict_for(mismatch, verdict.step)
