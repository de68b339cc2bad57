"""The little that the kit needs to know from the text of a program."""

from __future__ import annotations

import os
import re
from functools import lru_cache
from pathlib import Path
from typing import Iterable

from teaching.memory.program import Call, Place

PROJECT = Path(__file__).resolve().parents[2]
LIBRARY = re.compile(r"^/usr/(include|lib)|/include/(.+/)?(c\+\+|gtest)/|/googletest/|\.sdk/")
SOLUTION = "teaching/grader/solution"
SUPPLIED = re.compile(r"(tests/)?(support|ui|wordlist)/|tests/allocations\.cpp|"
                      r"teaching/(grader|memory)/")


@lru_cache(maxsize=None)
def source_lines(file: str) -> list[str]:
    return Path(file).read_text(encoding="utf-8-sig", errors="replace").split("\n")


def line_at(place: Place) -> str:
    return "".join(source_lines(place.file)[place.line - 1:place.line]).strip().expandtabs(1)


@lru_cache(maxsize=None)
def code_on(place: Place) -> str:
    """The line, without its comment and its strings."""
    return re.sub(r'"(\\.|[^"\\])*"|//.*|/\*.*?\*/', "", line_at(place)).strip()


@lru_cache(maxsize=None)
def short_path(file: str) -> str:
    """From the project's folder for one of its sources, and else only the file's name."""
    path = Path(file).resolve()
    is_ours = path.is_relative_to(PROJECT) and not path.is_relative_to(PROJECT / "build")
    return str(path.relative_to(PROJECT)) if is_ours else path.name


@lru_cache(maxsize=None)
def is_students_file(file: str) -> bool:
    return (os.path.isfile(file) and not LIBRARY.search(str(Path(file).resolve()))
            and not SUPPLIED.match(short_path(file)))


def is_solutions_file(file: str) -> bool:
    """The grader may link it with a student's work. Its lines are never shown."""
    return short_path(file).startswith(SOLUTION)


@lru_cache(maxsize=None)
def is_students(place: Place) -> bool:
    """False too for a function that the compiler or GoogleTest wrote, and put down to that line."""
    if not is_students_file(place.file) or re.match("_[_A-Z]|_sub_", place.function):
        return False
    is_special = re.search(r"\b(\w+)::(~?\1|operator=)$", place.function)
    return not (is_special and re.match(r"(template.*)?(struct|class|TEST\w*)\b", code_on(place)))


def at(place: Place) -> str:
    return printable(f"{short_path(place.file)}:{place.line}")


def printable(text: str) -> str:
    """Somebody else's text, with nothing in it that a terminal would obey."""
    return "".join(each if each.isprintable() else "?" for each in text)


@lru_cache(maxsize=None)
def without_templates(name: str) -> str:
    while (shorter := re.sub(r"(?<!operator)<[^<>]*>", "", name)) != name:
        name = shorter
    return name


@lru_cache(maxsize=None)
def bare_name(function: str) -> str:
    """Turns `void Stack<int>::push(int)` into `Stack::push`."""
    name = without_templates(re.sub(r"\(anonymous namespace\)::|\[abi:\w+\]", "", function))
    before, operator = re.findall(r"([^(]*?)(operator(?:\(\)|\W[^(]*)|(?=\()|$)", name)[0]
    return str(before.split(" ")[-1] + operator).lstrip(":")


@lru_cache(maxsize=None)
def is_closing(place: Place) -> bool:
    """True on a closing brace, where variables are still in scope but may have been destroyed."""
    return code_on(place).strip("; ") == "}"


def is_before_constructor_body(call: Call) -> bool:
    """True while the members of the object that this call builds may still be garbage."""
    file, line, function = call.place
    names = function.split("::")
    if len(names) < 2 or names[-1] != names[-2]:
        return False
    return "{" not in "".join(source_lines(file)[call.first_line - 1:line - 1])


def is_declared(declared: Place, line: int, address: int,
                line_table: Iterable[tuple[int, int]]) -> bool:
    """True if, at this line and address, a local no longer holds garbage.

    The table has a line and an address for each statement of the function. Comparing lines alone
    would not do, because a `for` loop keeps coming back to the line that declares its variable.
    """
    # A range-based loop declares its variable anew on every pass, so it is like any other line.
    if not re.search(r"\bfor\s*\([^;]*;[^;]*;|^for\s*\([^:]*;$", code_on(declared)):
        return line > declared.line
    starts = sorted(start for each, start in line_table if each >= declared.line)
    return line > declared.line or len(starts) > 1 and address > starts[1]
