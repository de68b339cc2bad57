"""The instructor's changes to marks, which every run applies anew."""

from __future__ import annotations

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from teaching.common.errors import Refusal
from teaching.gradebook.csv_tables import OPEN_QUOTE, Table, number_in, read_table

COLUMNS = ["student", "add", "set", "reason"]


class Change(Enum):
    ADD_POINTS = auto()
    ADD_PERCENT = auto()
    SET = auto()


class Adjustment(NamedTuple):
    place: str  # in the file
    student: str
    change: Change
    amount: float
    reason: str
    line: int | None = None  # in the roster, if it names a student and not a submission

    def applied_to(self, mark: float | None) -> float | None:
        """Work without a mark gets one only by `set`."""
        if self.change is Change.SET:
            return self.amount
        if mark is None:
            return None
        points = self.amount
        if self.change is Change.ADD_PERCENT:
            points = self.amount * (mark / 100)
        return round(max(mark + points, 0), 2)

    def __str__(self) -> str:
        if self.change is Change.SET:
            change = f"Set to {self.amount:g}"
        elif self.change is Change.ADD_PERCENT:
            change = f"Adjusted by {self.amount:+g}%"
        else:
            change = f"Adjusted by {self.amount:+g}"
        return f"{change}: {self.reason.rstrip('.')}."


def read_adjustments(path: Path) -> list[Adjustment]:
    table = read_table(path)
    if any(table.column(title) is None for title in COLUMNS):
        raise Refusal(f"{path} needs the header {','.join(COLUMNS)}.")
    return [adjustment_on(line, table, f"{path}:{line}") for line in table.rows]


def adjustment_on(line: int, table: Table, place: str) -> Adjustment:
    row = table.rows[line]
    if swallows_a_row(row, table.delimiter):
        raise Refusal(f"{place}: {OPEN_QUOTE}")
    student, added, set_to, reason = [table.cell(line, title) for title in COLUMNS]
    amount = amount_in(added, set_to)
    if amount is None or not student or not reason:
        raise Refusal(f"{place}: a row needs a student, a reason, and one number: under `add`, "
                      "such as -5 or -10%, or under `set`, such as 80.")
    if "".join(row[len(table.header):]).strip():
        raise Refusal(f"{place}: there are more cells than columns. Put quotation marks around a "
                      "cell that has a comma.")
    if abs(amount) > 100:
        raise Refusal(f"{place}: marks are out of 100 here, so {amount:g} is too much. For extra "
                      "credit, give the points under `add`.")
    if set_to:
        change = Change.SET
    elif added.endswith("%"):
        change = Change.ADD_PERCENT
    else:
        change = Change.ADD_POINTS
    return Adjustment(place, student, change, amount, reason)


def amount_in(added: str, set_to: str) -> float | None:
    """None unless just one of the cells is filled in, and with a number that fits it."""
    if not set_to:
        return number_in(added.removesuffix("%"))
    mark = number_in(set_to)
    if added or mark is None or mark < 0:
        return None
    return mark


def swallows_a_row(row: list[str], delimiter: str) -> bool:
    """A quotation mark that is left open may be closed by one in a later row."""
    for cell in row:
        for later_line in cell.splitlines()[1:]:
            if has_an_amount(later_line.split(delimiter)):
                return True
    return False


def has_an_amount(cells: list[str]) -> bool:
    return any(number_in(cell.rstrip("% ")) is not None for cell in cells[1:])
