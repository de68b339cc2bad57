"""Grades one submission for Gradescope.

Usage: python3 -m teaching.grader.gradescope [SUBMISSION RESULTS]
Without arguments it only compiles the tests, which setup.sh has it do once for all submissions.
"""

from __future__ import annotations

import json
import os
import sys
import tempfile
from pathlib import Path

from teaching.debugger.source import SOLUTION
from teaching.grader.builder import Builder
from teaching.grader.grading import Grade, grade
from teaching.grader.marking import Mark
from teaching.grader.rendering import explanation, in_brief
from teaching.grader.results import NotGraded
from teaching.grader.tasks import read_tasks
from teaching.grader.work import take_work

ROOT = Path(".")


def test_for(result: Grade, mark: Mark) -> dict[str, object]:
    lines = [f"{mark}.".capitalize()]
    for failure in [each for owner, each in result.failures if owner is mark][:1]:
        lines += ["", *explanation(result, mark, failure)]
    return {"name": mark.task.title, "number": str(mark.task.number), "score": mark.points,
            "max_score": mark.task.points, "status": "passed" if mark.passed else "failed",
            "output": "\n".join(lines), "output_format": "text", "visibility": "visible"}


def results_for(builder: Builder, submission: Path) -> dict[str, object]:
    with tempfile.TemporaryDirectory() as folder:
        work, notes = take_work(submission, ROOT)
        result = grade(builder, read_tasks(ROOT), work, Path(folder), min(os.cpu_count() or 1, 2))
        notes += [in_brief(each) for mark, each in result.failures if not mark] + result.notes
        return {"score": result.score, "output": "\n".join([*notes, f"Score: {result.score}/100"]),
                "tests": [test_for(result, mark) for mark in result.marks]}


def main(arguments: list[str]) -> None:
    builder = Builder(ROOT, Path("build/grade"), solution=ROOT / SOLUTION)
    builder.compile_once()
    if arguments:
        submission, target = map(Path, arguments)
        try:
            results = results_for(builder, submission)
        except Exception as error:  # Whatever was uploaded, Gradescope needs an answer.
            text = "Not graded. " + (str(error) if isinstance(error, NotGraded) else
                                     f"The grader went wrong: {error!r}. Tell your instructor.")
            results = {"output": text,
                       "tests": [{"name": "Not graded", "status": "failed", "output": text}]}
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(json.dumps({**results, "output_format": "text"}, indent=2))


if __name__ == "__main__":
    main(sys.argv[1:])
