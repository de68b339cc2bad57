"""Writes what a run leaves in the folder of marks, and tells the instructor of it."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from teaching.common.text import printable
from teaching.common.writing import zipped
from teaching.gradebook.class_list import Record
from teaching.gradebook.csv_tables import as_cell, as_csv
from teaching.gradebook.grades_folder import keep
from teaching.gradebook.history import HISTORY, History
from teaching.gradebook.report import Lists, findings, findings_on_import, report, short_report
from teaching.gradebook.roster import Roster
from teaching.gradebook.roster_marks import marks_for
from teaching.gradebook.settings import Settings
from teaching.grader.stamps import Assignment


class MarkedClass(NamedTuple):
    records: list[Record]
    roster: Roster | None
    assignment: Assignment
    history: History
    more_findings: Lists  # that the records do not tell


class Feedback(NamedTuple):
    files: dict[str, bytes]
    unreturnable: list[str]  # the submissions that have no file to carry theirs


def write_results(marked: MarkedClass, grades: Path, settings: Settings) -> None:
    records, roster, assignment, history, more_findings = marked
    files = {}
    lists = findings(records, roster)
    if roster:  # This comes first, since a mark that does not count is left out of its feedback.
        marks = marks_for(roster, records, history.written)
        for student, points in marks.points.items():
            history.note_written(roster.ids[student], points)
        files["import.csv"] = roster.filled_in(marks.points)
        lists.update(findings_on_import(records, roster, marks))
    feedback = feedback_for(records)
    lists.update(more_findings)
    lists["With no file to return feedback as"] = feedback.unreturnable

    files["gradebook.csv"] = gradebook(records, assignment.tasks)
    files["feedback.zip"] = zipped(feedback.files)
    used = settings_used(settings, assignment, roster)
    files["report.txt"] = f"{report(records, lists)}Settings: {used.as_typed()}\n".encode()
    keep(grades, {**files, HISTORY: history.as_file()})
    print("\n" + short_report(records, lists))
    print(printable(f"Wrote in {grades}: {', '.join(files)}."))


def feedback_for(records: list[Record]) -> Feedback:
    feedback = Feedback({}, [])
    for record in records:
        if not record.submission:
            continue
        if files := record.submission.feedback_files(record.feedback):
            feedback.files.update(files)
        else:
            feedback.unreturnable.append(record.name)
    return feedback


def gradebook(records: list[Record], tasks: list[str]) -> bytes:
    header = ["submission", "score", *(f"task {name}" for name in tasks), "notes"]
    rows = [gradebook_row(record, tasks) for record in records if record.submission]
    return as_csv([header, *rows], quote_text=True)


def gradebook_row(record: Record, tasks: list[str]) -> list[object]:
    """Work that is not graded has empty cells, and never a 0."""
    row: list[object] = [as_cell(record.name)]
    row.append("" if record.mark is None else record.mark)
    if record.outcome.points:
        row += record.outcome.points
    else:
        row += [""] * len(tasks)
    row.append(as_cell(" ".join(record.notes + record.private_notes + record.outcome.notes)))
    return row


def settings_used(settings: Settings, assignment: Assignment, roster: Roster | None) -> Settings:
    """Those that were left to their defaults too."""
    stamp = assignment.stamp()
    column = roster.title if roster else ""
    return settings._replace(tasks=",".join(stamp.tasks), seed=stamp.seed, column=column, grades="")
