"""The parts of a line of code that can go wrong, in the words of the line itself."""

from __future__ import annotations

import re
from enum import Enum, auto
from typing import NamedTuple

from teaching.common.cpp_source import only_code
from teaching.memory.program import Place
from teaching.memory.source_lines import line_at

PARTNERS = {"(": ")", "[": "]", ")": "(", "]": "["}
NAME_AT_THE_END = re.compile(r"(?<!\w)(?!(?:return|delete|else|if|while|for)$)[A-Za-z_]\w*$")
ARROW = re.compile(r"->\s*(\w+)")
SUBSCRIPT = re.compile(r"\[|\.at\(")
STAR = re.compile(r"(?:^|[-+*/%=<>(,;{!&|?:\[]|\breturn)\s*(?=(\*\s*))")
FREEING = re.compile(r"\bdelete\b\s*(?:\[\s*\]\s*)?|\bfree\s*\(\s*")
DIVISION = re.compile(r"[/%]=?\s*")
CHANGE = re.compile(r"(?:\s*(?:\.\w+|\[[^]]*\]))*\s*(?:[-+*/%|&^]?=(?!=)|\+\+|--)")


class Way(Enum):
    """In which a pointer or an array is used."""

    ARROW = auto()
    SUBSCRIPT = auto()
    WHOLE = auto()  # by `*`, `delete` or `free`


class Access(NamedTuple):
    base: str  # the pointer or the array
    way: Way
    detail: str = ""  # the member's name, or the index
    is_written: bool = False


class Line:
    def __init__(self, place: Place) -> None:
        self.text = line_at(place)
        self.code = only_code(self.text)  # Positions in the two are the same.

    def partner_of(self, bracket: int) -> int | None:
        direction = 1 if self.code[bracket] in "([" else -1
        depth = 0
        position = bracket
        while 0 <= position < len(self.code):
            if self.code[position] == self.code[bracket]:
                depth += 1
            elif self.code[position] == PARTNERS[self.code[bracket]]:
                depth -= 1
            if depth == 0:
                return position
            position += direction
        return None

    def operand_before(self, end: int) -> str:
        """Such as `rows[i].cells->first()`."""
        start = end = len(self.code[:end].rstrip())
        while True:
            while start > 0 and self.code[start - 1] in ")]":
                start = self.partner_of(start - 1) or 0
            if name := NAME_AT_THE_END.search(self.code[:start]):
                start = name.start()
            joint = re.search(r"(\.|\s*->\s*)$", self.code[:start])
            if joint is None:
                return self.text[start:end]
            start = joint.start()

    def operand_after(self, start: int) -> str:
        end = start
        while True:
            if step := re.compile(r"(\.|\s*->\s*|\**)\w+").match(self.code, end):
                if end > start and step[1].startswith("*"):  # That is a multiplication.
                    break
                end = step.end()
            elif self.code[end:end + 1] in ("(", "["):
                end = (self.partner_of(end) or len(self.code)) + 1
            else:
                break
        return self.text[start:end]

    def accesses(self) -> list[Access]:
        """Some may be declarations, or may not have been reached."""
        found = []
        for arrow in ARROW.finditer(self.code):
            found.append(Access(self.operand_before(arrow.start()), Way.ARROW, arrow[1]))
        for opening in SUBSCRIPT.finditer(self.code):
            if closing := self.partner_of(opening.end() - 1):
                index = self.text[opening.end():closing].strip()
                found.append(Access(self.operand_before(opening.start()), Way.SUBSCRIPT, index,
                                    bool(CHANGE.match(self.code, closing + 1))))
        for star in STAR.finditer(self.code):
            found.append(Access(self.operand_after(star.end(1)), Way.WHOLE))
        for freeing in FREEING.finditer(self.code):
            found.append(Access(self.operand_after(freeing.end()), Way.WHOLE))
        return [access for access in found if access.base]

    def operands(self) -> list[str]:
        starts = re.finditer(r"(?<![\w.>])[A-Za-z_]", self.code)
        return [self.operand_after(start.start()) for start in starts]

    def arguments(self) -> list[str]:
        """The operands that are each a whole argument of a call."""
        arguments = []
        for opening in re.finditer(r"[(,]\s*(?=[A-Za-z_])", self.code):
            operand = self.operand_after(opening.end())
            if re.match(r"\s*[,)]", self.code[opening.end() + len(operand):]):
                arguments.append(operand)
        return arguments

    def divisors(self) -> list[str]:
        return [self.operand_after(sign.end()) for sign in DIVISION.finditer(self.code)]

    def objects_asked_for(self, method: str) -> set[str]:
        """`open` for the method `top` in `open.top()`."""
        calls = re.finditer(rf"(\.|->)\s*{re.escape(method)}\s*\(", self.code)
        return {self.operand_before(call.start()) for call in calls}

    def uses_result_of(self, function: str) -> bool:
        """False if any call of it here may be a statement by itself."""
        calls = list(re.finditer(rf"\b{re.escape(function)}\s*\(", self.code))
        for call in calls:
            closing = self.partner_of(call.end() - 1) or len(self.code)
            is_handed_on = re.search(r"([-+*/%=<>(,!\[]|\breturn)\s*$", self.code[:call.start()])
            is_worked_on = re.match(r"\s*[-+*/%=<>.\[)]", self.code[closing + 1:])
            if not is_handed_on and not is_worked_on:
                return False
        return bool(calls)
