"""`make grade` and `make hint`. Usage: python3 -m teaching.grader.grade_command grade|hint"""

from __future__ import annotations

import json
import os
import sys
from pathlib import Path

from teaching.common.locks import wait_for_turn
from teaching.common.writing import explained
from teaching.grader.archives import entries_in, sources_in
from teaching.grader.tests_builder import Builder, CompileError
from teaching.grader.failure_details import cause_of
from teaching.grader.handed_in import take_work
from teaching.grader.task_runs import Grade, grade
from teaching.grader.hints import print_next_hint
from teaching.grader.course_files import checksum
from teaching.common.processes import quietly
from teaching.grader.feedback_text import explanation, heading, in_brief, table, wrapped
from teaching.grader.results import NotGraded
from teaching.grader.tasks import TASKS_FILE, Task, chosen_from, read_tasks, with_test_names
from teaching.grader.work import Work

ROOT = Path(".")
FOLDER = Path("build/grade")
LAST_GRADE = FOLDER / "last.json"
AT_LEAST = ("Your instructor also marks each task with right versions of the others. Any hidden "
            "tests aside, your final mark is at least this.")


def warnings(builder: Builder) -> list[str]:
    changed = [name for name, original in builder.layout.checksums.items()
               if Path(name).exists() and checksum(Path(name).read_bytes()) != original]
    found = [f"You have changed {name}, so hand it in too." if name in builder.headers else
             f"Warning: {name} has been changed. Your instructor grades with the original."
             for name in changed]
    if not builder.has_sanitizer:
        found.append("Not checked: uses after free, since this compiler has no AddressSanitizer. "
                     "Your instructor's grader checks them, so your mark may be lower than this.")
    return found


def checksum_of(work: Work) -> str:
    return checksum(repr([work, os.environ.get("TASKS")]).encode() + Path(TASKS_FILE).read_bytes())


def all_done(result: Grade) -> str:
    """A handout may leave out tasks that the game needs."""
    helpers = {name for mark in result.marks for name in mark.task.helpers}
    if os.environ.get("TASKS") or result.build.stubs - helpers:
        return "These tasks are done."
    return "Every task is done. Play your own game: make play"


def run_grade(tasks: list[Task], work: Work) -> list[str]:
    """Also notes the first failure, so that a hint need not run the tests again."""
    print("Testing..." if FOLDER.exists() else "Compiling the tests, once...", flush=True)
    builder = Builder(ROOT, FOLDER)
    layout, is_handout = builder.layout, bool(builder.layout.checksums)
    if not is_handout:
        tasks = [with_test_names(task, builder.test_names) for task in tasks]
    result = grade(builder, tasks, work, FOLDER / "work", os.cpu_count() or 1)
    lines, notes = [*table(result), ""], warnings(builder) + result.notes
    if own := [name for name in work if name not in [*layout.sources, *layout.headers]]:
        notes.append(f"Hand in {' and '.join(own)} too.")
    last = {"sources": checksum_of(work), "task": "", "kind": "", "about": ""}
    for mark, failure in result.failures[:1]:
        cause = cause_of(result.build, mark, failure)
        lines += [heading(mark), *explanation(result, mark, failure, cause),
                  "Stuck? Run: make hint"]
        functions = [each.function for each in cause.result.lines] + list(cause.drawings)
        last.update(task=mark.task.name if mark else "", kind=cause.result.kind,
                    about=in_brief(failure) if failure.kind == "compile"
                    else " ".join([failure.test, *functions]).replace("~", "Destructor"))
        if tasks[0].marking.partial_credit and is_handout and builder.has_sanitizer:
            notes.append(AT_LEAST)
    LAST_GRADE.write_text(json.dumps(last))
    if not result.failures:
        lines.append(all_done(result))
    return [*lines, "", *(line for note in notes for line in wrapped(note)),
            f"Score: {result.score}/100"]


def give_hint(tasks: list[Task], work: Work) -> None:
    if not LAST_GRADE.exists() or checksum_of(work) not in LAST_GRADE.read_text():
        run_grade(tasks, work)
    last = json.loads(LAST_GRADE.read_text())
    task = next((each for each in tasks if each.name == last["task"]), None)
    if last["kind"] == "compile":
        print(f"First make it compile. {last['about']}")
    elif task:
        print_next_hint(task, last["kind"], last["about"], FOLDER / f"hints-{task.name}.json")
    else:
        print("Every task is done, so there is nothing to hint at.")


def main(command: str) -> None:
    wait_for_turn(FOLDER)
    tasks = read_tasks(ROOT)
    tasks = chosen_from(tasks, os.environ["TASKS"]) if os.environ.get("TASKS") else tasks
    try:
        work, _ = take_work(sources_in(entries_in(ROOT)), ROOT, tasks)
        if command == "grade":
            print("\n".join(run_grade(tasks, work)))
        else:
            give_hint(tasks, work)
    except (NotGraded, CompileError) as trouble:
        sys.exit(f"Not graded. {trouble}")
    except OSError as error:
        sys.exit(f"Not graded. {explained(error)}")
    except Exception as error:  # It says nothing about the student's work.
        sys.exit(f"Not graded. The grader itself went wrong: {error!r}. Run `make clean`, try "
                 "again, and if it stays, show this to your instructor.")


if __name__ == "__main__":
    quietly(lambda: main(sys.argv[1]))
