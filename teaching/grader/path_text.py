"""The account of a call as text: which call it is, a row for each line, and the remarks."""

from __future__ import annotations

from teaching.common.cpp_names import unqualified
from teaching.common.text import listed, shortened
from teaching.grader.call_account import CallAccount, PathRow

WIDTH = 80
CODE_WIDTH = 33  # where the notes start, if they have room
LEAST_CODE = 20
MOST_LINES_NAMED = 6
PASSED_OVER = "A + marks a long loop or recursion, which was not followed to its end."


def introduction_of(account: CallAccount) -> str:
    """The function goes without its class, if that saves a row."""
    place = account.place
    rest = f"({', '.join(account.arguments)}) at {place.file}:{place.line}:"
    whole = f"{account.introduction} {place.function}{rest}"
    short = f"{account.introduction} {unqualified(place.function)}{rest}"
    if len(short) <= WIDTH < len(whole):
        return short
    return whole


def path_lines(account: CallAccount, rows: list[PathRow], cuts_code: bool) -> list[str]:
    """Of these among its rows. Each further function has a heading."""
    lines = []
    function = account.place.function
    for row in rows:
        if row.place.function != function:
            function = row.place.function
            lines.append(f"  and in {function}:")
        lines += row_lines(row, cuts_code)
    return lines


def row_lines(row: PathRow, cuts_code: bool) -> list[str]:
    """If the code and its note do not fit side by side, the code is cut or the note goes under."""
    times = f"ran {row.times}x"
    note = row.note
    if row.may_be_more:
        times = f"ran {row.times}+"
    elif not row.times:
        times = "-"
        note = "did not run"
    margin = f"{row.place.line:>3} {times:<7} "
    room = WIDTH - len(margin)
    if not note:
        return [margin + shortened(row.code, room)]
    note = shortened(f" | {note}", room)
    beside = room - len(note)
    column = min(CODE_WIDTH, beside)
    if len(row.code) <= beside or (cuts_code and beside >= LEAST_CODE):
        return [margin + shortened(row.code, beside).ljust(column) + note]
    indent = " " * (len(margin) + column)
    return [margin + shortened(row.code, room), indent + note]


def words_under(account: CallAccount, rows: list[PathRow]) -> str:
    """They tell of the lines that did not run, if those have no rows."""
    functions = {account.place.function, *(row.place.function for row in rows)}
    left_out = [row for row in account.rows if row.place.function in functions and row not in rows]
    not_run = [row for row in left_out if not row.times]
    sentences = [on_lines_not_run(not_run)]
    if len(not_run) < len(left_out):
        sentences.append("Other lines ran too.")
    if any(row.may_be_more for row in rows):
        sentences.append(PASSED_OVER)
    return " ".join(filter(None, sentences + account.remarks))


def on_lines_not_run(rows: list[PathRow]) -> str:
    numbers = [str(number) for number in sorted(row.place.line for row in rows)]
    if not numbers:
        return ""
    if len(numbers) == 1:
        return f"Line {numbers[0]} did not run."
    if len(numbers) > MOST_LINES_NAMED:
        return f"{len(numbers)} lines did not run."
    return f"Lines {listed(numbers)} did not run."
