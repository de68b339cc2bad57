"""What a piece of code tests, calls and may change, as far as its text tells.

Where the text leaves a doubt, a name counts as changed.
"""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple

from teaching.common.cpp_source import after_closing
from teaching.memory.program import Place
from teaching.memory.source_lines import code_lines, code_on, end_of_statement

HEAD = re.compile(r"\b(if|while|switch|for)\s*\(")
NAME = re.compile(r"\b[A-Za-z_]\w*")
CALL = re.compile(r"(?P<new>new\s+(?:\w+::)*)?(?:(?P<object>\w+)(?:\[[^]]*\])*\s*(?:\.|->)\s*)?"
                  r"\b(?P<function>[A-Za-z_]\w*)\s*\(")
PATH = r"(?:\w+(?:\[[^]]*\])*\s*(?:\.|->)\s*)*"  # up to a field's own name
ASSIGNED = [re.compile(r"(\w+)\)?(?:\[[^]]*\])*\s*(?:(?:[-+*/%|&^]|<<|>>)?=(?!=)|\+\+|--)"),
            re.compile(rf"(?:\+\+|--)\s*{PATH}([A-Za-z_]\w*)")]
READ_INTO = re.compile(rf"(?:>>|(?:^|[(,=])\s*&)\s*{PATH}([A-Za-z_]\w*)")  # or its address taken
WHOLE_ARGUMENT = re.compile(rf"(?:^|,)\s*\*?{PATH}(\w+)(?:\[[^]]*\])*\s*(?=[,)])")
THROUGH_A_POINTER = re.compile(r"^\s*[-+(]*\*.*(=|\+\+|--)|^\s*(\+\+|--)\(?\*")
READING = re.compile(r"^\s*!?\(?(std::)?\w+\s*>>\s*[A-Za-z_]|"
                     r"\b(w?cin|f?scanf|getchar|f?getc|fgets|getline|f?eof)\b")
# These change no variable of the program's, and give the same for the same arguments.
HARMLESS = {"printf", "puts", "putchar", "fflush", "setw", "malloc", "calloc", "free", "sizeof",
            "size", "length", "empty", "top", "front", "back", "at", "strlen", "strcmp", "abs",
            "isdigit", "isalpha", "isspace", "toupper", "tolower", "return", "int", "double"}


class Clause(NamedTuple):
    """A statement, or the condition of an `if`, a `switch` or a loop."""

    text: str
    is_condition: bool = False

    @property
    def names(self) -> set[str]:
        return set(NAME.findall(self.text))

    @property
    def calls(self) -> list[re.Match[str]]:
        """Those that may do harm."""
        calls = CALL.finditer(self.text)
        return [call for call in calls if call["function"] not in HARMLESS and not call["new"]]

    @property
    def reads_input(self) -> bool:
        return bool(READING.search(self.text))

    @property
    def writes_through_a_pointer(self) -> bool:
        return bool(THROUGH_A_POINTER.search(self.text))

    def changes(self, file: str) -> set[str]:
        """The variables and fields. The file is searched for the functions that it calls."""
        changed = self.handed_over(file)
        for pattern in ASSIGNED:
            changed.update(pattern.findall(self.text))
        return changed | {call["object"] for call in self.calls if call["object"]}

    def handed_over(self, file: str) -> set[str]:
        """To something that may give them a value."""
        names = set(READ_INTO.findall(self.text))
        for call in self.calls:
            is_stored = call["object"] and call["function"].startswith(("push", "emplace"))
            if not is_stored and not takes_copies(call["function"], file):
                arguments = self.text[call.end():after_closing(self.text, call.end() - 1)]
                names.update(WHOLE_ARGUMENT.findall(arguments))
        return names


@cache
def code_of(file: str) -> str:
    return "\n".join(code_lines(file))


@cache
def takes_copies(function: str, file: str) -> bool:
    """True if the file defines it, and with no parameter through which it could change a name."""
    heads = re.findall(rf"[\w>*&]\s*[\s*:]{function}\s*\(([^()]*)\)\s*(?:const\s*)?{{",
                       code_of(file))
    return bool(heads) and not any(re.search(r"[&\[]", head) for head in heads)


def clauses_in(code: str) -> list[Clause]:
    clauses = []
    while head := HEAD.search(code):
        end = after_closing(code, head.end() - 1)
        parts = code[head.end():end - 1].split(";")
        condition = parts.pop(len(parts) // 2)  # That of a counting loop is the second of three.
        clauses += [Clause(condition, is_condition=True), *map(Clause, parts)]
        code = f"{code[:head.start()]};{code[end:]}"
    statements = re.split(r"[;{}]|\b(?:else|do)\b", code)
    return clauses + [Clause(text.strip()) for text in statements if text.strip()]


def clauses_on(place: Place) -> list[Clause]:
    """Up to the end of the statement, which may be on a later line."""
    lines = range(place.line, end_of_statement(place) + 1)
    return clauses_in(" ".join(code_on(place._replace(line=line)) for line in lines))


def may_change(place: Place, names: set[str]) -> bool:
    return any(clause.changes(place.file) & names for clause in clauses_on(place))
