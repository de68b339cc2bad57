"""Grades one submission for Gradescope.

Usage: python3 -m teaching.grader.gradescope [SUBMISSION RESULTS]
Without arguments it only compiles the tests, which setup.sh has it do once for all submissions.
"""

from __future__ import annotations

import json
import os
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from teaching.debugger.source import SOLUTION
from teaching.grader.archives import entries_in, sources_in
from teaching.grader.builder import Builder
from teaching.grader.grading import Grade, grade
from teaching.grader.marking import Mark
from teaching.grader.rendering import explanation, in_brief
from teaching.grader.results import NotGraded
from teaching.grader.sandbox import Sandbox
from teaching.grader.tasks import read_tasks
from teaching.grader.work import take_work

ROOT = Path(".")


def test_for(result: Grade, mark: Mark) -> dict[str, object]:
    lines = [f"{mark}.".capitalize()]
    for failure in [each for owner, each in result.failures if owner is mark][:1]:
        lines += ["", *explanation(result, mark, failure)]
    return {"name": mark.task.title, "number": mark.task.name, "output": "\n".join(lines),
            "status": "passed" if mark.passed else "failed", "output_format": "text",
            "visibility": "visible"}


def results_for(builder: Builder, submission: Path) -> dict[str, object]:
    """With hidden tests, what is shown before the due date comes from a run without them."""
    tasks, workers = read_tasks(ROOT), 1
    is_hiding = any(task.hidden_tests for task in tasks)
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        work, notes = take_work(sources_in(entries_in(submission)), ROOT, tasks)
        tests = []
        if is_hiding:
            shown = grade(builder, [replace(task, hidden_tests=[]) for task in tasks], work,
                          Path(folder), workers)
            tests = [test_for(shown, mark) for mark in shown.marks]
        result = grade(builder, tasks, work, Path(folder), workers)
        for mark in result.marks:
            tests.append({**test_for(result, mark), "score": mark.points,
                          "max_score": mark.task.points})
            if is_hiding:
                tests[-1].update(name=f"{mark.task.title}: final mark", visibility="after_due_date")
    notes += [in_brief(each) for mark, each in result.failures if not mark]
    notes += (shown if is_hiding else result).notes
    notes.append(f"On the tests that you have: {shown.score}/100. Your mark, with the hidden tests,"
                 " shows after the due date." if is_hiding else f"Score: {result.score}/100")
    return {"score": result.score, "output": "\n".join(notes), "tests": tests}


def main(arguments: list[str]) -> None:
    builder = Builder(ROOT, Path("build/grade"))
    builder.workers, builder.compilers_megabytes = 1, 700  # Gradescope gives 768 MB in all.
    builder.compile_once()
    builder.ledger_object()
    if arguments:
        submission, target = map(Path, arguments)
        target.parent.mkdir(parents=True, exist_ok=True)
        if os.geteuid() == 0:
            builder.sandbox = Sandbox(builder.root / SOLUTION, has_walls=False)
            for private in (ROOT / SOLUTION, target.parent):
                private.chmod(0o700)
        try:
            results = results_for(builder, submission)
        except Exception as error:  # Whatever was uploaded, Gradescope needs an answer.
            text = "Not graded. " + (str(error) if isinstance(error, NotGraded) else
                                     f"The grader went wrong: {error!r}. Tell your instructor.")
            results = {"output": text,
                       "tests": [{"name": "Not graded", "status": "failed", "output": text}]}
        target.write_text(json.dumps({**results, "output_format": "text"}, indent=2))


if __name__ == "__main__":
    main(sys.argv[1:])
