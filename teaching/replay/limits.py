"""How far a recorded program may go, and how a verdict says that it got there."""

from __future__ import annotations

from typing import NamedTuple

from teaching.common.errors import Refusal
from teaching.common.text import counted

USUAL_SECONDS = 5  # of the program's own processor time
MOST_SECONDS = 3600
MEGABYTES_WRITTEN = 20


class Limit(NamedTuple):
    when: str
    remedy: str = ""


def limit_behind(signal: str, seconds: int, setting: str) -> Limit | None:
    """The setting is how the user can give more seconds, such as `--seconds `."""
    if signal == "SIGXCPU":
        remedy = f"To allow more, add {setting}{seconds * 6}." if setting else ""
        return Limit(f"after {counted(seconds, 'second')} of processor time", remedy)
    if signal == "SIGPROF":
        return Limit("when its time was up")
    if signal == "SIGXFSZ":
        return Limit(f"after writing {MEGABYTES_WRITTEN} MB, which is the limit here")
    return None


def seconds_in(given: str, setting: str) -> int:
    if not given:
        return USUAL_SECONDS
    if not (given.isascii() and given.isdecimal() and 1 <= int(given[:9]) <= MOST_SECONDS):
        raise Refusal(f"{setting.strip(' =')} needs a whole number from 1 to {MOST_SECONDS}, as in "
                      f"{setting}30.")
    return int(given)
