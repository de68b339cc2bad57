"""Moodle's grading worksheet. Its headings are in the instructor's language, so order tells more.

identifier, [name, e-mail...], status, [group], [marker], grade, maximum or scale, dates...
"""

from __future__ import annotations

import re

from teaching.gradebook.downloads import Submission
from teaching.gradebook.roster import Roster
from teaching.gradebook.peoples_names import words_in
from teaching.gradebook.csv_tables import Table, number_in

IDENTIFIER = re.compile(r"\D+(\d+)")  # `Participant 12`
NOT_IN_A_FILES_NAME = re.compile(r"""[&<>"`|':\\/]""")


def as_in_a_folder(name: str) -> str:
    return " ".join(NOT_IN_A_FILES_NAME.sub("", name).replace("_", " ").split())


class MoodleWorksheet(Roster):
    system = "Moodle"

    @staticmethod
    def ids_in(table: Table) -> dict[int, str]:
        found = {line: IDENTIFIER.fullmatch(row[0].strip()) for line, row in table.rows.items()}
        return {line: match[1] for line, match in found.items() if match}

    def cells_in(self, column: int) -> set[str]:
        if column >= len(self.titles):
            return {""}
        return {self.table.rows[line][column].strip() for line in self.ids}

    def is_scale(self, column: int) -> bool:
        """Every row has all its steps, one to a line."""
        [cell, *others] = self.cells_in(column)
        return not others and "\n" in cell

    def is_maximum(self, column: int) -> bool:
        numbers = {number_in(each) for each in self.cells_in(column)}
        return len(numbers) == 1 and None not in numbers

    def has_only_marks(self, column: int) -> bool:
        return all(number_in(each) is not None for each in self.cells_in(column) - {"", "-"})

    def columns_for_marks(self) -> list[int]:
        if (grade := self.table.column("grade")) is not None:
            return [grade]
        columns = range(1, len(self.titles))
        before_maximum = [at for at in columns
                          if self.has_only_marks(at) and self.is_maximum(at + 1)]
        return before_maximum or [at for at in columns if self.is_scale(at + 1)][:1]

    def cell_of_points(self) -> str:
        column = self.column + 1
        if self.is_scale(column) or self.table.column("scale") == column:
            self.refuse("the assignment is marked on a scale, and scales are not supported. Give "
                        "it points and download the worksheet again, or leave out ROSTER.")
        return min(self.cells_in(column)) if self.is_maximum(column) else ""

    def name_of(self, line: int) -> str:
        """With blind marking there is none."""
        is_blind = self.column < 3 or self.table.column("status") == 1
        return self.cell(line, "full name") or self.table.rows[line][0 if is_blind else 1].strip()

    def team_called(self, name: str) -> list[int]:
        """Nobody, if two teams' folders would have this name."""
        members: dict[str, list[int]] = {}
        for line in self.ids:
            for cell in set(self.table.rows[line][2:self.column]):
                if as_in_a_folder(cell) == as_in_a_folder(name):
                    members.setdefault(cell, []).append(line)
        return next(iter(members.values())) if len(members) == 1 else []

    def could_be_called(self, line: int, name: str) -> bool:
        """A folder may have more or fewer of a person's names, or only the word `Participant`."""
        words = set(words_in(as_in_a_folder(name)))
        own = set(words_in(as_in_a_folder(self.name_of(line))))
        blind = self.table.rows[line][0].strip().removesuffix(self.ids[line])
        if words == set(words_in(as_in_a_folder(blind))):
            return True
        return bool(words & own) and (words <= own or own <= words)

    def owners_of(self, work: Submission) -> list[int]:
        """A team's folder has the group's id, which may be some participant's too."""
        if team := self.team_called(work.person):
            return team
        return [line for line, id in self.ids.items()
                if id == work.id and self.could_be_called(line, work.person)]

    def status_of(self, line: int, work: Submission) -> str:
        cells = [cell for cell in self.table.rows[line][:self.column]
                 if as_in_a_folder(cell) != as_in_a_folder(work.person)]
        return self.cell(line, "status") or "".join(cells[-1:]).strip()

    def is_in_english(self) -> bool:
        return self.table.column("grade") is not None
