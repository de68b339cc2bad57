"""The instructor's changes to marks, which every run applies anew."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import NamedTuple

from teaching.common.processes import printable
from teaching.gradebook.csv_tables import OPEN_QUOTE, number_in, read_table

COLUMNS = ["student", "add", "set", "reason"]


class Adjustment(NamedTuple):
    place: str  # in the file
    student: str
    kind: str  # add, percent or set
    amount: float
    reason: str
    line: int | None = None  # in the roster, if it names a student and not a submission

    def applied_to(self, mark: float | None) -> float | None:
        """Work without a mark gets one only by `set`."""
        if self.kind == "set" or mark is None:
            return self.amount if self.kind == "set" else None
        return round(max(mark + self.amount * (mark / 100 if self.kind == "percent" else 1), 0), 2)

    def __str__(self) -> str:
        change = f"Set to {self.amount:g}" if self.kind == "set" else (
            f"Adjusted by {self.amount:+g}{'%' * (self.kind == 'percent')}")
        return f"{change}: {self.reason.rstrip('.')}."


def swallows_a_row(row: list[str], delimiter: str) -> bool:
    """A quotation mark that is left open may be closed by one in a later row."""
    later_lines = [line for cell in row for line in cell.splitlines()[1:]]
    for line in later_lines:
        if any(number_in(cell.rstrip("% ")) is not None for cell in line.split(delimiter)[1:]):
            return True
    return False


def read_adjustments(path: Path) -> list[Adjustment]:
    table = read_table(path)
    columns = [column for column in map(table.column, COLUMNS) if column is not None]
    if len(columns) < len(COLUMNS):
        sys.exit(f"{path} needs the header {','.join(COLUMNS)}.")
    found = []
    for line, row in table.rows.items():
        student, add, to, reason = (row[column].strip() for column in columns)
        if swallows_a_row(row, table.delimiter):
            sys.exit(f"{path}:{line}: {OPEN_QUOTE}")
        amount = number_in(to or add.removesuffix("%"))
        if amount is None or add and to or to and amount < 0 or not student or not reason:
            sys.exit(printable(f"{path}:{line}: a row needs a student, a reason, and one number: "
                               "under `add`, such as -5 or -10%, or under `set`, such as 80."))
        if "".join(row[len(table.header):]).strip():
            sys.exit(f"{path}:{line}: there are more cells than columns. Put quotation marks "
                     "around a cell that has a comma.")
        if abs(amount) > 100:
            sys.exit(f"{path}:{line}: marks are out of 100 here, so {amount:g} is too much. For "
                     "extra credit, give the points under `add`.")
        kind = "set" if to else "percent" if add.endswith("%") else "add"
        found.append(Adjustment(f"{path}:{line}", student, kind, amount, reason))
    return found
