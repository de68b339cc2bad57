"""Decides which mark goes into the roster's column for each student."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Mapping

from teaching.gradebook.adjustments import Change
from teaching.gradebook.class_list import Overruled, Record, records_with
from teaching.gradebook.csv_tables import number_in
from teaching.gradebook.roster import Roster


@dataclass
class RosterMarks:
    """Both are in the column's own points, by the students' lines."""

    points: dict[int, float] = field(default_factory=dict)
    withheld: dict[int, float] = field(default_factory=dict)  # for a mark entered by hand


def marks_for(roster: Roster, records: list[Record], written: Mapping[str, list[float]]
              ) -> RosterMarks:
    """`written` has what earlier runs wrote, by ID. Of several submissions, the best counts."""
    marks = RosterMarks()
    for student, id in roster.ids.items():
        own = records_with(student, records)
        best = best_mark(student, own)
        if best is None or roster.is_excused(student):
            continue
        overrule([record for record in own if record.mark not in (None, best)],
                 Overruled.BY_ANOTHER)
        points = roster.scaled(best)
        entered = roster.entered(student)
        ours = [points, *written.get(id, [])]
        is_by_hand = bool(entered) and number_in(entered) not in ours
        if is_by_hand and not is_set(student, own):
            marks.withheld[student] = points
            overrule(own, Overruled.BY_HAND)
        else:
            marks.points[student] = points
    return marks


def best_mark(student: int, records: list[Record]) -> float | None:
    marks = [record.mark_for(student) for record in records]
    return max([mark for mark in marks if mark is not None], default=None)


def is_set(student: int, records: list[Record]) -> bool:
    for record in records:
        for adjustment in record.adjustments_for(student):
            if adjustment.change is Change.SET:
                return True
    return False


def overrule(records: list[Record], reason: Overruled) -> None:
    """A team's mark still holds for its other members."""
    for record in records:
        if not record.is_team:
            record.overruled = reason
