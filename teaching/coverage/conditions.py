"""Finds the places where a C++ source itself chooses a way: its ifs, loops, ?:, && and ||."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache

from teaching.common.cpp_source import after_closing, as_spaces, line_of, only_code
from teaching.faults.clauses import HEAD

OPERATOR = re.compile(r"\?|&&|\|\||\b(and|or)\b")
STATEMENT = re.compile(r"[^;{}\s][^;{}]*")
BLOCK = re.compile(r"\s*\{[ \t]*\n")
ONE_STATEMENT = re.compile(r"[ \t]*\n[^;{}]+;[ \t]*\n")


class Form(Enum):
    IF = "if"
    WHILE = "while"
    FOR = "for"
    SWITCH = "switch"
    EXPRESSION = "expression"  # any other statement that has a ?:, an && or an ||


@dataclass
class Condition:
    form: Form
    start: int  # positions in the source
    end: int
    lines: range
    has_parts: bool  # as `a && b` has
    body: range = range(0)  # lines that run only if it is true; none, where that is not certain


@lru_cache(maxsize=64)
def conditions_in(source: str) -> list[Condition]:
    code = only_code(source)
    without_heads = code
    conditions = []
    for head in HEAD.finditer(code):
        start = head.start()
        end = after_closing(code, head.end() - 1)
        has_parts = bool(OPERATOR.search(code, start, end))
        conditions.append(Condition(Form(head[1]), start, end, lines_of(code, start, end),
                                    has_parts, body_after(code, end)))
        empty_statement = as_spaces(code[start:end - 1]) + ";"
        without_heads = without_heads[:start] + empty_statement + without_heads[end:]
    for statement in STATEMENT.finditer(without_heads):
        if OPERATOR.search(statement[0]):
            start, end = statement.span()
            conditions.append(Condition(Form.EXPRESSION, start, end, lines_of(code, start, end),
                                        has_parts=True))
    return conditions


def conditions_on(source: str, number: int) -> list[Condition]:
    return [condition for condition in conditions_in(source) if number in condition.lines]


def lines_of(code: str, start: int, end: int) -> range:
    return range(line_of(code, start), line_of(code, end) + 1)


def body_after(code: str, head_end: int) -> range:
    """Only lines that the body has to itself, so not that of its closing brace."""
    if re.search(r"\bgoto\b", code):  # It may lead into a body.
        return range(0)
    first = line_of(code, head_end) + 1
    if block := BLOCK.match(code, head_end):
        closing = after_closing(code, code.index("{", block.start()))
        return range(first, line_of(code, closing))
    if statement := ONE_STATEMENT.match(code, head_end):
        return range(first, line_of(code, statement.end()))
    return range(0)
