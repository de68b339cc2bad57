"""Notices when a recording is caught in a long loop or recursion, which it should pass over."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from teaching.memory.snapshot import Object, Snapshot
from teaching.memory.source_lines import moves_an_iterator

MOST_PASSES = 50  # through one line, in one call
MOST_SAME_PASSES = 3  # that change nothing
MOST_RECURSIVE_CALLS = 20  # unless the user has named the function
MOST_DEPTH = 40  # Every step looks at all the calls.


class Stretch(NamedTuple):
    """A long loop or recursion, whose rest is passed over."""

    since: int  # the step at which it began
    is_loop: bool


class Visit(NamedTuple):
    """To a line. Two are equal if nothing has changed between them."""

    iterator_moves: int  # so far in its call; a snapshot does not show where an iterator is
    objects: dict[str, Object]


@dataclass
class Activation:
    """One call that has not returned."""

    function: str
    since: int  # step
    calls: int = 0  # of the same function, this one and those from inside it
    first_visits: dict[int, int] = field(default_factory=dict)  # the step, by line
    visits: dict[int, list[Visit]] = field(default_factory=dict)  # by line
    iterator_moves: int = 0


class Pacing:
    def __init__(self, unlimited: set[str]) -> None:
        self.unlimited = unlimited  # functions whose recursion is to be shown
        self.stack: list[Activation] = []  # outermost first

    def long_stretch(self, step: int, snapshot: Snapshot, is_entry: bool) -> Stretch | None:
        """It has to see every step. `is_entry` is true at the first line of a call."""
        functions = [frame.place.function for frame in reversed(snapshot.frames)]
        self.follow_stack(functions, step, is_entry)
        innermost = self.stack[-1]
        first_call = self.stack[functions.index(innermost.function)]
        if is_entry and innermost.function not in self.unlimited:
            first_call.calls += 1
        if first_call is not innermost:
            if first_call.calls > MOST_RECURSIVE_CALLS or len(functions) > MOST_DEPTH:
                return Stretch(first_call.since, is_loop=False)
        return self.long_loop(innermost, step, snapshot)

    def follow_stack(self, functions: list[str], step: int, is_entry: bool) -> None:
        """Keeps the calls that are still running, and adds the new ones."""
        could_be_old = functions[:-1] if is_entry else functions
        kept = 0
        for activation, function in zip(self.stack, could_be_old):
            if activation.function != function:
                break
            kept += 1
        self.stack[kept:] = [Activation(function, step) for function in functions[kept:]]

    def long_loop(self, call: Activation, step: int, snapshot: Snapshot) -> Stretch | None:
        line = snapshot.frames[0].place.line
        call.first_visits.setdefault(line, step)
        if moves_an_iterator(snapshot.frames[0].place):
            call.iterator_moves += 1
        visits = call.visits.setdefault(line, [])
        visits.append(Visit(call.iterator_moves, snapshot.objects))
        if len(visits) > MOST_PASSES or visits.count(visits[-1]) > MOST_SAME_PASSES:
            return Stretch(call.first_visits[line], is_loop=True)
        return None
