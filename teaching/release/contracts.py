"""Finds a function's contract: its declaration in a header, under the comment on what it does."""

from __future__ import annotations

import textwrap

from teaching.common.cpp_functions import Definition, definitions
from teaching.common.cpp_prototypes import Prototype, prototypes_in
from teaching.release.course import Course


def contracts_of(course: Course, function: str) -> list[str]:
    """One for each overload."""
    contracts = []
    for name in course.layout.headers:
        header = course.text(name)
        texts = {}  # by position
        for found in prototypes_of(function, header):
            texts[found.start] = header[found.comment_start:found.end]
        for defined in definitions(header, function):
            if is_its_own_contract(defined, course):
                texts[defined.start] = header[defined.comment_start:defined.signature_end] + ";"
        contracts += [textwrap.dedent(texts[start]).rstrip() for start in sorted(texts)]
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
