"""How gcovr is asked and read, for a task that asks for tests and for `make coverage`."""

from __future__ import annotations

import re
import shlex
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Sequence
from xml.etree import ElementTree

from teaching.common.compiler import is_clang
from teaching.common.errors import Refusal

# The compiler tests for null before each delete, and after each new it can free the memory in case
# the constructor threw. So on such a line with no condition, any branch is the compiler's.
COMPILERS_BRANCHES = r"(?!.*(\b(if|while|for)\b|\?|&&|\|\|)).*\b(new|delete)\b"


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


def output_of(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True).stdout


def gcov_command(compiler: Sequence[str]) -> str:
    """The gcov that belongs to the compiler, since another cannot read its counts."""
    if not is_clang(compiler):
        beside = re.sub(r"[gc]\+\+(?=[-0-9.]*$)", "gcov", compiler[-1])
        if "gcov" in beside and shutil.which(beside):
            return beside
        return "gcov"
    if shutil.which("xcrun"):
        return "xcrun llvm-cov gcov"
    if found := shutil.which(output_of(*compiler, "-print-prog-name=llvm-cov").strip()):
        return f"{shlex.quote(found)} gcov"
    raise Refusal("Coverage with clang needs llvm-cov. Install the package llvm, or give CXX=g++.")


def gcov_options(compiler: Sequence[str], known_options: str) -> list[str]:
    """They tell gcovr how to read the counts. `known_options` is its help."""
    options = ["--gcov-executable", gcov_command(compiler)]
    if "--exclude-noncode-lines" in known_options:  # since 6.0, before which it always did
        options.append("--exclude-noncode-lines")
    return options


def gcovr_command(compiler: Sequence[str], objects: str, report: str, project: Path) -> list[str]:
    """To be run in the folder of the sources. It writes the report that a task is marked on."""
    known_options = output_of("gcovr", "--help")
    command = ["gcovr", "--config", str(project / "scripts/gcovr.cfg"), "--root", ".", objects,
               f"--xml={report}", *gcov_options(compiler, known_options)]
    if "--exclude-branches-by-pattern" in known_options:  # since gcovr 5.2
        command += ["--exclude-branches-by-pattern", COMPILERS_BRANCHES]
    return command


def every_line_in(report: str) -> list[CountedLine]:
    """Of a report in XML."""
    lines = []
    for file in ElementTree.fromstring(report).iter("class"):
        name = file.attrib["filename"]
        for element in file.findall("lines/line"):
            line = CountedLine(name, int(element.attrib["number"]), element.attrib["hits"] != "0")
            if counts := re.search(r"\((\d+)/(\d+)\)", element.get("condition-coverage", "")):
                line.branches_taken = int(counts[1])
                line.branches = int(counts[2])
            lines.append(line)
    return lines


def lines_in(report: str, sources: Path) -> list[CountedLine]:
    """The compiler's branches are left out here too, since gcovr before 5.2 cannot."""
    lines = every_line_in(report)
    texts = {}
    for name in {line.file for line in lines}:
        texts[name] = (sources / name).read_text(encoding="utf-8", errors="replace").split("\n")
    for line in lines:
        if line.branches and re.match(COMPILERS_BRANCHES, texts[line.file][line.number - 1]):
            line.branches_taken = 0
            line.branches = 0
    return lines
