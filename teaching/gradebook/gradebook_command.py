"""`make gradebook`: a course system's download in, marks and feedback out."""

from __future__ import annotations

import os
import shutil
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import Iterator

from teaching.common.locks import wait_for_turn
from teaching.common.writing import zipped
from teaching.grader.archives import Sources, sources_in
from teaching.grader.tests_builder import digest_of
from teaching.grader.machine_checks import require_sanitizer
from teaching.common.processes import printable, quietly
from teaching.grader.results import NotGraded
from teaching.grader.stamps import Assignment
from teaching.grader.work import Work
from teaching.gradebook.adjustments import read_adjustments
from teaching.gradebook.canvas_export import CanvasExport
from teaching.gradebook.class_list import Record, attach, import_for, records_of
from teaching.gradebook.class_sandbox import require_sandbox, wants_sandbox
from teaching.release.course import Course
from teaching.gradebook.downloads import Submission, find_submissions
from teaching.gradebook.feedback_zip import files_for
from teaching.gradebook.grades_folder import ADJUSTMENTS, GRADED, grades_folder, keep
from teaching.release.handout import FOLDER, builder_for, with_stubs, work_in
from teaching.gradebook.history import HISTORY, History, continued
from teaching.release.assignment_identity import assignment_of
from teaching.gradebook.moodle_worksheet import MoodleWorksheet
from teaching.gradebook.other_handouts import course_for, other_handouts, require_whole_to_be_meant
from teaching.gradebook.outcomes import Outcome, grade_all, not_graded, work_of
from teaching.gradebook.report import Lists, findings, findings_on_import, report
from teaching.gradebook.command_line import command_with
from teaching.gradebook.roster import Roster
from teaching.gradebook.similarity import likely_copies
from teaching.gradebook.csv_tables import as_cell, as_csv, read_table

ANONYMOUS = """\
No import.csv was written: with anonymous grading, Canvas's files name no student, and it takes no
import. Enter the marks of gradebook.csv by hand, or turn that off and download the work again."""


def chosen_roster() -> Roster | None:
    if not os.environ.get("ROSTER"):
        return None
    path = Path(os.environ["ROSTER"]).expanduser()
    table = read_table(path)
    for system in (CanvasExport, MoodleWorksheet):
        if system.ids_in(table):
            return system(path, table, os.environ.get("COLUMN", "").strip())
    sys.exit(f"{str(path)!r} has no students. ROSTER needs Canvas's export, with its column ID, or "
             "Moodle's grading worksheet, which starts with the column Identifier.")


def canvas_students(roster: Roster | None) -> dict[str, str]:
    if not isinstance(roster, CanvasExport):
        return {}
    return {id: roster.name_of(line) for line, id in roster.ids.items()}


def read_sources(submissions: list[Submission]) -> tuple[dict[str, Sources], dict[str, Outcome]]:
    """And the outcomes of those that cannot be read. Both are by name."""
    found, refused = {}, {}
    for each in submissions:
        try:
            found[each.name] = sources_in(each.entries)
        except NotGraded as trouble:
            found[each.name] = {}
            refused[each.name] = not_graded(trouble)
    return found, refused


def this_run(assignment: Assignment, roster: Roster | None, submissions: list[Submission],
             found: dict[str, Sources]) -> History:
    digests = {each.name: digest_of([sorted(each.names.values()), sorted(found[each.name].items())])
               for each in submissions}
    return History(assignment.tasks, str(assignment.stamp()),
                   roster.assignment_id if roster else "", digests)


