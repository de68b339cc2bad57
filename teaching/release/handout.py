"""What a course gives its students, and what it gives its own grader."""

from __future__ import annotations

import configparser
import io
import json
import re
import shutil
import sys
from dataclasses import replace
from pathlib import Path
from typing import Collection

from teaching.memory.source_lines import SOLUTION
from teaching.grader.tests_builder import Builder, CompileError
from teaching.grader.course_files import LAYOUT_FILE, checksum
from teaching.grader.tasks import MARKING, TASKS_FILE, Task, tests_matching, with_test_names
from teaching.grader.work import Work, as_text
from teaching.wordguess.game_copy import Files, write_files
from teaching.release.course import Course
from teaching.release.hidden_tests import not_removable, visible_tests, without_hidden_tests
from teaching.release.assignment_identity import assignment_of
from teaching.release.assignment_sheet import assignment_sheet
from teaching.release.stubs import strip_solutions

FOLDER = Path("build/course")  # It keeps the compiled tests from one command to the next.
STAMP = "\n\n// Keep the next line. It tells the grader which handout this is.\n// {}\n"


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


def stubbed_tasks(course: Course, given: Collection[str] = ()) -> list[Task]:
    return [task for task in course.others if task.name not in given] + course.tasks


def with_stubs(course: Course, tasks: list[Task]) -> Course:
    layout = course.layout
    stripped = strip_solutions({name: course.text(name) for name in layout.sources},
                               "\n".join(map(course.text, layout.headers)), tasks)
    return replace(course, files={**course.files,
                                  **{name: text.encode() for name, text in stripped.items()}})


def layout_file(course: Course) -> bytes:
    fixed = [name for name in course.files
             if name in course.layout.headers or name.startswith(("tests/", "support/"))]
    layout = course.layout._replace(checksums={it: checksum(course.files[it]) for it in fixed})
    return json.dumps(layout._asdict(), indent=1).encode()


def as_students_see_it(task: Task) -> Task:
    slow = [each for each in task.slow_tests if each not in task.hidden_tests]
    return replace(task, hidden_tests=[], slow_tests=slow)


def handout_files(course: Course, given: Collection[str] = ()) -> Files:
    """Only the tasks that are given come solved."""
    stubbed = stubbed_tasks(course, given)
    handout = with_stubs(course, stubbed)
    handout.files = without_hidden_tests(handout)
    stamp = STAMP.format(assignment_of(course).stamp()).encode()
    for name in course.layout.sources:
        handout.files[name] = handout.files[name].rstrip() + stamp
    rules = Path(__file__).with_name("handout.mk").read_text(encoding="utf-8")
    rules = rules.replace("@SOURCES@", " ".join(course.layout.sources[3:]))
    rules = rules.replace("@TESTS@", " ".join(course.layout.tests))
    left_out = [task for task in course.others if task in stubbed and task.functions]
    return {**handout.files, LAYOUT_FILE: layout_file(handout),
            TASKS_FILE: tasks_file([as_students_see_it(task) for task in course.tasks]),
            "teaching/handout.mk": rules.encode(),
            "ASSIGNMENT.md": assignment_sheet(handout, left_out).encode()}


def graders_files(course: Course) -> Files:
    """Students' code can read all but the solution's folder, so whatever is secret lies there.

    The stubs stand in for a file that is not handed in.
    """
    files = with_stubs(course, stubbed_tasks(course)).files
    files.update(visible_tests(course, keeps_lines=True))
    for name in [*course.layout.sources, *course.layout.tests]:
        files[f"{SOLUTION}/{name}"] = course.files[name]
    files[f"{SOLUTION}/{TASKS_FILE}"] = tasks_file(course.tasks)
    files[LAYOUT_FILE] = layout_file(course)
    return files


def work_in(files: Files, course: Course) -> Work:
    return {name: as_text(name, files[name])
            for name in [*course.layout.sources, *course.layout.headers]}


def first_error(course: Course, messages: str) -> str:
    """At its line in the instructor's own file."""
    said = re.search(r".*(error|multiple def|undefined ref).*", messages)
    return re.sub(rf"^(?:.*{FOLDER}/files/|\./)?(?:{SOLUTION}/)?([\w./+-]+?)(?:\.piped)?:(\d+)",
                  lambda match: course.place(match[1], int(match[2])),
                  said[0] if said else messages[:300])


def name_the_tests(course: Course, known: list[str]) -> None:
    """Puts their names in place of the patterns of the tasks."""
    course.test_names = known
    for task in course.written:
        course.hidden_tests.update(tests_matching(task, "hidden_tests", known))
    course.tasks = [with_test_names(task, known, course.hidden_tests) for task in course.tasks]
    for test in not_removable(course):
        sys.exit(f"The hidden test {test} cannot be taken out of the handout. Write it as a TEST "
                 "of its own in a .cpp file, or hide all the tests that share its parameters.")


def write_graders_files(course: Course) -> None:
    shutil.rmtree(FOLDER / "files", ignore_errors=True)
    write_files(graders_files(course), FOLDER / "files")


def builder_for(course: Course) -> Builder:
    """With the tests compiled, and named in the course. It must be this command's turn."""
    write_graders_files(course)
    print("Compiling the tests...", flush=True)
    builder = Builder(FOLDER / "files", FOLDER / "objects")
    try:
        name_the_tests(course, builder.test_names)
    except CompileError as error:
        sys.exit(f"{first_error(course, str(error))}\n"
                 "The solution and its tests do not build, so nothing was written. Mend that line.")
    write_graders_files(course)  # Only now is it known which tests to hide.
    return builder
