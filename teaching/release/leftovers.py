"""Finds what is left of a solution in a handout. Each finding is a sentence, with its place."""

from __future__ import annotations

import re

from teaching.common.cpp_functions import Definition, functions_in
from teaching.common.cpp_names import is_called_by_name, unqualified
from teaching.common.cpp_source import only_code
from teaching.common.folders import Files
from teaching.grader.tasks import Task, stubs_of
from teaching.release.contracts import is_member
from teaching.release.course import Course
from teaching.release.overloads import overloads_set
from teaching.release.stubs import is_called

SHORTEST_SECRET = 60  # characters; a shorter body may well occur by chance
PRIVATE_PART = re.compile(r"\bprivate:(.*?)(?:public:|protected:|^\};)", re.S | re.M)


def copies_left(course: Course, handout: Files, stubbed: list[Task]) -> list[str]:
    """Of a solution's whole body, also in a comment."""
    bodies = secret_bodies(course, stubbed)
    findings = []
    for file in [*course.layout.model, *course.layout.tests]:
        for body, function in bodies.items():
            line = line_starting_a_copy(body, handout[file].decode())
            if line is not None:
                position = course.text(file).find(f"\n{line}\n") + 1
                findings.append(f"{course.place_of_position(file, position)}: the handout would "
                                f"hold a copy of {function}. Take that out.")
    return findings


def squeezed(code: str) -> str:
    """Without its spaces, and without the signs that would make it a comment."""
    return re.sub(r"//|/\*|\*/|\s", "", code)


def secret_bodies(course: Course, stubbed: list[Task]) -> dict[str, str]:
    """Each function's name, by its squeezed body."""
    bodies = {}
    for task in stubbed:
        for function in task.stubs:
            for file, found, _ in overloads_set(function, task, course):
                body = squeezed(only_code(course.text(file))[found.body_start + 1:found.end - 1])
                if len(body) > SHORTEST_SECRET:
                    bodies[body] = function
    return bodies


def line_starting_a_copy(body: str, text: str) -> str | None:
    start = squeezed(text).find(body)
    if start < 0:
        return None
    passed = 0
    for line in text.split("\n"):
        passed += len(squeezed(line))
        if passed > start:
            return line
    return None


def helpers_left(course: Course, handout: Files, stubbed: list[Task]) -> list[str]:
    """Functions that nothing but a solution calls."""
    meant = stubs_of(stubbed)
    for task in course.written:
        meant += task.supplied
    handed_out = [handout[file].decode() for file in course.layout.model]
    findings = []
    for file in course.layout.model:
        for found in functions_in(course.text(file)):
            if found.name in meant or is_called(found.name, handed_out):
                continue
            if is_private(found, course) or helps_a_header(found, file, course, handout):
                findings.append(f"{course.place_of_position(file, found.parameters_start)}: only "
                                f"the solution needs {found.name}, but the handout would hold it. "
                                "Add it to its task's `helpers`, or to `supplied` if students are "
                                "to have it.")
    return findings


def is_private(function: Definition, course: Course) -> bool:
    """What is called without its name does not count."""
    if not is_called_by_name(function.name):
        return False
    name = unqualified(function.name)
    private = " ".join(PRIVATE_PART.findall(only_code(course.headers_text())))
    return bool(re.search(rf"\b{re.escape(name)}\s*\(", private))


def helps_a_header(function: Definition, file: str, course: Course, handout: Files) -> bool:
    """True if it is no member, and a solution in a header calls it. In a .cpp file, it is gone."""
    if file in course.layout.sources or is_member(function, course):
        return False
    with_stubs = [name for name in course.layout.headers if handout[name] != course.files[name]]
    is_tested = is_called(function.name, [course.text(name) for name in course.layout.tests])
    return not is_tested and is_called(function.name, [course.text(name) for name in with_stubs])
