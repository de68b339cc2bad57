"""The course system's list of students: whose work is whose, and the file that goes back."""

from __future__ import annotations

import re
import sys
import unicodedata
from collections import defaultdict
from pathlib import Path

from teaching.grader.processes import printable
from teaching.instructor.downloads import Submission
from teaching.instructor.tables import as_csv, number_in, read_table

ABOUT_A_STUDENT = re.compile(r"(?i)\b(student|id|identifier|e-?mail|login)\b|name")
ASSIGNMENT = re.compile(r".+ \(\d+\)")  # as Canvas heads its column


def spelling(name: str) -> str:
    """The same for `Pérez, Ana` and `ana-perez`."""
    bare = "".join(each for each in unicodedata.normalize("NFKD", name.casefold())
                   if not unicodedata.combining(each))
    return " ".join(sorted(re.findall(r"[^\W_]+", bare)))


class Roster:
    """A student is known by the line of their row."""

    def __init__(self, path: Path, wanted_column: str) -> None:
        self.table = table = read_table(path)
        self.ids = self.ids_in_rows()
        self.is_moodle = table.column("id") is None
        if not self.ids:
            sys.exit(f"{str(path)!r} has no students. ROSTER needs Canvas's export, with its "
                     "column ID, or Moodle's grading worksheet, with its column Identifier.")
        self.column = self.column_for(wanted_column)
        self.lines: dict[str, set[int]] = defaultdict(set)  # by each way to name the student
        for line, id in self.ids.items():
            cells = [cell for title, cell in zip(table.header, table.rows[line])
                     if ABOUT_A_STUDENT.search(title) and not ASSIGNMENT.fullmatch(title)]
            for name in [id, self.name_of(line), *cells, *(each.split("@")[0] for each in cells)]:
                self.lines[spelling(name)].add(line)
        self.lines.pop("", None)

    def ids_in_rows(self) -> dict[int, str]:
        """Moodle's are in the first column, after a word in the instructor's language."""
        column = self.table.column("id")
        found = {line: re.fullmatch(r"\D+?(\d+)\s*" if column is None else r"\s*(\w+)\s*",
                                    row[column or 0]) for line, row in self.table.rows.items()}
        return {line: match[1] for line, match in found.items() if match}

    def column_for(self, wanted: str) -> int:
        titles = [each.strip() for each in self.table.header]
        choices = [each for each in titles if ASSIGNMENT.fullmatch(each)] or [
            each for each in titles if each.casefold() == "grade"]
        found = choices
        if wanted:
            found = [each for each in titles if each.casefold() == wanted.casefold()] or [
                each for each in choices or titles if wanted.casefold() in each.casefold()]
        if len(found) != 1:
            sys.exit(printable("Say which column gets the marks, as in COLUMN='Lab 3'. "
                               "The roster has:\n  " + "\n  ".join(found or choices or titles)))
        return titles.index(found[0])

    def cell(self, line: int, *titles: str) -> str:
        column = self.table.column(*titles)
        return "" if column is None else self.table.rows[line][column].strip()

    def name_of(self, line: int) -> str:
        return (self.cell(line, "student", "full name")
                or f"{self.cell(line, 'firstname')} {self.cell(line, 'lastname')}".strip()
                or self.table.rows[line][0])

    def student_called(self, name: str) -> list[int]:
        """Nobody, if it could be several."""
        lines = self.lines.get(spelling(name), set())
        return list(lines) if len(lines) == 1 else []

    def owners_of(self, work: Submission) -> list[int]:
        """A clone may have the assignment's name before the student's: `lab-3-aperez`."""
        if not work.system:
            endings = [work.person[each.start():] for each in re.finditer(r"^|[-_]\D", work.person)]
            return next(filter(None, map(self.student_called, endings)), [])
        if (work.system == "Moodle") != self.is_moodle:
            return self.student_called(work.person)
        team = [it for it in self.ids if work.person and self.cell(it, "group") == work.person]
        return team or [line for line, id in self.ids.items() if id == work.id]

    def is_late(self, line: int) -> bool:
        return bool(re.search(r"\blate\b", self.cell(line, "status"), re.I))

    def is_excused(self, line: int) -> bool:
        return self.table.rows[line][self.column].strip().upper() == "EX"

    def full_marks(self, line: int) -> float:
        """Canvas has them in a row above the students, and Moodle in the next column."""
        cells = self.table.rows[line][self.column + 1:][:1] if self.is_moodle else [
            row[self.column] for at, row in self.table.rows.items() if at not in self.ids]
        return next(filter(None, map(number_in, cells)), 100)

    def filled_in(self, marks: dict[int, float]) -> bytes:
        """The marks are out of 100. Every other cell stays as it was."""
        has_commas = any(re.fullmatch(r"\d+,\d+", cell)
                         for row in self.table.rows.values() for cell in row)
        rows = {line: list(row) for line, row in self.table.rows.items()}
        for line, mark in marks.items():
            text = f"{round(mark * self.full_marks(line) / 100, 2):g}"
            rows[line][self.column] = text.replace(".", ",") if has_commas else text
        return as_csv([self.table.header, *rows.values()], self.table.delimiter)
