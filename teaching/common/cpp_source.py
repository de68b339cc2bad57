"""C++ source as text: its code, comments, brackets and lines. It may be broken C++."""

from __future__ import annotations

import codecs
import re
from functools import lru_cache

from teaching.common.errors import Refusal

NOT_CODE = re.compile(r"""//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""", re.S)
DIRECTIVE = re.compile(r"^[ \t]*#(?:.*\\\n)*.*", re.M)
PAIRS = {"(": re.compile(r"[()]"), "{": re.compile(r"[{}]")}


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


def without_directives(code: str) -> str:
    return DIRECTIVE.sub(lambda match: as_spaces(match[0]), code)


def blanked(text: str, parts: list[range]) -> str:
    """Every position and every line stays where it is."""
    characters = list(text)
    for part in parts:
        characters[part.start:part.stop] = as_spaces(text[part.start:part.stop])
    return "".join(characters)


def replaced(text: str, start: int, end: int, new: str = "") -> str:
    """Every line keeps its number."""
    line_breaks = "\n" * text.count("\n", start, end)
    return text[:start] + new + line_breaks + text[end:]


def is_comment(not_code: str) -> bool:
    return not_code.startswith("/")


def without_comments(source: str) -> str:
    """With spaces in their place, so that positions stay the same."""
    def replacement(match: re.Match[str]) -> str:
        if is_comment(match[0]):
            return as_spaces(match[0])
        return match[0]

    return NOT_CODE.sub(replacement, source)


@lru_cache(maxsize=64)
def closings_in(code: str, kind: str) -> dict[int, int]:
    """For each opening bracket of this kind that has a partner, the position after that."""
    closings = {}
    openings = []
    for bracket in PAIRS[kind].finditer(code):
        if bracket[0] == kind:
            openings.append(bracket.start())
        elif openings:
            closings[openings.pop()] = bracket.end()
    return closings


def after_closing(code: str, opening: int) -> int:
    """The position after the partner of the parenthesis or brace at `opening`."""
    return closings_in(code, code[opening]).get(opening, len(code))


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
