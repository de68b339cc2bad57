"""Takes the tasks' solutions out of the sources, and all that only they have used."""

from __future__ import annotations

import re
from typing import Iterator, NamedTuple

from teaching.common.cpp_source import after_closing, comment_start, definitions, only_code
from teaching.grader.tasks import Task

INCLUDE = '#include "teaching/grader/notWritten.hpp"\n'
NAMESPACE = re.compile(r"namespace\b[\w\s:]*\{")


class Declaration(NamedTuple):
    name: str  # for a member, that of its class; empty if it declares nothing
    start: int
    end: int


def with_stubs(source: str, name: str, task: Task) -> str:
    """The comment above a function goes too, since it explains the solution."""
    overloads = definitions(source, name)
    number = task.name if task.name.isdecimal() else f'"{task.name}"'
    for found in reversed(overloads):
        signature = source[found.start:found.signature_end]
        parameters = signature[signature.index("("):signature.rindex(")") + 1]
        label = name + " ".join(parameters.split()) if len(overloads) > 1 else name
        stub = f'{signature} {{\n    notWritten("{label}", {number});\n}}'
        source = source[:found.comment_start] + stub + source[found.end:]
    return source


def declared_name(head: str) -> str:
    head = re.sub(r"\[\[.*?\]\]|template\s*<.*?>|using namespace.*|static_assert.*", "", head)
    match = (re.search(r"^\s*(?:struct|class|union|enum(?: class)?)\s+(\w+)", head)
             or re.search(r"(\w+)(?:::~?\w+)*\s*[(=[{;]", re.sub(r"(?<=operator).*", "(", head)))
    return match[1] if match else ""


def declarations_in(code: str) -> Iterator[Declaration]:
    """All that stands outside any braces but a namespace's."""
    code = re.sub(r"(?m)^[ \t]*#.*", lambda line: " " * len(line[0]), code)
    at = 0
    while first := re.compile(r"[^\s};]").search(code, at):
        if namespace := NAMESPACE.match(code, first.start()):
            at = namespace.end()
            continue
        at = first.start()
        while (mark := re.compile(r"[;({]|$").search(code, at)) and mark[0] in ("(", "{"):
            at = after_closing(code, mark.start())
            if mark[0] == "{" and not re.compile(r"\s*[;,{]").match(code, at):
                break
        else:
            at = mark.end() if mark else len(code)
        yield Declaration(declared_name(code[first.start():at]), first.start(), at)


def unreached(declarations: list[Declaration], code: str, user: str) -> list[Declaration]:
    """Those in the code that `user`, which is more code, leads to neither directly nor in turn."""
    unused, used = declarations, {"", *re.findall(r"\w+", user)}
    while needed := [each for each in unused if each.name in used]:
        unused = [each for each in unused if each not in needed]
        used.update(word for it in needed for word in re.findall(r"\w+", code[it.start:it.end]))
    return unused


def with_its_comments(source: str, declaration: Declaration) -> range:
    """Those on the lines above it, and the one that ends its last line."""
    start, end = declaration.start, declaration.end
    line_start = source.rfind("\n", 0, start) + 1
    if not only_code(source)[line_start:start].strip():
        start = comment_start(source, line_start)
    if comment := re.compile(r"[ \t]*//.*").match(source, end):
        end = comment.end()
    return range(start, end)


def without_unused_helpers(source: str, headers: str) -> str:
    """Keeps what the headers name, and all that this leads to."""
    code = only_code(source)
    for each in reversed(unreached(list(declarations_in(code)), code, only_code(headers))):
        span = with_its_comments(source, each)
        source = source[:span.start] + source[span.stop:]
    return re.sub(r"\n{3,}", "\n\n", re.sub(r"namespace\s*\{\s*\}.*", "", source))


def strip_solutions(sources: dict[str, str], headers: str, tasks: list[Task]) -> dict[str, str]:
    stripped = dict(sources)
    for task in tasks:
        for name in task.stubs:
            files = [file for file, source in stripped.items() if definitions(source, name)]
            if not files:
                task.section.refuse(
                    "functions" if name in task.functions else "helpers",
                    f"{name} is not defined in {', '.join(sources)}; name it as its definition "
                    "does, such as LinkedList::add")
            stripped.update({file: with_stubs(stripped[file], name, task) for file in files})
    for file, source in stripped.items():
        if source != sources[file]:
            end = max((each.end() for each in re.finditer(r"^#include.*\n", source, re.M)),
                      default=0)
            stripped[file] = without_unused_helpers(source[:end] + INCLUDE + source[end:], headers)
    return stripped


def is_called(function: str, texts: list[str]) -> bool:
    """True if its name stands anywhere but in its own definitions and declarations."""
    name = re.escape(function.split("::")[-1])
    for text in texts:
        code = only_code(text)
        for found in definitions(text, function):
            code = code[:found.start] + " " * (found.end - found.start) + code[found.end:]
        if re.search(rf"(?:return|else|[^\w\s*&>]|->|&&)\s*&?{name}\b", code):
            return True
    return False
