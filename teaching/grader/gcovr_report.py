"""How gcovr is asked and read, the same for `make coverage` and for a task that asks for tests."""

from __future__ import annotations

import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

# The compiler tests for null before each delete, and after each new it can free the memory in case
# the constructor threw. So on such a line with no condition, any branch is the compiler's.
COMPILERS_BRANCHES = r"(?!.*(\b(if|while|for)\b|\?|&&|\|\|)).*\b(new|delete)\b"


@dataclass
class Line:
    file: str
    number: int
    ran: bool
    branches_taken: int
    branches: int


def output_of(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True).stdout


def is_clang(compiler: list[str]) -> bool:
    return "clang" in output_of(*compiler, "--version")


def gcov_command(compiler: list[str]) -> str:
    """The gcov that belongs to the compiler, since another cannot read its counts."""
    if not is_clang(compiler):
        beside = re.sub(r"[gc]\+\+(?=[-0-9.]*$)", "gcov", compiler[-1])
        return beside if "gcov" in beside and shutil.which(beside) else "gcov"
    if shutil.which("xcrun"):
        return "xcrun llvm-cov gcov"
    if found := shutil.which(output_of(*compiler, "-print-prog-name=llvm-cov").strip()):
        return f"{shlex.quote(found)} gcov"
    sys.exit("Coverage with clang needs llvm-cov. Install the package llvm, or give CXX=g++.")


def gcovr_command(compiler: list[str], objects: str, report: str, project: Path) -> list[str]:
    """To be run in the folder of the sources. It writes the report as XML."""
    known = output_of("gcovr", "--help")
    newer: dict[str, list[str]]
    newer = {"--exclude-branches-by-pattern": [COMPILERS_BRANCHES],  # since gcovr 5.2
             "--exclude-noncode-lines": []}  # since 6.0, before which it always did
    return ["gcovr", "--config", str(project / "scripts/gcovr.cfg"), "--root", ".", objects,
            "--gcov-executable", gcov_command(compiler), f"--xml={report}",
            *(word for option, values in newer.items() if option in known
              for word in [option, *values])]


def lines_in(report: str, sources: Path) -> list[Line]:
    """The compiler's branches are left out here too, since gcovr before 5.2 cannot."""
    lines = []
    for file in ElementTree.fromstring(report).iter("class"):
        name = file.attrib["filename"]
        source = (sources / name).read_text(encoding="utf-8", errors="replace").split("\n")
        for line in file.findall("lines/line"):
            number = int(line.attrib["number"])
            counts = re.search(r"\((\d+)/(\d+)\)", line.get("condition-coverage", ""))
            is_counted = not re.match(COMPILERS_BRANCHES, source[number - 1])
            taken, branches = map(int, counts.groups()) if counts and is_counted else (0, 0)
            lines.append(Line(name, number, line.attrib["hits"] != "0", taken, branches))
    return lines
