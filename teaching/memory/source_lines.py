"""The little that a snapshot needs to know from the text of a program."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path
from typing import Iterable

from teaching.common.text import printable
from teaching.memory.program import Call, Place, Statement

STRING_OR_COMMENT = re.compile(r'"(\\.|[^"\\])*"|//.*|/\*.*?\*/')
COUNTING_LOOP = re.compile(r"\bfor\s*\([^;]*;[^;]*;|^for\s*\([^:]*;$")


@cache
def source_lines(file: str) -> list[str]:
    return Path(file).read_text(encoding="utf-8-sig", errors="replace").split("\n")


def line_at(place: Place) -> str:
    """Empty if the file has no such line."""
    lines = source_lines(place.file)
    if not 1 <= place.line <= len(lines):
        return ""
    return lines[place.line - 1].strip().expandtabs(1)


@cache
def code_on(place: Place) -> str:
    """The line, without its comment and its strings."""
    return STRING_OR_COMMENT.sub("", line_at(place)).strip()


@cache
def short_path(file: str) -> str:
    """From the current folder. A file elsewhere, or a copy in build/, goes by its name alone."""
    path = Path(file).resolve()
    here = Path.cwd()
    if path.is_relative_to(here) and not path.is_relative_to(here / "build"):
        return str(path.relative_to(here))
    return path.name


def file_and_line(place: Place) -> str:
    return printable(f"{short_path(place.file)}:{place.line}")


@cache
def is_closing(place: Place) -> bool:
    """True on a closing brace, where variables are still in scope but may have been destroyed."""
    return code_on(place).strip("; ") == "}"


def is_before_constructor_body(call: Call) -> bool:
    """True while the members of the object that this call builds may still be garbage."""
    names = call.place.function.split("::")
    is_constructor = len(names) >= 2 and names[-1] == names[-2]
    if not is_constructor:
        return False
    lines_run = source_lines(call.place.file)[call.first_line - 1:call.place.line - 1]
    return "{" not in "".join(lines_run)


def is_declared(declared: Place, now: Statement, statements: Iterable[Statement]) -> bool:
    """True if a local no longer holds garbage. The statements are those of its function.

    Comparing lines alone would not do, because a `for` loop keeps coming back to the line that
    declares its variable. A range-based loop declares it anew on every pass.
    """
    if now.line > declared.line:
        return True
    if not COUNTING_LOOP.search(code_on(declared)):
        return False
    starts = sorted(each.address for each in statements if each.line >= declared.line)
    return len(starts) > 1 and now.address > starts[1]
