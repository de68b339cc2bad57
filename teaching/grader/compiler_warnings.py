"""Picks those of the compiler's warnings that may explain a failure."""

from __future__ import annotations

import re

from teaching.common.cpp_functions import function_on_line
from teaching.grader.results import CompilerWarning, Line
from teaching.grader.work import Work

WARNING = re.compile(r"^(?:\./)?([^:\n]+):(\d+):\d+: warning: (.*) \[-W(return-type|parentheses|"
                     r"shadow|(?:maybe-|sometimes-)?uninitialized)\]", re.M)
CONSTRUCTOR = re.compile(r"\b(\w+)::\1$")


def warnings_in(messages: str, work: Work) -> list[CompilerWarning]:
    warnings = []
    for file, number, text, option in dict.fromkeys(WARNING.findall(messages)):
        function = function_on_line(work.get(file, ""), int(number))
        if not function or function.name == "main":
            continue
        if option == "shadow" and not hides_a_member(text, function.name):
            continue
        line = Line(file, int(number), function.name)
        warnings.append(CompilerWarning(text, line, is_missing_return=option == "return-type"))
    return warnings


def hides_a_member(warning: str, function: str) -> bool:
    if CONSTRUCTOR.search(function):  # Its parameter may well have a member's name.
        return False
    return "member" in warning or "field" in warning
