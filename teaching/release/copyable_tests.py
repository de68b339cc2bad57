"""The supplied tests that a student could copy for a task that asks for tests."""

from __future__ import annotations

import re

from teaching.common.cpp_names import unqualified
from teaching.common.cpp_source import only_code
from teaching.common.cpp_tests import test_lines
from teaching.common.googletest import without_parameters
from teaching.grader.task_choice import tests_like
from teaching.grader.tasks import Task
from teaching.release.course import Course


def copyable_tests(course: Course) -> set[str]:
    """Another task's test that only uses such a function stays, and so does each example."""
    copyable = set()
    for task in course.tasks:
        for function in task.covers:
            copyable.update(tests_of(function, task, course))
    kept = {task.section["example"] for task in course.written + course.tasks}
    for task in course.written:
        visible = [test for test in tests_for(task, course) if test not in course.hidden_tests]
        if copyable.issuperset(visible) and kept.isdisjoint(map(without_parameters, visible)):
            kept.update(visible[:1])  # Students need one to start from.
    bodies_kept = set(map(without_parameters, kept))
    return {test for test in copyable if without_parameters(test) not in bodies_kept}


def tests_of(function: str, asking: Task, course: Course) -> list[str]:
    """Those of the task in which it is written, or if it is supplied, those of no task."""
    of_no_task = list(course.test_names)
    for task in course.written:
        tests = tests_for(task, course)
        if function not in task.stubs:
            of_no_task = [test for test in of_no_task if test not in tests]
        elif set(task.functions) <= set(asking.covers):
            return tests
        else:
            return those_calling(function, tests, course)
    return those_calling(function, of_no_task, course)


def tests_for(task: Task, course: Course) -> list[str]:
    tests = []
    for pattern in task.tests:
        tests += tests_like(pattern, course.test_names)
    return tests


def those_calling(function: str, tests: list[str], course: Course) -> list[str]:
    """All, if none names it, as none names a destructor or an operator."""
    call = re.compile(rf"\b{re.escape(unqualified(function))}\s*[(<]")
    calling = []
    for test in tests:
        for file in course.layout.tests:
            if call.search(only_code("\n".join(test_lines(course.text(file), test).values()))):
                calling.append(test)
    return calling or tests
