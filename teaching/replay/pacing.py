"""Notices when a recording is caught in a long loop or recursion, which it should pass over."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from teaching.memory.snapshot import Snapshot

MOST_PASSES = 50  # through one line, in one call
MOST_SAME_PASSES = 3  # that change nothing
MOST_RECURSIVE_CALLS = 20  # unless FUNCTION asks for them
MOST_DEPTH = 40  # Every step looks at all the calls.


class Stretch(NamedTuple):
    since: int  # the step at which it began
    depth: int  # of the call that holds the loop; 0 for a recursion


@dataclass
class Activation:
    function: str
    since: int
    calls: int = 0  # of the same function, from inside this one
    first_visits: dict[int, int] = field(default_factory=dict)  # the step, by line
    visits: Counter[int] = field(default_factory=Counter)  # by line
    states: Counter[int] = field(default_factory=Counter)


class Pacing:
    def __init__(self, unlimited: set[str]) -> None:
        self.unlimited = unlimited  # functions whose recursion is to be shown
        self.stack: list[Activation] = []  # outermost first

    def long_stretch(self, step: int, snapshot: Snapshot, is_entry: bool) -> Stretch | None:
        functions = [frame.place.function for frame in reversed(snapshot.frames)]
        kept = 0
        while (kept < min(len(self.stack), len(functions) - is_entry)
               and self.stack[kept].function == functions[kept]):
            kept += 1
        self.stack[kept:] = [Activation(function, step) for function in functions[kept:]]

        now, line = self.stack[-1], snapshot.frames[0].place.line
        state = hash((line, snapshot.state()))
        outermost = self.stack[functions.index(now.function)]
        outermost.calls += is_entry and now.function not in self.unlimited
        if outermost is not now and (outermost.calls > MOST_RECURSIVE_CALLS
                                     or len(functions) > MOST_DEPTH):
            return Stretch(outermost.since, 0)
        now.first_visits.setdefault(line, step)
        now.visits[line] += 1
        now.states[state] += 1
        if now.visits[line] > MOST_PASSES or now.states[state] > MOST_SAME_PASSES:
            return Stretch(now.first_visits[line], len(functions))
        return None
