"""`make gradebook`: grades a folder of submissions, several at once, into a CSV file."""

from __future__ import annotations

import csv
import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from teaching.grader.builder import Builder
from teaching.grader.grading import grade
from teaching.grader.layout import STUDENT_FILES
from teaching.grader.processes import printable, quietly
from teaching.grader.rendering import feedback, in_brief
from teaching.grader.results import NotGraded
from teaching.grader.tasks import Task
from teaching.grader.work import take_work
from teaching.instructor.course import chosen_course
from teaching.instructor.handout import builder_for

CSV = Path("build/gradebook.csv")
FEEDBACK = Path("build/feedback")


def as_cell(text: str) -> str:
    """On one line, and with a ' in front if a spreadsheet would run it as a formula."""
    text = " ".join(printable(text).split())
    return "'" + text if text.startswith(("=", "+", "-", "@")) else text


def find_submissions() -> list[Path]:
    name = os.environ.get("SUBMISSIONS", "")
    folder = Path(os.path.expanduser(name))
    if not name or not folder.is_dir():
        sys.exit("SUBMISSIONS needs a folder with one folder or zip file for each student"
                 + (f", and {name!r} is none." if name else ", as in SUBMISSIONS=../class."))
    if any((folder / each).exists() for each in STUDENT_FILES):
        sys.exit(f"{name!r} is one student's work. Give SUBMISSIONS the folder above it.")
    found = []
    for path in sorted(folder.iterdir()):
        if path.name.startswith((".", "__MACOSX")):
            continue
        if path.is_dir() or path.suffix.lower() == ".zip":
            found.append(path)
        else:
            print(f"Left out {path.name!r}, which is neither a folder nor a zip file.")
    if not found:
        sys.exit(f"{name!r} has no submission. Put a folder or zip file in it for each student.")
    return found


def row_for(submission: Path, builder: Builder, tasks: list[Task]) -> list[object]:
    """Also writes the feedback. Work that is not graded has empty cells, and never a 0."""
    points: list[object] = [""] * (1 + len(tasks))
    try:
        with tempfile.TemporaryDirectory() as folder:
            work, notes = take_work(submission, builder.root, tasks)
            result = grade(builder, tasks, work, Path(folder), workers=1)
            text = feedback(result, notes)
        points = [result.score, *(mark.points for mark in result.marks)]
        notes += result.notes + [in_brief(each) for _, each in result.failures[:1]]
    except Exception as error:  # One broken submission must not stop the rest.
        text = "Not graded. " + (str(error) if isinstance(error, NotGraded) else
                                 f"The grader went wrong: {error!r}. Look at it by hand.")
        notes = [text]
    (FEEDBACK / f"{submission.name}.txt").write_text(text, encoding="utf-8")
    return [as_cell(submission.name), *points, as_cell(" ".join(notes))]


def grade_all(submissions: list[Path], tasks: list[Task], builder: Builder) -> list[list[object]]:
    FEEDBACK.mkdir(parents=True, exist_ok=True)
    if not builder.finds_leaks:
        print("Warning: AddressSanitizer cannot do its work here, so some memory faults will pass.")
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        jobs = [pool.submit(row_for, each, builder, tasks) for each in submissions]
        for done, job in enumerate(as_completed(jobs), 1):
            name, score, *_ = job.result()
            print(f"[{done}/{len(jobs)}] {name}: {str(score) or 'not graded'}", flush=True)
    finally:
        pool.shutdown(cancel_futures=True)
    return [job.result() for job in jobs]


def main() -> None:
    submissions, course = find_submissions(), chosen_course()
    builder = builder_for(course)
    tasks = course.tasks
    print(f"Marking {course}.")
    rows = grade_all(submissions, tasks, builder)
    CSV.parent.mkdir(exist_ok=True)
    # The mark at the start tells Excel that the file is UTF-8.
    with CSV.open("w", newline="", encoding="utf-8-sig") as file:
        csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(
            [["submission", "score", *(f"task {task.name}" for task in tasks), "notes"], *rows])
    print(f"Wrote {CSV}, and each student's feedback into {FEEDBACK}/.")


if __name__ == "__main__":
    quietly(main, "Stopped. No gradebook was written.")
