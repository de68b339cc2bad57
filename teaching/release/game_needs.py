"""Tells a lab of its own from a course that builds on the game."""

from __future__ import annotations

import fnmatch
import os

from teaching.common.cpp_tests import tests_in
from teaching.grader.tasks import marked_functions_of, names_of
from teaching.grader.work import INCLUDE
from teaching.release.course import Course
from teaching.release.function_names import meanings_of, names_defined


def needs_the_game(lab: Course, with_game: Course) -> bool:
    """Both have the instructor's files, and only the second has the tasks."""
    from_the_pool = set(names_of(with_game.tasks)) & set(names_of(with_game.spare))
    return (bool(from_the_pool) or includes_a_file_of_it(lab, with_game)
            or names_a_function_of_it(lab, with_game) or names_a_test_of_it(lab, with_game))


def includes_a_file_of_it(lab: Course, with_game: Course) -> bool:
    for path in lab.origins.values():
        for name in INCLUDE.findall(path.read_bytes().decode("latin-1")):
            places = [os.path.normpath(each) for each in (name, f"tests/{name}")]
            is_in_lab = any(each in lab.files or f"teaching/{each}" in lab.files for each in places)
            if not is_in_lab and any(each in with_game.files for each in places):
                return True
    return False


def names_a_function_of_it(lab: Course, with_game: Course) -> bool:
    own = names_defined(lab)
    for name in marked_functions_of(with_game.written):
        if not meanings_of(name, own) and name in names_defined(with_game):
            return True
    return False


def names_a_test_of_it(lab: Course, with_game: Course) -> bool:
    own = tests_written_in(lab)
    every = tests_written_in(with_game)
    for task in with_game.written:
        for pattern in task.all_tests:
            if fnmatch.filter(every, pattern) and not fnmatch.filter(own, pattern):
                return True
    return False


def tests_written_in(course: Course) -> set[str]:
    tests = set()
    for name in course.layout.tests:
        tests.update(tests_in(course.text(name)))
    return tests
