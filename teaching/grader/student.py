"""`make grade` and `make hint`. Usage: python3 -m teaching.grader.student grade|hint"""

from __future__ import annotations

import json
import os
import sys
import textwrap
from pathlib import Path

from teaching.grader.builder import Builder
from teaching.grader.checksums import CHECKSUMS, checksum
from teaching.grader.explaining import explain, in_brief
from teaching.grader.grading import Grade, grade
from teaching.grader.hints import print_next_hint
from teaching.grader.tasks import STUDENT_FILES, TASKS_FILE, Task, read_tasks

ROOT = Path(".")
FOLDER = Path("build/grade")
LAST_GRADE = FOLDER / "last.json"
MOST_OTHER_FAILURES = 5


def warnings(builder: Builder) -> list[str]:
    originals = json.loads(Path(CHECKSUMS).read_text()) if Path(CHECKSUMS).exists() else {}
    found = [f"Warning: {name} has been changed. Your instructor grades with the original."
             for name, original in originals.items()
             if Path(name).exists() and checksum(Path(name).read_bytes()) != original]
    if not builder.finds_leaks:
        missed = "leaks" if builder.has_sanitizer else "leaks and uses after free"
        found.append(f"Warning: AddressSanitizer cannot do its work here, so some {missed} may be "
                     "missed that your instructor's grader finds.")
    return found


def print_grade(builder: Builder, result: Grade) -> None:
    for mark in result.marks:
        print(f"Task {mark.task.number}  {mark.task.title:<36}"
              f"{mark.points:>3}/{mark.task.points:<3} {mark}")
    print()
    failed = result.first_failed
    if result.compile_error:
        print(f"The code does not compile. The first error:\n\n{result.compile_error}")
    elif failed and result.program:
        print(f"---- Task {failed.task.number}: the first failure ----")
        print("\n".join(explain(builder, result.program, failed.failures[0])))
        print("Stuck? Run: make hint")
        others = [each for each in failed.failures[1:] if not each.is_stub]
        if others:
            print("\nAlso failing:")
        for other in others[:MOST_OTHER_FAILURES]:
            print("  " + textwrap.shorten(in_brief(other), 200))
        if len(others) > MOST_OTHER_FAILURES:
            print(f"  and {len(others) - MOST_OTHER_FAILURES} more")
    else:
        print("Every task is done. Play your own game: make play")
    print("", *warnings(builder), f"Score: {result.score}/100", sep="\n")


def sources_checksum() -> str:
    return checksum(b"".join(Path(name).read_bytes() for name in (*STUDENT_FILES, TASKS_FILE)
                             if Path(name).exists()))


def run_grade(tasks: list[Task]) -> tuple[Builder, Grade]:
    """Also notes the first failure, so that a hint need not run the tests again."""
    print("Testing..." if FOLDER.exists() else "Compiling the tests, once...", flush=True)
    builder = Builder(ROOT, FOLDER)
    result = grade(builder, tasks, ROOT, FOLDER, os.cpu_count() or 1)
    failed = result.first_failed
    LAST_GRADE.write_text(json.dumps({
        "sources": sources_checksum(), "compile_error": result.compile_error,
        "task": failed and failed.task.number, "test": failed and failed.failures[0].test}))
    return builder, result


def give_hint(tasks: list[Task]) -> None:
    if not LAST_GRADE.exists() or sources_checksum() not in LAST_GRADE.read_text():
        run_grade(tasks)
    last = json.loads(LAST_GRADE.read_text())
    task = next((each for each in tasks if each.number == last["task"]), None)
    if last["compile_error"]:
        print(f"First make it compile. The first error:\n\n{last['compile_error']}")
    elif task:
        print_next_hint(task, last["test"], FOLDER / f"hints-{task.number}.json")
    else:
        print("Every task is done, so there is nothing to hint at. Try: make play")


def main(command: str) -> None:
    tasks = read_tasks(ROOT)
    if command == "grade":
        print_grade(*run_grade(tasks))
    else:
        give_hint(tasks)


if __name__ == "__main__":
    main(sys.argv[1])
