"""`make grade` and `make hint`. Usage: python3 -m teaching.grader.student grade|hint"""

from __future__ import annotations

import json
import os
import sys
from pathlib import Path

from teaching.grader.builder import Builder
from teaching.grader.causes import cause_of
from teaching.grader.checksums import CHECKSUMS, checksum
from teaching.grader.grading import grade
from teaching.grader.hints import print_next_hint
from teaching.grader.processes import quietly
from teaching.grader.rendering import explanation, heading, in_brief, table, wrapped
from teaching.grader.results import NotGraded
from teaching.grader.tasks import MODEL_HEADERS, STUDENT_FILES, TASKS_FILE, Task, read_tasks
from teaching.grader.work import Work, take_work

ROOT = Path(".")
FOLDER = Path("build/grade")
LAST_GRADE = FOLDER / "last.json"
AT_LEAST = ("Your instructor also marks each task with right versions of the others. On these "
            "tests, your final mark is at least this.")


def warnings(builder: Builder) -> list[str]:
    originals = json.loads(Path(CHECKSUMS).read_text()) if Path(CHECKSUMS).exists() else {}
    changed = [name for name, original in originals.items()
               if Path(name).exists() and checksum(Path(name).read_bytes()) != original]
    found = [f"You have changed {name}, so hand it in too." if name in MODEL_HEADERS else
             f"Warning: {name} has been changed. Your instructor grades with the original."
             for name in changed]
    if not builder.finds_leaks:
        missed = "leaks" if builder.has_sanitizer else "leaks and uses after free"
        found.append(f"Warning: AddressSanitizer cannot do its work here, so some {missed} may be "
                     "missed that your instructor's grader finds.")
    return found


def checksum_of(work: Work) -> str:
    return checksum(repr(work).encode() + Path(TASKS_FILE).read_bytes())


def run_grade(tasks: list[Task], work: Work) -> list[str]:
    """Also notes the first failure, so that a hint need not run the tests again."""
    print("Testing..." if FOLDER.exists() else "Compiling the tests, once...", flush=True)
    builder = Builder(ROOT, FOLDER)
    result = grade(builder, tasks, work, FOLDER / "work", os.cpu_count() or 1)
    lines, notes = [*table(result), ""], warnings(builder) + result.notes
    if own := [name for name in work if name not in STUDENT_FILES + MODEL_HEADERS]:
        notes.append(f"Hand in {' and '.join(own)} too.")
    last = {"sources": checksum_of(work), "task": 0, "kind": "", "about": ""}
    for mark, failure in result.failures[:1]:
        cause = cause_of(result.build, mark, failure)
        lines += [heading(mark), *explanation(result, mark, failure, cause),
                  "Stuck? Run: make hint"]
        functions = [each.function for each in cause.result.lines] + list(cause.drawings)
        last.update(task=mark and mark.task.number, kind=cause.result.kind,
                    about=in_brief(failure) if failure.kind == "compile"
                    else " ".join([failure.test, *functions]).replace("~", "Destructor"))
        notes += [AT_LEAST] * (tasks[0].marking.partial_credit and Path(CHECKSUMS).exists())
    LAST_GRADE.write_text(json.dumps(last))
    lines += [] if result.failures else ["Every task is done. Play your own game: make play"]
    return [*lines, "", *(line for note in notes for line in wrapped(note)),
            f"Score: {result.score}/100"]


def give_hint(tasks: list[Task], work: Work) -> None:
    if not LAST_GRADE.exists() or checksum_of(work) not in LAST_GRADE.read_text():
        run_grade(tasks, work)
    last = json.loads(LAST_GRADE.read_text())
    task = next((each for each in tasks if each.number == last["task"]), None)
    if last["kind"] == "compile":
        print(f"First make it compile. {last['about']}")
    elif task:
        print_next_hint(task, last["kind"], last["about"], FOLDER / f"hints-{task.number}.json")
    else:
        print("Every task is done, so there is nothing to hint at. Try: make play")


def main(command: str) -> None:
    tasks = read_tasks(ROOT)
    try:
        work, _ = take_work(ROOT, ROOT)
        if command == "grade":
            print("\n".join(run_grade(tasks, work)))
        else:
            give_hint(tasks, work)
    except NotGraded as trouble:
        sys.exit(f"Not graded. {trouble}")
    except Exception as error:  # It says nothing about the student's work.
        sys.exit(f"Not graded. The grader itself went wrong: {error!r}. Run `make clean`, try "
                 "again, and if it stays, show this to your instructor.")


if __name__ == "__main__":
    quietly(lambda: main(sys.argv[1]))
