"""Reads the handout that FROM names, if it is an untouched one of this very assignment."""

from __future__ import annotations

import os
import shlex
from pathlib import Path
from typing import NamedTuple

from teaching.common.errors import Refusal
from teaching.common.folders import Files
from teaching.grader.stamps import Stamp
from teaching.grader.tasks import TASKS_FILE
from teaching.update.record import RECORD_FILE, Record, read_record

EXAMPLE = "make update FROM=../new-handout"
UNPACK_AGAIN = "Unpack the new handout again, into a folder of its own, and give FROM that."


class NewHandout(NamedTuple):
    record: Record
    files: Files


def folder_named(typed: str) -> Path:
    if not typed:
        raise Refusal(f"Say where the new handout is, as in: {EXAMPLE}")
    folder = Path(os.path.expanduser(typed))
    if folder.is_file():
        raise Refusal(f"{typed!r} is a file, and FROM needs a folder. Unpack the new handout "
                      f"beside this one first. Then: {EXAMPLE}")
    if not folder.is_dir():
        raise Refusal(f"There is no folder {typed!r}. Unpack the new handout beside this one, and "
                      f"name its folder, as in: {EXAMPLE}")
    if folder.samefile("."):
        raise Refusal(f"FROM is this very folder. Name the new handout's, as in: {EXAMPLE}")
    if not (folder / RECORD_FILE).is_file():
        raise Refusal(on_no_handout(folder))
    return folder


def on_no_handout(folder: Path) -> str:
    if (folder / TASKS_FILE).exists():
        return (f"{str(folder)!r} has no {RECORD_FILE}, so it is older than this handout, or is "
                "none. Ask your instructor for the new one.")
    for record in sorted(folder.glob(f"*/{RECORD_FILE}")):
        inner = record.parents[1]
        if not inner.samefile("."):
            return (f"{str(folder)!r} is no handout, but has one inside. Try: "
                    f"make update FROM={shlex.quote(str(inner))}")
    return f"{str(folder)!r} is no handout. Name the folder that has the new ASSIGNMENT.md."


def read_new_handout(folder: Path, own: Record) -> NewHandout:
    record = read_record(folder)
    require_same_assignment(own.stamp, record.stamp)
    files = {}
    for name in record.checksums:
        path = folder / name
        if path.is_file():
            files[name] = path.read_bytes()
            if not record.has(name, files[name]):
                raise Refusal(f"{str(path)!r} has been changed since that handout was made. "
                              f"{UNPACK_AGAIN}")
        elif not name.startswith("."):  # A hidden file is easily left out of a zip file.
            raise Refusal(f"{str(path)!r} is missing. {UNPACK_AGAIN}")
    return NewHandout(record, files)


def require_same_assignment(own: Stamp, new: Stamp) -> None:
    """The student's files keep their stamp, so the new handout's grader must accept that."""
    has_same_tasks = (own.tasks, own.seed, own.functions) == (new.tasks, new.seed, new.functions)
    has_same_course = own.course == new.course or own.contracts == new.contracts
    if has_same_tasks and has_same_course:
        return
    if own.in_words() == new.in_words():
        difference = "Its tasks ask for other functions than those here."
    else:
        difference = f"It has {new.in_words()}, and this one has {own.in_words()}."
    raise Refusal(f"That handout is of another assignment. {difference} If it is the one that you "
                  "are to do, work in its folder, and copy your functions into its files.")
