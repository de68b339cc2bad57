"""The parameters of a C++ function's definition: their types, and where their names stand."""

from __future__ import annotations

import re
from typing import NamedTuple

from teaching.common.cpp_functions import Definition
from teaching.common.cpp_source import after_closing

TOKEN = re.compile(r"\w+|::|\.\.\.|\S")
NAME_OF_A_POINTER = re.compile(r"\(\s*[*&]\s*(\w*)\s*\)")  # to a function or an array
LAST_WORD = re.compile(r"(?<![\w:])(\w+)\s*(?:\[.*\]\s*)?$")
QUALIFIERS = {"const", "volatile", "typename", "struct", "class", "enum"}
BUILT_IN = {"bool", "char", "short", "int", "long", "signed", "unsigned", "float", "double"}


class Parameter(NamedTuple):
    type: str  # `const T&` and `T const &` give the same
    name: range  # It is empty where a name could stand, if there is none.


def parameters_of(function: Definition, code: str) -> list[Parameter]:
    parameters = []
    for part in declarations_of(function, code):
        name = name_within(part, code)
        tokens = TOKEN.findall(f"{code[part.start:name.start]} {code[name.stop:part.stop]}")
        if tokens not in ([], ["void"]):
            parameters.append(Parameter(" ".join(sorted(tokens)), name))
    return parameters


def declarations_of(function: Definition, code: str) -> list[range]:
    """Of its parameters, without their default values."""
    closing = after_closing(code, function.parameters_start) - 1
    parts = []
    start = function.parameters_start + 1
    default = closing
    depth = 0
    for position in range(start, closing):
        character = code[position]
        if character in "<([{":
            depth += 1
        elif character in ">)]}":
            depth = max(depth - 1, 0)
        elif character == "=" and depth == 0:
            default = min(default, position)
        elif character == "," and depth == 0:
            parts.append(range(start, min(default, position)))
            start = position + 1
            default = closing
    return [*parts, range(start, default)]


def name_within(part: range, code: str) -> range:
    if pointer := NAME_OF_A_POINTER.search(code, part.start, part.stop):
        return range(*pointer.span(1))
    last = LAST_WORD.search(code, part.start, part.stop)
    if last and last[1] not in QUALIFIERS | BUILT_IN:
        before = set(TOKEN.findall(code, part.start, last.start()))
        if before - QUALIFIERS:  # Or the word is the type.
            return range(*last.span(1))
    return range(part.stop, part.stop)
