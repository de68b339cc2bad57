"""A course: an instructor's own files over the project's, and the tasks that are chosen of it."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Sequence

from teaching.common.cpp_functions import definitions
from teaching.common.cpp_source import line_of
from teaching.common.folders import Files
from teaching.grader.course_files import Layout
from teaching.grader.planted_bugs import PlantedBug
from teaching.grader.tasks import Task, names_of
from teaching.grader.work import INCLUDE, Work, as_text

SOURCE = re.compile(r"[^/]+\.cpp")
HEADER = re.compile(r"[^/]+\.(h|hh|hpp|hxx|tpp|ipp|inl)")
TEST = re.compile(r"tests/[^/]+\.cpp")
NOT_IN_THE_LAYOUT = ["main.cpp", "tests/allocations.cpp"]


@dataclass
class Course:
    files: Files  # with the solution in them
    base: Layout  # of the project's files among them
    introduction: str = ""  # if it has its own
    tasks: list[Task] = field(default_factory=list)  # that are chosen
    tasks_were_named: bool = False  # by TASKS
    written: list[Task] = field(default_factory=list)  # all those of its tasks.ini
    spare: list[Task] = field(default_factory=list)  # all those of the pool
    folder: Path | None = None  # the private one
    origins: dict[str, Path] = field(default_factory=dict)  # of the files from a private folder
    seed: int | None = None  # if it has tasks from the pool
    bugs: dict[str, PlantedBug] = field(default_factory=dict)  # that its tasks name
    # These three are known once the tests have been compiled.
    test_names: list[str] = field(default_factory=list)
    hidden_tests: set[str] = field(default_factory=set)  # of any task, chosen or not
    copyable_tests: set[str] = field(default_factory=set)  # hidden, as a task asks for such

    def __str__(self) -> str:
        noun = "task" if len(self.tasks) == 1 else "tasks"
        text = f"{noun} {', '.join(names_of(self.tasks))}"
        if self.seed is not None:
            text += f" for SEED={self.seed}"
        return text

    @property
    def others(self) -> list[Task]:
        """Its tasks that are not chosen."""
        chosen = names_of(self.tasks)
        return [task for task in self.written if task.name not in chosen]

    @property
    def is_lab(self) -> bool:
        """True if it has none of the game's files."""
        return not self.base.model

    @property
    def layout(self) -> Layout:
        names = sorted(name for name in self.files if "/" not in name or name.startswith("tests/"))
        sources = with_own(self.base.sources, SOURCE, names)
        headers = with_own(self.base.headers, HEADER, names)
        tests = with_own(self.base.tests, TEST, names)
        for header in list(headers):  # A template's may include its .cpp file.
            for name in INCLUDE.findall(self.files[header].decode(errors="replace")):
                if name in sources:
                    sources.remove(name)
                    headers.append(name)
        return self.base._replace(sources=sources, headers=headers, tests=tests,
                                  joined_tests=self.base.joined_tests or tests)

    def text(self, name: str) -> str:
        return self.files[name].decode()

    def headers_text(self) -> str:
        return "\n".join(map(self.text, self.layout.headers))

    def file_of_each_overload(self, function: str) -> list[str]:
        files = []
        for name in self.layout.model:
            files += [name] * len(definitions(self.text(name), function))
        return files

    def files_defining(self, functions: Sequence[str]) -> list[str]:
        """Any of them."""
        files = set()
        for function in functions:
            files.update(self.file_of_each_overload(function))
        return [name for name in self.layout.model if name in files]

    @property
    def files_to_write_in(self) -> list[str]:
        files = set()
        for task in self.tasks:
            for function in task.stubs:
                files.update(task.chosen_among(function, self.file_of_each_overload(function)))
        return [name for name in self.layout.model if name in files]

    def origin(self, name: str) -> Path:
        """Where the instructor would edit the file."""
        return self.origins.get(name, Path(name))

    def place(self, name: str, line: int) -> str:
        return f"{self.origin(name)}:{line}"

    def place_of_position(self, name: str, position: int) -> str:
        return self.place(name, line_of(self.text(name), position))


def with_own(usual: Sequence[str], pattern: re.Pattern[str], names: list[str]) -> list[str]:
    found = list(usual)
    for name in names:
        if pattern.fullmatch(name) and name not in usual and name not in NOT_IN_THE_LAYOUT:
            found.append(name)
    return found


def work_in(files: Files, course: Course) -> Work:
    """As if a student had handed in the model from these files."""
    return {name: as_text(name, files[name]) for name in course.layout.model}
