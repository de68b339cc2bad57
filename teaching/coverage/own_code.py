"""Tells a student's code from what the handout has supplied, and from its stubs.

A piece of code is known by its key, which outlasts a change of spacing or of comments. The key of
a function is its name and parameters, and that of a line outside any function is its text.
"""

from __future__ import annotations

from typing import Collection

from teaching.common.cpp_functions import Definition, functions_in, is_stub
from teaching.common.cpp_source import line_of, only_code


def key_of(code: str) -> str:
    return "".join(code.split())


def signature_of(function: Definition, code: str) -> str:
    """Without the return type."""
    return function.name + code[function.parameters_start:function.signature_end]


def lines_of_function(function: Definition, source: str) -> range:
    return range(line_of(source, function.start), line_of(source, function.end) + 1)


def keys_by_line(source: str) -> dict[int, str]:
    """The lines of a stub have none."""
    code = only_code(source)
    keys = dict(enumerate(map(key_of, code.split("\n")), 1))
    for function in functions_in(source):
        key = key_of(signature_of(function, code))
        if is_stub(function, code):
            key = ""
        for number in lines_of_function(function, source):
            keys[number] = key
    return {number: key for number, key in keys.items() if key}


def supplied_keys(source: str, to_be_tested: Collection[str]) -> list[str]:
    """Of a handout's source. A function that a task asks tests for counts as the student's."""
    keys = keys_by_line(source)
    for function in functions_in(source):
        if function.name in to_be_tested:
            for number in lines_of_function(function, source):
                keys.pop(number, None)
    return sorted(set(keys.values()))


def own_lines(source: str, supplied: Collection[str]) -> set[int]:
    return {number for number, key in keys_by_line(source).items() if key not in supplied}
