"""Runs the tests of a --coverage build, has gcovr report on them, and holds that to a bar."""

import argparse
import os
import shlex
import shutil
import subprocess
from pathlib import Path

from teaching.common.commands import run_command
from teaching.common.compiler import is_clang
from teaching.common.errors import Refusal
from teaching.grader.gcovr_report import CountedLine, gcovr_command, lines_in

MODEL = ("Node", "SecretWord", "WordGuess")
OVERALL_PERCENT = 95


def run_tests(objects: Path) -> None:
    for counts in objects.rglob("*.gcda"):
        counts.unlink()
    if subprocess.run(["sh", "scripts/run_tests.sh", str(objects / "run-tests")]).returncode != 0:
        raise Refusal("Coverage is measured only when the tests pass. Mend that first.")


def write_report(compiler: list[str], objects: Path, report: Path) -> list[CountedLine]:
    shutil.rmtree(report, ignore_errors=True)
    report.mkdir(parents=True)
    xml = report / "coverage.xml"
    command = gcovr_command(compiler, str(objects), str(xml), Path("."))
    has_whole_game = (objects / "ui.gcno").exists()
    if not has_whole_game:
        command += ["--exclude", "support/"]
    command += ["--exclude", "teaching/", "--html-details", str(report / "index.html"),
                "--txt", "-"]
    if subprocess.run(command).returncode != 0:
        raise Refusal("gcovr could not read the counts. Run `make clean`, and try again.")
    return lines_in(xml.read_text(encoding="utf-8"), Path("."))


def count_run(lines: list[CountedLine]) -> int:
    return len([line for line in lines if line.ran])


def share_of_branches(lines: list[CountedLine]) -> str:
    taken = sum(line.branches_taken for line in lines)
    return f"{taken} of {sum(line.branches for line in lines)} branches"


def print_shares(lines: list[CountedLine]) -> None:
    for file in dict.fromkeys(line.file for line in lines if line.branches):
        own = [line for line in lines if line.file == file]
        text = f"{file}: {share_of_branches(own)}"
        if missed := [str(line.number) for line in own if line.ran_but_not_every_way]:
            text += f"; lines that ran, but not every way: {', '.join(missed)}"
        print(text)


def model_faults(lines: list[CountedLine], compiler: list[str]) -> list[str]:
    """Prints the totals, and returns what falls short."""
    missing = {f"{name}.cpp" for name in MODEL} - {line.file for line in lines}
    if missing:
        return [f"{min(missing)} was not measured; does gcov match the compiler?"]
    model = [line for line in lines if str(Path(line.file).with_suffix("")) in MODEL]
    ran = f"Model:   {count_run(model)} of {len(model)} lines"
    faults = []
    for line in model:
        if not line.ran:
            faults.append(f"{line.file}:{line.number}: no test runs this line")
    if is_clang(compiler):
        print(f"{ran}. Branches were not checked: clang does not mark those that it adds itself.")
        return faults
    print(f"{ran}, {share_of_branches(model)} (all are needed)")
    for line in model:
        if line.ran_but_not_every_way:
            faults.append(f"{line.file}:{line.number}: no test takes every branch of this line")
    return faults


def overall_faults(lines: list[CountedLine]) -> list[str]:
    if not any(line.file == "main.cpp" for line in lines):
        return ["main.cpp was not measured; does gcov match the compiler?"]
    ran = count_run(lines)
    print(f"Overall: {ran} of {len(lines)} lines, {ran / len(lines):.1%} "
          f"({OVERALL_PERCENT}% is needed)")
    if 100 * ran < OVERALL_PERCENT * len(lines):
        return [f"the tests run under {OVERALL_PERCENT}% of all lines"]
    return []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("objects", type=Path)
    parser.add_argument("report", type=Path)
    parser.add_argument("bar", help="none, model or all")
    given = parser.parse_args()
    compiler = shlex.split(os.environ.get("CXX", "c++"))

    run_tests(given.objects)
    lines = write_report(compiler, given.objects, given.report)
    faults = []
    if given.bar == "none":
        print_shares(lines)
    else:
        faults += model_faults(lines, compiler)
    if given.bar == "all":
        faults += overall_faults(lines)
    print(f"Open {given.report}/index.html to see each line.")
    if faults:
        raise Refusal("\n".join(faults))


if __name__ == "__main__":
    run_command(main)
