"""Takes the tasks' solutions out of the sources, and all that only they have used."""

from __future__ import annotations

import re

from teaching.common.cpp_names import unqualified
from teaching.common.cpp_source import definitions, only_code
from teaching.grader.tasks import Task
from teaching.release.declarations import blanked, declarations_in, unreached, with_its_comments

INCLUDE = '#include "teaching/grader/notWritten.hpp"\n'
EMPTY_NAMESPACE = re.compile(r"namespace\s*\{\s*\}.*")


def strip_solutions(sources: dict[str, str], headers: str, tasks: list[Task]) -> dict[str, str]:
    stripped = dict(sources)
    for task in tasks:
        for function in task.stubs:
            for file in files_defining(function, stripped, task):
                stripped[file] = with_stubs(stripped[file], function, task)
    for file, source in stripped.items():
        if source != sources[file]:
            stripped[file] = without_unused_helpers(with_include(source), headers)
    return stripped


def files_defining(function: str, sources: dict[str, str], task: Task) -> list[str]:
    files = [file for file, source in sources.items() if definitions(source, function)]
    if not files:
        key = "functions" if function in task.functions else "helpers"
        task.section.refuse(key, f"{function} is not defined in {', '.join(sources)}; name it as "
                                 "its definition does, such as LinkedList::add")
    return files


def with_stubs(source: str, function: str, task: Task) -> str:
    """The comment above a function goes too, since it explains the solution."""
    overloads = definitions(source, function)
    task_in_cpp = task.name if task.name.isdecimal() else f'"{task.name}"'
    for found in reversed(overloads):
        signature = source[found.start:found.signature_end]
        label = function
        if len(overloads) > 1:
            parameters = signature[signature.index("("):signature.rindex(")") + 1]
            label += " ".join(parameters.split())
        stub = f'{signature} {{\n    notWritten("{label}", {task_in_cpp});\n}}'
        source = source[:found.comment_start] + stub + source[found.end:]
    return source


def with_include(source: str) -> str:
    """After its others."""
    position = 0
    for include in re.finditer(r"^#include.*\n", source, re.M):
        position = include.end()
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
