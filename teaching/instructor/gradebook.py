"""`make gradebook`: grades a folder of submissions, several at once, into a CSV file."""

from __future__ import annotations

import csv
import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from teaching.hunts.copies import write_files
from teaching.instructor.handout import chosen_tasks, handout_files
from teaching.grader.builder import Builder
from teaching.grader.explaining import in_brief
from teaching.grader.grading import grade
from teaching.grader.processes import printable
from teaching.grader.submissions import take_files
from teaching.grader.tasks import STUDENT_FILES, Task

CSV = Path("build/gradebook.csv")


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
    points = [0] * len(tasks)
    try:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            notes = take_files(submission, builder.root, folder)
            result = grade(builder, tasks, folder, folder, workers=1)
        points = [mark.points for mark in result.marks]
        if result.compile_error:
            notes.append("It does not compile: " + result.compile_error.split("\n")[0])
        if result.first_failed:
            notes.append(in_brief(result.first_failed.failures[0]))
    except Exception as error:  # One broken submission must not stop the rest.
        notes = [f"It could not be graded: {error}. Look at it by hand."]
    return [as_cell(submission.name), sum(points), *points, as_cell(" ".join(notes))]


def grade_all(submissions: list[Path], tasks: list[Task], handout: Path) -> list[list[object]]:
    write_files(handout_files(tasks), handout)
    print("Compiling the tests...", flush=True)
    builder = Builder(handout, handout / "build")
    builder.compile_tests_once()
    if not builder.finds_leaks:
        print("Warning: AddressSanitizer cannot do its work here, so some memory faults will pass.")
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        jobs = [pool.submit(row_for, each, builder, tasks) for each in submissions]
        for done, job in enumerate(as_completed(jobs), 1):
            name, score, *_ = job.result()
            print(f"[{done}/{len(jobs)}] {name}: {score}", flush=True)
    finally:
        pool.shutdown(cancel_futures=True)
    return [job.result() for job in jobs]


def main() -> None:
    submissions, tasks = find_submissions(), chosen_tasks()
    with tempfile.TemporaryDirectory() as handout:
        rows = grade_all(submissions, tasks, Path(handout))
    CSV.parent.mkdir(exist_ok=True)
    # The mark at the start tells Excel that the file is UTF-8.
    with CSV.open("w", newline="", encoding="utf-8-sig") as file:
        csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(
            [["submission", "score", *(f"task {task.number}" for task in tasks), "notes"], *rows])
    print(f"Wrote {CSV}.")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit("\nStopped. No gradebook was written.")
