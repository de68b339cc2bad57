"""Takes the tasks' solutions out of the sources, and all that only they have used."""

from __future__ import annotations

import re
from typing import NamedTuple

from teaching.common.cpp_functions import definitions, indentation_at
from teaching.common.cpp_names import unqualified
from teaching.common.cpp_source import (blanked, comment_start, only_code, start_of_line,
                                        without_directives)
from teaching.grader.tasks import Task
from teaching.release.contracts import is_its_own_contract
from teaching.release.course import Course
from teaching.release.declarations import declarations_in, unreached, with_its_comments
from teaching.release.overloads import Overload, overloads_of, overloads_set

INCLUDE = '#include "teaching/grader/notWritten.hpp"\n'
INCLUDE_LINE = re.compile(r"^#include.*\n", re.M)
CONDITION = re.compile(r"^\s*#\s*(if|endif)", re.M)
EMPTY_NAMESPACE = re.compile(r"namespace\s*\{\s*\}.*")


class Stub(NamedTuple):
    start: int  # of what it replaces
    end: int
    text: str


def strip_solutions(course: Course, tasks: list[Task]) -> dict[str, str]:
    """The files that change."""
    stubs: dict[str, dict[int, Stub]] = {}  # by file and position
    for task in tasks:
        for function in task.stubs:
            for overload in overloads_set(function, task, course):
                stub = stub_for(overload, task, course)
                stubs.setdefault(overload.file, {})[stub.start] = stub
    stripped = {}
    for file, its_stubs in stubs.items():
        text = course.text(file)
        for stub in sorted(its_stubs.values(), reverse=True):
            text = text[:stub.start] + stub.text + text[stub.end:]
        stripped[file] = text
    layout = course.layout
    headers = "\n".join(stripped.get(name, course.text(name)) for name in layout.headers)
    for file, text in stripped.items():
        stripped[file] = with_include(text)
        if file in layout.sources:
            stripped[file] = without_unused_helpers(stripped[file], headers)
    return stripped


def stub_for(overload: Overload, task: Task, course: Course) -> Stub:
    """The comment above a definition explains the solution, unless it is the contract."""
    found = overload.definition
    source = course.text(overload.file)
    start = found.comment_start
    if overload.file in course.layout.headers and is_its_own_contract(found, course):
        start = found.start
    label = found.name
    if len(overloads_of(found.name, course)) > 1:
        label += overload.parameters
    task_in_cpp = task.name if task.name.isdecimal() else f'"{task.name}"'
    indent = " " * indentation_at(source, found.start)
    body = f' {{\n{indent}    notWritten("{label}", {task_in_cpp});\n{indent}}}'
    return Stub(start, found.end, source[found.start:found.signature_end] + body)


def with_include(source: str) -> str:
    """After those that it has at its top, or else just before its code."""
    code = only_code(source)
    first_code = re.search(r"\S|$", without_directives(code))
    assert first_code
    position = comment_start(source, start_of_line(source, first_code.start()))
    includes = list(INCLUDE_LINE.finditer(code, 0, position))
    if not includes or CONDITION.search(code, includes[0].start(), position):
        return f"{source[:position]}{INCLUDE}\n{source[position:]}"
    position = includes[-1].end()
    return source[:position] + INCLUDE + source[position:]


def without_unused_helpers(source: str, headers: str) -> str:
    """Keeps what the headers name, and all that this leads to."""
    code = only_code(source)
    for helper in reversed(unreached(declarations_in(code), code, only_code(headers))):
        span = with_its_comments(source, helper)
        source = source[:span.start] + source[span.stop:]
    source = EMPTY_NAMESPACE.sub("", source)
    return re.sub(r"\n{3,}", "\n\n", source)


def is_called(function: str, texts: list[str]) -> bool:
    """True if its name stands anywhere but in its own definitions and declarations."""
    not_a_type = r"(?:return|else|[^\w\s*&>]|->|&&)"  # A declaration has one before the name.
    use = re.compile(rf"{not_a_type}\s*&?{re.escape(unqualified(function))}\b")
    for text in texts:
        own = [range(found.start, found.end) for found in definitions(text, function)]
        if use.search(blanked(only_code(text), own)):
            return True
    return False
