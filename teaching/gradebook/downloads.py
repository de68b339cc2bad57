"""Sorts a download from Canvas or Moodle, or a folder of folders, into each student's work."""

from __future__ import annotations

import os
import re
import sys
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Mapping

from teaching.grader.archives import UNREADABLE, Entry, entries_in, is_source
from teaching.grader.handed_in import REPEAT
from teaching.grader.course_files import STUDENT_FILES
from teaching.gradebook.canvas_names import CanvasName, canvas_name

# The folder of Moodle's default group has no id.
MOODLE = re.compile(r"(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+(?:_(?P<file>.*))?")


@dataclass
class Submission:
    name: str  # in the gradebook
    system: str = ""  # Canvas, Moodle or neither
    person: str = ""  # the name that the system gives, and the id
    id: str = ""
    is_late: bool = False
    is_draft: bool = False
    is_anonymous: bool = False
    entries: list[Entry] = field(default_factory=list)
    # The download's name for each of its files. For Moodle, "" has the start of any such name.
    names: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def below_top(entry: Entry) -> Entry:
    return entry._replace(path=PurePosixPath(*entry.path.parts[1:]))


def name_in_canvas(entry: Entry, students: Mapping[str, str]) -> CanvasName | None:
    return canvas_name(entry.path.name, students) if len(entry.path.parts) == 1 else None


def is_named_by_a_system(entry: Entry) -> bool:
    if not entry.path.parts:
        return False
    return bool(name_in_canvas(entry, {}) or MOODLE.fullmatch(entry.path.parts[0]))


def unwrapped(entries: list[Entry], is_zip: bool) -> list[Entry]:
    """A download that was unpacked and packed again has one more folder around it."""
    inner = [below_top(each) for each in entries]
    if len({each.path.parts[0] for each in entries}) != 1 or is_named_by_a_system(entries[0]):
        return entries
    is_class = is_zip and all(len(it.path.parts) > 1 for it in inner if is_source(it.path))
    return inner if all(it.path.parts for it in inner) and (
        is_class or any(map(is_named_by_a_system, inner))) else entries


def add_from_canvas(found: dict[str, Submission], entry: Entry, canvas: CanvasName) -> None:
    """Of two uploads of one file, the newer comes first."""
    label = f"{canvas.person or 'student'}_{canvas.id}"
    own = found.setdefault("Canvas " + label, Submission(label, "Canvas", canvas.person, canvas.id))
    own.is_late |= canvas.is_late
    own.is_anonymous = canvas.is_anonymous
    name = REPEAT.sub("", canvas.file)
    newer = next((own.names[each] for each in own.names if each.lower() == name.lower()), "")
    if newer:
        own.notes.append(f"{name} was handed in more than once; the newest, {newer}, was taken.")
    elif name:
        own.names[name] = entry.path.name
        own.entries.append(entry._replace(path=PurePosixPath(name)))


def sorted_out(entries: list[Entry], students: Mapping[str, str]
               ) -> tuple[list[Submission], list[str]]:
    """And the files that are nobody's."""
    def newest_first(entry: Entry) -> int:
        canvas = name_in_canvas(entry, students)
        return -canvas.number if canvas else 0

    found: dict[str, Submission] = {}
    strays = []
    for entry in sorted(entries, key=newest_first):
        top, is_in_folder = entry.path.parts[0], len(entry.path.parts) > 1
        if moodle := MOODLE.fullmatch(top):
            start = top + "/" if is_in_folder else top.removesuffix(moodle["file"] or "")
            own = found.setdefault(f"Moodle {moodle['name']} {moodle['id']}", Submission(
                start.removesuffix("/"), "Moodle", moodle["name"], moodle["id"] or ""))
            own.names.setdefault("", start)
            own.entries.append(entry._replace(path=PurePosixPath(str(entry.path)[len(start):])))
        elif canvas := name_in_canvas(entry, students):
            add_from_canvas(found, entry, canvas)
        elif top in ("/", "..") or not (is_in_folder or top.lower().endswith(".zip")):
            strays.append(str(entry.path))
        else:
            own = found.setdefault(top, Submission(top, person=re.sub(r"(?i)\.zip$", "", top)))
            own.entries.append(below_top(entry) if is_in_folder else entry)
    for own in found.values():
        if own.system == "Canvas" and [it[-4:].lower() for it in own.names] == [".zip"]:
            [own.name] = own.names.values()  # like any other zip file
    return sorted(found.values(), key=lambda each: each.name), strays


def find_submissions(students: Mapping[str, str]) -> tuple[list[Submission], list[str]]:
    """`students` are the roster's names, by ID."""
    name = os.environ.get("SUBMISSIONS", "")
    top = Path(os.path.expanduser(name))
    if not name or not (top.is_dir() or top.is_file()):
        sys.exit("SUBMISSIONS needs the course system's zip file, or a folder with each student's "
                 + (f"work, and {name!r} is neither." if name else "work: SUBMISSIONS=../class"))
    try:
        entries = [each for each in entries_in(top) if not each.path.name.startswith(".")
                   and not re.match(r"\.[^.]|__MACOSX", each.path.parts[0])]
    except UNREADABLE as error:
        sys.exit(f"Cannot read {name!r} as a zip file: {error}. Download it again.")
    if any(str(each.path) in STUDENT_FILES for each in entries):
        sys.exit(f"{name!r} is one student's work. Give SUBMISSIONS the folder above it.")
    found, strays = sorted_out(unwrapped(entries, top.is_file()), students)
    for folder in sorted(top.iterdir()) if top.is_dir() else []:  # that are links, or empty
        if folder.is_dir() and not re.match(r"\.|__MACOSX", folder.name) and not any(
                each.path.parts[0] == folder.name for each in entries):
            found.append(Submission(folder.name, person=folder.name, entries=entries_in(folder)))
    if not found:
        sys.exit(f"{name!r} has no submission. Put a folder or zip file in it for each student.")
    return sorted(found, key=lambda each: each.name), strays
