"""What a folder of marks remembers: its assignment, the work it has seen, and what it wrote."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from teaching.common.digests import digest_of
from teaching.common.errors import Refusal
from teaching.gradebook.adjustments import Adjustment, Change
from teaching.gradebook.class_list import Record
from teaching.gradebook.csv_tables import Table, number_in, read_table
from teaching.gradebook.grades_folder import EARLIER, GRADED, unused_beside
from teaching.gradebook.roster import Roster
from teaching.gradebook.settings import Settings
from teaching.gradebook.submission import Submission
from teaching.grader.stamps import Assignment, stamp_in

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
        """It refuses a mark that was `set` for other work than there is now, or for none."""
        earlier = self.set_for
        self.set_for = {}
        for adjustment, work in self.work_with_a_mark_set(records).items():
            row = f"{adjustment.student}: {adjustment}"
            if row in earlier and earlier[row] != work:
                raise Refusal(f"{adjustment.place}: the work of {adjustment.student} has changed "
                              "since this row set their mark. Take the row out, or reword its "
                              "reason if it still holds.")
            self.set_for[row] = work

    def work_with_a_mark_set(self, records: list[Record]) -> dict[Adjustment, str]:
        """For each adjustment that sets one, the digests of its student's submissions."""
        works: dict[Adjustment, str] = {}
        for record in records:
            digest = self.submissions.get(record.name, "")
            for adjustment in record.adjustments:
                if adjustment.change is Change.SET:
                    works[adjustment] = works.get(adjustment, "") + digest
        return works

    def note_written(self, id: str, points: float) -> None:
        self.written[id] = sorted({points, *self.written.get(id, [])})

    def as_file(self) -> bytes:
        return json.dumps(asdict(self), indent=1).encode()


def this_run(assignment: Assignment, roster: Roster | None, submissions: list[Submission]
             ) -> History:
    history = History(assignment.tasks, str(assignment.stamp()))
    if roster:
        history.assignment_id = roster.assignment_id_in(roster.title)
    for work in submissions:
        digest = digest_of([work.names_in_download(), sorted(work.sources.items())])
        history.submissions[work.name] = digest
    return history


def continued(old: History, new: History, assignment: Assignment, has_adjustments: bool,
              folder: Path, settings: Settings) -> History:
    """This run's, with what earlier runs knew. It refuses if those were for another assignment."""
    is_same_column = old.assignment_id and old.assignment_id == new.assignment_id
    if is_same_column and set(old.tasks) != set(new.tasks):
        raise Refusal(f"This column's marks in {folder} are for other tasks. To go on with those:\n"
                      f"  {settings.command(tasks=','.join(old.tasks))}\n"
                      "To mark these tasks in their place, give GRADES a new folder.")
    if reason := difference(old, new, assignment, has_adjustments):
        raise Refusal(f"{folder} holds the marks of another assignment: {reason}. It was left as "
                      "it is. If that is the one you mean, give its settings. If this is a new "
                      "one, give it a folder of its own, and copy any adjustments that still "
                      f"hold:\n  {settings.command(grades=str(unused_beside(folder)))}")
    new.assignment_id = new.assignment_id or old.assignment_id
    new.written = old.written
    new.set_for = old.set_for
    return new


def difference(old: History, new: History, assignment: Assignment, has_adjustments: bool) -> str:
    """What shows that the folder is another assignment's, or nothing."""
    if old.tasks and set(old.tasks) != set(new.tasks):
        return f"they are for TASKS={','.join(old.tasks)}"
    stamp = stamp_in(old.stamp)
    if stamp and not assignment.fits(stamp):
        return f"they are for {stamp.in_words()}"
    if old.assignment_id and new.assignment_id:
        if old.assignment_id == new.assignment_id:
            return ""
        return f"they are for the roster's column ({old.assignment_id})"
    unchanged = old.submissions.items() & new.submissions.items()
    if has_adjustments and 2 * len(unchanged) < len(old.submissions):
        return "most of the work that its adjustments were made for is not in this download"
    return ""


def read_history(folder: Path, roster: Roster | None) -> History:
    if (folder / HISTORY).exists():
        return History(**json.loads((folder / HISTORY).read_bytes()))
    if (folder / "gradebook.csv").exists():
        return history_from_files(folder, roster)
    return History()


# ---- A folder in format 2, which has only the files that its runs wrote ----

def history_from_files(folder: Path, roster: Roster | None) -> History:
    history = History()
    gradebooks = every_version(folder, "gradebook.csv")
    for title in gradebooks[0].header:
        if title.startswith("task "):
            history.tasks.append(title.removeprefix("task "))
    if roster:
        given = {roster.scaled(score) for score in scores_in(gradebooks)}
        for table in every_version(folder, "import.csv"):
            note_imported(history, table, roster, given)
    return history


def every_version(folder: Path, name: str) -> list[Table]:
    """The present one first."""
    paths = [*folder.glob(name), *folder.glob(f"{EARLIER}/*-{name}")]
    return [read_table(path) for path in paths]


def scores_in(gradebooks: list[Table]) -> list[float]:
    scores = []
    for table in gradebooks:
        for row in table.rows.values():
            score = number_in(row[1])
            if score is not None:
                scores.append(score)
    return scores


def note_imported(history: History, table: Table, roster: Roster, given: set[float]) -> None:
    """A cell of an import file counts as written if it is one of the marks that were given."""
    for line, id in roster.ids_in(table).items():
        points = number_in(table.cell(line, roster.title.casefold()))
        if points is not None and points in given:
            history.note_written(id, points)
