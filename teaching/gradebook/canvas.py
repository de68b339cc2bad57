"""Canvas: its download, the feedback that it takes back, and the export of its gradebook."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import NamedTuple

from teaching.common.writing import zipped
from teaching.gradebook.canvas_names import CanvasName, canvas_name
from teaching.gradebook.csv_tables import Table
from teaching.gradebook.roster import Roster
from teaching.gradebook.submission import Submission
from teaching.grader.archives import LARGEST_SOURCE, SOURCE, UNREADABLE, Entry
from teaching.grader.handed_in import REPEAT

ASSIGNMENT = re.compile(r".+ \((\d+)\)")  # the title of its column, with its id
ANONYMOUS = """\
No import.csv was written: with anonymous grading, Canvas's files name no student, and it takes no
import. Enter the marks of gradebook.csv by hand, or turn that off and download the work again."""


# ---- The download ----

class Upload(NamedTuple):
    entry: Entry
    name: CanvasName


@dataclass
class CanvasSubmission(Submission):
    is_from_a_system = True
    when_anonymous = ANONYMOUS

    # The download's name for each of its files, by the student's.
    download_names: dict[str, str] = field(default_factory=dict)

    def add(self, upload: Upload) -> None:
        """Of two uploads of one file, the newer has to come first."""
        self.is_late |= upload.name.is_late
        self.is_anonymous = upload.name.is_anonymous
        file = REPEAT.sub("", upload.name.file)
        if not file:
            return
        for taken, newer in self.download_names.items():
            if taken.lower() == file.lower():
                self.notes.append(f"{file} was handed in more than once; the newest, {newer}, "
                                  "was taken.")
                return
        self.download_names[file] = upload.entry.path.name
        self.entries.append(upload.entry._replace(path=PurePosixPath(file)))

    def names_in_download(self) -> list[str]:
        return sorted(self.download_names.values())

    def feedback_files(self, text: str) -> dict[str, bytes]:
        """Canvas returns it as one of the student's own files, so it has to be of that kind."""
        for entry in fittest_first(self.entries, text):
            name = self.download_names[str(entry.path)]
            if is_zip(name):
                return {name: zipped({"feedback.txt": text.encode(errors="replace")})}
            if SOURCE.search(name):
                return {name: with_comments(source_in(entry), text)}
        return {}


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def has_named(entry: Entry) -> bool:
    return len(entry.path.parts) == 1 and canvas_name(entry.path.name, {}) is not None


def newest_first(entries: list[Entry], roster: Roster | None) -> list[Upload]:
    students = {}
    if isinstance(roster, CanvasExport):
        students = {id: roster.name_of(line) for line, id in roster.ids.items()}
    uploads = []
    for entry in entries:
        if name := canvas_name(entry.path.name, students):
            uploads.append(Upload(entry, name))
    return sorted(uploads, key=lambda upload: upload.name.number, reverse=True)


def submissions_in(entries: list[Entry], roster: Roster | None) -> list[Submission]:
    found: dict[str, CanvasSubmission] = {}
    for upload in newest_first(entries, roster):
        label = f"{upload.name.person or 'student'}_{upload.name.id}"
        if label not in found:
            found[label] = CanvasSubmission(label, upload.name.person, upload.name.id)
        found[label].add(upload)
    for submission in found.values():
        names = submission.names_in_download()
        if len(names) == 1 and is_zip(names[0]):
            submission.name = names[0]  # like any other zip file
    return list(found.values())


# ---- Feedback ----

def fittest_first(entries: list[Entry], feedback: str) -> list[Entry]:
    """A file with a line that the feedback names, or else a .cpp file."""
    def rank(entry: Entry) -> tuple[bool, bool, PurePosixPath]:
        is_named = f"{entry.path}:" in feedback
        is_cpp = entry.path.suffix.lower() == ".cpp"
        return not is_named, not is_cpp, entry.path

    return sorted(entries, key=rank)


def source_in(entry: Entry) -> bytes:
    """Nothing, if it cannot be read or cannot take comments, as UTF-16 cannot."""
    try:
        source = entry.read(LARGEST_SOURCE)
    except UNREADABLE:
        return b""
    if b"\0" in source:
        return b""
    return source


def with_comments(source: bytes, text: str) -> bytes:
    """Every line keeps the number that the feedback gives it."""
    first_line, _, rest = source.replace(b"\r\n", b"\n").partition(b"\n")
    first_line += b"  // Your feedback is at the end of this file."
    comments = re.sub(r"(?m)^", "// ", text.rstrip()).encode(errors="replace")
    return first_line + b"\n" + rest + b"\n\n" + comments + b"\n"


# ---- The export ----

class CanvasExport(Roster):
    description = "Canvas's export, with its column ID"
    submission_class = CanvasSubmission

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
        table = self.table
        in_two = f"{table.cell(line, 'firstname')} {table.cell(line, 'lastname')}".strip()
        return table.cell(line, "student") or in_two or table.rows[line][0]

    def owners_of(self, work: Submission) -> list[int]:
        return [line for line, id in self.ids.items() if id == work.id]

    def assignment_id_in(self, title: str) -> str:
        match = ASSIGNMENT.fullmatch(title)
        return match[1] if match else ""
