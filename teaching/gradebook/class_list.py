"""Joins submissions, the roster and the adjustments into a record for each piece of work."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum

from teaching.common.errors import Refusal
from teaching.common.text import printable
from teaching.gradebook.adjustments import Adjustment
from teaching.gradebook.outcomes import Outcome
from teaching.gradebook.owners import owners_of
from teaching.gradebook.peoples_names import spelling
from teaching.gradebook.roster import Roster
from teaching.gradebook.submission import Submission


class Overruled(Enum):
    """Why a submission's mark is not its student's."""

    BY_HAND = "The mark that was entered by hand stands."
    BY_ANOTHER = "Another submission has the better mark, which counts."


@dataclass
class Record:
    """A submission, or a student who has none."""

    name: str
    submission: Submission | None
    students: list[int]  # their lines in the roster
    status: str = ""  # in the course system's words
    adjustments: list[Adjustment] = field(default_factory=list)
    outcome: Outcome = field(default_factory=Outcome)
    overruled: Overruled | None = None

    @property
    def is_team(self) -> bool:
        return len(self.students) > 1

    def adjustments_for(self, student: int | None) -> list[Adjustment]:
        """For None, those that concern all its students."""
        if not self.is_team:
            return self.adjustments
        return [adjustment for adjustment in self.adjustments if adjustment.line in (None, student)]

    def mark_for(self, student: int | None) -> float | None:
        mark: float | None = self.outcome.score
        for adjustment in self.adjustments_for(student):
            mark = adjustment.applied_to(mark)
        if mark is not None and mark == int(mark):
            return int(mark)  # It is then written without decimals.
        return mark

    @property
    def mark(self) -> float | None:
        return self.mark_for(None)

    @property
    def notes(self) -> list[str]:
        """What all its students may read."""
        notes = []
        if self.submission:
            if self.submission.is_late:
                notes.append("Late.")
            if self.submission.is_draft:
                notes.append("A draft, which was never submitted.")
            notes += self.submission.notes
        notes += map(str, self.adjustments_for(None))
        if self.overruled:
            notes.append(self.overruled.value)
        return notes

    @property
    def private_notes(self) -> list[str]:
        """On single members of a team."""
        shared = self.adjustments_for(None)
        private = [adjustment for adjustment in self.adjustments if adjustment not in shared]
        return [f"Only {adjustment.student}: {adjustment}" for adjustment in private]

    @property
    def feedback(self) -> str:
        lines = []
        if self.mark is not None and not self.overruled:
            label = "The team's mark" if self.is_team else "Mark"
            lines.append(f"{label}: {self.mark}/100")
        lines += self.notes
        lines += ["", self.outcome.feedback or " ".join(self.outcome.notes)]
        return printable("\n".join(lines).strip()) + "\n"


def records_of(submissions: list[Submission], roster: Roster | None) -> list[Record]:
    if not roster:
        return [Record(submission.name, submission, []) for submission in submissions]
    records = [record_of(submission, roster, submissions) for submission in submissions]
    present = set()
    for record in records:
        present.update(record.students)
    absent = [line for line in roster.ids if line not in present]
    return records + [Record(roster.name_of(line), None, [line]) for line in absent]


def record_of(work: Submission, roster: Roster, submissions: list[Submission]) -> Record:
    record = Record(work.name, work, owners_of(work, roster, submissions))
    for line in record.students:
        record.status = roster.status_of(line, work)
        roster.note_status(record.status, work)
    return record


def records_with(student: int, records: list[Record]) -> list[Record]:
    return [record for record in records if student in record.students]


def submissions_called(name: str, records: list[Record]) -> list[Record]:
    found = []
    for record in records:
        if record.submission:
            ways = [record.name, record.submission.person, record.submission.id]
            if spelling(name) in map(spelling, ways):
                found.append(record)
    return found


def attach(adjustments: list[Adjustment], records: list[Record], roster: Roster | None) -> None:
    for adjustment in adjustments:
        name = adjustment.student
        students = roster.students_called(name) if roster else []
        submissions = submissions_called(name, records)
        if len(students) == 1:
            for record in records_with(students[0], records):
                record.adjustments.append(adjustment._replace(line=students[0]))
        elif not students and len(submissions) == 1:
            submissions[0].adjustments.append(adjustment)
        else:
            raise Refusal(f"{adjustment.place}: {name!r} is not exactly one student. Give their ID "
                          "in ROSTER, or their submission's name in gradebook.csv.")
