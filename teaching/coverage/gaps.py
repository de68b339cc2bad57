"""Finds what the tests have left unreached in each function, and the code to quote for it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from teaching.common.cpp_functions import Definition, definitions, function_on_line
from teaching.common.cpp_source import only_code, without_comments
from teaching.coverage.conditions import Condition, Form, conditions_on
from teaching.coverage.counts import CountedLine
from teaching.coverage.templates import NO_STATEMENT


class Lack(Enum):
    # The page has these in red,
    NEVER_CALLED = "never called"
    NEVER_RAN = "never ran"
    # and these in yellow.
    NEVER_TRUE = "never true"
    ALWAYS_TRUE = "always true"
    NEVER_ENTERED = "never entered"
    ALWAYS_LEFT_EARLY = "always left early"
    NOT_EVERY_WAY = "not every way"


@dataclass
class Gap:
    file: str
    first_line: int
    last_line: int  # Only a condition over several lines may have another.
    function: str
    lack: Lack
    quote: str
    rank: int = 0  # how many of its function's gaps come before it


class FileGaps:
    def __init__(self, file: str, source: str, lines: list[CountedLine]) -> None:
        self.file = file
        self.source = source
        self.texts = without_comments(source).split("\n")
        self.lines = {line.number: line for line in lines}

    def find(self) -> list[Gap]:
        gaps = []
        for function, lines in self.by_function():
            if function and not lines[0].ran:
                gaps.append(self.never_called(function, lines[0].number))
                continue
            for rank, gap in enumerate(self.gaps_among(lines)):
                gap.rank = rank
                if function:
                    gap.function = function.name
                gaps.append(gap)
        return gaps

    def by_function(self) -> list[tuple[Definition | None, list[CountedLine]]]:
        groups: list[tuple[Definition | None, list[CountedLine]]] = []
        for number in sorted(self.lines):
            function = function_on_line(self.source, number)
            if not groups or function != groups[-1][0]:
                groups.append((function, []))
            groups[-1][1].append(self.lines[number])
        return groups

    def never_called(self, function: Definition, number: int) -> Gap:
        """Of several with one name, the parameters tell which is meant."""
        quote = ""
        if len(definitions(self.source, function.name)) > 1:
            quote = only_code(self.source)[function.parameters_start:function.signature_end]
        return Gap(self.file, number, number, function.name, Lack.NEVER_CALLED, quote)

    def gaps_among(self, lines: list[CountedLine]) -> list[Gap]:
        """Lines that never ran are a part of the gap directly above them, if there is one."""
        gaps: list[Gap] = []
        is_in_gap = False
        for line in lines:
            text = self.texts[line.number - 1]
            if gaps and line.number <= gaps[-1].last_line:
                continue
            if line.ran_but_not_every_way:
                gaps.append(self.one_way(line))
                is_in_gap = True
            elif line.ran:
                is_in_gap = False
            elif not is_in_gap and not self.is_only_a_way_in(line):
                gaps.append(Gap(self.file, line.number, line.number, "", Lack.NEVER_RAN, text))
                is_in_gap = True
        return gaps

    def is_only_a_way_in(self, line: CountedLine) -> bool:
        """As `} else {` is, above a line that never ran either and is the better one to quote."""
        below = self.lines.get(line.number + 1)
        if not below or below.ran:
            return False
        return bool(NO_STATEMENT.fullmatch(self.texts[line.number - 1]))

    def one_way(self, line: CountedLine) -> Gap:
        conditions = conditions_on(self.source, line.number)
        start = min(condition.start for condition in conditions)
        end = max(condition.end for condition in conditions)
        quote = without_comments(self.source)[start:end]
        lack = Lack.NOT_EVERY_WAY
        if len(conditions) == 1:
            lack = self.lack_of(conditions[0])
        last = line.number
        for other in self.counted(conditions[0].lines):
            if other.ran_but_not_every_way:
                last = other.number
        return Gap(self.file, line.number, last, "", lack, quote)

    def lack_of(self, condition: Condition) -> Lack:
        """The order of gcov's branches does not tell true from false. The body's lines do."""
        body = self.counted(condition.body)
        if not body or condition.form is Form.SWITCH:
            return Lack.NOT_EVERY_WAY
        if not any(line.ran for line in body):
            if condition.form is Form.FOR:
                return Lack.NEVER_ENTERED
            return Lack.NEVER_TRUE
        branches = sum(line.branches for line in self.counted(condition.lines))
        if condition.has_parts or branches != 2:
            return Lack.NOT_EVERY_WAY
        if condition.form is Form.FOR:
            return Lack.ALWAYS_LEFT_EARLY
        return Lack.ALWAYS_TRUE

    def counted(self, numbers: range) -> list[CountedLine]:
        return [self.lines[number] for number in numbers if number in self.lines]
