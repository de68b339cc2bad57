"""A cause or a result as text, for the terminal, for Gradescope and for a feedback file."""

from __future__ import annotations

import shutil
import textwrap

from teaching.common.text import printable, wrapped
from teaching.grader.failed_checks import as_sentence, in_plain_words
from teaching.grader.failure_details import cause_of
from teaching.grader.grade import Failure, Grade
from teaching.grader.marking_rule import Mark
from teaching.grader.results import Cause, Line, Result, Shortfall

MOST_WARNINGS = 2
MOST_OTHER_FAILURES = 5
MOST_PRINTED_LINES = 8
LONGEST_QUOTE = 120


def paragraph(text: str) -> list[str]:
    return wrapped(text, 80, indent="    ")


# ---- A whole grade ----

def feedback(grade: Grade) -> str:
    """Each task's points and first failure. The mark is left out, since it may be adjusted."""
    lines = table(grade) + grade.notes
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
        points = f"{mark.points:>3}/{task.points:<3}"
        rows.append(f"Task {task.name:<{width}}  {task.title:<36}{points} {mark}")
    return rows


def heading(failure: Failure) -> str:
    if failure.mark:
        return f"---- Task {failure.mark.task.name}: the first failure ----"
    return "---- The first failure ----"


def explanation(grade: Grade, failure: Failure, cause: Cause) -> list[str]:
    """Of one failure in full, and of those that go with it in brief."""
    lines = in_full(cause)
    others = [other.result for other in grade.failures if goes_with(other, failure)]
    if in_short := others_in_brief(failure.result, others):
        lines += ["", *in_short]
    return lines


def goes_with(other: Failure, first: Failure) -> bool:
    """A task's failures are told together, and so are all compile errors."""
    if other.result is first.result:
        return False
    if other.result.kind is Shortfall.COMPILE and first.result.kind is Shortfall.COMPILE:
        return True
    return other.mark is first.mark


# ---- One failure in full ----

def in_full(cause: Cause) -> list[str]:
    lines = on_warnings(cause) + on_what_went_wrong(cause)
    if cause.steps:
        lines += on_the_test(cause)
        lines += on_what_was_printed(cause.result)
        lines += drawings_of(cause)
        lines += ["", f"Step through it: make debug TEST={cause.result.test}",
                  f"Or watch it as a web page: make replay TEST={cause.result.test}"]
    return [printable(line) for line in lines]


def quoted(cause: Cause, line: Line) -> list[str]:
    if not line.number:
        return []
    place = f"at {line}"
    if line.role:
        place = f"{line.subject} {line.role.value} {place}".lstrip()
    if line.function:
        place += f", in {line.function}"
    return ["  " + place, "      " + cause.code[line][:LONGEST_QUOTE]]


def on_warnings(cause: Cause) -> list[str]:
    lines = []
    for warning in cause.warnings[:MOST_WARNINGS]:
        lines += paragraph(f"The compiler warns: {warning.text}.")
        lines += quoted(cause, warning.line)
        lines.append("")
    return lines


def on_what_went_wrong(cause: Cause) -> list[str]:
    result = cause.result
    lines = []
    if result.failed_check and result.kind is Shortfall.CHECK:
        check = in_plain_words(result.failed_check)
        lines += paragraph(f"What was expected: {check.expected}")
        lines += paragraph(f"What happened: {check.happened}")
    lines += paragraph(result.text)
    for line in result.lines:
        lines += quoted(cause, line)
    if result.is_hidden:
        lines += paragraph(f"The test is a hidden one: {as_sentence(result.test)}.")
    elif result.test and not result.lines:
        lines.append("No single line of yours can be named.")
    return lines


def on_the_test(cause: Cause) -> list[str]:
    result = cause.result
    lines = ["", *paragraph(f"The test: {as_sentence(result.test)}."), *cause.steps]
    if result.failed_check and result.kind is not Shortfall.CHECK:
        lines += paragraph(str(in_plain_words(result.failed_check)))
    return lines


def on_what_was_printed(result: Result) -> list[str]:
    printed = result.printed.splitlines()
    if not printed or result.kind is Shortfall.UNWRITTEN:  # A stub prints its own message.
        return []
    lines = ["", "What your code printed in this test:"]
    lines += ["    " + line[:LONGEST_QUOTE] for line in printed[:MOST_PRINTED_LINES]]
    if len(printed) > MOST_PRINTED_LINES:
        lines.append("    ...")
    return lines


def drawings_of(cause: Cause) -> list[str]:
    lines = []
    for title, drawing in cause.drawings.items():
        if drawing:
            lines += ["", title + ":"]
            lines += ["    " + line for line in drawing]
    if not shutil.which("gdb"):
        lines += ["", "With gdb installed (make setup), the list would be drawn here."]
    return lines


# ---- In brief ----

def in_brief(result: Result) -> str:
    """On one line."""
    if result.failed_check:
        text = str(in_plain_words(result.failed_check))
    elif result.lines and result.lines[-1].number:
        text = f"{result.text} ({result.lines[-1]})"
    else:
        text = result.text
    if result.test and not result.is_about_a_stub:
        text = f"{name_of_test(result)}: {text}"
    return " ".join(text.split())


def name_of_test(result: Result) -> str:
    if result.is_hidden:
        return f"{as_sentence(result.test)} (a hidden test)"
    return result.test


def what_happened(result: Result) -> str:
    if result.failed_check:
        return in_plain_words(result.failed_check).happened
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
            lines.append("1 more of its tests fails in the same way.")
        elif alike:
            lines.append(f"{len(alike)} more of its tests fail in the same way.")

    one_of_each = [group[0] for group in groups.values() if group]
    told = [result for result in one_of_each if result.kind is not Shortfall.UNWRITTEN]
    if told:
        lines.append("Also failing:")
    for result in told[:MOST_OTHER_FAILURES]:
        lines.append("  " + textwrap.shorten(in_brief(result), 200))
    if len(told) > MOST_OTHER_FAILURES:
        lines.append(f"  and {len(told) - MOST_OTHER_FAILURES} more")
    return lines
