"""What an instructor is told at the end of a run."""

from __future__ import annotations

import statistics
from collections import Counter

from teaching.common.text import printable
from teaching.gradebook.class_list import Record
from teaching.gradebook.roster import Roster
from teaching.gradebook.roster_marks import RosterMarks
from teaching.gradebook.submission import Submission

Lists = dict[str, list[str]]  # by heading

BANDS = ["0-19", "20-39", "40-59", "60-79", "80-100"]
MOST_ITEMS = 3  # of each list, in the terminal
LONGEST_ITEM = 150


def report(records: list[Record], lists: Lists) -> str:
    lines = [spread(records)]
    for heading, items in lists.items():
        lines += under(heading, items)
    return printable("\n".join(lines)) + "\n"


def short_report(records: list[Record], lists: Lists) -> str:
    lines = [spread(records)]
    for heading, items in lists.items():
        lines += under(heading, items, LONGEST_ITEM)[:1 + MOST_ITEMS]
    return printable("\n".join(lines)) + "\n"


def under(heading: str, items: list[str], longest: int | None = None) -> list[str]:
    if not items:
        return []
    lines = [f"{heading} ({len(items)}):"]
    for item in items:
        on_one_line = " ".join(item.split())
        lines.append("  " + on_one_line[:longest])
    return lines


def spread(records: list[Record]) -> str:
    marks = [record.mark for record in records if record.mark is not None]
    if not marks:
        return "No marks."
    counts = dict.fromkeys(BANDS, 0)
    for mark in marks:
        counts[BANDS[min(int(mark // 20), len(BANDS) - 1)]] += 1
    bands = ", ".join(f"{band}: {count}" for band, count in counts.items())
    return (f"{len(marks)} marks, from {min(marks):g} to {max(marks):g}, with a median of "
            f"{statistics.median(marks):g}. {bands}")


# ---- On the work ----

def findings(records: list[Record], roster: Roster | None) -> Lists:
    handed_in = [record for record in records if record.submission]
    submissions = [record.submission for record in records if record.submission]
    return {
        "Commonest causes": commonest_causes(handed_in),
        "Not graded, so look at these by hand": without_a_mark(handed_in),
        "Matching no student, so not in import.csv": without_a_student(handed_in, roster),
        "Several from one student, of which the best counts": sharing_a_student(handed_in),
        "Excused, and left so": excused(handed_in, roster),
        "A file was missing, or there was a choice": first_notes(submissions),
        "Late": [work.name for work in submissions if work.is_late],
        "Drafts, which were marked but never submitted":
            [work.name for work in submissions if work.is_draft],
        "Nothing handed in": [record.name for record in records if not record.submission],
        "Adjusted": adjusted(records),
    }


def commonest_causes(records: list[Record]) -> list[str]:
    causes: Counter[str] = Counter()
    for record in records:
        causes.update(record.outcome.causes)
    return [f"{cause} ({count})" for cause, count in causes.most_common()]


def without_a_mark(records: list[Record]) -> list[str]:
    unmarked = [record for record in records if record.mark is None]
    return [f"{record.name}: {record.outcome.why_not_graded}" for record in unmarked]


def without_a_student(records: list[Record], roster: Roster | None) -> list[str]:
    if not roster:
        return []
    return [f"{record.name}: {record.mark}" for record in records if not record.students]


def sharing_a_student(records: list[Record]) -> list[str]:
    submissions_of: Counter[int] = Counter()
    for record in records:
        submissions_of.update(record.students)
    with_several = {student for student, count in submissions_of.items() if count > 1}
    return [record.name for record in records if with_several.intersection(record.students)]


def excused(records: list[Record], roster: Roster | None) -> list[str]:
    if not roster:
        return []
    return [record.name for record in records if any(map(roster.is_excused, record.students))]


def first_notes(submissions: list[Submission]) -> list[str]:
    return [f"{work.name}: {work.notes[0]}" for work in submissions if work.notes]


def adjusted(records: list[Record]) -> list[str]:
    items = []
    for record in records:
        items += [f"{adjustment.student}: {adjustment}" for adjustment in record.adjustments]
    return items


# ---- On the roster's column ----

def findings_on_import(records: list[Record], roster: Roster, marks: RosterMarks) -> Lists:
    lists = {
        "Entered by hand, and kept; to replace one, `set` it in adjustments.csv":
            entered_by_hand(roster, marks),
        "Not graded this time, so the roster's mark stands": left_standing(records, roster, marks),
        "Over full marks": over_full_marks(roster, marks),
    }
    if not roster.is_in_english():
        lists["Perhaps late or a draft, by the status"] = unusual_statuses(records)
    return lists


def entered_by_hand(roster: Roster, marks: RosterMarks) -> list[str]:
    items = []
    for student, points in marks.withheld.items():
        items.append(f"{roster.name_of(student)}: {roster.entered(student)}, where the work earns "
                     f"{points:g}")
    return items


def left_standing(records: list[Record], roster: Roster, marks: RosterMarks) -> list[str]:
    items = []
    for record in records:
        if not record.submission:
            continue
        for student in record.students:
            has_new_mark = student in marks.points or student in marks.withheld
            if roster.entered(student) and not has_new_mark and not roster.is_excused(student):
                items.append(f"{roster.name_of(student)}: {roster.entered(student)}")
    return items


def over_full_marks(roster: Roster, marks: RosterMarks) -> list[str]:
    items = []
    for student, points in marks.points.items():
        if points > roster.points:
            items.append(f"{roster.name_of(student)}: {points:g} of {roster.points:g}")
    return items


def unusual_statuses(records: list[Record]) -> list[str]:
    """Lateness and drafts can be told by name only in English."""
    with_status = [record for record in records if record.status]
    counts = Counter(record.status for record in with_status)
    items = []
    for record in with_status:
        is_usual = len(with_status) > 1 and 2 * counts[record.status] > len(with_status)
        if not is_usual:
            items.append(f"{record.name}: {record.status}")
    return items
