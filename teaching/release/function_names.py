"""Finds the functions that a course's tasks name, and refuses those that cannot be set."""

from __future__ import annotations

import difflib
import re

from teaching.common.cpp_functions import Definition, functions_in
from teaching.common.cpp_names import stands_for, without_templates
from teaching.common.cpp_prototypes import prototypes_in
from teaching.common.cpp_source import only_code
from teaching.common.errors import Refusal
from teaching.grader.tasks import Task, entries_under
from teaching.release.contracts import declarations_of
from teaching.release.course import Course
from teaching.release.overloads import choose_overloads, overloads_set


def names_defined(course: Course) -> list[str]:
    names = []
    for file in course.layout.model:
        names += [function.name for function in functions_in(course.text(file))]
    return list(dict.fromkeys(names))


def meanings_of(name: str, defined: list[str]) -> list[str]:
    """`insert` and `Tree::insert` may both mean ds::Tree::insert."""
    if name in defined:
        return [name]
    return [function for function in defined if stands_for(name, function)]


def give_full_names(task: Task, course: Course) -> None:
    task.functions = full_names(task.functions, task, "functions", course)
    task.helpers = full_names(task.helpers, task, "helpers", course)
    task.supplied = full_names(task.supplied, task, "supplied", course)
    task.covers = full_names(task.covers, task, "covers", course)


def settle_functions(course: Course) -> None:
    tasks = course.written + course.tasks
    for task in tasks:
        give_full_names(task, course)
    for task in tasks:
        for name, lists in parameter_lists_of(task, course).items():
            choose_overloads(name, lists, task, course)
        for name in task.stubs:
            for overload in overloads_set(name, task, course):
                require_settable(overload.definition, overload.file, course)


def parameter_lists_of(task: Task, course: Course) -> dict[str, list[str]]:
    """By the full name of each function that has any."""
    lists: dict[str, list[str]] = {}
    for name, parameters in entries_under("functions", task.section):
        if parameters:
            [full_name] = full_names([name], task, "functions", course)
            lists.setdefault(full_name, []).append(parameters)
    return lists


def full_names(names: list[str], task: Task, key: str, course: Course) -> list[str]:
    defined = names_defined(course)
    found = []
    for name in names:
        meanings = meanings_of(name, defined)
        if not meanings:
            task.section.refuse(key, on_unknown(name, defined, course))
        if len(meanings) > 1:
            task.section.refuse(key, f"{name} could be {' or '.join(meanings)}; say which")
        found += meanings
    return list(dict.fromkeys(found))


def on_unknown(name: str, defined: list[str], course: Course) -> str:
    files = ", ".join(course.layout.model) or "the course, which has no source beside tasks.ini"
    text = f"{name} is not defined in {files}; a task's function needs a body of its own there"
    if nearest := difflib.get_close_matches(name, defined, n=1):
        text += f", and the nearest name is {nearest[0]}"
    return text


def require_settable(function: Definition, file: str, course: Course) -> None:
    if obstacle := obstacle_in(function, only_code(course.text(file)), course):
        place = course.place_of_position(file, function.parameters_start)
        raise Refusal(f"{place}: {function.name} cannot be set, because {obstacle}.")


def obstacle_in(function: Definition, code: str, course: Course) -> str:
    """With its remedy, or nothing."""
    before_parameters = without_templates(code[function.start:function.parameters_start])
    after_name = code[function.parameters_start:function.signature_end]
    if re.search(r"\bconstexpr\b", before_parameters):
        return "a stub cannot be constexpr. Take that word out"
    if re.search(r"\bauto\b", before_parameters) and "->" not in after_name:
        return "a stub cannot tell what `auto` stands for. Write its return type"
    if namespace := namespace_left_out(function.name, course):
        return ("its own file does not say which namespace it is in. Define it inside "
                f"`namespace {namespace} {{ }}` there")
    return ""


def namespace_left_out(name: str, course: Course) -> str:
    """That of a member which is declared in one, and defined by a name without it."""
    if "::" not in name or declarations_of(name, course):
        return ""
    for header in course.layout.headers:
        for declared in prototypes_in(course.text(header)):
            if stands_for(name, declared.name):
                return declared.name.removesuffix(f"::{name}")
    return ""
