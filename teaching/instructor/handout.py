"""What a course gives its students, and what it gives its own grader."""

from __future__ import annotations

import configparser
import fcntl
import io
import json
import os
import re
import shutil
import sys
from dataclasses import replace
from pathlib import Path

from teaching.debugger.source import SOLUTION
from teaching.grader.builder import Builder, CompileError
from teaching.grader.cpp import test_in
from teaching.grader.layout import LAYOUT_FILE, checksum
from teaching.grader.tasks import MARKING, TASKS_FILE, Task, with_test_names
from teaching.grader.work import Work, as_text
from teaching.hunts.copies import Files, write_files
from teaching.instructor.course import Course
from teaching.instructor.sheet import assignment_sheet
from teaching.instructor.stubs import strip_solutions

FOLDER = Path("build/course")  # It keeps the compiled tests from one command to the next.


def tasks_file(tasks: list[Task]) -> bytes:
    parser = configparser.ConfigParser(interpolation=None)
    parser[MARKING] = {"partial_credit": "yes" if tasks[0].marking.partial_credit else "no",
                       "together": f"{tasks[0].marking.together * 100}%"}
    for task in tasks:
        values = {**task.section.values, "points": str(task.points), "needs": " ".join(task.needs),
                  **{key: "\n".join(getattr(task, key))
                     for key in ("tests", "hidden_tests", "slow_tests")}}
        parser[task.name] = {key: value for key, value in values.items() if value}
    text = io.StringIO()
    parser.write(text)
    return text.getvalue().encode()


def with_stubs(course: Course) -> Course:
    layout = course.layout
    stripped = strip_solutions({name: course.text(name) for name in layout.sources},
                               "\n".join(map(course.text, layout.headers)), course.tasks)
    return replace(course, files={**course.files,
                                  **{name: text.encode() for name, text in stripped.items()}})


def without_hidden_tests(course: Course) -> Course:
    """A file that had no other test goes too."""
    texts = {name: course.text(name) for name in course.layout.tests}
    hidden = {test for task in course.tasks for test in task.hidden_tests}
    for test in sorted(hidden):
        for name, text in texts.items():
            if found := test_in(text, test):
                texts[name] = text[:found.comment_start] + text[found.end:].lstrip("\n")
    files = {**course.files, **{name: text.encode() for name, text in texts.items()}}
    for name, text in texts.items():
        if text != course.text(name) and not re.search(r"(?m)^\s*(TYPED_)?TEST\w*\s*\(", text):
            files[name] = b"// The tests of this file are your instructor's.\n"
    return replace(course, files=files, tasks=[
        replace(task, tests=[each for each in task.tests if each not in hidden],
                slow_tests=[each for each in task.slow_tests if each not in hidden])
        for task in course.tasks])


def described(course: Course, tasks: list[Task]) -> Files:
    """Its files, and those that tell the grader about them."""
    fixed = [name for name in course.files
             if name in course.layout.headers or name.startswith(("tests/", "support/"))]
    layout = course.layout._replace(checksums={it: checksum(course.files[it]) for it in fixed})
    return {**course.files, LAYOUT_FILE: json.dumps(layout._asdict(), indent=1).encode(),
            TASKS_FILE: tasks_file(tasks)}


def handout_files(course: Course) -> Files:
    handout = without_hidden_tests(with_stubs(course))
    rules = Path(__file__).with_name("handout.mk").read_text(encoding="utf-8")
    rules = rules.replace("@SOURCES@", " ".join(course.layout.sources[3:]))
    rules = rules.replace("@TESTS@", " ".join(course.layout.tests))
    return {**described(handout, [replace(task, hidden_tests=[]) for task in handout.tasks]),
            "teaching/handout.mk": rules.encode(),
            "ASSIGNMENT.md": assignment_sheet(handout).encode()}


def graders_files(course: Course) -> Files:
    """The stubs, which stand in for a file that is not handed in; all tests; and the solution."""
    return {**described(with_stubs(course), course.tasks),
            **{f"{SOLUTION}/{name}": course.files[name] for name in course.layout.sources}}


def work_in(files: Files, course: Course) -> Work:
    return {name: as_text(name, files[name])
            for name in [*course.layout.sources, *course.layout.headers]}


def first_error(course: Course, messages: str) -> str:
    """At its line in the instructor's own file."""
    said = re.search(r".*(error|multiple def|undefined ref).*", messages)
    return re.sub(rf"^(?:.*{FOLDER}/files/|\./)?(?:{SOLUTION}/)?([\w./+-]+?)(?:\.piped)?:(\d+)",
                  lambda match: course.place(match[1], int(match[2])),
                  said[0] if said else messages[:300])


def builder_for(course: Course) -> Builder:
    """With the tests compiled. It puts their names in place of the patterns of the tasks."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    try:
        fcntl.flock(os.open(FOLDER, os.O_RDONLY), fcntl.LOCK_EX | fcntl.LOCK_NB)  # until the exit
    except BlockingIOError:
        sys.exit(f"Another command is at work in {FOLDER}. Try again when it has ended.")
    shutil.rmtree(FOLDER / "files", ignore_errors=True)
    write_files(graders_files(course), FOLDER / "files")
    print("Compiling the tests...", flush=True)
    builder = Builder(FOLDER / "files", FOLDER / "objects")
    try:
        course.tasks = [with_test_names(task, builder.test_names) for task in course.tasks]
    except CompileError as error:
        sys.exit(f"{first_error(course, str(error))}\n"
                 "The solution and its tests do not build, so nothing was written. Mend that line.")
    return builder
