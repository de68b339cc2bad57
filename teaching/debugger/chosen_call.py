"""The call at which the user has asked to stop: which functions count, and how far a run has got.

A call is counted at its function's very first instruction. The start of the body would not do,
since a loop may come back to it.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from teaching.common.cpp_names import names_near, stands_for
from teaching.common.errors import Refusal
from teaching.common.text import counted
from teaching.debugger.orders import FirstStop
from teaching.memory.line_table import Row
from teaching.memory.own_code import OwnCode
from teaching.memory.program import Place
from teaching.memory.source_lines import code_on

DEFAULTED = re.compile(r"=\s*default\b")
# The symbol of a lambda, which may go by the name of the function around it, or of the wrapper
# that the compiler puts around a virtual destructor.
BORROWS_ITS_NAME = re.compile(r"^_ZZ|D0Ev$")


class Function(NamedTuple):
    """One that has been compiled. Its addresses are in the debugger's own terms."""

    place: Place  # of its first instruction
    symbol: str
    entry: int
    rows: list[Row]  # in the order of their addresses

    def is_named(self, name: str) -> bool:
        return stands_for(name, self.place.function)

    def is_written_by_hand(self, own_code: OwnCode) -> bool:
        if not own_code.has(self.place) or BORROWS_ITS_NAME.search(self.symbol):
            return False
        return not DEFAULTED.search(code_on(self.place))

    def start_of_body(self) -> int:
        """Past the code that sets the call up, which is put down to the opening brace."""
        rest = [row for row in self.rows if row.address > self.entry]
        if code_on(self.place).endswith("{"):
            for row in rest:
                if row.line > self.place.line:
                    return row.address
        if rest:
            return rest[0].address
        return self.entry


class CallCounter:
    """`functions` are all those of the program. It lasts from one run to the next."""

    def __init__(self, chosen: FirstStop, functions: list[Function], own_code: OwnCode) -> None:
        self.chosen = chosen
        own = [each for each in functions if each.is_written_by_hand(own_code)]
        self.counted = [each for each in own if each.is_named(chosen.function)]
        if not self.counted:
            raise Refusal(no_such_function(chosen.function, own))
        self.test_bodies = [each for each in own if each.is_named(chosen.test_body)]
        self.restart()

    def restart(self) -> None:
        self.is_counting = not self.test_bodies
        self.count = 0
        # By the entry of each function, the numbers of its calls that have yet to reach its body.
        self.entered: dict[int, list[int]] = {}

    def on_test_body(self) -> None:
        self.is_counting = True

    def on_entry(self, function: Function) -> None:
        if self.is_counting:
            self.count += 1
            self.entered.setdefault(function.entry, []).append(self.count)

    def stops_in_body(self, function: Function) -> bool:
        """True once in the chosen call, and once in each later one."""
        numbers = self.entered.get(function.entry)
        if not numbers:
            return False
        return numbers.pop() >= self.chosen.call

    def shortfall(self) -> str:
        """For when the run has ended or crashed. Empty if it got as far as the call."""
        name = self.chosen.function
        number = self.chosen.call
        if self.count >= number:
            return ""
        if self.count == 0:
            return f"This run never called {name}. Type quit, and name a function that it calls."
        return (f"This run made only {counted(self.count, 'call')} of {name}, so there is no call "
                f"{number:,}. Type quit, and give CALL={self.count} or less.")


def no_such_function(name: str, own: list[Function]) -> str:
    near = names_near(name, [each.place.function for each in own])
    return (f"The program has no function {name!r} that is written in your files. Give a name "
            f"such as {near}.")
