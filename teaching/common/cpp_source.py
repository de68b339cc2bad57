"""Finds functions and tests in C++ source by name. It also has to cope with broken C++."""

from __future__ import annotations

import codecs
import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from teaching.common.errors import Refusal

NOT_CODE = re.compile(r"""//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""", re.S)
# A function's return type, its name and the parenthesis after that.
HEAD = re.compile(r"^(?:[\w:<>,*& \t]{0,200}?[ \t*&])??((?:\w+::)*(?:operator\W+?|~?\w+))\s*\(",
                  re.M)
# After its parameters: the rest of its signature, any initialisers, and the opening brace.
UP_TO_BODY = re.compile(r"((?:\s*(?:const|noexcept|-> *[\w:<>*& ]+))*)\s*(:[^;]*?[)}])?\s*\{")
TEST_HEAD = re.compile(r"^[ \t]*(?:TYPED_)?TEST(?:_\w)?\s*\(\s*(\w+)\s*,\s*(\w+)", re.M)
PAIRS = {"(": re.compile(r"[()]"), "{": re.compile(r"[{}]")}
KEYWORDS = "if for while switch catch return else do".split()


class Braces(Enum):
    MATCHED = auto()
    NEVER_CLOSED = auto()
    CLOSED_TOO_OFTEN = auto()


@dataclass
class Definition:
    """Positions in the source."""

    name: str
    comment_start: int  # of the comment lines directly above; the same as start if there are none
    start: int
    signature_end: int  # before a constructor's initialisers
    body_start: int  # the opening brace
    end: int  # after the closing brace
    braces: Braces = Braces.MATCHED


# ---- Text ----

def source_text(name: str, content: bytes, largest: int) -> str:
    """A character stands for a byte, so any encoding gets through."""
    if len(content) > largest:
        raise Refusal(f"{name} is over {largest >> 20} MB. Take out of it what is not source code.")
    if b"\0" in content:
        raise Refusal(f"{name} is saved as UTF-16, or is not text, and the compiler cannot read "
                      "it. Save it as UTF-8.")
    return content.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n").decode("latin-1")


def as_spaces(text: str) -> str:
    """Every position and every line stays where it is."""
    return re.sub(r"[^\n]", " ", text)


def only_code(source: str) -> str:
    """The source with spaces for its comments and literals, so that positions stay the same."""
    return NOT_CODE.sub(lambda match: as_spaces(match[0]), source)


def is_comment(not_code: str) -> bool:
    return not_code.startswith("/")


def without_comments(source: str) -> str:
    """With spaces in their place, so that positions stay the same."""
    def replacement(match: re.Match[str]) -> str:
        if is_comment(match[0]):
            return as_spaces(match[0])
        return match[0]

    return NOT_CODE.sub(replacement, source)


def after_closing(code: str, opening: int) -> int:
    """The position after the partner of the parenthesis or brace at `opening`."""
    depth = 0
    for bracket in PAIRS[code[opening]].finditer(code, opening):
        if bracket[0] == code[opening]:
            depth += 1
        else:
            depth -= 1
        if depth == 0:
            return bracket.end()
    return len(code)


def open_braces_in(code: str) -> int:
    """Below 0 if more are closed than opened."""
    return code.count("{") - code.count("}")


def line_of(source: str, position: int) -> int:
    return source.count("\n", 0, position) + 1


def start_of_line(source: str, position: int) -> int:
    return source.rfind("\n", 0, position) + 1


@lru_cache(maxsize=64)
def comments_in(source: str) -> dict[int, int]:
    """Where each comment that has its lines to itself starts, by where the next line does."""
    found = {}
    for match in NOT_CODE.finditer(source):
        start = start_of_line(source, match.start())
        next_line = source.find("\n", match.end()) + 1
        if is_comment(match[0]) and source[start:next_line].strip() == match[0].strip():
            found[next_line] = start
    return found


def comment_start(source: str, line_start: int) -> int:
    """Of the comment lines directly above this line."""
    comments = comments_in(source)
    while line_start in comments:
        line_start = comments[line_start]
    return line_start


