"""What is kept of a grade: its points and its texts."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field

from teaching.faults.catalogue import Kind
from teaching.grader.feedback_text import feedback, in_brief
from teaching.grader.grade import Grade
from teaching.grader.results import Result, Shortfall


@dataclass
class Outcome:
    points: list[int] = field(default_factory=list)  # for each task; empty if it was not graded
    notes: list[str] = field(default_factory=list)
    feedback: str = ""
    causes: list[str] = field(default_factory=list)  # of the tasks that failed
    why_not_graded: str = ""

    @property
    def score(self) -> int | None:
        if not self.points:
            return None
        return sum(self.points)

    def as_file(self) -> bytes:
        """Only work that was graded is kept."""
        kept = asdict(self)
        del kept["why_not_graded"]
        return json.dumps(kept).encode()


def outcome_in(file: bytes) -> Outcome:
    return Outcome(**json.loads(file))


def not_graded(reason: str) -> Outcome:
    return Outcome(notes=[f"Not graded. {reason}"], why_not_graded=reason)


def outcome_of(grade: Grade) -> Outcome:
    notes = list(grade.notes)
    if grade.failures:
        notes.append(in_brief(grade.failures[0].result))
    causes = []
    for mark in grade.marks:
        if mark.failures:
            causes.append(f"task {mark.task.name}: {name_of_cause(mark.failures[0])}")
    return Outcome([mark.points for mark in grade.marks], notes, feedback(grade), causes)


def name_of_cause(failure: Result) -> str:
    if isinstance(failure.kind, Kind):
        return str(failure.kind.value.name)
    if failure.kind is None or failure.kind is Shortfall.CHECK:
        return failure.test
    return str(failure.kind.value)
