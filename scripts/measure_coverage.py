"""Runs the tests of a --coverage build, has gcovr report on them, and holds that to a bar.

Usage: measure_coverage.py OBJECTS REPORT none|model|all
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

COMPILER = shlex.split(os.environ.get("CXX", "c++"))
MODEL = ("Node", "SecretWord", "WordGuess")
OVERALL_PERCENT = 95

# The compiler tests for null before each delete, though the list never deletes null. And after
# each new it can free the memory in case the constructor threw, though Node's cannot.
COMPILERS_BRANCHES = r"\s*(delete \w+|Node\* \w+ = new Node\(\w+, \w+\));"


@dataclass
class Line:
    file: str
    number: int
    ran: bool
    branches_taken: int
    branches: int


def output_of(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True).stdout


def is_clang() -> bool:
    return "clang" in output_of(*COMPILER, "--version")


def gcov_command() -> str:
    """The gcov that belongs to the compiler, since another cannot read its counts."""
    if not is_clang():
        beside = re.sub(r"[gc]\+\+(?=[-0-9.]*$)", "gcov", COMPILER[-1])
        return beside if "gcov" in beside and shutil.which(beside) else "gcov"
    if shutil.which("xcrun"):
        return "xcrun llvm-cov gcov"
    if found := shutil.which(output_of(*COMPILER, "-print-prog-name=llvm-cov").strip()):
        return f"{shlex.quote(found)} gcov"
    sys.exit("Coverage with clang needs llvm-cov. Install the package llvm, or give CXX=g++.")


def write_report(objects: str, report: Path) -> None:
    known = output_of("gcovr", "--help")
    newer: dict[str, list[str]]
    newer = {"--exclude-branches-by-pattern": [COMPILERS_BRANCHES],  # since gcovr 5.2
             "--exclude-noncode-lines": []}  # since 6.0, before which it always did
    shutil.rmtree(report, ignore_errors=True)
    report.mkdir(parents=True)
    done = subprocess.run(
        ["gcovr", "--config", "scripts/gcovr.cfg", "--root", ".", objects,
         "--gcov-executable", gcov_command(),
         *(word for option, values in newer.items() if option in known
           for word in [option, *values]),
         *(["--exclude", "support/"] if not Path(objects, "ui.gcno").exists() else []),
         "--html-details", str(report / "index.html"), "--xml", str(report / "coverage.xml"),
         "--txt", "-"])
    if done.returncode != 0:
        sys.exit("gcovr could not read the counts. Run `make clean`, and try again.")


def read_lines(report: Path) -> list[Line]:
    """The compiler's branches are left out here too, since gcovr before 5.2 cannot."""
    lines = []
    for file in ElementTree.parse(report).iter("class"):
        name = file.attrib["filename"]
        source = Path(name).read_text(encoding="utf-8", errors="replace").split("\n")
        for line in file.findall("lines/line"):
            number = int(line.attrib["number"])
            counts = re.search(r"\((\d+)/(\d+)\)", line.get("condition-coverage", ""))
            is_counted = not re.match(COMPILERS_BRANCHES, source[number - 1])
            taken, branches = map(int, counts.groups()) if counts and is_counted else (0, 0)
            lines.append(Line(name, number, line.attrib["hits"] != "0", taken, branches))
    return lines


def model_faults(lines: list[Line]) -> list[str]:
    """Prints the totals, and returns what falls short."""
    missing = {f"{name}.cpp" for name in MODEL} - {line.file for line in lines}
    if missing:
        return [f"{min(missing)} was not measured; does gcov match the compiler?"]
    model = [line for line in lines if str(Path(line.file).with_suffix("")) in MODEL]
    ran = f"Model:   {sum(line.ran for line in model)} of {len(model)} lines"
    faults = [f"{line.file}:{line.number}: no test runs this line"
              for line in model if not line.ran]
    if is_clang():
        print(f"{ran}. Branches were not checked: clang does not mark those that it adds itself.")
        return faults
    print(f"{ran}, {sum(line.branches_taken for line in model)} of "
          f"{sum(line.branches for line in model)} branches (all are needed)")
    return faults + [f"{line.file}:{line.number}: no test takes every branch of this line"
                     for line in model if line.ran and line.branches_taken < line.branches]


def overall_faults(lines: list[Line]) -> list[str]:
    if not any(line.file == "main.cpp" for line in lines):
        return ["main.cpp was not measured; does gcov match the compiler?"]
    ran = sum(line.ran for line in lines)
    print(f"Overall: {ran} of {len(lines)} lines, {ran / len(lines):.1%} "
          f"({OVERALL_PERCENT}% is needed)")
    is_short = 100 * ran < OVERALL_PERCENT * len(lines)
    return [f"the tests run under {OVERALL_PERCENT}% of all lines"] if is_short else []


def main(objects: str, report: str, bar: str) -> None:
    for counts in Path(objects).rglob("*.gcda"):
        counts.unlink()
    if subprocess.run(["sh", "scripts/run_tests.sh", f"{objects}/run-tests"]).returncode != 0:
        sys.exit("Coverage is measured only when the tests pass. Mend that first.")
    write_report(objects, Path(report))
    lines = read_lines(Path(report, "coverage.xml"))
    faults = model_faults(lines) if bar != "none" else []
    faults += overall_faults(lines) if bar == "all" else []
    print(f"Open {report}/index.html to see each line.")
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main(*sys.argv[1:])
