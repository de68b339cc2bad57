"""Finds a function's contract: its declaration in a header, under the comment on what it does."""

from __future__ import annotations

import textwrap

from teaching.common.cpp_functions import Definition, definitions
from teaching.common.cpp_prototypes import Prototype, prototypes_in
from teaching.grader.tasks import Task
from teaching.release.course import Course
from teaching.release.overloads import overloads_set, parameters_at, types_in


def contracts_of(course: Course, function: str, task: Task) -> list[str]:
    """One for each overload that the task sets."""
    chosen = [types_in(each.parameters) for each in overloads_set(function, task, course)]
    contracts = []
    for name in course.layout.headers:
        header = course.text(name)
        for opening, contract in sorted(contracts_in(header, function, course).items()):
            if function not in task.overloads or types_in(parameters_at(opening, header)) in chosen:
                contracts.append(textwrap.dedent(contract).rstrip())
    return contracts


def contracts_in(header: str, function: str, course: Course) -> dict[int, str]:
    """By where their parameters start."""
    contracts = {}
    for found in prototypes_of(function, header):
        contracts[found.parameters_start] = header[found.comment_start:found.end]
    for defined in definitions(header, function):
        if is_its_own_contract(defined, course):
            signature = header[defined.comment_start:defined.signature_end]
            contracts[defined.parameters_start] = f"{signature};"
    return contracts


def prototypes_of(function: str, header: str) -> list[Prototype]:
    return [found for found in prototypes_in(header) if found.name == function]


def declarations_of(function: str, course: Course) -> list[Prototype]:
    found = []
    for name in course.layout.headers:
        found += prototypes_of(function, course.text(name))
    return found


def is_its_own_contract(function: Definition, course: Course) -> bool:
    """True if the definition is all that declares it, as one inside its class is."""
    if function.scope and function.scope.is_class:
        return True
    return not declarations_of(function.name, course)


def is_member(function: Definition, course: Course) -> bool:
    """A friend stands in a class too, but does not have its name."""
    owner = function.name.rpartition("::")[0]
    scopes = [function.scope, *(found.scope for found in declarations_of(function.name, course))]
    return any(scope and scope.is_class and scope.name == owner for scope in scopes)
