"""Finds functions and tests in C++ source by name. It also has to cope with broken C++."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache

NOT_CODE = re.compile(r"""//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""", re.S)
HEAD = re.compile(r"^(?:[\w:<>,*& \t]{0,200}?[ \t*&])??((?:\w+::)*(?:operator\W+?|~?\w+))\s*\(",
                  re.M)
UP_TO_BODY = re.compile(r"((?:\s*(?:const|noexcept|-> *[\w:<>*& ]+))*)\s*(:[^;]*?[)}])?\s*\{")
KEYWORDS = "if for while switch catch return else do".split()


@dataclass
class Definition:
    """Positions in the source."""

    name: str
    comment_start: int  # of the comment lines directly above; the same as start if there are none
    start: int
    signature_end: int  # before a constructor's initialisers
    body_start: int  # the opening brace
    end: int  # after the closing brace
    odd_brace: str = ""  # the one that it has too many of


def only_code(source: str) -> str:
    """The source with spaces for its comments and literals, so that positions stay the same."""
    return NOT_CODE.sub(lambda match: re.sub(r"[^\n]", " ", match[0]), source)


def without_comments(source: str) -> str:
    """With spaces in their place, so that positions stay the same."""
    return NOT_CODE.sub(lambda match: only_code(match[0]) if match[0][0] == "/" else match[0],
                        source)


def after_closing(code: str, opening: int) -> int:
    depth = 0
    for bracket in re.compile(r"[()]" if code[opening] == "(" else r"[{}]").finditer(code, opening):
        depth += 1 if bracket[0] == code[opening] else -1
        if depth == 0:
            return bracket.end()
    return len(code)


def line_of(source: str, position: int) -> int:
    return source.count("\n", 0, position) + 1


@lru_cache(maxsize=64)
def comments_in(source: str) -> dict[int, int]:
    """Where each comment that has its lines to itself starts, by where the next line does."""
    found = {}
    for match in NOT_CODE.finditer(source):
        start, end = source.rfind("\n", 0, match.start()) + 1, source.find("\n", match.end()) + 1
        if match[0][0] == "/" and source[start:end].strip() == match[0].strip():
            found[end] = start
    return found


def comment_start(source: str, line_start: int) -> int:
    while line_start in comments_in(source):
        line_start = comments_in(source)[line_start]
    return line_start


def surplus_of_open_braces(code: str) -> int:
    return code.count("{") - code.count("}")


@lru_cache(maxsize=64)
def functions_in(source: str) -> list[Definition]:
    """Those that start a line. Where the braces do not match, each ends before the next starts."""
    code = only_code(source)
    found: list[Definition] = []
    for head in HEAD.finditer(code):
        rest = UP_TO_BODY.match(code, after_closing(code, head.end() - 1))
        is_nested = found and head.start() < found[-1].end and not (
            surplus_of_open_braces(code) > 0 and ("::" in head[1] or head[0][0] not in " \t"))
        if rest and head[1] not in KEYWORDS and not is_nested:
            found.append(Definition(head[1], comment_start(source, head.start()), head.start(),
                                    rest.end(1), rest.end() - 1,
                                    after_closing(code, rest.end() - 1)))
    surplus = surplus_of_open_braces(code)
    for each, limit in zip(found, [*(other.start for other in found[1:]), len(code)]):
        own = surplus_of_open_braces(code[each.body_start:limit])
        if own * surplus > 0 and (own < 0 or each.end >= limit):
            each.odd_brace = "{" if own > 0 else "}"
            each.end = max(code.rfind("}", each.body_start, limit), each.body_start) + 1
    return found


def definitions(source: str, name: str) -> list[Definition]:
    """Every overload of a function such as `LinkedList::add`."""
    return [each for each in functions_in(source) if each.name == name]


def stubs_in(source: str) -> list[str]:
    """The names of the functions that still call notWritten."""
    code = only_code(source)
    return [each.name for each in functions_in(source)
            if "notWritten" in code[each.body_start:each.end]]


def tests_in(source: str) -> set[str]:
    """As `Suite.Name`."""
    found = re.findall(r"(?m)^[ \t]*(?:TYPED_)?TEST(?:_\w)?\s*\(\s*(\w+)\s*,\s*(\w+)",
                       only_code(source))
    return {f"{suite}.{name}" for suite, name in found}


def variables_in(header: str) -> set[str]:
    """Its statements outside any function that declare none: the data members, above all."""
    code = only_code(header)
    for each in reversed(functions_in(header)):
        code = code[:each.start] + code[each.end:]
    code = re.sub(r"(?m)^\s*#.*|\b(public|protected|private)\s*:", "", code)
    statements = re.findall(r"[^;{}]*;", code)
    return {"".join(each.split()) for each in statements if "(" not in each} - {";"}


def test_in(source: str, test: str) -> Definition | None:
    """A test with parameters has a name such as `Prefix/Suite.Name/0`."""
    suite, _, name = test.partition(".")
    code = only_code(source)
    match = re.search(rf"^[ \t]*\w*TEST\w*\s*\(\s*{re.escape(suite.split('/')[-1])}\s*,"
                      rf"\s*{re.escape(name.split('/')[0])}\s*\)\s*\{{", code, re.M)
    if not match:
        return None
    start, body = match.start(), match.end() - 1
    return Definition(test, comment_start(source, start), start, body, body,
                      after_closing(code, body))


def test_lines(source: str, test: str) -> dict[int, str]:
    """Its body, by line number. Empty if it is not in this source."""
    found = test_in(source, test)
    if not found:
        return {}
    lines = source[found.body_start + 1:found.end - 1].split("\n")
    return {number: text for number, text in enumerate(lines, line_of(source, found.body_start))
            if text.strip()}
