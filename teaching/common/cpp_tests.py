"""Finds GoogleTest's tests in C++ source."""

from __future__ import annotations

import re

from teaching.common.cpp_functions import Definition
from teaching.common.cpp_source import after_closing, comment_start, line_of, only_code

TEST_HEAD = re.compile(r"^[ \t]*(?:TYPED_)?TEST(?:_\w)?\s*\(\s*(\w+)\s*,\s*(\w+)", re.M)


def tests_in(source: str) -> set[str]:
    """As `Suite.Name`."""
    return {f"{suite}.{name}" for suite, name in TEST_HEAD.findall(only_code(source))}


def test_in(source: str, test: str) -> Definition | None:
    """A test with parameters has a name such as `Prefix/Suite.Name/0`, or `Suite/0.Name`."""
    suite, _, name = test.partition(".")
    suite = re.sub(r"/\d+$", "", suite).rpartition("/")[2]
    name = name.partition("/")[0]
    code = only_code(source)
    head = re.search(rf"^[ \t]*\w*TEST\w*\s*\(\s*{re.escape(suite)}\s*,"
                     rf"\s*{re.escape(name)}\s*\)\s*\{{", code, re.M)
    if not head:
        return None
    body_start = head.end() - 1
    return Definition(test, comment_start(source, head.start()), head.start(),
                      code.index("(", head.start()), body_start, body_start,
                      after_closing(code, body_start))


def test_lines(source: str, test: str) -> dict[int, str]:
    """Its body, by line number. Empty if it is not in this source."""
    found = test_in(source, test)
    if not found:
        return {}
    lines = source[found.body_start + 1:found.end - 1].split("\n")
    numbered = enumerate(lines, line_of(source, found.body_start))
    return {number: text for number, text in numbered if text.strip()}
