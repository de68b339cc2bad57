"""What a debugger sees of a failing test: the lines concerned, and drawings of the list."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import NamedTuple, Sequence

from teaching.faults.catalogue import Kind, Role
from teaching.memory.program import Place


class Clue(Enum):
    """What a line had to do with a failed check."""

    LETTER_CHANGED = "a node's letter changed"
    LEFT_BROKEN = "the list was left broken by the call that starts"
    LAST_CALL = "the last call of yours starts"
    DROPPED = "a node was dropped"


class SceneLine(NamedTuple):
    role: Role | Clue
    place: Place  # with an absolute file


@dataclass
class Scene:
    kind: Kind | None  # None for a failed check
    sentence: str
    lines: list[SceneLine]
    drawings: dict[str, list[str]]  # by title
    functions: list[str]  # that ran
    function_called: str  # the student's call that is drawn, or empty
    test_line: int


def scene_of(program: Path, test: str, seconds: float, work: Path, sources: list[str], root: Path,
             folder: Path, sandbox: Sequence[str]) -> Scene | None:
    return None
