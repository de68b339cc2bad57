"""Tells whether it was a hidden test that made the compiler look into a template."""

from __future__ import annotations

import re
from typing import NamedTuple

from teaching.common.cpp_source import line_of
from teaching.common.cpp_tests import test_in, tests_in
from teaching.grader.compiled_tests import Builder
from teaching.grader.course_files import SOLUTION

# As g++ and clang name the line that has asked for a template.
REQUEST = re.compile(r"^(?P<file>[^:\n]+):(?P<line>\d+):(?:\d+:)? +(?:required from here|"
                     r"note: in instantiation of .* requested here)", re.M)
ERROR = re.compile(r": error: ")


class HiddenUse(NamedTuple):
    test: str  # empty if the line is in a helper that only hidden tests use


def hidden_use_in(messages: str, builder: Builder) -> HiddenUse | None:
    """Of the first error."""
    if not builder.has_solution:
        return None
    for request in requests_for_first_error(messages):
        name = request["file"].removeprefix(f"{builder.root}/")
        if name in builder.tests:
            return use_on_line(name, int(request["line"]), builder)
    return None


def requests_for_first_error(messages: str) -> list[re.Match[str]]:
    """g++ names the line before the error, as it does before a warning. clang names it after."""
    before, *after = ERROR.split(messages, maxsplit=2)
    if of_gcc := list(REQUEST.finditer(before)):
        return of_gcc[-1:]
    requests = REQUEST.finditer("".join(after[:1]))
    return [request for request in requests if "requested here" in request[0]]


def use_on_line(name: str, number: int, builder: Builder) -> HiddenUse | None:
    """The root's copy of the file has blanks for all that is hidden."""
    whole = (builder.root / SOLUTION / name).read_text(encoding="utf-8")
    visible = (builder.root / name).read_text(encoding="utf-8")
    if line_at(number, whole) == line_at(number, visible):
        return None
    for test in tests_in(whole):
        found = test_in(whole, test)
        if found and line_of(whole, found.start) <= number <= line_of(whole, found.end):
            return HiddenUse(test)
    return HiddenUse("")


def line_at(number: int, text: str) -> str:
    return "".join(text.split("\n")[number - 1:number]).strip()
