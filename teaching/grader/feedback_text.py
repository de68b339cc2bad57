"""A cause or a result as text, for the terminal, for Gradescope and for a feedback file."""

from __future__ import annotations

import shutil
import textwrap

from teaching.grader.failure_details import cause_of
from teaching.grader.failed_checks import as_sentence, expected_and_actual
from teaching.grader.task_runs import Grade
from teaching.grader.marking_rule import Mark
from teaching.common.processes import printable
from teaching.grader.results import Cause, Line, Result

MOST_OTHER_FAILURES = 5
MOST_PRINTED_LINES = 8


def wrapped(text: str) -> list[str]:
    return textwrap.wrap(text, 80, subsequent_indent="    ", break_on_hyphens=False)


def quoted(cause: Cause, lines: list[Line]) -> list[str]:
    return [text for line in lines if line.number for text in [
        f"  {line.role} at {line.file}:{line.number}".replace("   at", "  at")
        + f", in {line.function}" * bool(line.function), "      " + cause.code[line][:120]]]


def in_full(cause: Cause) -> list[str]:
    result, lines = cause.result, []
    for warning in cause.warnings[:2]:
        lines += wrapped(f"The compiler warns: {warning.text}.")
        lines += [*quoted(cause, warning.lines), ""]
    if result.failure and result.kind == "check":
        expected, happened = expected_and_actual(result.failure)
        lines += wrapped(f"What was expected: {expected}") + wrapped(f"What happened: {happened}")
    lines += [*wrapped(result.text), *quoted(cause, result.lines)]
    if result.is_hidden:
        lines += wrapped(f"The test is a hidden one: {as_sentence(result.test)}.")
    elif result.test and not result.lines:
        lines.append("No single line of yours can be named.")
    if not cause.steps:
        return [printable(each) for each in lines]
    lines += ["", *wrapped(f"The test: {as_sentence(result.test)}."), *cause.steps]
    if result.failure and result.kind != "check":
        lines += wrapped(" ".join(expected_and_actual(result.failure)))
    if printed := result.printed.splitlines() if result.kind != "unwritten" else []:
        lines += ["", "What your code printed in this test:",
                  *("    " + each[:120] for each in printed[:MOST_PRINTED_LINES]),
                  *["    ..."] * (len(printed) > MOST_PRINTED_LINES)]
    for title, drawing in cause.drawings.items():
        lines += ["", title + ":", *("    " + each for each in drawing)] if drawing else []
    if not shutil.which("gdb"):
        lines += ["", "With gdb installed (make setup), the list would be drawn here."]
    lines += ["", f"Step through it: make debug TEST={result.test}",
              f"Or watch it as a web page: make replay TEST={result.test}"]
    return [printable(each) for each in lines]


def in_brief(result: Result) -> str:
    if result.failure:
        text = " ".join(expected_and_actual(result.failure))
    else:
        text = result.text + "".join(f" ({each.file}:{each.number})"
                                     for each in result.lines[-1:] if each.number)
    is_about_code = result.kind in ("unwritten", "compile") or not result.test
    test = f"{as_sentence(result.test)} (a hidden test)" if result.is_hidden else result.test
    return " ".join((text if is_about_code else f"{test}: {text}").split())


def others_in_brief(first: Result, others: list[Result]) -> list[str]:
    """One cause is told once."""
    def same(result: Result) -> object:
        return expected_and_actual(result.failure)[1] if result.failure else result.text

    groups: dict[object, list[Result]] = {same(first): []}
    for each in others:
        groups.setdefault(same(each), []).append(each)
    count = len(groups.pop(same(first))) if first.test else 0
    lines = [f"{count} more of its tests {'fails' if count == 1 else 'fail'} in the same way."
             ] * bool(count)
    told = [group for group in groups.values() if group and group[0].kind != "unwritten"]
    lines += ["Also failing:"] * bool(told) + [
        "  " + textwrap.shorten(in_brief(group[0]), 200) for group in told[:MOST_OTHER_FAILURES]]
    return lines + [f"  and {len(told) - MOST_OTHER_FAILURES} more"] * (
        len(told) > MOST_OTHER_FAILURES)


def explanation(grade: Grade, mark: Mark | None, result: Result, cause: Cause | None = None
                ) -> list[str]:
    """Of one failure in full, and of its task's others in brief."""
    others = [each for owner, each in grade.failures if each is not result and (
        owner is mark or each.kind == result.kind == "compile")]
    rest = others_in_brief(result, others)
    return in_full(cause or cause_of(grade.build, mark, result)) + [""] * bool(rest) + rest


def heading(mark: Mark | None) -> str:
    return f"---- Task {mark.task.name}: the first failure ----" if mark else (
        "---- The first failure ----")


def table(grade: Grade) -> list[str]:
    width = max(len(mark.task.name) for mark in grade.marks)
    return [f"Task {mark.task.name:<{width}}  {mark.task.title:<36}"
            f"{mark.points:>3}/{mark.task.points:<3} {mark}" for mark in grade.marks]


def feedback(grade: Grade) -> str:
    """Each task's points and first failure. The mark is left out, since it may be adjusted."""
    lines = [*table(grade), *grade.notes]
    told: list[Mark | None] = []
    for mark, result in grade.failures:
        if mark not in told:
            told.append(mark)
            lines += ["", heading(mark), *explanation(grade, mark, result)]
    return printable("\n".join(lines)) + "\n"
