"""Finds the loops of a source by its text."""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple

from teaching.common.cpp_source import after_closing
from teaching.faults.clauses import HEAD, Clause, code_of
from teaching.memory.program import Place

LOOP = re.compile(r"\b(?:(for|while)\s*\(|do\b)")
ELSE = re.compile(r"\s*else\b")
TAIL_OF_A_DO = re.compile(r"\s*while\s*\(")


class Loop(NamedTuple):
    lines: range
    head: int  # the line of its condition
    condition: Clause | None  # A range-based loop has none.
    body: str  # with the step of a counting loop


def end_of(code: str, start: int) -> int:
    """The position after the statement that starts there, with all that it governs."""
    while code[start:start + 1].isspace():
        start += 1
    if code.startswith("{", start):
        return after_closing(code, start)
    head = HEAD.match(code, start)
    if head is None:
        return code.find(";", start) + 1 or len(code)
    end = end_of(code, after_closing(code, head.end() - 1))
    if head[1] == "if" and (otherwise := ELSE.match(code, end)):
        return end_of(code, otherwise.end())
    return end


@cache
def loops_in(file: str) -> list[Loop]:
    """The outer before the inner."""
    code = code_of(file)

    def line_at(position: int) -> int:
        return code.count("\n", 0, position) + 1

    loops = []
    tails = set()  # where the conditions of do-while loops start
    for start in LOOP.finditer(code):
        if start.end() in tails:
            continue
        if start[1]:
            opening = start.end()
            body_start = after_closing(code, opening - 1)
            end = body_end = end_of(code, body_start)
        elif tail := TAIL_OF_A_DO.match(code, end_of(code, start.end())):
            opening = tail.end()
            tails.add(opening)
            body_start, body_end = start.end(), tail.start()
            end = after_closing(code, opening - 1)
        else:
            continue
        parts = code[opening:after_closing(code, opening - 1) - 1].split(";")
        is_range_based = start[1] == "for" and len(parts) != 3
        condition = None if is_range_based else Clause(parts[len(parts) // 2], is_condition=True)
        body = ";".join([code[body_start:body_end], *parts[2:]])
        loops.append(Loop(range(line_at(start.start()), line_at(end - 1) + 1), line_at(opening),
                          condition, body))
    return loops


def loops_around(place: Place) -> list[Loop]:
    """The innermost first."""
    return [loop for loop in reversed(loops_in(place.file)) if place.line in loop.lines]
