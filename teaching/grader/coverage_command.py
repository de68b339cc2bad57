"""`make coverage`: runs the tests, says what they did not reach, and holds that to a bar."""

import argparse
import os
import shlex
import subprocess
from pathlib import Path

from teaching.common.commands import run_command
from teaching.common.compiler import is_clang
from teaching.common.errors import Refusal
from teaching.coverage.counts import CountedLine, Counts, counted_lines, keep_lines, lines_of_code
from teaching.coverage.gaps import FileGaps
from teaching.coverage.measurement import Measurement, source_of
from teaching.coverage.own_code import own_lines
from teaching.coverage.page import write_page
from teaching.coverage.screen import count_run, figures, fitted, what_to_test
from teaching.grader.course_files import Layout, layout_of

OVERALL_PERCENT = 95
ONLY_YOURS = "Supplied code and unwritten stubs are left out."


def run_tests(objects: Path, scripts: Path, layout: Layout) -> None:
    for counts in objects.rglob("*.gcda"):
        counts.unlink()
    if subprocess.run(["sh", scripts / "run_tests.sh", objects / "run-tests"]).returncode == 0:
        return
    text = "Coverage is measured only when the tests pass. Mend that first."
    if layout.is_handout:
        text += "\nOr test only what you have written so far, in a file such as tests/my_test.cpp."
    raise Refusal(text)


def measure(compiler: list[str], objects: Path, layout: Layout) -> Counts:
    left_out = ["teaching", "tests"]
    has_everything = all((objects / f"{name}.gcda").exists() for name in layout.supplied_folders)
    if layout.is_handout or not has_everything:
        left_out += layout.supplied_folders
    counts = Measurement(compiler, Path("."), objects, left_out).counts(layout.headers)
    measured = [file["file"] for file in counts["files"]]
    for name in layout.sources:
        require_measured(name, measured)
    if layout.is_handout:
        keep_own_code(counts, layout)
    return counts


def keep_own_code(counts: Counts, layout: Layout) -> None:
    for file in counts["files"]:
        name = file["file"]
        keep_lines(file, own_lines(source_of(name), layout.supplied.get(name, [])))
    counts["files"] = [file for file in counts["files"] if lines_of_code(file)]


def require_measured(name: str, measured: list[str]) -> None:
    """Where gcov fails, gcovr only warns, and leaves the file out."""
    if name not in measured:
        raise Refusal(f"{name} was not measured; does gcov match the compiler?")


def print_files_and_gaps(lines: list[CountedLine]) -> None:
    gaps = []
    print()
    for file in sorted({line.file for line in lines}):
        own = [line for line in lines if line.file == file]
        print(fitted(f"{file}: {figures(own)}"))
        gaps += FileGaps(file, source_of(file), own).find()
    print()
    for row in what_to_test(gaps):
        print(row)


def print_total(lines: list[CountedLine], layout: Layout) -> None:
    if not layout.is_handout:
        print(f"Total: {figures(lines)}")
    elif lines:
        print(f"Your code: {figures(lines)}")
    else:
        print("There is no code of yours to measure yet.")


def model_faults(lines: list[CountedLine], layout: Layout) -> list[str]:
    """Prints the model's total, and returns what falls short."""
    model = [line for line in lines if line.file in layout.model]
    print(f"Model:   {figures(model)} (all are needed)")
    if any(not line.ran or line.ran_but_not_every_way for line in model):
        return ["The tests do not reach all of the model. Add tests for the places above."]
    return []


def overall_faults(lines: list[CountedLine]) -> list[str]:
    require_measured("main.cpp", [line.file for line in lines])
    ran = count_run(lines)
    print(f"Overall: {ran} of {len(lines)} lines, {ran / len(lines):.1%} "
          f"({OVERALL_PERCENT}% is needed)")
    if 100 * ran < OVERALL_PERCENT * len(lines):
        return [f"The tests run under {OVERALL_PERCENT}% of all lines."]
    return []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("objects", type=Path)
    parser.add_argument("report", type=Path)
    parser.add_argument("bar", help="none, model or all")
    parser.add_argument("--scripts", type=Path, default=Path("scripts"))
    given = parser.parse_args()
    compiler = shlex.split(os.environ.get("CXX", "c++"))
    layout = layout_of(Path("."))
    title = "Test coverage"
    if layout.is_handout:
        title += f". {ONLY_YOURS}"

    run_tests(given.objects, given.scripts, layout)
    counts = measure(compiler, given.objects, layout)
    write_page(counts, given.report, title)
    lines = counted_lines(counts)
    print_files_and_gaps(lines)
    faults = []
    if given.bar == "none":
        print_total(lines, layout)
    else:
        faults += model_faults(lines, layout)
    if given.bar == "all":
        faults += overall_faults(lines)
    if layout.is_handout:
        print(ONLY_YOURS)
    if is_clang(compiler):
        print("Branches were not checked: clang does not mark those that it adds itself.")
    print(f"Open {given.report}/index.html to see each line.", flush=True)
    if faults:
        raise Refusal("\n".join(faults))


if __name__ == "__main__":
    run_command(main)
