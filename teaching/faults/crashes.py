"""Why a signal or the sanitizer has stopped a program, as far as that one moment tells."""

from __future__ import annotations

from collections import Counter

from teaching.faults.bad_accesses import reported_fault
from teaching.faults.bad_pointers import bad_pointer_fault
from teaching.faults.catalogue import Kind, Role
from teaching.faults.fault import Fault, Site
from teaching.memory.past import Past
from teaching.memory.program import MOST_FRAMES, Signal
from teaching.memory.snapshot import Snapshot
from teaching.memory.source_lines import is_closing

KINDS = {"SIGABRT": Kind.ABORT, "SIGFPE": Kind.DIVISION_BY_ZERO, "SIGILL": Kind.OTHER}


def fault_behind(signal: Signal, snapshot: Snapshot, past: Past) -> Fault | None:
    """None if the signal, like that of Ctrl-C, tells of no fault."""
    if not snapshot.frames:
        return None
    here = snapshot.frames[0].place
    if past.ledger.report:
        return reported_fault(past.ledger.report, snapshot, past)
    if signal.name in ("SIGSEGV", "SIGBUS"):
        if len(snapshot.frames) >= MOST_FRAMES:
            return stack_overflow(snapshot)
        return bad_pointer_fault(snapshot, signal.address, past.program.registers())
    if signal.name == "SIGILL" and is_closing(here):  # clang puts a trap there.
        return Fault(Kind.NO_RETURN, [Site(Role.ENDED, here)], facts={"function": here.function})
    if signal.name in KINDS:
        return Fault(KINDS[signal.name], [Site(Role.STOPPED, here)], facts={"name": signal.name})
    return None


def stack_overflow(snapshot: Snapshot) -> Fault:
    [(call, _)] = Counter(frame.place for frame in snapshot.frames).most_common(1)
    return Fault(Kind.RECURSION, [Site(Role.CALLED_AGAIN, call)], facts={"function": call.function})
