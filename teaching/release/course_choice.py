"""Reads the course that COURSE, TASKS and SEED describe."""

from __future__ import annotations

import os
import re
from pathlib import Path

from teaching.common.errors import Refusal
from teaching.common.project_files import project_files
from teaching.grader.task_choice import chosen_from
from teaching.grader.tasks import TASKS_FILE, names_of, tasks_in, with_100_points
from teaching.pool.variants import pool_files, pool_tasks
from teaching.puzzles.puzzle_list import PUZZLES_FILE, read_puzzles
from teaching.release.course import Course
from teaching.wordguess.game_copy import GAME, files_matching

FOR_STUDENTS = ["teaching/grade.mk", "teaching/grader/*.py", "teaching/grader/*.?pp",
                "scripts/gcovr.cfg",
                "teaching/puzzles/*.py", "teaching/puzzles/*.hpp", PUZZLES_FILE,
                "teaching/warm_up.cpp", "docs/lessons/0-warm-up.md"]
OWN_FILES = ["*.cpp", "*.hpp", "*.h", "tests/*.cpp", "tests/*.hpp", "tests/*.h"]


def chosen_course(folder: str = "", tasks: str = "", seed: str = "") -> Course:
    """Each is as it was typed, and empty if it was not."""
    course = Course(files_matching(GAME + FOR_STUDENTS))
    if folder:
        course.folder = private_folder(folder)
        add_own_files(course, course.folder)
    add_puzzles(course)
    for name in [*course.layout.model, *course.layout.tests]:
        course.files[name] = as_plain_text(course.files[name], course.origin(name))
    choose_tasks(course, tasks)
    add_pool_files(course, seed)
    return course


def private_folder(typed: str) -> Path:
    folder = Path(os.path.expanduser(typed))
    if not (folder / "tasks.ini").is_file():
        raise Refusal(f"COURSE needs a folder with a tasks.ini, and {typed!r} has none. To start "
                      "one, run `make course` with a new folder as COURSE.")
    return folder


def add_own_files(course: Course, folder: Path) -> None:
    for pattern in OWN_FILES:
        for path in project_files(folder, pattern):
            name = str(path.relative_to(folder))
            if not re.fullmatch(r"[\w./+-]+", name, re.A):
                raise Refusal(f"Make cannot handle the name {name!r}. Keep to letters, digits "
                              "and _.")
            course.origins[name] = path
            course.files[name] = path.read_bytes()


def add_puzzles(course: Course) -> None:
    path = Path(PUZZLES_FILE)
    if course.folder and (course.folder / "puzzles.ini").is_file():
        path = course.folder / "puzzles.ini"
    read_puzzles(path)  # A slip in it shows now, and not in class.
    course.files[PUZZLES_FILE] = path.read_bytes()


def as_plain_text(content: bytes, path: Path) -> bytes:
    try:
        return content.decode("utf-8-sig").replace("\r\n", "\n").encode()
    except UnicodeError:
        raise Refusal(f"{path} is not UTF-8. Save it as that.")


def choose_tasks(course: Course, wanted: str) -> None:
    path = course.folder / "tasks.ini" if course.folder else Path(TASKS_FILE)
    course.written = tasks_in(path)
    pool = pool_tasks(course.written[0].marking)
    course.spare = [task for task in pool if task.name not in names_of(course.written)]
    course.tasks = with_100_points(course.written)
    if wanted:
        course.tasks = chosen_from(course.tasks + course.spare, wanted)
        course.tasks_were_named = True


def add_pool_files(course: Course, seed: str) -> None:
    spare = names_of(course.spare)
    from_pool = [task for task in course.tasks if task.functions and task.name in spare]
    if not from_pool:
        return
    course.seed = as_seed(seed or "0")
    for name, content in pool_files(from_pool, course.seed).items():
        if name in course.files:
            raise Refusal(f"The pool's tasks need the name {name}. Give your own file another.")
        course.files[name] = content


def as_seed(typed: str) -> int:
    if not re.fullmatch("[0-9]{1,18}", typed):
        raise Refusal(f"SEED needs a whole number, such as the year, not {typed!r}.")
    return int(typed)
