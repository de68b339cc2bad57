"""Chooses the test files that bugs can be tried on: those that need nothing but the model."""

from __future__ import annotations

import os
import re
from pathlib import Path

from teaching.common.errors import Refusal
from teaching.common.project_files import project_files
from teaching.grader.course_files import layout_of
from teaching.grader.work import INCLUDE

ALLOCATIONS = Path("tests/allocations.cpp")  # The builder always links it.


def find_header(name: str, includer: Path) -> Path | None:
    for path in (includer.parent / name, Path(name)):
        if path.is_file():
            return Path(os.path.relpath(path))
    return None


def headers_of(source: Path) -> set[str]:
    """The project's headers that a file includes, directly or not."""
    found = set()
    unread = [source]
    while unread:
        path = unread.pop()
        for name in INCLUDE.findall(path.read_text(encoding="utf-8", errors="replace")):
            header = find_header(name, path)
            if header and str(header) not in found:
                found.add(str(header))
                unread.append(header)
    return found


def is_beyond_the_model(header: str) -> bool:
    """True if its code is not linked with the model's tests."""
    if header.startswith(("ui/", "wordlist/")):
        return True
    source = Path(header).with_suffix(".cpp")
    return header.startswith("tests/") and source.exists() and source != ALLOCATIONS


def default_tests() -> list[str]:
    model = set(layout_of(Path(".")).headers)
    tests = []
    for path in project_files(Path("."), "tests/*_test.cpp"):
        headers = headers_of(path)
        if headers & model and not any(map(is_beyond_the_model, headers)):
            tests.append(str(path))
    return tests


def named_tests(typed: str) -> list[str]:
    """A name may hold spaces, so each ends at its .cpp."""
    tests = set()
    for word in re.split(r"(?<=\.cpp) +", typed):
        name = os.path.expanduser(word)
        if not name.endswith(".cpp") or not Path(name).is_file():
            raise Refusal(f"There is no C++ file {name!r}. TESTS needs paths from the project's "
                          "folder, as in TESTS='tests/Node_test.cpp tests/my_test.cpp'.")
        for header in sorted(headers_of(Path(name))):
            if is_beyond_the_model(header):
                raise Refusal(f"{name!r} needs {header}, but the bugs are tried on tests of the "
                              "model alone. Leave it out of TESTS.")
        tests.add(os.path.relpath(name))
    return sorted(tests - {str(ALLOCATIONS)})


def chosen_tests(typed: str) -> list[str]:
    if typed.strip():
        tests = named_tests(typed.strip())
    else:
        tests = default_tests()
    if not tests:
        raise Refusal("There is no test of the model. Name a file, as in TESTS=tests/my_test.cpp.")
    return tests
