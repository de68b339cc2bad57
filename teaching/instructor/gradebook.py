"""`make gradebook`: a course system's download in, marks and feedback out."""

from __future__ import annotations

import os
import shutil
import sys
import tempfile
from pathlib import Path

from teaching.grader.processes import quietly
from teaching.instructor.adjustments import read_adjustments
from teaching.instructor.class_list import Record, attach, marks_for, records_of
from teaching.instructor.course import Course, chosen_course
from teaching.instructor.downloads import find_submissions
from teaching.instructor.feedback_zip import files_for, zipped
from teaching.instructor.grades_folder import ADJUSTMENTS, GRADED, grades_folder, keep, write_whole
from teaching.instructor.handout import FOLDER, builder_for, with_stubs, work_in
from teaching.instructor.outcomes import Outcome, confine, grade_all, work_of
from teaching.instructor.report import Lists, findings, report
from teaching.instructor.roster import Roster
from teaching.instructor.similarity import likely_copies
from teaching.instructor.tables import as_cell, as_csv

CSV = Path("build/gradebook.csv")
UNCONFINED = ("Warning: bubblewrap is missing or cannot run here, so students' code has your "
              "rights.\nInstall the package bubblewrap (0.7 or later), and allow it user "
              "namespaces.")


def gradebook(records: list[Record], course: Course) -> bytes:
    """Work that is not graded has empty cells, and never a 0."""
    header = ["submission", "score", *(f"task {task.name}" for task in course.tasks), "notes"]
    blanks: list[object] = [""] * len(course.tasks)
    rows = [[as_cell(each.name), "" if each.mark is None else each.mark,
             *([*each.outcome.points] or blanks),
             as_cell(" ".join(each.notes + each.outcome.notes))]
            for each in records if each.submission]
    return as_csv([header, *rows], quote_text=True)


def mark_records(records: list[Record], course: Course, grades: Path) -> tuple[Lists, list[str]]:
    """Gives each its outcome. Returns more for the report, and warnings."""
    builder = builder_for(course)
    scratch = FOLDER.resolve() / "scratch"  # What a killed run has left in it goes now.
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir()
    tempfile.tempdir = os.environ["TMPDIR"] = str(scratch)
    try:
        warnings = [] if confine(builder) else [UNCONFINED]
        if not builder.finds_leaks:
            warnings.append("Warning: AddressSanitizer cannot do its work here, so some memory "
                            "faults pass.")
        print(f"Marking {course}.", *warnings, sep="\n", flush=True)
        works = {each.name: work_of(each.submission, builder, course)
                 for each in records if each.submission}
        outcomes = grade_all(works, builder, course, grades / GRADED)
        for each in records:
            each.outcome = outcomes[each.name] if each.submission else Outcome()
        copies = likely_copies({name: it for name, it in works.items() if isinstance(it, dict)},
                               work_in(with_stubs(course).files, course))
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
    return {"Likely copies, which changes no mark": copies}, warnings


def main() -> None:
    (submissions, strays), course = find_submissions(), chosen_course()
    roster = Roster(Path(os.environ["ROSTER"]).expanduser(), os.environ.get("COLUMN", "").strip()
                    ) if os.environ.get("ROSTER") else None
    grades, records = grades_folder(), records_of(submissions, roster)
    attach(read_adjustments(grades / ADJUSTMENTS), records, roster)
    more, warnings = mark_records(records, course, grades)

    feedback = {it.name: files_for(it.submission, it.feedback) for it in records if it.submission}
    lists = {**findings(records, roster), **more, "Files that are nobody's": strays,
             "With no file to return feedback as": [it for it in feedback if not feedback[it]]}
    files = {"gradebook.csv": gradebook(records, course),
             "feedback.zip": zipped({name: it[name] for it in feedback.values() for name in it}),
             "report.txt": report(records, lists).encode()}
    if roster:
        files["import.csv"] = roster.filled_in(marks_for(roster, records))
    keep(grades, files)
    write_whole(CSV, files["gradebook.csv"])
    print("\n" + report(records, lists, most=3))
    print(f"Wrote {CSV}, and in {grades}: {', '.join(files)}.", *warnings, sep="\n")


if __name__ == "__main__":
    try:
        quietly(main, "Stopped. Run it again to go on from here.")
    except OSError as error:
        sys.exit(f"Cannot use {error.filename!r}: {error.strerror}. Mend that, and run it again.")
