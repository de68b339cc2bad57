"""A function in a header is compiled once for each type and each file that uses it, or not at all.

The counts are made to read as if it had been compiled once.
"""

from __future__ import annotations

import json
import re
from typing import Callable, cast

from teaching.common.cpp_functions import Definition, functions_in
from teaching.common.cpp_source import line_of, only_code, without_directives
from teaching.coverage.counts import Counts, FileCounts, LineCounts, lines_of_code
from teaching.coverage.own_branches import Branch, forks_written, own_branches
from teaching.coverage.own_code import lines_of_function

Instances = dict[tuple[str, int], list[LineCounts]]  # by file and line

NO_STATEMENT = re.compile(r"([\s{}]|else)*")


def instances_in(report: str, name_of: Callable[[str], str]) -> Instances:
    """From gcov's JSON, which has a row for each object."""
    instances: Instances = {}
    for row in re.findall(r"^\{.*", report, re.M):
        for file in json.loads(row)["files"]:
            name = name_of(file["file"])
            for line in file["lines"]:
                instances.setdefault((name, line["line_number"]), []).append(line)
    return instances


def merged_branches(instances: list[LineCounts], source: str, number: int) -> list[Branch]:
    """A branch is taken if any instance has taken it."""
    that_ran = [instance for instance in instances if instance["count"] > 0]
    counts: list[int] = []
    for instance in that_ran or instances[:1]:
        own = own_branches(instance["branches"], source, number, bool(that_ran))
        counts += [0] * (len(own) - len(counts))
        for at, branch in enumerate(own):
            counts[at] += branch["count"]
    return branches_taken(counts)


def branches_taken(counts: list[int]) -> list[Branch]:
    """With the fields that one version of gcovr or another needs."""
    branches = []
    for at, count in enumerate(counts):
        branch = {"count": count, "throw": False, "fallthrough": False, "blockno": at,
                  "source_block_id": at}
        branches.append(cast(Branch, branch))
    return branches


def add_unused_functions(counts: Counts, header: str, source: str) -> None:
    file = file_called(header, counts)
    counted = {line["line_number"] for line in lines_of_code(file)}
    for function in functions_in(source):
        numbers = lines_of_function(function, source)
        if counted.isdisjoint(numbers):
            file["lines"] = [line for line in file["lines"] if line["line_number"] not in numbers]
            file["lines"] += unrun_lines(function, source)
    file["lines"].sort(key=lambda line: line["line_number"])
    if not file["lines"]:
        counts["files"].remove(file)


def file_called(name: str, counts: Counts) -> FileCounts:
    for file in counts["files"]:
        if file["file"] == name:
            return file
    counts["files"].append(FileCounts(file=name, lines=[], functions=[]))
    return counts["files"][-1]


def unrun_lines(function: Definition, source: str) -> list[LineCounts]:
    code = without_directives(only_code(source))[function.parameters_start:function.end]
    lines = []
    for number, text in enumerate(code.split("\n"), line_of(source, function.parameters_start)):
        if NO_STATEMENT.fullmatch(text):
            continue
        branches = branches_taken([0, 0] * forks_written(text))
        line = {"line_number": number, "count": 0, "branches": branches, "gcovr/noncode": False,
                "gcovr/excluded": False}
        lines.append(cast(LineCounts, line))
    return lines
