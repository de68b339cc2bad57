"""Joins submissions, the roster and the adjustments into a mark for each student."""

from __future__ import annotations

import re
import sys
from dataclasses import dataclass, field
from typing import Mapping

from teaching.common.processes import printable
from teaching.gradebook.adjustments import Adjustment
from teaching.gradebook.downloads import Submission
from teaching.gradebook.outcomes import Outcome
from teaching.gradebook.owners import owners_of
from teaching.gradebook.roster import Roster
from teaching.gradebook.peoples_names import spelling
from teaching.gradebook.csv_tables import number_in

BY_HAND = "The mark that was entered by hand stands."
ANOTHER = "Another submission has the better mark, which counts."


@dataclass
class Record:
    """A submission, or a student who has none."""

    name: str
    submission: Submission | None
    students: list[int]  # of the roster
    status: str = ""  # in the course system's words
    adjustments: list[Adjustment] = field(default_factory=list)
    outcome: Outcome = field(default_factory=Outcome)
    overruled: str = ""  # why its mark is not the student's

    @property
    def is_team(self) -> bool:
        return len(self.students) > 1

    def adjustments_for(self, student: int | None) -> list[Adjustment]:
        """For None, those that concern all its students."""
        return [each for each in self.adjustments
                if not self.is_team or each.line in (None, student)]

    def mark_for(self, student: int | None) -> float | None:
        mark: float | None = sum(self.outcome.points) if self.outcome.points else None
        for each in self.adjustments_for(student):
            mark = each.applied_to(mark)
        if mark is not None and mark == int(mark):
            return int(mark)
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
            notes.append(self.overruled)
        return notes

    @property
    def private_notes(self) -> list[str]:
        """On single members of a team."""
        shared = self.adjustments_for(None)
        return [f"Only {each.student}: {each}" for each in self.adjustments if each not in shared]

    @property
    def feedback(self) -> str:
        lines = self.notes + ["", self.outcome.feedback or " ".join(self.outcome.notes)]
        if self.mark is not None and not self.overruled:
            label = "The team's mark" if self.is_team else "Mark"
            lines.insert(0, f"{label}: {self.mark}/100")
        return printable("\n".join(lines).strip()) + "\n"


def record_of(work: Submission, roster: Roster, submissions: list[Submission]) -> Record:
    record = Record(work.name, work, owners_of(work, roster, submissions))
    for line in record.students:
        record.status = roster.status_of(line, work)
        words = re.findall(r"\w+", record.status.lower())
        work.is_late |= "late" in words
        work.is_draft |= "draft" in words
    return record


def records_of(submissions: list[Submission], roster: Roster | None) -> list[Record]:
    if not roster:
        return [Record(each.name, each, []) for each in submissions]
    records = [record_of(each, roster, submissions) for each in submissions]
    present = {line for each in records for line in each.students}
    return records + [Record(roster.name_of(line), None, [line])
                      for line in roster.ids if line not in present]


def submissions_called(name: str, records: list[Record]) -> list[Record]:
    return [each for each in records if each.submission and spelling(name) in map(
        spelling, [each.name, each.submission.person, each.submission.id])]


def attach(adjustments: list[Adjustment], records: list[Record], roster: Roster | None) -> None:
    for adjustment in adjustments:
        name = adjustment.student
        students = roster.students_called(name) if roster else []
        submissions = submissions_called(name, records)
        if len(students) == 1:
            for record in records:
                if students[0] in record.students:
                    record.adjustments.append(adjustment._replace(line=students[0]))
        elif not students and len(submissions) == 1:
            submissions[0].adjustments.append(adjustment)
        else:
            sys.exit(printable(f"{adjustment.place}: {name!r} is not exactly one student. Give "
                               "their ID in ROSTER, or their submission's name in gradebook.csv."))


@dataclass
class Import:
    """What goes into the roster's column, and what does not. Both are by the students' lines."""

    points: dict[int, float] = field(default_factory=dict)
    withheld: dict[int, float] = field(default_factory=dict)  # for a mark entered by hand


def overrule(records: list[Record], reason: str) -> None:
    """A team's mark still holds for its other members."""
    for record in records:
        if not record.is_team:
            record.overruled = reason


def import_for(roster: Roster, records: list[Record], written: Mapping[str, list[float]]) -> Import:
    """`written` has what earlier runs wrote, by ID. Of several submissions, the best counts."""
    result = Import()
    for line, id in roster.ids.items():
        own = [each for each in records if line in each.students]
        marks = [mark for each in own if (mark := each.mark_for(line)) is not None]
        if not marks or roster.is_excused(line):
            continue
        overrule([each for each in own if each.mark not in (None, max(marks))], ANOTHER)
        points, entered = roster.scaled(max(marks)), roster.entered(line)
        is_set = any(it.kind == "set" for each in own for it in each.adjustments_for(line))
        if not entered or is_set or number_in(entered) in [points, *written.get(id, [])]:
            result.points[line] = points
        else:
            result.withheld[line] = points
            overrule(own, BY_HAND)
    return result
