"""One run of the gradebook, in steps. Whatever stops it does so before any work is graded."""

from __future__ import annotations

import os
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import Iterator, NamedTuple

from teaching.common.errors import Refusal
from teaching.common.locks import wait_for_turn
from teaching.gradebook.adjustments import read_adjustments
from teaching.gradebook.class_list import Record, attach, records_of
from teaching.gradebook.class_sandbox import require_sandbox, wants_sandbox
from teaching.gradebook.course_systems import read_roster
from teaching.gradebook.downloads import on_one_students_work, read_download
from teaching.gradebook.grades_folder import ADJUSTMENTS, GRADED, grades_folder
from teaching.gradebook.history import continued, read_history, this_run
from teaching.gradebook.other_handouts import course_for
from teaching.gradebook.outcomes import not_graded
from teaching.gradebook.parallel_grades import grade_all
from teaching.gradebook.report import Lists
from teaching.gradebook.result_files import MarkedClass, write_results
from teaching.gradebook.roster import Roster
from teaching.gradebook.settings import Settings
from teaching.gradebook.similarity import likely_copies
from teaching.gradebook.submission import Submission
from teaching.grader.compiled_tests import Builder
from teaching.grader.course_files import layout_of
from teaching.grader.handed_in import take_work
from teaching.grader.machine_checks import require_gcov, require_sanitizer
from teaching.grader.toolchain import Toolchain
from teaching.grader.work import Work
from teaching.release.assignment_identity import assignment_of
from teaching.release.compiled_course import FOLDER, compile_course
from teaching.release.course import Course, work_in
from teaching.release.handout import with_stubs

STRAYS = "Files that are nobody's"


class HandedIn(NamedTuple):
    roster: Roster | None  # None also where the submissions name nobody
    submissions: list[Submission]
    findings: Lists  # for the report
    advice: str  # for the instructor, at the very end


def mark_class(settings: Settings, toolchain: Toolchain) -> None:
    wait_for_turn(FOLDER)
    roster, submissions, findings, advice = read_class(settings)
    course = course_for(submissions, settings)
    if any(name in course.layout.model for name in findings[STRAYS]):
        raise Refusal(on_one_students_work(settings.submissions))
    assignment = assignment_of(course)

    grades = grades_folder(settings)
    adjustments = read_adjustments(grades / ADJUSTMENTS)
    history = continued(read_history(grades, roster), this_run(assignment, roster, submissions),
                        assignment, bool(adjustments), grades, settings)
    records = records_of(submissions, roster)
    attach(adjustments, records, roster)
    history.tie_to_work(records)

    with ready_to_grade(course, grades, settings, toolchain) as builder:
        print(f"Marking {course}.", flush=True)
        works = take_works(submissions, builder, course)
        give_outcomes(records, works, builder, course, grades)
        untouched = work_in(with_stubs(course, course.tasks).files, course)
        copies = likely_copies(works, untouched)

    findings = {"Likely copies, which changes no mark": copies, **findings}
    write_results(MarkedClass(records, roster, assignment, history, findings), grades, settings)
    if advice:
        print(advice)


def read_class(settings: Settings) -> HandedIn:
    roster = None
    if settings.roster:
        roster = read_roster(Path(settings.roster).expanduser(), settings.column.strip())
    submissions, strays = read_download(settings.submissions, roster)
    for submission in submissions:
        submission.read_sources(layout_of(Path(".")))  # Their stamps may yet name another course.
    findings = {STRAYS: strays}
    anonymous = [submission for submission in submissions if submission.is_anonymous]
    if not anonymous:
        return HandedIn(roster, submissions, findings, advice="")
    findings["Anonymous, so not for importing"] = [submission.name for submission in submissions]
    return HandedIn(None, submissions, findings, anonymous[0].when_anonymous)


@contextmanager
def ready_to_grade(course: Course, grades: Path, settings: Settings, toolchain: Toolchain
                   ) -> Iterator[Builder]:
    """With the tests compiled, on a machine that can give right marks safely."""
    is_confined = wants_sandbox(settings.sandbox)
    builder = compile_course(course, toolchain)
    require_sanitizer(builder)
    require_gcov(builder, course.tasks)
    with own_temporary_folder():
        if is_confined:
            require_sandbox(builder, settings, grades)
        yield builder


@contextmanager
def own_temporary_folder() -> Iterator[None]:
    """For all temporary files. What a killed run has left in it goes now."""
    scratch = FOLDER.resolve() / "scratch"
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir(parents=True)
    tempfile.tempdir = os.environ["TMPDIR"] = str(scratch)
    try:
        yield
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def take_works(submissions: list[Submission], builder: Builder, course: Course) -> dict[str, Work]:
    """By the submissions' names. Each of the others then says why it is not graded."""
    works = {}
    for submission in submissions:
        if submission.why_not_graded:
            continue
        try:
            taken = take_work(submission.sources, builder.root, course.tasks)
        except Refusal as refusal:
            submission.why_not_graded = str(refusal)
        else:
            works[submission.name] = taken.work
            submission.notes += taken.notes
    return works


def give_outcomes(records: list[Record], works: dict[str, Work], builder: Builder, course: Course,
                  grades: Path) -> None:
    handed_in = [record for record in records if record.submission]
    outcomes = grade_all(works, builder, course, grades / GRADED, len(handed_in))
    for record in records:
        if not record.submission:
            continue
        if record.submission.why_not_graded:
            record.outcome = not_graded(record.submission.why_not_graded)
        else:
            record.outcome = outcomes[record.name]
