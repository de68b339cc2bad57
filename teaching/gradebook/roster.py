"""The course system's list of students, and the file that goes back to it."""

from __future__ import annotations

import re
import sys
from abc import ABC, abstractmethod
from collections import defaultdict
from pathlib import Path
from typing import NoReturn

from teaching.common.processes import printable
from teaching.gradebook.downloads import Submission
from teaching.gradebook.peoples_names import spelling
from teaching.gradebook.csv_tables import Table, as_csv, as_number, number_in

ABOUT_A_STUDENT = re.compile(r"\b(student|id|identifier|e-?mail|login|user ?name)\b", re.I)
ASSIGNMENT = re.compile(r".+ \((\d+)\)")  # as Canvas heads its column
WITH_DECIMALS = re.compile(r"[\d.,' ]*\d([.,])\d\d?")
TWO_READINGS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")  # 1,000


class Roster(ABC):
    """A student is known by the line of their row."""

    system: str  # as a Submission has it

    def __init__(self, path: Path, table: Table, wanted_column: str) -> None:
        self.path, self.table, self.ids = path, table, self.ids_in(table)
        self.titles = [each.strip() for each in table.header]
        self.column = self.column_for(wanted_column)
        self.points = self.points_in(self.cell_of_points().strip())
        self.lines: dict[str, set[int]] = defaultdict(set)  # by each way to name the student
        for line in self.ids:
            for name in self.ways_to_name(line):
                self.lines[spelling(name)].add(line)
        self.lines.pop("", None)

    # ---- What each system does in its own way ----

    @staticmethod
    @abstractmethod
    def ids_in(table: Table) -> dict[int, str]:
        """By line. There are none if the table is not this system's."""

    @abstractmethod
    def columns_for_marks(self) -> list[int]:
        """Those that could take the marks."""

    @abstractmethod
    def cell_of_points(self) -> str:
        """The one that says what the marks are out of."""

    @abstractmethod
    def name_of(self, line: int) -> str:
        """In full."""

    @abstractmethod
    def owners_of(self, work: Submission) -> list[int]:
        """Of a submission from this system."""

    def status_of(self, line: int, work: Submission) -> str:
        """In the system's own words."""
        return ""

    def is_in_english(self) -> bool:
        return True

    # ---- The column ----

    def refuse(self, reason: str) -> NoReturn:
        sys.exit(printable(f"{self.path}: {reason}"))

    def column_for(self, wanted: str) -> int:
        every = list(range(len(self.titles)))
        found = choices = self.columns_for_marks()
        if wanted:
            found = [at for at in every if self.titles[at].casefold() == wanted.casefold()]
        if wanted and not found:
            found = [at for at in choices or every
                     if wanted.casefold() in self.titles[at].casefold()]
        if len(found) != 1:
            titles = [self.titles[at] for at in found or choices or every]
            sys.exit(printable("Say which column gets the marks, as in COLUMN='Lab 3'. "
                               "The roster has:\n  " + "\n  ".join(titles)))
        return found[0]

    def points_in(self, cell: str) -> float:
        title, points = self.titles[self.column], number_in(cell)
        if points is None:
            self.refuse(f"the points of {title!r} are missing, so no mark can be scaled to them. "
                        "Export it again, and keep all its rows and columns.")
        if TWO_READINGS.fullmatch(cell):
            self.refuse(f"{cell!r} points can be read in two ways. Write them with two decimals.")
        if points <= 0:
            self.refuse(f"{title!r} is out of 0 points, so every mark would be 0. Give the "
                        "assignment its points, and export it again.")
        return points

    @property
    def assignment_id(self) -> str:
        """Only Canvas gives one."""
        match = ASSIGNMENT.fullmatch(self.titles[self.column])
        return match[1] if match else ""

    # ---- The students ----

    def cell(self, line: int, *titles: str) -> str:
        column = self.table.column(*titles)
        return "" if column is None else self.table.rows[line][column].strip()

    def ways_to_name(self, line: int) -> list[str]:
        ways = [self.ids[line], self.name_of(line)]
        for title, cell in zip(self.titles[:self.column], self.table.rows[line]):
            if "@" in cell or ABOUT_A_STUDENT.search(title) and not ASSIGNMENT.fullmatch(title):
                ways += [cell, cell.partition("@")[0]]
        return ways

    def students_called(self, name: str) -> list[int]:
        return sorted(self.lines.get(spelling(name), ()))

    def entered(self, line: int) -> str:
        """The mark that the student has already."""
        cell = self.table.rows[line][self.column].strip()
        return "" if cell == "-" else cell

    def is_excused(self, line: int) -> bool:
        return self.entered(line).upper() == "EX"

    # ---- The file that goes back ----

    def scaled(self, mark: float) -> float:
        """From a mark out of 100."""
        return round(mark * self.points / 100, 2)

    def decimal_sign(self) -> str:
        """That of its own numbers. If all are whole, semicolons tell of a decimal comma."""
        cells = [cell for row in self.table.rows.values() for cell in row[self.column:]]
        for cell in [self.cell_of_points(), *cells]:
            if match := WITH_DECIMALS.fullmatch(cell.strip()):
                return match[1]
        return "," if self.table.delimiter == ";" else "."

    def filled_in(self, points: dict[int, float]) -> bytes:
        """Every other cell stays as it was."""
        sign = self.decimal_sign()
        rows = {line: list(row) for line, row in self.table.rows.items()}
        for line, value in points.items():
            rows[line][self.column] = as_number(value).replace(".", sign)
        return as_csv([self.table.header, *rows.values()], self.table.delimiter)
