"""The outermost declarations of a C++ file, and which of them some code leads to."""

from __future__ import annotations

import re
from typing import NamedTuple

from teaching.common.cpp_source import (after_closing, comment_start, only_code, start_of_line,
                                        without_directives)

START = re.compile(r"[^\s};]")
NAMESPACE = re.compile(r"namespace\b[\w\s:]*\{")
PUNCTUATION = re.compile(r"[;({]")
GOES_ON = re.compile(r"\s*[;,{]")  # after the braces of a class, an array or an initialiser
NAMES_NOTHING = re.compile(r"\[\[.*?\]\]|template\s*<.*?>|using namespace.*|static_assert.*")
TYPE_NAME = re.compile(r"^\s*(?:struct|class|union|enum(?: class)?)\s+(\w+)")
OTHER_NAME = re.compile(r"(\w+)(?:::~?\w+)*\s*[(=[{;]")
TRAILING_COMMENT = re.compile(r"[ \t]*//.*")


class Declaration(NamedTuple):
    name: str  # for a member, that of its class; empty if it declares nothing
    start: int
    end: int

    def text_in(self, code: str) -> str:
        return code[self.start:self.end]


def declarations_in(code: str) -> list[Declaration]:
    """All that stands outside any braces but a namespace's."""
    code = without_directives(code)
    declarations = []
    end = 0
    while first := START.search(code, end):
        start = first.start()
        if namespace := NAMESPACE.match(code, start):
            end = namespace.end()
        else:
            end = end_of_declaration(code, start)
            declarations.append(Declaration(declared_name(code[start:end]), start, end))
    return declarations


def end_of_declaration(code: str, start: int) -> int:
    """After its semicolon, or after the body of a function."""
    position = start
    while mark := PUNCTUATION.search(code, position):
        if mark[0] == ";":
            return mark.end()
        position = after_closing(code, mark.start())
        if mark[0] == "{" and not GOES_ON.match(code, position):
            return position
    return len(code)


def declared_name(declaration: str) -> str:
    text = NAMES_NOTHING.sub("", declaration)
    if match := TYPE_NAME.search(text):
        return match[1]
    without_symbol = re.sub(r"(?<=operator).*", "(", text)
    if match := OTHER_NAME.search(without_symbol):
        return match[1]
    return ""


def unreached(declarations: list[Declaration], code: str, user: str) -> list[Declaration]:
    """Those in the code that `user`, which is more code, leads to neither directly nor in turn."""
    used = {"", *re.findall(r"\w+", user)}  # What declares nothing always stays.
    unused = list(declarations)
    while reached := [declaration for declaration in unused if declaration.name in used]:
        for declaration in reached:
            unused.remove(declaration)
            used.update(re.findall(r"\w+", declaration.text_in(code)))
    return unused


def with_its_comments(source: str, declaration: Declaration) -> range:
    """Those on the lines above it, and the one that ends its last line."""
    _, start, end = declaration
    line_start = start_of_line(source, start)
    if not only_code(source)[line_start:start].strip():
        start = comment_start(source, line_start)
    if comment := TRAILING_COMMENT.match(source, end):
        end = comment.end()
    return range(start, end)
