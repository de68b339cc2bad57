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
from teaching.release.function_names import settle_functions
from teaching.release.game_needs import needs_the_game
from teaching.release.starting_files import empty_lab, game
from teaching.release.task_bugs import add_bugs

OWN_FILES = ["*.cpp", "*.h", "*.hh", "*.hpp", "*.hxx", "*.tpp", "*.ipp", "*.inl", "tests/*.cpp",
             "tests/*.hpp", "tests/*.h"]
INTRODUCTION = "introduction.md"
FROM_THE_FOLDER_ABOVE = re.compile(rb'(?m)^([ \t]*#\s*include\s*")\.\./')


def chosen_course(folder: str = "", tasks: str = "", seed: str = "") -> Course:
    """Each is as it was typed, and empty if it was not."""
    course = game()
    if folder:
        course.folder = private_folder(folder)
    choose_tasks(course, tasks)
    make_plain(course)
    if course.folder:
        add_own_files(course, course.folder)
    if not course.is_lab:
        add_puzzles(course)
    add_pool_files(course, seed)
    settle_functions(course)
    add_bugs(course)
    return course


def private_folder(typed: str) -> Path:
    folder = Path(os.path.expanduser(typed))
    if not (folder / "tasks.ini").is_file():
        raise Refusal(f"COURSE needs a folder with a tasks.ini, and {typed!r} has none. To start "
                      "one, run `make course` with a new folder as COURSE.")
    return folder


def add_own_files(course: Course, folder: Path) -> None:
    """If it needs none of the game's, it keeps none."""
    lab = empty_lab()
    lab.origins = course.origins = own_files_in(folder)
    own = {name: path.read_bytes() for name, path in course.origins.items()}
    for each in (course, lab):
        each.files.update(own)
        make_plain(each)
    if not needs_the_game(lab, course):
        course.files = lab.files
        course.base = lab.base
    for path in project_files(folder, "*"):
        if path.name.lower() == INTRODUCTION:
            course.introduction = as_plain_text(path.read_bytes(), path).decode()


def own_files_in(folder: Path) -> dict[str, Path]:
    paths = {}
    for pattern in OWN_FILES:
        for path in project_files(folder, pattern):
            name = str(path.relative_to(folder))
            if not re.fullmatch(r"[\w./+-]+", name, re.A):
                raise Refusal(f"Make cannot handle the name {name!r}. Keep to letters, digits "
                              "and _.")
            paths[name] = path
    return paths


def make_plain(course: Course) -> None:
    for name in [*course.layout.model, *course.layout.tests]:
        course.files[name] = as_plain_text(course.files[name], course.origin(name))
    for name in course.origins:
        if name.startswith("tests/"):  # Or it would not find a student's header, which lies apart.
            course.files[name] = FROM_THE_FOLDER_ABOVE.sub(rb"\1", course.files[name])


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
