"""The gradebook's command as it was typed, with some settings changed, to be typed again."""

from __future__ import annotations

import os
import shlex

from teaching.common.processes import printable

SETTINGS = ["SUBMISSIONS", "ROSTER", "COLUMN", "GRADES", "COURSE", "TASKS", "SEED", "SANDBOX"]


def command_with(**changes: str) -> str:
    """A setting that is changed to nothing is left out."""
    words = ["make", "gradebook"]
    for name in SETTINGS:
        if value := changes.get(name, os.environ.get(name, "")):
            words.append(f"{name}={shlex.quote(value)}")
    return printable(" ".join(words))
