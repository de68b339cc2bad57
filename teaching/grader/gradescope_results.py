"""A grade as the results.json that Gradescope reads."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Callable

from teaching.common.writing import write_together
from teaching.grader.failure_details import cause_of
from teaching.grader.feedback_text import explanation, in_brief
from teaching.grader.grade import Failure, Grade
from teaching.grader.marking_rule import Mark
from teaching.replay.job import Json

Explainer = Callable[[Grade, Failure], list[str]]

ON_HIDDEN_TESTS = ("These are the tests that you have. Your mark, with the hidden tests, shows "
                   "after the due date.")


def briefly(_grade: Grade, failure: Failure) -> list[str]:
    return [in_brief(failure.result)]


def fully(grade: Grade, failure: Failure) -> list[str]:
    return explanation(grade, failure, cause_of(grade.built, failure))


def entry_for(grade: Grade, mark: Mark, explain: Explainer) -> Json:
    """Gradescope calls it a test."""
    lines = [f"{mark}.".capitalize()]
    if failures := grade.failures_of(mark):
        lines += ["", *explain(grade, failures[0])]
    return {"name": mark.task.title,
            "number": mark.task.name,
            "output": "\n".join(lines),
            "status": "passed" if mark.passed else "failed",
            "output_format": "text",
            "visibility": "visible"}


def scored_entry_for(grade: Grade, mark: Mark, explain: Explainer) -> Json:
    entry = entry_for(grade, mark, explain)
    entry.update(score=mark.points, max_score=mark.task.points)
    return entry


def results_for(final: Grade, shown: Grade, notes: list[str], explain: Explainer) -> Json:
    """`shown` is what students see before the due date. Without hidden tests, it is `final`."""
    outside_any_task = [in_brief(failure.result) for failure in shown.failures_of(None)]
    lines = notes + outside_any_task + shown.notes
    if shown is final:
        entries = [scored_entry_for(final, mark, explain) for mark in final.marks]
    else:
        lines.append(ON_HIDDEN_TESTS)
        entries = [entry_for(shown, mark, explain) for mark in shown.marks]
        for mark in final.marks:
            entry = scored_entry_for(final, mark, briefly)
            entry.update(name=f"{mark.task.title}: final mark", visibility="after_due_date")
            entries.append(entry)
    return {"score": final.score, "output": "\n".join(lines), "tests": entries}


def not_graded(cause: str) -> Json:
    """Gradescope requires a score."""
    text = f"Not graded. {cause}\nThe 0 is no mark: it stands here until the work can be graded."
    return {"score": 0, "output": text, "tests": []}


def write_results(results: Json, target: Path) -> None:
    text = json.dumps({**results, "output_format": "text"}, indent=2)
    write_together({target: text.encode()})
