"""The course systems that the gradebook knows.

To add one, write a module with a subclass of Roster, a subclass of Submission that sets
is_from_a_system, and the two functions of a CourseSystem, and add a line to SYSTEMS. canvas.py is
the plainer one to follow.
"""

from __future__ import annotations

from pathlib import Path
from typing import Callable, NamedTuple

from teaching.common.errors import Refusal
from teaching.gradebook import canvas, moodle
from teaching.gradebook.csv_tables import read_table
from teaching.gradebook.roster import Roster
from teaching.gradebook.submission import Submission
from teaching.grader.archives import Entry


class CourseSystem(NamedTuple):
    roster: type[Roster]
    has_named: Callable[[Entry], bool]  # true for a file of its download
    submissions_in: Callable[[list[Entry], Roster | None], list[Submission]]  # of those files


# A new one goes between these two. Of several that fit, a roster is the first one's, and Moodle
# takes any with cells like `Name 12` in its first column. A file is the last one's, and Canvas
# takes any with two numbers in its name.
SYSTEMS = [
    CourseSystem(canvas.CanvasExport, canvas.has_named, canvas.submissions_in),
    CourseSystem(moodle.MoodleWorksheet, moodle.has_named, moodle.submissions_in),
]


def read_roster(path: Path, wanted_column: str) -> Roster:
    table = read_table(path)
    for system in SYSTEMS:
        if system.roster.ids_in(table):
            return system.roster(path, table, wanted_column)
    rosters = ", or ".join(system.roster.description for system in SYSTEMS)
    raise Refusal(f"{str(path)!r} has no students. ROSTER needs {rosters}.")


def system_of(entry: Entry) -> CourseSystem | None:
    for system in reversed(SYSTEMS):
        if system.has_named(entry):
            return system
    return None
