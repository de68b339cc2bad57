"""The course that COURSE, TASKS and SEED describe: the project, under an instructor's files."""

from __future__ import annotations

import os
import re
import sys
from dataclasses import dataclass, field
from pathlib import Path

from teaching.common.project_files import project_files
from teaching.grader.course_files import MODEL_HEADERS, MODEL_TESTS, STUDENT_FILES, Layout
from teaching.grader.tasks import TASKS_FILE, Task, chosen_from, tasks_in, with_100_points
from teaching.wordguess.game_copy import GAME, Files, files_matching
from teaching.pool.variants import pool_files, pool_tasks
from teaching.puzzles.puzzle_list import PUZZLES_FILE, read_puzzles

FOR_STUDENTS = ["teaching/grade.mk", "teaching/grader/*.py", "teaching/grader/*.?pp",
                "teaching/puzzles/*.py", "teaching/puzzles/*.hpp", PUZZLES_FILE,
                "teaching/warm_up.cpp", "docs/lessons/0-warm-up.md"]
OWN_FILES = ["*.cpp", "*.hpp", "*.h", "tests/*.cpp", "tests/*.hpp", "tests/*.h"]


@dataclass
class Course:
    files: Files  # with the solution in them
    tasks: list[Task] = field(default_factory=list)  # that are chosen
    written: list[Task] = field(default_factory=list)  # all those of its tasks.ini
    spare: list[Task] = field(default_factory=list)  # all those of the pool
    folder: Path | None = None  # the private one
    origins: dict[str, Path] = field(default_factory=dict)  # of the files from a private folder
    seed: int | None = None  # if it has tasks from the pool
    # These two are known once the tests have been compiled.
    test_names: list[str] = field(default_factory=list)
    hidden_tests: set[str] = field(default_factory=set)  # of any task, chosen or not

    @property
    def others(self) -> list[Task]:
        """Its tasks that are not chosen."""
        chosen = [task.name for task in self.tasks]
        return [task for task in self.written if task.name not in chosen]

    @property
    def layout(self) -> Layout:
        def with_others(first: tuple[str, ...] | list[str], pattern: str) -> list[str]:
            return [*first, *(name for name in sorted(self.files) if re.fullmatch(pattern, name)
                              and name not in [*first, "main.cpp", "tests/allocations.cpp"])]

        return Layout(with_others(STUDENT_FILES, r"[^/]+\.cpp"),
                      with_others(MODEL_HEADERS, r"[^/]+\.h(pp)?"),
                      with_others(MODEL_TESTS, r"tests/[^/]+\.cpp"))

    def __str__(self) -> str:
        names = ", ".join(task.name for task in self.tasks)
        return (f"task{'s' * (len(self.tasks) > 1)} {names}"
                + f" for SEED={self.seed}" * (self.seed is not None))

    def text(self, name: str) -> str:
        return self.files[name].decode()

    def place(self, name: str, line: int) -> str:
        return f"{self.origins.get(name, name)}:{line}"


def as_plain_text(content: bytes, path: Path) -> bytes:
    try:
        return content.decode("utf-8-sig").replace("\r\n", "\n").encode()
    except UnicodeError:
        sys.exit(f"{path} is not UTF-8. Save it as that.")


def private_folder() -> Path | None:
    name = os.environ.get("COURSE")
    folder = Path(os.path.expanduser(name)) if name else None
    if folder and not (folder / "tasks.ini").is_file():
        sys.exit(f"COURSE needs a folder with a tasks.ini, and {name!r} has none. To start one, "
                 "run `make course` with a new folder as COURSE.")
    return folder


def chosen_seed(default: int = 0) -> int:
    seed = os.environ.get("SEED") or str(default)
    if not re.fullmatch("[0-9]{1,18}", seed):
        sys.exit(f"SEED needs a whole number, such as the year, not {seed!r}.")
    return int(seed)


def chosen_course() -> Course:
    folder = private_folder()
    course = Course(files_matching(GAME + FOR_STUDENTS), folder=folder)
    for path in [it for each in OWN_FILES for it in project_files(folder, each)] if folder else []:
        name = str(path.relative_to(folder or ""))
        if not re.fullmatch(r"[\w./+-]+", name, re.A):
            sys.exit(f"Make cannot handle the name {name!r}. Keep to letters, digits and _.")
        course.origins[name], course.files[name] = path, path.read_bytes()
    own_puzzles = [*project_files(folder, "puzzles.ini")] if folder else []
    for path in own_puzzles or [Path(PUZZLES_FILE)]:
        read_puzzles(path)  # A slip in it shows now, and not in class.
        course.files[PUZZLES_FILE] = path.read_bytes()
    layout = course.layout
    for name in [*layout.sources, *layout.headers, *layout.tests]:
        course.files[name] = as_plain_text(course.files[name], course.origins.get(name, Path(name)))

    course.written = tasks_in(folder / "tasks.ini" if folder else Path(TASKS_FILE))
    own = [task.name for task in course.written]
    course.spare = [task for task in pool_tasks(course.written[0].marking) if task.name not in own]
    course.tasks = with_100_points(course.written)
    if wanted := os.environ.get("TASKS"):
        course.tasks = chosen_from(course.tasks + course.spare, wanted)
    from_pool = [task for task in course.tasks if task.functions and task.name not in own]
    if from_pool:
        course.seed = chosen_seed()
        added = pool_files(from_pool, course.seed)
        for name in added.keys() & course.files.keys():
            sys.exit(f"The pool's tasks need the name {name}. Give your own file another.")
        course.files.update(added)
    return course
