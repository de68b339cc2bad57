"""Moodle: its download, and its grading worksheet."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import PurePosixPath

from teaching.gradebook.csv_tables import Table, number_in
from teaching.gradebook.peoples_names import words_in
from teaching.gradebook.roster import Roster
from teaching.gradebook.submission import Submission
from teaching.grader.archives import Entry

# Of a folder, or in a download without folders, of a file. The default group has no id.
NAME = re.compile(r"(?P<person>.+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+(?:_(?P<file>.*))?")
IDENTIFIER = re.compile(r"\D{2,}(\d+)")  # `Participant 12` in any language, but not `s1001`
NOT_IN_A_FILES_NAME = re.compile(r"""[&<>"`|':\\/]""")


# ---- The download ----

@dataclass
class MoodleSubmission(Submission):
    is_from_a_system = True

    prefix: str = ""  # of its files' paths in the download

    def names_in_download(self) -> list[str]:
        return [self.prefix]

    def feedback_files(self, text: str) -> dict[str, bytes]:
        return {self.prefix + "feedback.txt": text.encode(errors="replace")}


def has_named(entry: Entry) -> bool:
    return bool(NAME.fullmatch(entry.path.parts[0]))


def submissions_in(entries: list[Entry], _roster: Roster | None) -> list[Submission]:
    found: dict[str, Submission] = {}
    for entry in entries:
        top = entry.path.parts[0]
        name = NAME.fullmatch(top)
        assert name
        if len(entry.path.parts) > 1:
            prefix = top + "/"
        else:
            prefix = top.removesuffix(name["file"] or "")
        owner = f"{name['person']} {name['id']}"
        if owner not in found:
            found[owner] = MoodleSubmission(prefix.removesuffix("/"), name["person"],
                                            name["id"] or "", prefix=prefix)
        path = PurePosixPath(str(entry.path).removeprefix(prefix))
        found[owner].entries.append(entry._replace(path=path))
    return list(found.values())


def as_in_a_folder(name: str) -> str:
    return " ".join(NOT_IN_A_FILES_NAME.sub("", name).replace("_", " ").split())


def words_in_a_folder(name: str) -> set[str]:
    return set(words_in(as_in_a_folder(name)))


# ---- The worksheet ----

class MoodleWorksheet(Roster):
    """Its headings are in the instructor's language, so their order tells more:

    identifier, [name, e-mail...], status, [group], [marker], grade, maximum or scale, dates...
    """

    description = "Moodle's grading worksheet, which starts with the column Identifier"
    submission_class = MoodleSubmission

    @staticmethod
    def ids_in(table: Table) -> dict[int, str]:
        ids = {}
        for line, row in table.rows.items():
            if match := IDENTIFIER.fullmatch(row[0].strip()):
                ids[line] = match[1]
        return ids

    def cells_in(self, column: int) -> set[str]:
        if column >= len(self.titles):
            return {""}
        return {self.table.rows[line][column].strip() for line in self.ids}

    def is_scale(self, column: int) -> bool:
        """Every row has all its steps, one to a line."""
        cells = self.cells_in(column)
        return len(cells) == 1 and "\n" in cells.pop()

    def is_maximum(self, column: int) -> bool:
        numbers = {number_in(cell) for cell in self.cells_in(column)}
        return len(numbers) == 1 and None not in numbers

    def has_only_marks(self, column: int) -> bool:
        return all(number_in(cell) is not None for cell in self.cells_in(column) - {"", "-"})

    def columns_for_marks(self) -> list[int]:
        titled_grade = self.table.column("grade")
        if titled_grade is not None:
            return [titled_grade]
        columns = range(1, len(self.titles))
        before_maximum = [at for at in columns if self.is_maximum(at + 1)]
        if with_marks := [at for at in before_maximum if self.has_only_marks(at)]:
            return with_marks
        for at in columns:
            if self.is_scale(at + 1):
                return [at]
        return []

    def cell_of_points(self) -> str:
        column = self.column + 1
        if self.is_scale(column) or self.table.column("scale") == column:
            self.refuse("the assignment is marked on a scale, and scales are not supported. Give "
                        "it points and download the worksheet again, or leave out ROSTER.")
        if not self.is_maximum(column):
            return ""
        return min(self.cells_in(column))

    def identifier_of(self, line: int) -> str:
        return self.table.rows[line][0].strip()

    def name_of(self, line: int) -> str:
        if name := self.table.cell(line, "full name"):
            return name
        is_marked_blind = self.column < 3 or self.table.column("status") == 1
        if is_marked_blind:
            return self.identifier_of(line)
        return self.table.rows[line][1].strip()

    def team_called(self, name: str) -> list[int]:
        """Nobody, if two teams' folders would have this name."""
        teams = set()
        members = []
        for line in self.ids:
            for cell in set(self.table.rows[line][2:self.column]):
                if as_in_a_folder(cell) == as_in_a_folder(name):
                    teams.add(cell)
                    members.append(line)
        if len(teams) > 1:
            return []
        return members

    def could_be_called(self, line: int, name: str) -> bool:
        """A folder may have more or fewer of a person's names, or only the word `Participant`."""
        words = words_in_a_folder(name)
        if words == words_in_a_folder(self.identifier_of(line).removesuffix(self.ids[line])):
            return True
        own = words_in_a_folder(self.name_of(line))
        return bool(words & own) and (words <= own or own <= words)

    def owners_of(self, work: Submission) -> list[int]:
        """A team's folder has the group's id, which may be some participant's too."""
        if team := self.team_called(work.person):
            return team
        with_its_id = [line for line, id in self.ids.items() if id == work.id]
        return [line for line in with_its_id if self.could_be_called(line, work.person)]

    def status_of(self, line: int, work: Submission) -> str:
        """In another language, it is the last cell before the mark that is not the team's name."""
        if status := self.table.cell(line, "status"):
            return status
        for cell in reversed(self.table.rows[line][:self.column]):
            if as_in_a_folder(cell) != as_in_a_folder(work.person):
                return cell.strip()
        return ""

    def note_status(self, status: str, work: Submission) -> None:
        """Such as `Submitted for grading - 2 hours late`, or `Draft (not submitted)`."""
        words = re.findall(r"\w+", status.lower())
        work.is_late |= "late" in words
        work.is_draft |= "draft" in words

    def is_in_english(self) -> bool:
        return self.table.column("grade") is not None
