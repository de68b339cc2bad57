"""A program at the moment of its fault, as the finders of each kind look at it."""

from __future__ import annotations

from typing import Callable, NamedTuple

from teaching.faults.evaluation import Evaluator
from teaching.faults.line_parts import Line
from teaching.memory.past import Past
from teaching.memory.program import Call, Place, Variable
from teaching.memory.snapshot import Snapshot


class Suspect(NamedTuple):
    """The line that is blamed."""

    place: Place
    line: Line
    values: Evaluator
    method: str  # that it has called on a bad object, if it has


class Stop:
    def __init__(self, snapshot: Snapshot, past: Past) -> None:
        self.snapshot = snapshot
        self.past = past
        self.program = past.program
        self.ledger = past.ledger
        self.calls: list[Call] = self.program.calls()  # innermost first

    def suspect(self, is_bad: Callable[[range], bool] = lambda _: False) -> Suspect:
        """The innermost line, passing over methods that were called on an object that is bad.

        `is_bad` is asked about the object's addresses.
        """
        method = ""
        for call in self.calls:
            values = Evaluator(self.program, call)
            this = values.located("*this")
            if this is None or not is_bad(range(this.address, this.address + this.type.size)):
                return Suspect(call.place, Line(call.place), values, method)
            method = call.place.function.split("::")[-1]
        return self.suspect()

    def suspect_for(self, bad_address: int) -> Suspect:
        return self.suspect(lambda extent: bad_address in extent)

    def variables(self) -> list[Variable]:
        """All that have memory of their own."""
        variables = self.program.globals()
        for call in self.calls:
            variables += call.variables
        return [each for each in variables if not each.is_reference]
