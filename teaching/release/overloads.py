"""The definitions that a task sets: all those of a name, or the overloads that it has chosen."""

from __future__ import annotations

from typing import NamedTuple

from teaching.common.cpp_functions import Definition, definitions, functions_in
from teaching.common.cpp_names import without_templates
from teaching.common.cpp_parameters import parameters_of
from teaching.common.cpp_source import after_closing, only_code
from teaching.grader.tasks import Task
from teaching.release.course import Course


class Overload(NamedTuple):
    file: str
    definition: Definition
    parameters: str  # as they are written, in their parentheses


def overloads_of(name: str, course: Course) -> list[Overload]:
    """In the order of the layout, in which a task counts them."""
    found = []
    for file in course.layout.model:
        text = course.text(file)
        for definition in definitions(text, name):
            parameters = parameters_at(definition.parameters_start, text)
            found.append(Overload(file, definition, parameters))
    return found


def parameters_at(opening: int, source: str) -> str:
    code = only_code(source)
    return " ".join(code[opening:after_closing(code, opening)].split())


def overloads_set(name: str, task: Task, course: Course) -> list[Overload]:
    return task.chosen_among(name, overloads_of(name, course))


def types_in(parameters: str) -> list[str]:
    code = f"f{without_templates(parameters)} {{}}"
    types = []
    for function in functions_in(code):
        types += [parameter.type for parameter in parameters_of(function, code)]
    return types


def choose_overloads(name: str, lists: list[str], task: Task, course: Course) -> None:
    """By the lists of parameters that stand after the name. `push()` may only mean push."""
    overloads = overloads_of(name, course)
    chosen: set[int] = set()
    for wanted in lists:
        fitting = [at for at, each in enumerate(overloads)
                   if types_in(each.parameters) == types_in(wanted)]
        if not fitting and types_in(wanted):
            known = " and ".join(each.parameters for each in overloads)
            task.section.refuse("functions", f"{name} has no body for {wanted}, only for {known}")
        chosen.update(fitting or range(len(overloads)))
    if len(chosen) == len(overloads):
        return
    task.overloads[name] = sorted(chosen)
    for other in course.written:
        if other.name != task.name and name in other.stubs:
            task.section.refuse("functions", f"{name} is in task {other.name} too; set its "
                                             "overloads in one task, or leave some as supplied")
