"""The functions that headers define, and which of a student's is which of the solution's."""

from __future__ import annotations

import re
from typing import NamedTuple

from teaching.common.cpp_functions import Definition, functions_in
from teaching.common.cpp_parameters import Parameter, parameters_of
from teaching.common.cpp_source import after_closing, only_code
from teaching.grader.work import Work


class HeaderFunction(NamedTuple):
    file: str
    definition: Definition
    parameters: list[Parameter]
    signature: str  # It starts with the name, and tells overloads apart.
    head: str  # all before the parameters, without spaces

    @property
    def name(self) -> str:
        return self.definition.name


def functions_in_headers(headers: Work) -> list[HeaderFunction]:
    functions = []
    for file, text in headers.items():
        code = only_code(text)
        functions += [as_header_function(file, found, code) for found in functions_in(text)]
    return functions


def as_header_function(file: str, found: Definition, code: str) -> HeaderFunction:
    parameters = parameters_of(found, code)
    signature = f"{found.name}({', '.join(parameter.type for parameter in parameters)})"
    qualifiers = code[after_closing(code, found.parameters_start):found.signature_end]
    if re.match(r"\s*const\b", qualifiers):
        signature += " const"
    head = "".join(code[found.start:found.parameters_start].split())
    return HeaderFunction(file, found, parameters, signature, head)


def counterpart_of(right: HeaderFunction, solution: list[HeaderFunction],
                   work: list[HeaderFunction]) -> HeaderFunction | None:
    """A student may have changed a parameter's type, as from a reference to a copy."""
    for function in work:
        if function.signature == right.signature:
            return function
    signatures = {function.signature for function in solution}
    alike = []
    for function in work:
        is_alike = function.name == right.name and len(function.parameters) == len(right.parameters)
        if is_alike and function.signature not in signatures:
            alike.append(function)
    if len(alike) == 1:
        return alike[0]
    return None
