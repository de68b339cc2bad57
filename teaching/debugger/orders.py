"""What the command that has opened a debugger asks of the kit in it, and what it hears back."""

from __future__ import annotations

import json
from pathlib import Path
from typing import NamedTuple

ADVICE = """\
next   run one line       print NAME   show a value       draw   draw again
step   go into a call     continue     run on             quit   leave
"""


class FirstStop(NamedTuple):
    function: str
    advice: str = ADVICE  # for the user, once it is reached
    earlier: str = "main"  # a function to suggest, if it is not
    call: int = 0  # If the user has named the function: which of its calls, counting from 1.
    test_body: str = ""  # the function at whose start that count begins, if not the program's


class Orders(NamedTuple):
    stop: FirstStop
    compiler: list[str]
    scratch: str  # a folder

    def as_json(self) -> str:
        return json.dumps(self)

    @staticmethod
    def from_json(text: str) -> Orders:
        stop, compiler, scratch = json.loads(text)
        return Orders(FirstStop(*stop), compiler, scratch)

    @property
    def fault_file(self) -> Path:
        """It is there while the last stop shows a fault."""
        return Path(self.scratch, "fault")

    @property
    def refusal_file(self) -> Path:
        """It holds the reason, if the kit has closed the debugger at once."""
        return Path(self.scratch, "refusal")
