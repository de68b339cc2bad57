"""The functions that headers define, and which of a student's is which of the solution's."""

from __future__ import annotations

import re
from typing import NamedTuple

from teaching.common.cpp_functions import ARGUMENTS, Definition, functions_in, scopes_of
from teaching.common.cpp_names import unqualified, without_templates
from teaching.common.cpp_parameters import Parameter, parameters_of
from teaching.common.cpp_source import after_closing, blanked, only_code
from teaching.grader.work import Work

TEMPLATE_HEAD = re.compile(rf"\btemplate\s*({ARGUMENTS})")


class HeaderFunction(NamedTuple):
    file: str
    definition: Definition
    parameters: list[Parameter]
    signature: str  # It starts with the name, and tells overloads apart.
    head: str  # all before the parameters, without spaces
    template_parameters: list[str]  # their names: those of its classes, and then its own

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
    parameters = parameters_of(found, without_arguments_of_its_class(found, code))
    types = template_parameters_at(found.start, code)
    types += template_parameters_in(code[found.start:found.parameters_start])
    signature = f"{found.name}({', '.join(key_of(each, types) for each in parameters)})"
    qualifiers = code[after_closing(code, found.parameters_start):found.signature_end]
    if re.match(r"\s*const\b", qualifiers):
        signature += " const"
    head = "".join(code[found.start:found.parameters_start].split())
    return HeaderFunction(file, found, parameters, signature, head, types)


def without_arguments_of_its_class(function: Definition, code: str) -> str:
    """Among its parameters, `Queue<T>` and `Queue` are the same. Positions stay as they are."""
    owner = unqualified(function.name.rpartition("::")[0])
    with_arguments = re.compile(rf"\b{re.escape(owner)}\s*({ARGUMENTS})")
    uses = with_arguments.finditer(code, function.parameters_start, function.signature_end)
    arguments = [range(*use.span(1)) for use in uses]
    if not owner or not arguments:
        return code
    return blanked(code, arguments)


def key_of(parameter: Parameter, template_parameters: list[str]) -> str:
    """Its type, whatever the template's parameters are called."""
    numbers = {name: f"${at}" for at, name in enumerate(template_parameters)}
    return " ".join(sorted(numbers.get(token, token) for token in parameter.type.split()))


def template_parameters_at(position: int, code: str) -> list[str]:
    """Of the classes around it."""
    names = []
    for scope in scopes_of(code):
        if scope.is_class and scope.holds(position):
            head_start = max(code.rfind(mark, 0, scope.opening) for mark in ";{}")
            names += template_parameters_in(code[head_start + 1:scope.opening])
    return names


def template_parameters_in(head: str) -> list[str]:
    names = []
    for listed in TEMPLATE_HEAD.findall(head):
        for parameter in without_templates(listed[1:-1]).split(","):
            names += re.findall(r"\w+", parameter.partition("=")[0])[-1:]
    return names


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
