"""Notes which code a handout supplies, so that the student's `make coverage` can leave it out."""

from __future__ import annotations

import re

from teaching.common.cpp_functions import functions_in
from teaching.common.cpp_names import unqualified
from teaching.common.cpp_source import only_code
from teaching.coverage.own_code import supplied_keys
from teaching.grader.tasks import Task
from teaching.release.course import Course


def supplied_code(handout: Course) -> dict[str, list[str]]:
    """By file. The handout has its stubs already."""
    to_be_tested = []
    for task in handout.tasks:
        to_be_tested += functions_to_test(handout, task)
    return {name: supplied_keys(handout.text(name), to_be_tested) for name in handout.layout.model}


def functions_to_test(handout: Course, task: Task) -> list[str]:
    """Those that it asks tests for, and the helpers that they call, which are marked with them."""
    bodies = bodies_in(handout)
    possible_helpers = set(bodies)
    for other in handout.tasks:
        possible_helpers -= set(other.functions)
    names = list(task.covers)
    for name in names:  # The list grows by each helper.
        called = re.findall(r"(\w+)\s*\(", bodies.get(name, ""))
        for helper in sorted(possible_helpers - set(names)):
            if unqualified(helper) in called:
                names.append(helper)
    return names


def bodies_in(handout: Course) -> dict[str, str]:
    """By the function's name. Those of its overloads are joined."""
    bodies: dict[str, str] = {}
    for name in handout.layout.model:
        code = only_code(handout.text(name))
        for function in functions_in(code):
            body = code[function.body_start:function.end]
            bodies[function.name] = bodies.get(function.name, "") + body
    return bodies
