"""Finds what is left of a solution in a handout. Each finding is a sentence, with its place."""

from __future__ import annotations

import re

from teaching.common.cpp_names import unqualified
from teaching.common.cpp_source import definitions, functions_in, only_code
from teaching.grader.tasks import Task, stubs_of
from teaching.release.course import Course
from teaching.release.stubs import is_called
from teaching.wordguess.game_copy import Files

SHORTEST_SECRET = 60  # characters; a shorter body may well occur by chance
PRIVATE_PART = re.compile(r"\bprivate:(.*?)(?:public:|^\};)", re.S | re.M)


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
    for function in stubs_of(stubbed):
        for text in map(course.text, course.layout.sources):
            for found in definitions(text, function):
                body = squeezed(only_code(text)[found.body_start + 1:found.end - 1])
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
    """Private functions that nothing but a solution calls."""
    private = " ".join(PRIVATE_PART.findall(only_code(course.headers_text())))
    handed_out = [handout[file].decode() for file in course.layout.model]
    findings = []
    for file in course.layout.model:
        for found in functions_in(course.text(file)):
            is_private = re.search(rf"\b{re.escape(unqualified(found.name))}\s*\(", private)
            if not is_private or found.name in stubs_of(stubbed):
                continue
            if is_called(found.name, handed_out):
                continue
            remedy = "Add it to its task's `helpers`."
            if file in course.layout.headers:
                remedy = "Move its body into a .cpp file. " + remedy
            findings.append(f"{course.place_of_position(file, found.start)}: only the solution "
                            f"needs {found.name}, but the handout would hold it. {remedy}")
    return findings
