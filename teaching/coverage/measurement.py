"""Has gcovr read the counts that a program has left, and puts right what it makes of them."""

from __future__ import annotations

import json
import os
import re
import tempfile
from pathlib import Path
from typing import Callable, Sequence

from teaching.common.compiler import is_clang
from teaching.common.cpp_tests import tests_in
from teaching.common.errors import Refusal
from teaching.common.processes import run_limited
from teaching.coverage.counts import Counts, FileCounts
from teaching.coverage.gcov_tools import gcov_command, gcov_options, output_of
from teaching.coverage.own_branches import own_branches
from teaching.coverage.templates import (Instances, add_unused_functions, instances_in,
                                         merged_branches)

LARGEST_REPORT = 1 << 28
GCOV_FAILED = "GCOV produced the following errors"

Sandbox = Callable[[Path], Sequence[str]]  # what goes before a command that writes in that folder


def source_of(name: str, folder: Path = Path(".")) -> str:
    return (folder / name).read_text(encoding="utf-8-sig", errors="replace")


def run_tool(command: Sequence[str], folder: Path, sandbox: Sequence[str] = ()) -> str:
    finish = run_limited(command, 300, folder=folder, largest_file=LARGEST_REPORT,
                         most_output=LARGEST_REPORT, sandbox=sandbox)
    if finish.status != 0:
        raise on_unread_counts(command[0], finish.output)
    return finish.output


def on_unread_counts(tool: str, output: str) -> Refusal:
    return Refusal(f"{output[-1000:]}\n{tool} could not read the counts. Run `make clean`, see "
                   "that gcov matches the compiler, and try again.")


class Measurement:
    """Of the files in `sources`, but for those with tests in them and the folders left out."""

    def __init__(self, compiler: Sequence[str], sources: Path, objects: Path,
                 left_out: Sequence[str] = (), sandbox: Sandbox | None = None) -> None:
        self.compiler = compiler
        self.sources = sources.resolve()
        self.objects = objects.resolve()
        self.left_out = left_out
        self.sandbox = sandbox

    def counts(self, headers: Sequence[str] = ()) -> Counts:
        """In these headers, a function counts even if nothing has made the compiler emit it."""
        with tempfile.TemporaryDirectory() as name:
            scratch = Path(name).resolve()
            self.link_sources(scratch)
            self.link_counts(scratch / "counts.d")
            counts = self.read_by_gcovr(scratch)
            instances = self.read_instances(counts, scratch)
        for header in headers:
            add_unused_functions(counts, header, source_of(header, self.sources))
        for file in counts["files"]:
            self.keep_own_branches(file, instances)
        return counts

    def run(self, command: Sequence[str], scratch: Path) -> str:
        return run_tool(command, scratch, self.sandbox(scratch) if self.sandbox else ())

    def link_sources(self, mirror: Path) -> None:
        """gcov has to run where it finds the sources, and writes files of its own there."""
        for path in self.sources.iterdir():
            (mirror / path.name).symlink_to(path)

    def link_counts(self, mirror: Path) -> None:
        """Only of the objects that have just run, since any other may be from an older source."""
        mirror.mkdir()
        for path in self.objects.rglob("*.gcda"):
            name = path.relative_to(self.objects)
            if str(name.with_suffix("")) in self.left_out:  # It is piped in, and trips llvm-cov.
                continue
            (mirror / name).parent.mkdir(parents=True, exist_ok=True)
            for suffix in (".gcda", ".gcno"):
                (mirror / name).with_suffix(suffix).symlink_to(path.with_suffix(suffix))

    def read_by_gcovr(self, scratch: Path) -> Counts:
        options = gcov_options(self.compiler, output_of("gcovr", "--help"))
        for path in self.sources.iterdir():
            if path.name not in self.left_out:
                options += ["--filter", re.escape(os.path.realpath(path)) + "(/|$)"]
        command = ["gcovr", "--root", ".", "counts.d", "--json=counts.d.json", *options]
        output = self.run(command, scratch)
        if GCOV_FAILED in output:  # gcovr goes on, and the file would seem never to have run.
            raise on_unread_counts("gcov", output)
        counts: Counts = json.loads((scratch / "counts.d.json").read_text(encoding="utf-8"))
        for file in counts["files"]:
            file["file"] = self.name_of(file["file"], scratch)
            file.setdefault("functions", [])  # gcovr 5.0 knows none.
        counts["files"] = [file for file in counts["files"] if not tests_in(self.text_of(file))]
        return counts

    def name_of(self, path: str, scratch: Path) -> str:
        """A tool may have followed the links, or not."""
        return os.path.relpath((scratch / path).resolve(), self.sources)

    def text_of(self, file: FileCounts) -> str:
        return source_of(file["file"], self.sources)

    def read_instances(self, counts: Counts, scratch: Path) -> Instances:
        """gcovr 5 drops the branches of a template's instances, and later ones mix them up."""
        has_templates = any("template" in self.text_of(file) for file in counts["files"])
        if not has_templates or is_clang(self.compiler):
            return {}
        data = [str(path) for path in (scratch / "counts.d").rglob("*.gcda")]
        report = self.run([gcov_command(self.compiler), "-b", "--json-format", "-t", *data],
                          scratch)
        return instances_in(report, lambda path: self.name_of(path, scratch))

    def keep_own_branches(self, file: FileCounts, instances: Instances) -> None:
        """clang does not mark the branches that it adds itself, so none of its are kept."""
        source = self.text_of(file)
        for line in file["lines"]:
            number = line["line_number"]
            its_instances = instances.get((file["file"], number), [])
            if is_clang(self.compiler):
                line["branches"] = []
            elif its_instances:
                line["branches"] = merged_branches(its_instances, source, number)
            elif line["branches"]:
                line["branches"] = own_branches(line["branches"], source, number, line["count"] > 0)
