"""Has gcovr read the counts, and takes out of them what is not to be reported.

The page and the terminal are both made from what is left, so they agree.
"""

from __future__ import annotations

import json
import os
import re
import subprocess
import tempfile
from pathlib import Path
from typing import Container, Mapping, Sequence, TypedDict

from teaching.common.compiler import is_clang
from teaching.common.cpp_tests import tests_in
from teaching.common.errors import Refusal
from teaching.coverage.own_branches import Branch, own_branches
from teaching.coverage.own_code import own_lines
from teaching.grader.gcovr_report import gcov_options, output_of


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


def source_of(name: str) -> str:
    return Path(name).read_text(encoding="utf-8-sig", errors="replace")


def run_gcovr(*options: str) -> None:
    """It is quiet unless it fails."""
    done = subprocess.run(["gcovr", *options], capture_output=True, text=True, errors="replace")
    if done.returncode != 0:
        raise Refusal(f"{done.stderr}gcovr could not read the counts. Run `make clean`, and try "
                      "again.")


def link_sources(mirror: Path) -> None:
    """gcov has to run where it finds the sources, and writes files of its own there."""
    mirror.mkdir()
    for path in Path.cwd().iterdir():
        (mirror / path.name).symlink_to(path)


def link_counts(objects: Path, mirror: Path, left_out: Sequence[str]) -> None:
    """Only of the objects that have just run, since any other may be from an older source."""
    mirror.mkdir()
    for path in objects.rglob("*.gcda"):
        name = path.relative_to(objects)
        if str(name.with_suffix("")) in left_out:  # It is compiled from a pipe, and trips llvm-cov.
            continue
        (mirror / name).parent.mkdir(parents=True, exist_ok=True)
        for suffix in (".gcda", ".gcno"):
            (mirror / name).with_suffix(suffix).symlink_to(path.resolve().with_suffix(suffix))


def read_counts(compiler: Sequence[str], objects: Path, left_out: Sequence[str]) -> Counts:
    """Of the project's files, but for those with tests in them and the folders left out."""
    options = gcov_options(compiler, output_of("gcovr", "--help"))
    for path in Path.cwd().iterdir():
        if path.name not in left_out:
            options += ["--filter", re.escape(os.path.realpath(path)) + "(/|$)"]
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name).resolve()
        link_sources(scratch / "sources")
        link_counts(objects, scratch / "objects", left_out)
        written = scratch / "counts.json"
        run_gcovr("--root", str(scratch / "sources"), str(scratch / "objects"),
                  f"--json={written}", *options)
        counts: Counts = json.loads(written.read_text(encoding="utf-8"))
    for file in counts["files"]:  # gcovr 5.0 follows the links, and knows no functions.
        file["file"] = os.path.relpath(file["file"])
        file.setdefault("functions", [])
    counts["files"] = [file for file in counts["files"] if not tests_in(source_of(file["file"]))]
    return counts


def keep_own_branches(counts: Counts, compiler: Sequence[str]) -> None:
    """clang does not mark the branches that it adds itself, so none of its are kept."""
    by_clang = is_clang(compiler)
    for file in counts["files"]:
        source = source_of(file["file"])
        for line in file["lines"]:
            if by_clang:
                line["branches"] = []
            elif line["branches"]:
                line["branches"] = own_branches(line["branches"], source, line["line_number"],
                                                ran=line["count"] > 0)


def keep_own_code(counts: Counts, supplied: Mapping[str, Sequence[str]]) -> None:
    """`supplied` is that of a handout's layout."""
    for file in counts["files"]:
        name = file["file"]
        keep_lines(file, own_lines(source_of(name), supplied.get(name, [])))
    counts["files"] = [file for file in counts["files"] if has_code(file)]


def has_code(file: FileCounts) -> bool:
    """gcovr 5 lists the other lines too."""
    return any(not line.get("gcovr/noncode") for line in file["lines"])


def keep_lines(file: FileCounts, numbers: Container[int]) -> None:
    file["lines"] = [line for line in file["lines"] if line["line_number"] in numbers]
    file["functions"] = [each for each in file["functions"] if each["lineno"] in numbers]
