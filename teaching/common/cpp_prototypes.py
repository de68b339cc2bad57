"""Finds where C++ source declares a function without defining it."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from teaching.common.cpp_functions import (HEAD, QUALIFIERS, full_name, functions_in, name_in,
                                           outside, scopes_of, start_of_declaration)
from teaching.common.cpp_scopes import Scope, scope_at
from teaching.common.cpp_source import after_closing, comment_start, only_code, without_directives

UP_TO_SEMICOLON = re.compile(rf"{QUALIFIERS}\s*;")
TRAILING_COMMENT = re.compile(r"[ \t]*(//.*|/\*.*\*/)|")


class Prototype(NamedTuple):
    """Its fields are as in a Definition."""

    name: str
    comment_start: int
    start: int
    parameters_start: int
    end: int  # after its semicolon, and any comment that follows on that line
    scope: Scope | None


@lru_cache(maxsize=64)
def prototypes_in(source: str) -> list[Prototype]:
    code = outside(functions_in(source), without_directives(only_code(source)))
    scopes = scopes_of(source)
    found = []
    for head in HEAD.finditer(code):
        rest = UP_TO_SEMICOLON.match(code, after_closing(code, head.end() - 1))
        if not rest:
            continue
        start = start_of_declaration(code, head.start())
        comment = TRAILING_COMMENT.match(source, rest.end())
        assert comment, "it may be empty"
        name = full_name(name_in(head), code[start:head.start()], head.start(), scopes)
        found.append(Prototype(name, comment_start(source, start), start, head.end() - 1,
                               comment.end(), scope_at(head.start(), scopes)))
    return found
