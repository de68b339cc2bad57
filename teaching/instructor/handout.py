"""A handout: the game without the chosen tasks' solutions, and what a student needs."""

from __future__ import annotations

import io
import json
import os
import re
import sys
from pathlib import Path

from teaching.debugger.source import SOLUTION
from teaching.hunts.copies import GAME, Files, files_matching
from teaching.instructor.sheet import assignment_sheet
from teaching.instructor.stubs import is_still_called, strip_solutions
from teaching.grader.builder import MODEL_TESTS
from teaching.grader.checksums import CHECKSUMS, checksum
from teaching.grader.grading import tests_of
from teaching.grader.tasks import (MARKING, STUDENT_FILES, TASKS_FILE, Task, read_ini, read_tasks,
                                   share_out_100)

GRADER = ["teaching/grade.mk", "teaching/grader/*.py", "teaching/grader/*.?pp"]
QUIET_STUBS = b"# A stub does not use its parameters.\nWARNINGS += -Wno-unused-parameter\n"


def parse_numbers(text: str, known: list[int]) -> list[int]:
    """`1-3,7` is 1, 2, 3 and 7."""
    numbers: list[int] = []
    for part in text.replace(",", " ").split() or [""]:
        match = re.fullmatch(r"(\d{1,4})(?:-(\d{1,4}))?", part)
        first, last = (int(match[1]), int(match[2] or match[1])) if match else (0, -1)
        if first > last or first not in known or last not in known:
            sys.exit(f"TASKS needs numbers from {min(known)} to {max(known)}, as in TASKS=1-3 or "
                     f"TASKS=2,7, not {text!r}.")
        numbers += range(first, last + 1)
    return numbers


def chosen_tasks() -> list[Task]:
    """Those that TASKS names. The others are supplied, so nothing waits on them."""
    tasks = {task.number: task for task in read_tasks(Path("."))}
    numbers = parse_numbers(os.environ["TASKS"], list(tasks)) if os.environ.get("TASKS") else tasks
    for task in tasks.values():
        task.needs = sorted({each for need in task.needs
                             for each in ([need] if need in numbers else tasks[need].needs)})
    chosen = [task for task in tasks.values() if task.number in numbers]
    share_out_100(chosen)
    return chosen


def tasks_file(tasks: list[Task]) -> bytes:
    parser = read_ini(Path(TASKS_FILE))
    for name in set(parser.sections()) - {str(task.number) for task in tasks}:
        if name.lower() != MARKING:
            parser.remove_section(name)
    for task in tasks:
        parser[str(task.number)].update(
            points=str(task.points), needs=" ".join(map(str, task.needs)),
            functions=" ".join(task.functions), helpers=" ".join(task.helpers))
    text = io.StringIO()
    parser.write(text)
    return text.getvalue().encode()


def handout_files(tasks: list[Task]) -> Files:
    files = files_matching(GAME + GRADER)
    stripped = strip_solutions({name: files[name].decode() for name in STUDENT_FILES}, tasks)
    for task in tasks:
        tests_of(task, list(map(Path, MODEL_TESTS)))  # A wrong name shows now, not in class.
        task.functions += [each for each in task.helpers if is_still_called(each, stripped)]
        task.helpers = [each for each in task.helpers if each not in task.functions]
    files.update({name: source.encode() for name, source in stripped.items()})
    fixed = [name for name in files if re.fullmatch(r"\w+\.hpp|(tests|support)/.*", name)]
    files[CHECKSUMS] = json.dumps({name: checksum(files[name]) for name in fixed}).encode()
    files["teaching/stubs.mk"] = QUIET_STUBS
    files[TASKS_FILE] = tasks_file(tasks)
    files["ASSIGNMENT.md"] = assignment_sheet(tasks).encode()
    return files


def solution_files() -> Files:
    """For a grader that marks each task alone. Without its headers, it takes the student's."""
    return {f"{SOLUTION}/{name}": Path(name).read_bytes() for name in STUDENT_FILES}