@contextmanager
def scratch_folder() -> Iterator[None]:
    """For all temporary files. What a killed run has left in it goes now."""
    scratch = FOLDER.resolve() / "scratch"
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir(parents=True)
    tempfile.tempdir = os.environ["TMPDIR"] = str(scratch)
    try:
        yield
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def mark_records(records: list[Record], found: dict[str, Sources], refused: dict[str, Outcome],
                 course: Course, grades: Path) -> Lists:
    """Gives each its outcome. Returns more for the report."""
    is_confined = wants_sandbox()
    builder = builder_for(course)
    require_sanitizer(builder)
    with scratch_folder():
        if is_confined:
            require_sandbox(builder, grades)
        print(f"Marking {course}.", flush=True)
        works: dict[str, Work | Outcome] = dict(refused)
        for each in records:
            if each.submission and each.name not in refused:
                works[each.name] = work_of(each.submission, found[each.name], builder, course)
        outcomes = grade_all(works, builder, course, grades / GRADED)
        for each in records:
            each.outcome = outcomes[each.name] if each.submission else Outcome()
        copies = likely_copies({name: it for name, it in works.items() if isinstance(it, dict)},
                               work_in(with_stubs(course, course.tasks).files, course))
    return {"Likely copies, which changes no mark": copies}


def gradebook(records: list[Record], course: Course) -> bytes:
    """Work that is not graded has empty cells, and never a 0."""
    header = ["submission", "score", *(f"task {task.name}" for task in course.tasks), "notes"]
    blanks: list[object] = [""] * len(course.tasks)
    rows = [[as_cell(each.name), "" if each.mark is None else each.mark,
             *([*each.outcome.points] or blanks),
             as_cell(" ".join(each.notes + each.private_notes + each.outcome.notes))]
            for each in records if each.submission]
    return as_csv([header, *rows], quote_text=True)


def settings_used(assignment: Assignment, roster: Roster | None) -> str:
    """Those that were left to their defaults too."""
    stamp = assignment.stamp()
    column = roster.titles[roster.column] if roster else ""
    command = command_with(TASKS=",".join(stamp.tasks), SEED=stamp.seed, COLUMN=column, GRADES="")
    return f"Settings: {command.removeprefix('make gradebook ')}\n"


def write_results(records: list[Record], roster: Roster | None, course: Course, history: History,
                  grades: Path, more: Lists) -> None:
    files: dict[str, bytes] = {}
    lists: Lists = {}
    if roster:
        entries = import_for(roster, records, history.written)
        for line, points in entries.points.items():
            history.note_written(roster.ids[line], points)
        files["import.csv"] = roster.filled_in(entries.points)
        lists = findings_on_import(records, roster, entries)
    feedback = {it.name: files_for(it.submission, it.feedback) for it in records if it.submission}
    lists = {**findings(records, roster), **lists, **more,
             "With no file to return feedback as": [it for it in feedback if not feedback[it]]}
    settings = settings_used(assignment_of(course), roster)
    files["gradebook.csv"] = gradebook(records, course)
    files["feedback.zip"] = zipped({name: it[name] for it in feedback.values() for name in it})
    files["report.txt"] = (report(records, lists) + settings).encode()
    keep(grades, {**files, HISTORY: history.as_file()})
    print("\n" + report(records, lists, most=3))
    print(printable(f"Wrote in {grades}: {', '.join(files)}."))


def main() -> None:
    wait_for_turn(FOLDER)
    roster = chosen_roster()
    submissions, strays = find_submissions(canvas_students(roster))
    is_anonymous = any(each.is_anonymous for each in submissions)
    if is_anonymous:
        roster = None
    found, refused = read_sources(submissions)
    course = course_for(found)
    assignment = assignment_of(course)
    for name, stamp in other_handouts(found, assignment).items():
        refused[name] = not_graded(assignment.refusal(stamp))
    require_whole_to_be_meant(found, course)

    grades = grades_folder()
    adjustments = read_adjustments(grades / ADJUSTMENTS)
    history = continued(grades, this_run(assignment, roster, submissions, found), assignment,
                        roster, bool(adjustments))
    records = records_of(submissions, roster)
    attach(adjustments, records, roster)
    history.tie_to_work(records)
    more = mark_records(records, found, refused, course, grades)
    more["Files that are nobody's"] = strays
    if is_anonymous:
        more["Anonymous, so not for importing"] = [each.name for each in submissions]
    write_results(records, roster, course, history, grades, more)
    if is_anonymous:
        print(ANONYMOUS)


if __name__ == "__main__":
    quietly(main, "Stopped. Run it again to go on from here.")
