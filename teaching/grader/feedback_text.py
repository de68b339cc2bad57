"""A grade as text, for the terminal, for Gradescope and for a feedback file."""

from __future__ import annotations

from teaching.common.text import printable, shortened
from teaching.grader.failed_checks import as_sentence
from teaching.grader.failure_details import cause_of
from teaching.grader.failure_text import in_full, paragraph
from teaching.grader.grade import Failure, Grade
from teaching.grader.marking_rule import Mark
from teaching.grader.results import Cause, Result, Shortfall

MOST_OTHER_FAILURES = 3
LONGEST_BRIEF = 150  # two rows


# ---- A whole grade ----

def feedback(grade: Grade) -> str:
    """Each task's points and smallest failure. The mark is left out, since it may be adjusted."""
    lines = table(grade)
    for note in grade.notes:
        lines += paragraph(note)
    told: list[Mark | None] = []
    for failure in grade.failures:
        if failure.mark not in told:
            told.append(failure.mark)
            cause = cause_of(grade.built, failure)
            lines += ["", heading(failure), *explanation(grade, failure, cause)]
    return printable("\n".join(lines)) + "\n"


def table(grade: Grade) -> list[str]:
    width = max(len(mark.task.name) for mark in grade.marks)
    rows = []
    for mark in grade.marks:
        task = mark.task
        earned = "?" if mark.comes_later else mark.points
        points = f"{earned:>3}/{task.points:<3}"
        rows.append(f"Task {task.name:<{width}}  {task.title:<36}{points} {mark}")
    return rows


def heading(failure: Failure) -> str:
    if failure.mark:
        return f"---- Task {failure.mark.task.name} ----"
    return "---- Outside the tasks ----"


def explanation(grade: Grade, failure: Failure, cause: Cause, rows: int | None = None) -> list[str]:
    """Of one failure in full, after those that go with it in brief. `rows` is as for in_full."""
    others = [other.result for other in grade.failures if goes_with(other, failure)]
    lines = others_in_brief(failure.result, others)
    if lines:
        lines.append("")
    return lines + in_full(cause, rows)


def goes_with(other: Failure, first: Failure) -> bool:
    """A task's failures are told together, and so are all compile errors."""
    if other.result is first.result:
        return False
    if other.result.kind is Shortfall.COMPILE and first.result.kind is Shortfall.COMPILE:
        return True
    return other.mark is first.mark


# ---- In brief ----

def in_brief(result: Result) -> str:
    """On one line."""
    if result.failed_check:
        text = str(result.plain_check)
    elif result.lines and result.lines[-1].number:
        text = f"{result.text} ({result.lines[-1]})"
    else:
        text = result.text
    text = " ".join([text, *result.items])
    if result.test and not result.is_about_a_stub:
        text = f"{name_of_test(result)}: {text}"
    return " ".join(line.strip() for line in text.splitlines())


def name_of_test(result: Result) -> str:
    if result.is_hidden:
        return f"{as_sentence(result.test)} (a hidden test)"
    return result.test


def what_happened(result: Result) -> str:
    if result.failed_check:
        return result.plain_check.happened
    return result.text


def others_in_brief(first: Result, others: list[Result]) -> list[str]:
    """What would read the same is told once."""
    groups: dict[str, list[Result]] = {what_happened(first): []}
    for result in others:
        groups.setdefault(what_happened(result), []).append(result)
    lines = []
    if first.test:
        alike = groups.pop(what_happened(first))
        if len(alike) == 1:
            lines.append("1 more of its tests fails as the one below does.")
        elif alike:
            lines.append(f"{len(alike)} more of its tests fail as the one below does.")

    one_of_each = [group[0] for group in groups.values() if group]
    told = [result for result in one_of_each if result.kind is not Shortfall.UNWRITTEN]
    if told:
        lines.append("Also failing:")
    for result in told[:MOST_OTHER_FAILURES]:
        lines.append("  " + shortened(in_brief(result), LONGEST_BRIEF))
    if len(told) > MOST_OTHER_FAILURES:
        lines.append(f"  and {len(told) - MOST_OTHER_FAILURES} more")
    return lines
