"""The gradebook's settings as they were typed, so that a remedy can give the command to type."""

from __future__ import annotations

import shlex
from typing import NamedTuple

from teaching.common.text import printable


class Settings(NamedTuple):
    """Each is make's variable of that name, and empty if it was not given."""

    submissions: str = ""
    roster: str = ""
    column: str = ""
    grades: str = ""
    course: str = ""
    tasks: str = ""
    seed: str = ""
    sandbox: str = ""

    def as_typed(self) -> str:
        words = []
        for name, value in self._asdict().items():
            if value:
                words.append(f"{name.upper()}={shlex.quote(value)}")
        return printable(" ".join(words))

    def command(self, **changes: str) -> str:
        """A setting that is changed to nothing is left out."""
        return f"make gradebook {self._replace(**changes).as_typed()}"
