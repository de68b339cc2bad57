"""Finds the functions that C++ source defines. It also has to cope with broken C++."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from teaching.common.cpp_names import bare_name
from teaching.common.cpp_scopes import Scope, joined, scope_at, scopes_in
from teaching.common.cpp_source import (after_closing, blanked, comment_start, line_of, only_code,
                                        open_braces_in, start_of_line, without_directives)

PLAIN = r"[^<>;{}()]"
ARGUMENTS = rf"<(?:{PLAIN}|<(?:{PLAIN}|<{PLAIN}*>)*>){{0,200}}>"  # of a template
OPERATOR = r"operator\s*(?:\(\s*\)|[^\w\s(;{}]{1,3}|\s[\w:<>*& \[\]]{1,80}?)"
# A function's name, as in `Tree<T>::insert`, and the parenthesis after that.
HEAD = re.compile(rf"(?<![\w~])(?P<owner>(?:\w+(?:{ARGUMENTS})?::\s*){{0,9}})"
                  rf"(?P<name>{OPERATOR}|~?\w+)(?:{ARGUMENTS})?\s*\(")
# After its parameters: the rest of its signature, any initialisers, and the opening brace.
QUALIFIERS = (r"(?:\s*(?:const|override|final|&|noexcept(?:\s*\([^;{}]*?\))?))*"
              r"(?:\s*->[^;{}=]*?)?")
UP_TO_BODY = re.compile(rf"({QUALIFIERS})\s*((?<!:):(?!:)[^;]*?[)}}])?\s*\{{")
END_OF_EARLIER_CODE = re.compile(r".*(?:[;{}]|\b(?:public|protected|private)\s*:)\s*")
# Above the line with the name, it still belongs to the function.
LINE_OF_A_HEAD = re.compile(r"\s*template\s*<[^;{}]*|\s*[\w[](?:[\w<>,*&[\] \t]|::)*")
KEYWORDS = "if for while switch catch return else do constexpr".split()


class Braces(Enum):
    MATCHED = auto()
    NEVER_CLOSED = auto()
    CLOSED_TOO_OFTEN = auto()


@dataclass
class Definition:
    """Positions in the source."""

    name: str  # with its namespaces and classes, but no template's arguments: `ds::Tree::insert`
    comment_start: int  # of the comment lines directly above; the same as start if there are none
    start: int
    parameters_start: int  # the opening parenthesis
    signature_end: int  # before a constructor's initialisers
    body_start: int  # the opening brace
    end: int  # after the closing brace
    braces: Braces = Braces.MATCHED
    scope: Scope | None = None  # the class or namespace that it stands in


@lru_cache(maxsize=64)
def functions_in(source: str) -> list[Definition]:
    """Where the braces do not match, each ends before the next starts."""
    code = without_directives(only_code(source))
    is_left_open = open_braces_in(code) > 0
    found: list[Definition] = []
    for head in HEAD.finditer(code):
        is_nested = bool(found) and head.start() < found[-1].end
        if is_nested and not (is_left_open and looks_outermost(head, found[-1], code)):
            continue
        if function := definition_at(head, source, code):
            found.append(function)
    if found and open_braces_in(code) != 0:
        note_unmatched_braces(found, code)
    scopes = scopes_in(outside(found, code))
    for function in found:
        function.scope = scope_at(function.parameters_start, scopes)
        function.name = full_name(function.name, code[function.start:function.parameters_start],
                                  function.parameters_start, scopes)
    return found


def name_in(head: re.Match[str]) -> str:
    """As the compiler spells it."""
    owner = "".join(head["owner"].split())
    name = re.sub(r"\s+(?=\W)", "", " ".join(head["name"].split()))
    return bare_name(f"{owner}{name}()")


def definition_at(head: re.Match[str], source: str, code: str) -> Definition | None:
    if head["name"] in KEYWORDS:
        return None
    opening = head.end() - 1
    rest = UP_TO_BODY.match(code, after_closing(code, opening))
    if not rest:
        return None
    start = start_of_declaration(code, head.start())
    body_start = rest.end() - 1
    return Definition(name_in(head), comment_start(source, start), start, opening, rest.end(1),
                      body_start, after_closing(code, body_start))


def start_of_declaration(code: str, name_start: int) -> int:
    """With its indentation, and its return type and `template` even on the lines above."""
    start = start_of_line(code, name_start)
    if earlier := END_OF_EARLIER_CODE.match(code, max(start, name_start - 300), name_start):
        return earlier.end()
    while start > 0:
        above = start_of_line(code, start - 1)
        if not LINE_OF_A_HEAD.fullmatch(code, above, start - 1):
            break
        start = above
    return start


def outside(functions: list[Definition], code: str) -> str:
    return blanked(code, [range(function.start, function.end) for function in functions])


@lru_cache(maxsize=64)
def scopes_of(source: str) -> list[Scope]:
    return scopes_in(outside(functions_in(source), without_directives(only_code(source))))


def full_name(name: str, specifiers: str, position: int, scopes: list[Scope]) -> str:
    scope = scope_at(position, scopes)
    is_friend = re.search(r"\bfriend\b", specifiers)
    while is_friend and scope and scope.is_class:  # It is no member.
        scope = scope_at(scope.opening, scopes)
    if not scope:
        return name
    return joined(scope.name, name)


# ---- Braces that do not match ----

def indentation_at(code: str, position: int) -> int:
    """Of the line."""
    start = start_of_line(code, position)
    line = code[start:start + 200].partition("\n")[0]
    return len(line) - len(line.lstrip())


def looks_outermost(head: re.Match[str], around: Definition, code: str) -> bool:
    if head.start() < around.body_start:
        return False
    if head["owner"]:
        return True
    return indentation_at(code, head.start()) <= indentation_at(code, around.start)


def limit_of(function: Definition, next_start: int, code: str) -> int:
    """How far it can reach, by its indentation: not as far as the end of its class or namespace."""
    depth = indentation_at(code, function.start)
    has_closed = False
    is_indented = False
    for line in re.compile(r"\n([ \t]*)(\S)").finditer(code, function.body_start, next_start):
        if len(line[1]) > depth:
            is_indented = True
            has_closed = False
        elif is_indented and (len(line[1]) < depth or has_closed):
            return line.start()
        elif line[2] == "}":
            has_closed = True
    return next_start


def note_unmatched_braces(functions: list[Definition], code: str) -> None:
    """A function that has them ends at the last closing brace within its reach."""
    open_in_file = open_braces_in(code)
    next_starts = [function.start for function in functions[1:]] + [len(code)]
    open_around = open_braces_in(code[:functions[0].start])
    for function, next_start in zip(functions, next_starts):
        limit = next_start
        if open_around > 0:
            limit = limit_of(function, next_start, code)
        function.braces = braces_of(function, limit, open_in_file, code)
        if function.braces is not Braces.MATCHED:
            last_brace = code.rfind("}", function.body_start, limit)
            function.end = max(last_brace, function.body_start) + 1
        open_around += open_braces_in(code[function.end:next_start])


def braces_of(function: Definition, limit: int, open_in_file: int, code: str) -> Braces:
    open_here = open_braces_in(code[function.body_start:limit])
    if open_in_file > 0 and open_here > 0 and function.end >= limit:
        return Braces.NEVER_CLOSED
    if open_in_file < 0 and open_here < 0 and not ends_its_line(function, code):
        return Braces.CLOSED_TOO_OFTEN
    return Braces.MATCHED


def ends_its_line(function: Definition, code: str) -> bool:
    """True if it is all on one line, and no further brace stands there."""
    line = code[function.body_start:function.end + 200].partition("\n")[0]
    return function.end <= function.body_start + len(line) and open_braces_in(line) == 0


# ---- Looking functions up ----

def definitions(source: str, name: str) -> list[Definition]:
    """Every overload of a function such as `LinkedList::add`."""
    return [function for function in functions_in(source) if function.name == name]


def function_on_line(source: str, number: int) -> Definition | None:
    for function in functions_in(source):
        if line_of(source, function.start) <= number <= line_of(source, function.end):
            return function
    return None


def is_stub(function: Definition, code: str) -> bool:
    return bool(re.search(r"\bnotWritten\b", code[function.body_start:function.end]))


def stubs_in(source: str) -> list[str]:
    """The names of the functions that still call notWritten."""
    code = only_code(source)
    return [function.name for function in functions_in(source) if is_stub(function, code)]


def variables_in(header: str) -> set[str]:
    """Its statements outside any function that declare none: the data members, above all."""
    code = outside(functions_in(header), without_directives(only_code(header)))
    code = re.sub(r"\b(public|protected|private)\s*:", "", code)
    statements = re.findall(r"[^;{}]*;", code)
    return {"".join(each.split()) for each in statements if "(" not in each} - {";"}
