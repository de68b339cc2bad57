"""Joins submissions, the roster and the adjustments into a mark for each student."""

from __future__ import annotations

import sys
from dataclasses import dataclass, field

from teaching.grader.processes import printable
from teaching.instructor.adjustments import Adjustment
from teaching.instructor.downloads import Submission
from teaching.instructor.outcomes import Outcome
from teaching.instructor.roster import Roster, spelling


@dataclass
class Record:
    """A submission, or a student who has none."""

    name: str
    submission: Submission | None
    students: list[int]  # of the roster
    adjustments: list[Adjustment] = field(default_factory=list)
    outcome: Outcome = field(default_factory=Outcome)

    @property
    def mark(self) -> float | None:
        mark: float | None = sum(self.outcome.points) if self.outcome.points else None
        for each in self.adjustments:
            mark = each.applied_to(mark)
        return None if mark is None else int(mark) if mark == int(mark) else mark

    @property
    def notes(self) -> list[str]:
        own = ["Late."] * self.submission.is_late + self.submission.notes if self.submission else []
        return own + list(map(str, self.adjustments))

    @property
    def feedback(self) -> str:
        lines = [f"Mark: {self.mark}/100"] * (self.mark is not None) + self.notes
        return printable("\n".join([*lines, "", self.outcome.feedback or " ".join(
            self.outcome.notes)]).strip()) + "\n"


def records_of(submissions: list[Submission], roster: Roster | None) -> list[Record]:
    records = [Record(each.name, each, roster.owners_of(each) if roster else [])
               for each in submissions]
    if roster:
        for each, record in zip(submissions, records):
            each.is_late |= any(map(roster.is_late, record.students))
        present = {line for each in records for line in each.students}
        records += [Record(roster.name_of(line), None, [line])
                    for line in roster.ids if line not in present]
    return records


def attach(adjustments: list[Adjustment], records: list[Record], roster: Roster | None) -> None:
    for adjustment in adjustments:
        name = adjustment.student
        students = set(roster.student_called(name)) if roster else set()
        meant = [each for each in records if students & set(each.students)] or [
            each for each in records if each.submission and spelling(name) in map(
                spelling, [each.name, each.submission.person, each.submission.id])]
        if not meant or len(meant) > 1 and not students:
            sys.exit(printable(f"{adjustment.place}: {name!r} is not exactly one student. Give "
                               "their ID, or their submission's name from gradebook.csv."))
        for each in meant:
            each.adjustments.append(adjustment)


def marks_for(roster: Roster, records: list[Record]) -> dict[int, float]:
    """Of a student's several submissions, the best counts."""
    marks: dict[int, float] = {}
    for record in records:
        for line in record.students:
            if record.mark is not None and not roster.is_excused(line):
                marks[line] = max(record.mark, marks.get(line, 0))
    return marks
