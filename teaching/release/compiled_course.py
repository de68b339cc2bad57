"""Compiles a course's tests and solution, and so learns what its tests are called."""

from __future__ import annotations

import re
import shutil
from pathlib import Path

from teaching.common.compiler import CompileError, first_error
from teaching.common.errors import Refusal
from teaching.common.folders import Files, write_files
from teaching.grader.compiled_tests import Builder
from teaching.grader.course_files import SOLUTION
from teaching.grader.task_choice import tests_matching, with_test_names
from teaching.grader.toolchain import Toolchain
from teaching.release.copyable_tests import copyable_tests
from teaching.release.course import Course
from teaching.release.handout import graders_files
from teaching.release.hidden_tests import is_removable

FOLDER = Path("build/course")  # It keeps the compiled tests from one command to the next.
FILES = FOLDER / "files"
PLACE_IN_A_COPY = re.compile(rf"^(?:.*{FILES}/|\./)?(?:{SOLUTION}/)?"
                             r"(?P<file>[\w./+-]+?)(?:\.piped)?:(?P<line>\d+)")


def compile_course(course: Course, toolchain: Toolchain) -> Builder:
    """The course's tasks then name their tests. It must be this command's turn in FOLDER."""
    # With the solution's own headers, an error is at the line that the instructor knows.
    headers = {name: course.files[name] for name in course.layout.headers}
    print("Compiling the tests...", flush=True)
    try:
        known = builder_for({**graders_files(course), **headers}, toolchain).test_names
    except CompileError as error:
        raise Refusal(f"{at_its_origin(error, course)}\nThe solution and its tests do not build, "
                      "so nothing was written. Mend that line.")
    name_the_tests(course, known)
    return builder_for(graders_files(course), toolchain)  # Now it knows which tests to hide.


def builder_for(files: Files, toolchain: Toolchain) -> Builder:
    shutil.rmtree(FILES, ignore_errors=True)
    write_files(files, FILES)
    return Builder(FILES, FOLDER / "objects", toolchain)


def name_the_tests(course: Course, known: list[str]) -> None:
    """Puts their names in place of the patterns of the tasks."""
    course.test_names = known
    for task in course.written:
        course.hidden_tests.update(tests_matching(task, "hidden_tests", known))
    course.copyable_tests = copyable_tests(course) - course.hidden_tests
    course.hidden_tests.update(course.copyable_tests)
    course.tasks = [with_test_names(task, known, course.hidden_tests) for task in course.tasks]
    for test in sorted(course.hidden_tests):
        if not is_removable(course, test):
            raise Refusal(f"The hidden test {test} cannot be taken out of the handout. Write it as "
                          "a TEST of its own in a .cpp file, or hide all the tests that share its "
                          "parameters.")


def at_its_origin(error: CompileError, course: Course) -> str:
    """The first error, at its line in the instructor's own file."""
    message = first_error(str(error)).message
    place = PLACE_IN_A_COPY.match(message)
    if not place:
        return message
    return course.place(place["file"], int(place["line"])) + message[place.end():]
