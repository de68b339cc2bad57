"""What a folder of marks remembers: its assignment, the work it has seen, and what it wrote."""

from __future__ import annotations

import json
import sys
from dataclasses import asdict, dataclass, field
from pathlib import Path

from teaching.common.processes import printable
from teaching.grader.stamps import Assignment, stamp_in
from teaching.gradebook.adjustments import Adjustment
from teaching.gradebook.class_list import Record
from teaching.gradebook.grades_folder import EARLIER, GRADED, unused_beside
from teaching.gradebook.command_line import command_with
from teaching.gradebook.roster import Roster
from teaching.gradebook.csv_tables import Table, number_in, read_table

HISTORY = f"{GRADED}/history.json"


@dataclass
class History:
    """A field is empty if nothing is known of it."""

    tasks: list[str] = field(default_factory=list)
    stamp: str = ""
    assignment_id: str = ""  # in the course system
    submissions: dict[str, str] = field(default_factory=dict)  # a digest of each, by its name
    written: dict[str, list[float]] = field(default_factory=dict)  # into import.csv, by ID
    set_for: dict[str, str] = field(default_factory=dict)  # the work, by each row that sets a mark

    def tie_to_work(self, records: list[Record]) -> None:
        """It stops at a mark that was `set` for other work than there is now, or for none."""
        works: dict[Adjustment, str] = {}
        for record in records:
            for each in record.adjustments:
                if each.kind == "set":
                    works[each] = works.get(each, "") + self.submissions.get(record.name, "")
        earlier, self.set_for = self.set_for, {}
        for each, work in works.items():
            row = f"{each.student}: {each}"
            if earlier.get(row, work) != work:
                sys.exit(printable(f"{each.place}: the work of {each.student} has changed since "
                                   "this row set their mark. Take the row out, or reword its "
                                   "reason if it still holds."))
            self.set_for[row] = work

    def note_written(self, id: str, points: float) -> None:
        self.written[id] = sorted({points, *self.written.get(id, [])})

    def as_file(self) -> bytes:
        return json.dumps(asdict(self), indent=1).encode()


def every_version(folder: Path, name: str) -> list[Table]:
    paths = [*folder.glob(name), *folder.glob(f"{EARLIER}/*-{name}")]
    return [read_table(each) for each in paths]


def history_from_files(folder: Path, roster: Roster | None) -> History:
    """Of a folder in format 2, which has only the files that its runs wrote.

    A cell of an import file counts as written if it is one of the marks that were given.
    """
    history = History()
    if not (folder / "gradebook.csv").exists():
        return history
    gradebooks = every_version(folder, "gradebook.csv")
    history.tasks = [title.removeprefix("task ") for title in gradebooks[0].header
                     if title.startswith("task ")]
    if not roster:
        return history
    scores = [number_in(row[1]) for table in gradebooks for row in table.rows.values()]
    given = {roster.scaled(each) for each in scores if each is not None}
    for table in every_version(folder, "import.csv"):
        column = table.column(roster.titles[roster.column].casefold())
        for line, id in roster.ids_in(table).items():
            points = None if column is None else number_in(table.rows[line][column])
            if points is not None and points in given:
                history.note_written(id, points)
    return history


def read_history(folder: Path, roster: Roster | None) -> History:
    if not (folder / HISTORY).exists():
        return history_from_files(folder, roster)
    return History(**json.loads((folder / HISTORY).read_bytes()))


def difference(old: History, new: History, assignment: Assignment, has_adjustments: bool) -> str:
    """What shows that the folder is another assignment's, or nothing."""
    stamp = stamp_in(old.stamp)
    if old.tasks and set(old.tasks) != set(new.tasks):
        return f"they are for TASKS={','.join(old.tasks)}"
    if stamp and not assignment.fits(stamp):
        return f"they are for {stamp.in_words()}"
    if old.assignment_id and new.assignment_id:
        is_same = old.assignment_id == new.assignment_id
        return "" if is_same else f"they are for the roster's column ({old.assignment_id})"
    unchanged = old.submissions.items() & new.submissions.items()
    if has_adjustments and 2 * len(unchanged) < len(old.submissions):
        return "most of the work that its adjustments were made for is not in this download"
    return ""


def continued(folder: Path, new: History, assignment: Assignment, roster: Roster | None,
              has_adjustments: bool) -> History:
    """This run's, with what earlier runs knew. It stops if those were for another assignment."""
    old = read_history(folder, roster)
    is_same_column = old.assignment_id and old.assignment_id == new.assignment_id
    if is_same_column and set(old.tasks) != set(new.tasks):
        sys.exit(f"This column's marks in {folder} are for other tasks. To go on with those:\n  "
                 + command_with(TASKS=",".join(old.tasks))
                 + "\nTo mark these tasks in their place, give GRADES a new folder.")
    if reason := difference(old, new, assignment, has_adjustments):
        sys.exit(f"{folder} holds the marks of another assignment: {reason}. It was left as it is. "
                 "If that is the one you mean, give its settings. If this is a new one, give it a "
                 "folder of its own, and copy any adjustments that still hold:\n  "
                 + command_with(GRADES=str(unused_beside(folder))))
    new.assignment_id = new.assignment_id or old.assignment_id
    new.written, new.set_for = old.written, old.set_for
    return new
