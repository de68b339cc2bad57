"""Sorts a course system's download, or a folder of folders, into each student's work."""

from __future__ import annotations

import os
import re
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from teaching.common.errors import Refusal
from teaching.gradebook.course_systems import SYSTEMS, system_of
from teaching.gradebook.roster import Roster
from teaching.gradebook.submission import Submission
from teaching.grader.archives import UNREADABLE, Entry, entries_in, is_source

HIDDEN_FOLDER = re.compile(r"\.[^.]|__MACOSX")


class Download(NamedTuple):
    submissions: list[Submission]
    strays: list[str]  # the files that are nobody's


def read_download(typed: str, roster: Roster | None) -> Download:
    top = Path(os.path.expanduser(typed))
    entries = visible_entries(top, typed)
    submissions, strays = sorted_out(unwrapped(entries, top.is_file()), roster)
    if top.is_dir():
        submissions += in_folders_passed_over(top, entries)
    if not submissions:
        if any(is_source(entry.path) for entry in entries):
            raise Refusal(on_one_students_work(typed))
        raise Refusal(f"{typed!r} has no submission. Put a folder or zip file in it for each "
                      "student.")
    submissions.sort(key=lambda submission: submission.name)
    return Download(submissions, strays)


def on_one_students_work(typed: str) -> str:
    return f"{typed!r} is one student's work. Give SUBMISSIONS the folder above it."


def visible_entries(top: Path, typed: str) -> list[Entry]:
    wanted = "SUBMISSIONS needs the course system's zip file, or a folder with each student's work"
    if not typed:
        raise Refusal(f"{wanted}: SUBMISSIONS=../class")
    if not top.is_dir() and not top.is_file():
        raise Refusal(f"{wanted}, and {typed!r} is neither.")
    try:
        return [entry for entry in entries_in(top) if not is_hidden(entry.path)]
    except UNREADABLE as error:
        raise Refusal(f"Cannot read {typed!r} as a zip file: {error}. Download it again.")


def is_hidden(path: PurePosixPath) -> bool:
    return path.name.startswith(".") or bool(HIDDEN_FOLDER.match(path.parts[0]))


def is_in_a_folder(entry: Entry) -> bool:
    return len(entry.path.parts) > 1


def below_top(entry: Entry) -> Entry:
    return entry._replace(path=PurePosixPath(*entry.path.parts[1:]))


def unwrapped(entries: list[Entry], is_zip: bool) -> list[Entry]:
    """A download that was unpacked and packed again has one more folder around it."""
    tops = {entry.path.parts[0] for entry in entries}
    is_all_in_one_folder = len(tops) == 1 and all(map(is_in_a_folder, entries))
    if not is_all_in_one_folder or system_of(entries[0]):  # That is one student's folder.
        return entries
    inner = [below_top(entry) for entry in entries]
    if any(map(system_of, inner)):
        return inner
    has_a_folder_each = all(is_in_a_folder(entry) for entry in inner if is_source(entry.path))
    if is_zip and has_a_folder_each:
        return inner
    return entries


def sorted_out(entries: list[Entry], roster: Roster | None) -> Download:
    submissions, strays = plain_submissions([entry for entry in entries if not system_of(entry)])
    for system in SYSTEMS:
        its_entries = [entry for entry in entries if system_of(entry) is system]
        submissions += system.submissions_in(its_entries, roster)
    return Download(submissions, strays)


def plain_submissions(entries: list[Entry]) -> Download:
    """Each is a folder or a zip file, under the name of its student."""
    found: dict[str, Submission] = {}
    strays = []
    for entry in entries:
        top = entry.path.parts[0]
        is_submission = is_in_a_folder(entry) or top.lower().endswith(".zip")
        if top in ("/", "..") or not is_submission:
            strays.append(str(entry.path))
            continue
        if top not in found:
            found[top] = Submission(top, person=re.sub(r"(?i)\.zip$", "", top))
        if is_in_a_folder(entry):
            entry = below_top(entry)
        found[top].entries.append(entry)
    return Download(list(found.values()), strays)


def in_folders_passed_over(top: Path, entries: list[Entry]) -> list[Submission]:
    """A student's folder has no entries if it is a link, or empty."""
    seen = {entry.path.parts[0] for entry in entries}
    submissions = []
    for folder in sorted(top.iterdir()):
        name = folder.name
        if folder.is_dir() and name not in seen and not name.startswith((".", "__MACOSX")):
            submissions.append(Submission(name, person=name, entries=entries_in(folder)))
    return submissions
