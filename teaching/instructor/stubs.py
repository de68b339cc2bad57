"""Takes the chosen tasks' solutions out of the model's source."""

from __future__ import annotations

import re
import sys

from teaching.grader.cpp import definitions, only_code
from teaching.grader.tasks import TASKS_FILE, Task

INCLUDE = '#include "teaching/grader/notWritten.hpp"\n'


def with_stubs(source: str, name: str, task: Task) -> str:
    """The comment above a function goes too, since it explains the solution."""
    overloads = definitions(source, name)
    for found in reversed(overloads):
        signature = source[found.start:found.signature_end]
        parameters = signature[signature.index("("):signature.rindex(")") + 1]
        label = name + " ".join(parameters.split()) if len(overloads) > 1 else name
        stub = f'{signature} {{\n    notWritten("{label}", {task.number});\n}}'
        source = source[:found.comment_start] + stub + source[found.end:]
    return source


def without_unused_helpers(source: str) -> str:
    """Drops each static function and constant that only a solution used."""
    code = only_code(source)
    for match in re.finditer(r"^static [^(\n]*?(\w+)\(|^constexpr [^=\n]*?(\w+) =.*\n", code, re.M):
        name = match[1] or match[2]
        start, end = match.span()
        if match[1]:
            found = definitions(source, name)[-1]
            start, end = found.comment_start, found.end
        if not re.search(rf"\b{name}\b", code[:start] + code[end:]):
            return without_unused_helpers(re.sub(r"\n{3,}", "\n\n", source[:start] + source[end:]))
    return source


def strip_solutions(sources: dict[str, str], tasks: list[Task]) -> dict[str, str]:
    stripped = dict(sources)
    for task in tasks:
        for name in task.functions + task.helpers:
            files = [file for file, source in stripped.items() if definitions(source, name)]
            if not files:
                sys.exit(f"{TASKS_FILE}, task [{task.number}]: {name} is not defined in "
                         f"{', '.join(sources)}. Name it as its definition does: LinkedList::add.")
            stripped[files[0]] = with_stubs(stripped[files[0]], name, task)
    for file, source in stripped.items():
        if source != sources[file]:
            end = list(re.finditer(r"^#include.*\n", source, re.M))[-1].end()
            stripped[file] = without_unused_helpers(source[:end] + INCLUDE + source[end:])
    return stripped


def is_still_called(helper: str, stripped: dict[str, str]) -> bool:
    """True if code that the handout supplies needs this private function."""
    call = rf"(?<![\w:.>]){re.escape(helper.split('::')[-1])}\("
    return any(re.search(call, only_code(source)) for source in stripped.values())
