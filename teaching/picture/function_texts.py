"""The text of each function in a file, and the little that a picture needs to know from it."""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple

from teaching.common.cpp_functions import functions_in
from teaching.common.cpp_source import after_closing, line_of
from teaching.memory.program import Place
from teaching.memory.source_lines import code_lines
from teaching.picture.formulas import Formula, Path, formula_of

INTEGER_TYPE = r"\b(?:int|long|short|unsigned|char|auto|size_type|\w+_t)\b"
ASSIGNMENT = re.compile(r"(?<![\w.>])(\w+)\s*=(?!=)([^;,=]*)(?=[;,])")
BRACKETED = re.compile(r"\[[^][]*\]|<[^<>]*>")


class CallText(NamedTuple):
    line: int
    arguments: dict[str, str]  # by the parameters' names


class FunctionText(NamedTuple):
    file: str
    name: str  # without its class
    lines: range
    code: str

    def declares_integer(self, name: str) -> bool:
        return bool(re.search(rf"{INTEGER_TYPE}(?:[^;(){{}}]*,)?[\s&]*\b{name}\b", self.code))

    def assigned_formulas(self) -> list[tuple[Path, Formula]]:
        """Each with the variable that gets it."""
        assigned: list[tuple[Path, Formula]] = []
        for name, value in ASSIGNMENT.findall(self.code):
            if formula := formula_of(value, self.file):
                assigned.append(((name,), formula))
        return assigned

    def first_value_of(self, variable: str) -> str:
        """The code that a local starts with. Anything else stands for itself."""
        values = [value for name, value in ASSIGNMENT.findall(self.code) if name == variable]
        if values and self.declares_integer(variable):
            return str(values[0])
        return variable

    def parameters(self) -> list[str]:
        opening = self.code.index("(")
        declarations = BRACKETED.sub("", inside(self.code, opening)).split(",")
        return [re.split(r"\W+", each.partition("=")[0].strip())[-1] for each in declarations]

    def calls_of(self, other: FunctionText) -> list[CallText]:
        """A recursion has none."""
        if other.name == self.name:
            return []
        calls = []
        for call in re.finditer(rf"\b{re.escape(other.name)}\s*\(", self.code):
            arguments = [each.strip() for each in inside(self.code, call.end() - 1).split(",")]
            if len(arguments) == len(other.parameters()):
                line = self.lines.start + self.code.count("\n", 0, call.start())
                calls.append(CallText(line, dict(zip(other.parameters(), arguments))))
        return calls

    def line_counting_down(self, variable: str) -> int | None:
        """That of the head of a `for`."""
        for line, code in zip(self.lines, self.code.split("\n")):
            if re.search(rf"\bfor\b.*;\s*(--{variable}|{variable}--)\s*\)", code):
                return line
        return None


def inside(code: str, opening: int) -> str:
    """What stands between this parenthesis and its partner."""
    return code[opening + 1:after_closing(code, opening) - 1]


@cache
def functions_of(file: str) -> list[FunctionText]:
    code = "\n".join(code_lines(file))
    functions = []
    for each in functions_in(code):
        lines = range(line_of(code, each.start), line_of(code, each.end) + 1)
        name = each.name.split("::")[-1]
        functions.append(FunctionText(file, name, lines, code[each.start:each.end]))
    return functions


def is_local(name: str, place: Place) -> bool:
    """Whether the function there declares an integer of that name."""
    return any(place.line in function.lines and function.declares_integer(name)
               for function in functions_of(place.file))
