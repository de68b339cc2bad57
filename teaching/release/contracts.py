"""Finds a function's contract: its declaration in a header, under the comment on what it does."""

from __future__ import annotations

import re
import textwrap

from teaching.common.cpp_source import (after_closing, comment_start, only_code, open_braces_in,
                                        start_of_line)
from teaching.release.course import Course

REST_OF_DECLARATION = re.compile(r"[^;{=]*;.*")  # after the parameters, to the end of the line


def contracts_of(course: Course, function: str) -> list[str]:
    """One for each overload."""
    contracts = []
    for name in course.layout.headers:
        contracts += contracts_in(course.text(name), function)
    return contracts


def contracts_in(header: str, function: str) -> list[str]:
    owner, _, name = function.rpartition("::")
    code = only_code(header)
    scope = scope_of(owner, code)
    head = re.compile(rf"(?<![\w~]){re.escape(name)}\s*\(")
    contracts = []
    for match in head.finditer(code, scope.start, scope.stop):
        rest = REST_OF_DECLARATION.match(code, after_closing(code, match.end() - 1))
        is_nested = open_braces_in(code[scope.start:match.start()]) != 0
        if rest and not is_nested:
            start = comment_start(header, start_of_line(code, match.start()))
            contracts.append(textwrap.dedent(header[start:rest.end()]).rstrip())
    return contracts


def scope_of(owner: str, code: str) -> range:
    """The body of that class, or without one, the whole header."""
    if not owner:
        return range(len(code))
    head = re.search(rf"\b(class|struct)\s+{re.escape(owner)}\b(?!::)[^;{{]*\{{", code)
    if not head:
        return range(0)
    return range(head.end(), after_closing(code, head.end() - 1))
