"""Runs the tests of a --coverage build, has gcovr report on them, and holds that to a bar.

Usage: python3 -m scripts.measure_coverage OBJECTS REPORT none|model|all
"""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from teaching.grader.gcovr_report import Line, gcovr_command, is_clang, lines_in

COMPILER = shlex.split(os.environ.get("CXX", "c++"))
MODEL = ("Node", "SecretWord", "WordGuess")
OVERALL_PERCENT = 95


def write_report(objects: str, report: Path) -> None:
    shutil.rmtree(report, ignore_errors=True)
    report.mkdir(parents=True)
    done = subprocess.run(
        [*gcovr_command(COMPILER, objects, str(report / "coverage.xml"), Path(".")),
         *(["--exclude", "support/"] if not Path(objects, "ui.gcno").exists() else []),
         "--exclude", "teaching/", "--html-details", str(report / "index.html"), "--txt", "-"])
    if done.returncode != 0:
        sys.exit("gcovr could not read the counts. Run `make clean`, and try again.")


def print_shares(lines: list[Line]) -> None:
    for file in dict.fromkeys(line.file for line in lines if line.branches):
        own = [line for line in lines if line.file == file]
        missed = [str(line.number) for line in own
                  if line.ran and line.branches_taken < line.branches]
        print(f"{file}: {sum(line.branches_taken for line in own)} of "
              f"{sum(line.branches for line in own)} branches"
              + f"; lines that ran, but not every way: {', '.join(missed)}" * bool(missed))


def model_faults(lines: list[Line]) -> list[str]:
    """Prints the totals, and returns what falls short."""
    missing = {f"{name}.cpp" for name in MODEL} - {line.file for line in lines}
    if missing:
        return [f"{min(missing)} was not measured; does gcov match the compiler?"]
    model = [line for line in lines if str(Path(line.file).with_suffix("")) in MODEL]
    ran = f"Model:   {sum(line.ran for line in model)} of {len(model)} lines"
    faults = [f"{line.file}:{line.number}: no test runs this line"
              for line in model if not line.ran]
    if is_clang(COMPILER):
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
    lines = lines_in(Path(report, "coverage.xml").read_text(encoding="utf-8"), Path("."))
    if bar == "none":
        print_shares(lines)
    faults = model_faults(lines) if bar != "none" else []
    faults += overall_faults(lines) if bar == "all" else []
    print(f"Open {report}/index.html to see each line.")
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main(*sys.argv[1:])
