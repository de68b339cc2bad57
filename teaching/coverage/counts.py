"""How often each line has run and each branch was taken, in the form that gcovr reads and writes.

The page, the terminal and a mark are all made from the same counts, so they agree.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Container, TypedDict

from teaching.coverage.own_branches import Branch


# The main parts of gcovr's JSON. The rest is passed on as it is.
class LineCounts(TypedDict):
    line_number: int
    count: int
    branches: list[Branch]


class FunctionCounts(TypedDict):
    lineno: int


class FileCounts(TypedDict):
    file: str
    lines: list[LineCounts]
    functions: list[FunctionCounts]


class Counts(TypedDict):
    files: list[FileCounts]


@dataclass
class CountedLine:
    file: str
    number: int
    ran: bool
    branches_taken: int = 0
    branches: int = 0

    @property
    def ran_but_not_every_way(self) -> bool:
        return self.ran and self.branches_taken < self.branches


def lines_of_code(file: FileCounts) -> list[LineCounts]:
    """gcovr lists others too."""
    lines = []
    for line in file["lines"]:
        if not line.get("gcovr/noncode") and not line.get("gcovr/excluded"):
            lines.append(line)
    return lines


def counted_lines(counts: Counts) -> list[CountedLine]:
    lines = []
    for file in counts["files"]:
        for line in lines_of_code(file):
            taken = [branch for branch in line["branches"] if branch["count"] > 0]
            lines.append(CountedLine(file["file"], line["line_number"], line["count"] > 0,
                                     len(taken), len(line["branches"])))
    return lines


def keep_lines(file: FileCounts, numbers: Container[int]) -> None:
    file["lines"] = [line for line in file["lines"] if line["line_number"] in numbers]
    file["functions"] = [each for each in file["functions"] if each["lineno"] in numbers]
