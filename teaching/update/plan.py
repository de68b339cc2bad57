"""Decides what an update does to each file. It changes nothing itself."""

from __future__ import annotations

import difflib
import itertools
import os
from dataclasses import dataclass, field
from pathlib import Path

from teaching.common.errors import Refusal
from teaching.common.folders import Files
from teaching.grader.course_files import checksum
from teaching.grader.stamps import STAMP
from teaching.update.new_handout import NewHandout
from teaching.update.record import RECORD_FILE, Record


@dataclass
class Aside:
    """A further file for the student. Its ending keeps it from make and from the grader."""

    about: str  # the file that it lies beside
    name: str
    content: bytes


@dataclass
class Plan:
    brought_in: Files = field(default_factory=dict)
    removed: list[str] = field(default_factory=list)
    copies: list[Aside] = field(default_factory=list)  # of supplied files that the student changed
    differences: list[Aside] = field(default_factory=list)  # for the student to apply


def plan_for(old: Record, new: NewHandout) -> Plan:
    """For the current folder."""
    plan = Plan()
    for name in sorted({*old.checksums, *new.record.checksums}):
        if is_students_own(name, old, new.record):
            add_difference(plan, name, old, new)
        elif name in new.files:
            bring_in(plan, name, old, new.files[name])
        elif name not in new.record.checksums:
            remove(plan, name, old)
    for name in [*plan.brought_in, *plan.removed, RECORD_FILE]:
        require_plain_way_to(name)
    return plan


def content_of(name: str) -> bytes | None:
    if not os.path.isfile(name):
        return None
    return Path(name).read_bytes()


def is_students_own(name: str, old: Record, new: Record) -> bool:
    """True for a file of the model that the student has changed, or keeps somewhere else."""
    content = content_of(name)
    if name not in old.originals or content is None:
        return False
    if os.path.islink(name):
        return True
    return not old.has(name, content) and not new.has(name, content)


def bring_in(plan: Plan, name: str, old: Record, new_content: bytes) -> None:
    content = content_of(name)
    if content is not None and checksum(content) == checksum(new_content):
        return
    is_in_the_way = content is None or name not in old.checksums
    if os.path.lexists(name) and is_in_the_way:
        raise Refusal(f"The new handout needs the name {name} for a file, and you have used it. "
                      "Give yours another name, and run this again.")
    if content is not None and not old.has(name, content):
        plan.copies.append(aside(name, ".yours", content))
    plan.brought_in[name] = new_content


def remove(plan: Plan, name: str, old: Record) -> None:
    content = content_of(name)
    if content is None:
        return
    if not old.has(name, content):
        plan.copies.append(aside(name, ".yours", content))
    plan.removed.append(name)


def add_difference(plan: Plan, name: str, old: Record, new: NewHandout) -> None:
    """What the instructor has changed. If the file has gone, that is all of its lines."""
    before = without_stamp(old.originals[name])
    after = without_stamp(new.files.get(name, b"").decode(errors="replace"))
    lines = difflib.unified_diff(before, after, f"old/{name}", f"new/{name}", n=2, lineterm="")
    text = "".join(line + "\n" for line in lines)
    if text:
        plan.differences.append(aside(name, ".diff", text.encode()))


def without_stamp(text: str) -> list[str]:
    """Its lines. A reworded contract changes the stamp in every file, and the old one will do."""
    return [line for line in text.splitlines() if not STAMP.search(line)]


def aside(about: str, ending: str, content: bytes) -> Aside:
    """Its name is free, or else an update that was cut short has written this very file."""
    name = about + ending
    numbers = itertools.count(2)
    while os.path.lexists(name) and content_of(name) != content:
        name = f"{about}.{next(numbers)}{ending}"
    return Aside(about, name, content)


def require_plain_way_to(name: str) -> None:
    """Through a link, an update would change files that are not this handout's."""
    for folder in Path(name).parents:
        if folder.is_symlink():
            raise Refusal(f"{folder} is a link, and an update changes nothing outside this "
                          "folder. Put a copy in the link's place, and run this again.")
        if folder.is_file():
            raise Refusal(f"The new handout needs the name {folder} for a folder, and you have "
                          "used it. Give your file another name, and run this again.")
