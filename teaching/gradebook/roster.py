"""The course system's list of students, and the file that goes back to it."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections import defaultdict
from pathlib import Path
from typing import ClassVar, NoReturn

from teaching.common.errors import Refusal
from teaching.gradebook.csv_tables import Table, as_csv, as_number, number_in
from teaching.gradebook.peoples_names import spelling
from teaching.gradebook.submission import Submission

ABOUT_A_STUDENT = re.compile(r"\b(student|id|identifier|e-?mail|login|user ?name)\b", re.I)
WITH_DECIMALS = re.compile(r"[\d.,' ]*\d([.,])\d\d?")
TWO_READINGS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")  # 1,000


class Roster(ABC):
    """A student is known by the line of their row."""

    description: ClassVar[str]  # for an instructor who has named another file
    submission_class: ClassVar[type[Submission]]  # of the same system

    def __init__(self, path: Path, table: Table, wanted_column: str) -> None:
        self.path = path
        self.table = table
        self.ids = self.ids_in(table)
        self.titles = [cell.strip() for cell in table.header]
        self.column = self.column_for(wanted_column)  # the one that gets the marks
        self.title = self.titles[self.column]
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

    def assignment_id_in(self, title: str) -> str:
        """Of a column, if the system gives one."""
        return ""

    def note_status(self, status: str, work: Submission) -> None:
        """Marks the work as late or as a draft, if that status says so."""

    def is_in_english(self) -> bool:
        """If not, note_status can tell nothing, and the report lists the unusual statuses."""
        return True

    # ---- The column ----

    def refuse(self, reason: str) -> NoReturn:
        raise Refusal(f"{self.path}: {reason}")

    def column_for(self, wanted: str) -> int:
        choices = self.columns_for_marks()
        offered = choices or list(range(len(self.titles)))
        found = choices
        if wanted:
            found = self.columns_called(wanted, offered)
        if len(found) != 1:
            titles = "\n  ".join(self.titles[at] for at in found or offered)
            raise Refusal("Say which column gets the marks, as in COLUMN='Lab 3'. "
                          f"The roster has:\n  {titles}")
        return found[0]

    def columns_called(self, wanted: str, offered: list[int]) -> list[int]:
        """Any with that very title, or else those on offer that have it in theirs."""
        titles = [title.casefold() for title in self.titles]
        if exact := [at for at, title in enumerate(titles) if title == wanted.casefold()]:
            return exact
        return [at for at in offered if wanted.casefold() in titles[at]]

    def points_in(self, cell: str) -> float:
        points = number_in(cell)
        if points is None:
            self.refuse(f"the points of {self.title!r} are missing, so no mark can be scaled to "
                        "them. Export it again, and keep all its rows and columns.")
        if TWO_READINGS.fullmatch(cell):
            self.refuse(f"{cell!r} points can be read in two ways. Write them with two decimals.")
        if points <= 0:
            self.refuse(f"{self.title!r} is out of 0 points, so every mark would be 0. Give the "
                        "assignment its points, and export it again.")
        return points

    # ---- The students ----

    def ways_to_name(self, line: int) -> list[str]:
        ways = [self.ids[line], self.name_of(line)]
        for title, cell in zip(self.titles[:self.column], self.table.rows[line]):
            is_about_them = ABOUT_A_STUDENT.search(title) and not self.assignment_id_in(title)
            if is_about_them or "@" in cell:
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
        cells = [self.cell_of_points()]
        for row in self.table.rows.values():
            cells += row[self.column:]
        for cell in cells:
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
