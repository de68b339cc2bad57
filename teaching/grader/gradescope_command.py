"""Grades one submission for Gradescope.

Usage: python3 -m teaching.grader.gradescope_command [SUBMISSION RESULTS]
Without arguments it only compiles the tests, which setup.sh has it do once for all submissions.
"""

from __future__ import annotations

import json
import os
import sys
import tempfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Callable

from teaching.common.writing import write_together
from teaching.memory.source_lines import SOLUTION
from teaching.grader.archives import entries_in, sources_in
from teaching.grader.tests_builder import Builder
from teaching.grader.handed_in import take_work
from teaching.grader.machine_checks import confine, require_sanitizer
from teaching.grader.task_runs import Grade, grade
from teaching.grader.marking_rule import Mark
from teaching.common.processes import quietly
from teaching.grader.feedback_text import explanation, in_brief
from teaching.grader.results import NotGraded, Result
from teaching.grader.sandbox import Sandbox
from teaching.grader.stamps import ASSIGNMENT_FILE, Assignment
from teaching.grader.tasks import read_tasks

ROOT = Path(".")

Json = dict[str, object]
Explainer = Callable[[Grade, Mark, Result], list[str]]


def briefly(_grade: Grade, _mark: Mark, failure: Result) -> list[str]:
    return [in_brief(failure)]


def test_for(result: Grade, mark: Mark, explain: Explainer) -> Json:
    lines = [f"{mark}.".capitalize()]
    for failure in [each for owner, each in result.failures if owner is mark][:1]:
        lines += ["", *explain(result, mark, failure)]
    return {"name": mark.task.title, "number": mark.task.name, "output": "\n".join(lines),
            "status": "passed" if mark.passed else "failed", "output_format": "text",
            "visibility": "visible"}


def results_for(final: Grade, shown: Grade, notes: list[str], explain: Explainer) -> Json:
    """`shown` is what students see before the due date. Without hidden tests, it is `final`."""
    lines = notes + [in_brief(each) for mark, each in shown.failures if not mark] + shown.notes
    tests = []
    if shown is not final:
        tests = [test_for(shown, mark, explain) for mark in shown.marks]
        lines.append("These are the tests that you have. Your mark, with the hidden tests, shows "
                     "after the due date.")
    for mark in final.marks:
        test = test_for(final, mark, explain if shown is final else briefly)
        test.update(score=mark.points, max_score=mark.task.points)
        if shown is not final:
            test.update(name=f"{mark.task.title}: final mark", visibility="after_due_date")
        tests.append(test)
    return {"score": final.score, "output": "\n".join(lines), "tests": tests}


def write(results: Json, target: Path) -> None:
    write_together({target: json.dumps({**results, "output_format": "text"}, indent=2).encode()})


def new_builder() -> Builder:
    builder = Builder(ROOT, Path("build/grade"))
    builder.workers, builder.compilers_megabytes = 1, 700  # Gradescope gives 768 MB in all.
    require_sanitizer(builder)
    builder.compile_once()
    builder.ledger_object()
    return builder


def grade_submission(submission: Path, target: Path, folder: Path) -> None:
    """The mark is written before the failures are explained, in case the time runs out."""
    found = sources_in(entries_in(submission))
    assignment = Assignment(**json.loads((ROOT / ASSIGNMENT_FILE).read_bytes()))
    if other := assignment.other_handout_in(found):
        raise NotGraded(assignment.refusal(other))
    tasks = read_tasks(ROOT / SOLUTION)
    work, notes = take_work(found, ROOT, tasks)
    builder = new_builder()
    if os.geteuid() == 0:
        for private in (ROOT / SOLUTION, target.parent):
            private.chmod(0o700)
        confine(builder, Sandbox([], has_walls=False))
    visible = [replace(task, hidden_tests=[]) for task in tasks]
    final = shown = grade(builder, visible, work, folder, workers=1)
    if visible != tasks:
        final = grade(builder, tasks, work, folder, workers=1)
    write(results_for(final, shown, notes, briefly), target)
    with suppress(Exception):  # The mark stands without it.
        write(results_for(final, shown, notes, explanation), target)


def write_not_graded(cause: str, target: Path) -> None:
    """Gradescope requires a score."""
    text = f"Not graded. {cause}\nThe 0 is no mark: it stands here until the work can be graded."
    write({"score": 0, "output": text, "tests": []}, target)


def main(arguments: list[str]) -> None:
    if not arguments:
        new_builder()
        return
    submission, target = map(Path, arguments)
    try:
        with tempfile.TemporaryDirectory() as folder:
            os.chmod(folder, 0o755)
            grade_submission(submission, target, Path(folder, "work"))
    except NotGraded as trouble:
        write_not_graded(str(trouble), target)
    except Exception as error:  # Whatever was uploaded, Gradescope needs an answer.
        write_not_graded(f"The grader went wrong: {error!r}. Tell your instructor.", target)


if __name__ == "__main__":
    quietly(lambda: main(sys.argv[1:]))
