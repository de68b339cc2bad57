"""What a recording of one failing test tells: the lines to name, and the drawings."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import NamedTuple, Sequence

from teaching.common.errors import Refusal
from teaching.common.googletest import function_of
from teaching.debugger.invocation import Invocation
from teaching.faults.catalogue import Kind, Role
from teaching.faults.verdict import Conclusion, Subject
from teaching.grader.course_files import PLUG_IN, SOLUTION
from teaching.memory.program import Place
from teaching.replay.job import Job
from teaching.replay.launch import record_unwatched

REPORTER = "teaching.grader.scene_report"


class Clue(Enum):
    """What a line had to do with a failure, where that was no fault of memory."""

    LETTER_CHANGED = "a node's letter changed"
    LEFT_BROKEN = "the list was left broken by the call that starts"
    LAST_CALL = "the last call of yours starts"
    RETURNED = "returned"
    DROPPED = "was dropped"


class SceneLine(NamedTuple):
    role: Role | Clue
    place: Place
    subject: str = ""  # what the role is said of, if not of the line itself


@dataclass
class Scene:
    kind: Kind | None  # None for a failed check
    sentence: str
    lines: list[SceneLine]
    drawings: dict[str, list[str]]  # by title
    functions: list[str]  # that ran
    function_called: str  # the one of the student's that is drawn
    test_line: int  # that was running


def scene_of(program: Path, test: str, seconds: float, work: Path, sources: list[str], root: Path,
             folder: Path, sandbox: Sequence[str]) -> Scene | None:
    """None if it cannot be recorded. The program has the ledger in it, and runs in the folder."""
    invocation = Invocation(str(program), str(folder),
                            [f"--gtest_filter={test}", "--gtest_break_on_failure"], plug_in=PLUG_IN)
    job = Job(invocation, [f"{work.name}/{name}" for name in sources], REPORTER, Subject.TEST,
              function_of(test), tests_folder=str(root / "tests"),
              supplied=[str(root / "teaching")], solution=str(root / SOLUTION), may_flood=True)
    try:
        answer = record_unwatched(job, folder, root, sandbox,
                                  {"GRADER_MILLISECONDS": str(int(seconds * 1000))})
    except Refusal:
        return None
    if answer.conclusion is Conclusion.UNKNOWN and answer.kind is None:
        return None
    details = answer.details
    lines = []
    for clue, place, subject in details["clues"]:
        lines.append(SceneLine(Clue[clue], Place(*place), subject))
    lines += [SceneLine(*site) for site in answer.sites]
    kind = None if answer.kind is Kind.FAILED_TEST else answer.kind
    return Scene(kind, answer.text, lines, details["drawings"], details["functions"],
                 details["function_called"], details["test_line"])
