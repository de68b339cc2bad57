"""The statements of a function, as far as its text tells: their lines, and what they govern."""

from __future__ import annotations

import re
from enum import Enum, auto
from typing import NamedTuple

from teaching.common.cpp_names import without_templates
from teaching.common.cpp_source import after_closing, line_of
from teaching.faults.clauses import code_of
from teaching.faults.loops import end_of, loops_in
from teaching.memory.program import Place
from teaching.memory.source_lines import code_lines, code_on, end_of_statement, source_lines
from teaching.replay.excerpts import Span

ONLY_STRUCTURE = re.compile(r"([{};\s]|\b(else|try|do)\b|\b(default|case\b[^;]*):)*")
IF = re.compile(r"[}\s]*(else\s+)?if\s*\(")
PARAMETER = re.compile(r"[\s*&](\w+)\s*(?:=[^,)]*)?[,)]")
GETTER = re.compile(r"[^{]*\(\s*\)[^{]*\{\s*return\s+(?:this->)?(\w+)\s*;\s*\}\s*")


class Control(Enum):
    NONE = auto()
    IF = auto()
    LOOP = auto()


class Statement(NamedTuple):
    """Of an `if` or a loop, only the head."""

    place: Place  # of its first line
    lines: range
    text: str  # its first line as it is written, with a space for each level of indentation
    control: Control
    governs: range  # the lines that run only if its condition holds
    condition: str = ""  # of an `if`

    @property
    def code(self) -> str:
        return code_in(self.place.file, self.lines)

    @property
    def has_own_lines(self) -> bool:
        """True if the next line to run tells whether its condition held."""
        return any(line not in self.lines for line in self.governs)


def code_in(file: str, lines: range) -> str:
    return "\n".join(code_lines(file)[lines.start - 1:lines.stop - 1])


def head_of(span: Span) -> str:
    """The function's text up to its body."""
    return code_in(span.file, span.lines).partition("{")[0]


def parameters_of(span: Span) -> list[str]:
    between = without_templates(head_of(span)).partition("(")[2]
    return PARAMETER.findall(between[:after_closing("(" + between, 0) - 1])


def field_returned_by(span: Span) -> str:
    """Empty unless the function is a getter, which does nothing else."""
    getter = GETTER.fullmatch(code_in(span.file, span.lines))
    if getter is None or getter[1] in ("true", "false", "nullptr") or getter[1].isdecimal():
        return ""
    return getter[1]


def statements_in(span: Span, function: str) -> list[Statement]:
    statements = []
    line = first_line_of_body(span)
    indents: list[int] = []  # of the levels that are open
    pending = ""  # an `else` that stood on a line of its own
    while line in span.lines:
        place = Place(span.file, line, function)
        if ONLY_STRUCTURE.fullmatch(code_on(place)):
            pending = else_on(place, pending, indents)
            line += 1
            continue
        text = indented(place, indents)
        if pending:
            text = pending + text.lstrip()
        statements.append(statement_at(place, text, span.lines[-1]))
        pending = ""
        line = statements[-1].lines.stop
    return statements


def else_on(place: Place, pending: str, indents: list[int]) -> str:
    """The `else` that is to stand before the next statement, after a line that has none."""
    if "else" in code_on(place):
        return indented(place, indents) + " "
    if "}" in code_on(place):
        return ""
    return pending


def first_line_of_body(span: Span) -> int:
    """That is the line of its brace, if code follows there."""
    line = span.lines.start + head_of(span).count("\n")
    if code_on(Place(span.file, line)).endswith("{"):
        return line + 1
    return line


def indented(place: Place, indents: list[int]) -> str:
    """Without the brace of the block before it. Keeps the indents up to date."""
    written = source_lines(place.file)[place.line - 1].expandtabs(4).rstrip()
    indent = len(written) - len(written.lstrip())
    indents[:] = [each for each in indents if each < indent] + [indent]
    return " " * (len(indents) - 1) + written.lstrip("} ")


def statement_at(place: Place, text: str, last_line: int) -> Statement:
    """The last line is its function's, which may be written on this line alone."""
    lines = range(place.line, min(end_of_statement(place), last_line) + 1)
    if len(lines) > 1:
        text += " ..."
    code = code_of(place.file)
    start = len(code_in(place.file, range(1, place.line)))
    for loop in loops_in(place.file):
        if loop.head == place.line:
            head_end = after_closing(code, code.index("(", start))
            return Statement(place, lines, text, Control.LOOP, if_apart(loop.lines, code, head_end))
    if head := IF.match(code, start):
        head_end = after_closing(code, head.end() - 1)
        body = code[head_end:end_of(code, head_end)].rstrip().removesuffix("}").rstrip()
        governed = range(lines.stop, line_of(code, head_end + len(body)) + 1)
        return Statement(place, lines, text, Control.IF, if_apart(governed, code, head_end),
                         condition=code[head.end():head_end])
    return Statement(place, lines, text, Control.NONE, range(0))


def if_apart(governed: range, code: str, head_end: int) -> range:
    """None of them, if the body starts on the line of its head. Its steps then tell nothing."""
    rest_of_line = code[head_end:].partition("\n")[0]
    if ONLY_STRUCTURE.fullmatch(rest_of_line):
        return governed
    return range(0)
