"""The functions whose branches count in a task that asks for tests."""

from __future__ import annotations

import re
from typing import Mapping

from teaching.common.cpp_functions import functions_in
from teaching.common.cpp_names import unqualified
from teaching.common.cpp_source import only_code
from teaching.grader.tasks import Task


def functions_to_test(task: Task, tasks: list[Task], model: Mapping[str, str]) -> list[str]:
    """Those that it names, and the helpers that they call."""
    bodies = bodies_in(model)
    possible_helpers = set(bodies)
    for other in tasks:
        possible_helpers -= set(other.functions)
    names = list(task.covers)
    for name in names:  # The list grows by each helper.
        called = re.findall(r"(\w+)\s*\(", bodies.get(name, ""))
        for helper in sorted(possible_helpers - set(names)):
            if unqualified(helper) in called:
                names.append(helper)
    return names


def bodies_in(model: Mapping[str, str]) -> dict[str, str]:
    """By the function's name. Those of its overloads are joined."""
    bodies: dict[str, str] = {}
    for text in model.values():
        code = only_code(text)
        for function in functions_in(text):
            body = code[function.body_start:function.end]
            bodies[function.name] = bodies.get(function.name, "") + body
    return bodies
