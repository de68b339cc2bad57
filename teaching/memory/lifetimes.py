"""Which variables exist at a closing brace, where the debugger takes all of them to be in scope.

A `return` jumps there past declarations, and the destructors run there one after another.
"""

from __future__ import annotations

import re
from dataclasses import replace
from functools import cache

from teaching.memory.program import Call, Place, Program, Type, TypeKind, Variable
from teaching.memory.source_lines import code_on, end_of_block, is_closing
from teaching.memory.type_parts import LIBRARY_TYPE
from teaching.memory.value_text import words_in

JUMPS = re.compile(r"\b(return|break|continue|goto|throw)\b")


@cache
def first_jump(brace: Place, first_line: int) -> int:
    """Every way through the function to this brace has got as far as that line."""
    for line in range(first_line, brace.line):
        if JUMPS.search(code_on(brace._replace(line=line))):
            return line
    return brace.line


def outlasts(variable: Variable, brace: Place) -> bool:
    """True if it belongs to a block around the one that this brace closes."""
    end = end_of_block(variable.declared)
    return end is not None and end.line > brace.line


class Lifetimes:
    """One for each run."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.reached: list[Place] = []  # by each call, outermost first: its last line but a brace

    def forget(self) -> None:
        """For when lines have run unseen."""
        self.reached = []

    def certain_in(self, calls: list[Call]) -> list[Call]:
        """With only the variables that are certain to exist. It has to see every stop."""
        earlier = self.reached
        self.reached = []
        certain: list[Call] = []
        for depth, call in enumerate(reversed(calls)):
            reached = call.place
            if is_closing(call.place):
                reached = reached._replace(line=first_jump(call.place, call.first_line))
                if depth < len(earlier) and earlier[depth].function == reached.function:
                    reached = earlier[depth]
                callees = calls[:len(calls) - depth - 1]
                call = replace(call, variables=self.at_brace(call, reached.line, callees))
            self.reached.append(reached)
            certain.insert(0, call)
        return certain

    def at_brace(self, call: Call, reached: int, callees: list[Call]) -> list[Variable]:
        declared = [each for each in call.variables
                    if each.is_argument or each.declared.line <= reached]
        if not call.is_destroying:
            return declared
        dying = self.object_of(callees[-1]) if callees else 0
        for position, variable in enumerate(declared):
            if not variable.is_reference and dying in variable.extent:
                whole = declared[:position + 1]  # They end in reverse order.
                return whole + list(filter(self.needs_no_destructor, declared[position + 1:]))
        return [each for each in declared
                if outlasts(each, call.place) or self.needs_no_destructor(each)]

    def object_of(self, call: Call) -> int:
        """Its `this`, or 0."""
        for variable in call.variables:
            if variable.name == "this":
                return words_in(self.program.read(variable.address, 8) or bytes(8))[0]
        return 0

    def needs_no_destructor(self, variable: Variable) -> bool:
        if variable.is_argument or variable.is_static:
            return True
        return not self.has_destructor(variable.type)

    def has_destructor(self, of: Type) -> bool:
        if of.kind is TypeKind.ARRAY:
            return self.has_destructor(of.target)
        if of.kind is not TypeKind.STRUCT:
            return False
        return bool(LIBRARY_TYPE.match(of.name) or self.program.destructor_of(of.name))