# ---- Functions ----

@lru_cache(maxsize=64)
def functions_in(source: str) -> list[Definition]:
    """Those that start a line. Where the braces do not match, each ends before the next starts."""
    code = only_code(source)
    left_open = open_braces_in(code)
    found: list[Definition] = []
    for head in HEAD.finditer(code):
        name = head[1]
        rest = UP_TO_BODY.match(code, after_closing(code, head.end() - 1))
        if not rest or name in KEYWORDS:
            continue
        is_nested = bool(found) and head.start() < found[-1].end
        looks_outermost = "::" in name or head[0][0] not in " \t"
        if is_nested and not (left_open > 0 and looks_outermost):
            continue
        body_start = rest.end() - 1
        found.append(Definition(name, comment_start(source, head.start()), head.start(),
                                rest.end(1), body_start, after_closing(code, body_start)))
    note_unmatched_braces(found, code)
    return found


def note_unmatched_braces(functions: list[Definition], code: str) -> None:
    """A function that has them ends at the last closing brace before the next function."""
    open_in_file = open_braces_in(code)
    limits = [function.start for function in functions[1:]] + [len(code)]
    for function, limit in zip(functions, limits):
        open_here = open_braces_in(code[function.body_start:limit])
        if open_in_file > 0 and open_here > 0 and function.end >= limit:
            function.braces = Braces.NEVER_CLOSED
        elif open_in_file < 0 and open_here < 0:
            function.braces = Braces.CLOSED_TOO_OFTEN
        else:
            continue
        last_brace = code.rfind("}", function.body_start, limit)
        function.end = max(last_brace, function.body_start) + 1


def definitions(source: str, name: str) -> list[Definition]:
    """Every overload of a function such as `LinkedList::add`."""
    return [function for function in functions_in(source) if function.name == name]


def function_on_line(source: str, number: int) -> Definition | None:
    for function in functions_in(source):
        if line_of(source, function.start) <= number <= line_of(source, function.end):
            return function
    return None


def stubs_in(source: str) -> list[str]:
    """The names of the functions that still call notWritten."""
    code = only_code(source)
    names = []
    for function in functions_in(source):
        if "notWritten" in code[function.body_start:function.end]:
            names.append(function.name)
    return names


def variables_in(header: str) -> set[str]:
    """Its statements outside any function that declare none: the data members, above all."""
    code = only_code(header)
    for function in reversed(functions_in(header)):
        code = code[:function.start] + code[function.end:]
    code = re.sub(r"(?m)^\s*#.*|\b(public|protected|private)\s*:", "", code)
    statements = re.findall(r"[^;{}]*;", code)
    return {"".join(each.split()) for each in statements if "(" not in each} - {";"}


# ---- Tests ----

def tests_in(source: str) -> set[str]:
    """As `Suite.Name`."""
    return {f"{suite}.{name}" for suite, name in TEST_HEAD.findall(only_code(source))}


def test_in(source: str, test: str) -> Definition | None:
    """A test with parameters has a name such as `Prefix/Suite.Name/0`."""
    suite, _, name = test.partition(".")
    suite = suite.rpartition("/")[2]
    name = name.partition("/")[0]
    code = only_code(source)
    head = re.search(rf"^[ \t]*\w*TEST\w*\s*\(\s*{re.escape(suite)}\s*,"
                     rf"\s*{re.escape(name)}\s*\)\s*\{{", code, re.M)
    if not head:
        return None
    body_start = head.end() - 1
    return Definition(test, comment_start(source, head.start()), head.start(), body_start,
                      body_start, after_closing(code, body_start))


def test_lines(source: str, test: str) -> dict[int, str]:
    """Its body, by line number. Empty if it is not in this source."""
    found = test_in(source, test)
    if not found:
        return {}
    lines = source[found.body_start + 1:found.end - 1].split("\n")
    numbered = enumerate(lines, line_of(source, found.body_start))
    return {number: text for number, text in numbered if text.strip()}
