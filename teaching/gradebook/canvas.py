"""Canvas's export of its gradebook."""

from __future__ import annotations

import re

from teaching.gradebook.downloads import Submission
from teaching.gradebook.roster import ASSIGNMENT, Roster
from teaching.gradebook.csv_tables import Table


class CanvasExport(Roster):
    system = "Canvas"

    @staticmethod
    def ids_in(table: Table) -> dict[int, str]:
        """Its column ID stands after the names. A first column of that name is Moodle's."""
        column = table.column("id")
        if column is None or column == 0:
            return {}
        cells = {line: row[column].strip() for line, row in table.rows.items()}
        return {line: cell for line, cell in cells.items() if re.fullmatch(r"\w+", cell)}

    def columns_for_marks(self) -> list[int]:
        return [at for at, title in enumerate(self.titles) if ASSIGNMENT.fullmatch(title)]

    def cell_of_points(self) -> str:
        """It is in a row without an ID, which may follow one on how marks are posted."""
        for line, row in self.table.rows.items():
            is_above = line < min(self.ids)
            is_labelled = row[0].strip().casefold() == "points possible"
            if (is_above or is_labelled) and re.search(r"\d", row[self.column]):
                return row[self.column]
        return ""

    def name_of(self, line: int) -> str:
        in_two = f"{self.cell(line, 'firstname')} {self.cell(line, 'lastname')}".strip()
        return self.cell(line, "student") or in_two or self.table.rows[line][0]

    def owners_of(self, work: Submission) -> list[int]:
        return [line for line, id in self.ids.items() if id == work.id]
