"""Reads what listener.cpp has reported of a run of tests."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import NamedTuple

from teaching.common.cpp_names import bare_name
from teaching.common.text import printable


class Counts(NamedTuple):
    passed: int
    failed: int


class FailedCheck(NamedTuple):
    line: int
    message: str  # GoogleTest's


@dataclass
class Records:
    sanitizer_report: str  # It goes to the same file.
    has_started: bool = False
    stub: str | None = None  # the function that was run into; empty for one with no definition
    stub_line: int = 0
    failed_check: FailedCheck | None = None  # the first
    counts: Counts | None = None  # of the tests, if they have finished
    memory_in_use: int = 0  # at the very end


def read_records(text: str, password: str) -> Records:
    """Each record stands between two zero bytes. Only the listener knows the password."""
    parts = text.split("\0")
    records = Records(sanitizer_report="".join(parts[::2]))
    for record in parts[1::2]:
        if record == "started":
            records.has_started = True
        elif stub := re.match(r"stub (.*)", record):
            if records.stub is None:
                records.stub = bare_name(stub[1])  # An overload is named with its parameters.
                records.stub_line = number_after_name(stub[1])
        elif failure := re.match(r"failure (-?\d+)\n(.*)", record, re.S):
            if records.failed_check is None:
                records.failed_check = FailedCheck(int(failure[1]), printable(failure[2]))
        elif finished := re.fullmatch(rf"finished {password} (\d+) (\d+)", record):
            if records.counts is None:
                records.counts = Counts(int(finished[1]), int(finished[2]))
        elif in_use := re.fullmatch(r"in use (\d+)", record):
            records.memory_in_use = max(records.memory_in_use, int(in_use[1]))
    return records


def number_after_name(stub: str) -> int:
    """The grader's own stubs have the line of their problem there."""
    number = re.search(r"\(([0-9]{1,9})\)$", stub)
    return int(number[1]) if number else 0
