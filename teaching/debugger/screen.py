"""Puts together the lines of one stop, and leaves out what the terminal has no room for."""

from __future__ import annotations

import itertools
import os
from dataclasses import dataclass, field
from typing import Iterable, Iterator, NamedTuple

from teaching.common.text import shortened, wrapped
from teaching.debugger.source_view import source_around
from teaching.memory.program import Place
from teaching.memory.source_lines import file_and_line
from teaching.picture.plain_variables import PlainVariable
from teaching.picture.text_parts import INDENT, width_of

LINES_AROUND = 2  # of source, on each side of the arrow
TYPED_AND_PROMPT = 2  # rows
LEFT_OUT = "This is cut short: draw shows all."
BETWEEN_VARIABLES = "   "
GOES_ON = " ..."


def terminal_rows() -> int:
    """0 if nobody is typing at one."""
    if os.isatty(0) and os.isatty(1):
        return os.get_terminal_size(1).lines
    return 0


def fresh_line() -> str:
    """It starts a new row only if the program's output has left one unfinished, as zsh does."""
    if not terminal_rows():
        return ""
    return " " * os.get_terminal_size(1).columns + "\r"


def rows_of(lines: Iterable[str], columns: int) -> int:
    """That they take in a terminal, which wraps the long ones."""
    return sum(max(width_of(line) - 1, 0) // columns + 1 for line in lines)


class Detail(NamedTuple):
    """How much of a stop is shown."""

    figure: list[str]
    lines_around: int
    tells_changes: bool = False  # The stars show them in any case.
    most_variable_lines: int | None = None


@dataclass
class Screen:
    """All that there is to show. Its sentences are not wrapped yet."""

    columns: int
    place: Place | None = None  # of the arrow
    variables: list[PlainVariable] = field(default_factory=list)
    figure: list[str] = field(default_factory=list)
    cut: str = ""  # what even that figure lacks
    captions: list[str] = field(default_factory=list)  # They go with any figure.
    changes: list[str] = field(default_factory=list)
    passing: list[str] = field(default_factory=list)  # the notes with a ~
    alarms: list[str] = field(default_factory=list)  # the most urgent first
    advice: list[str] = field(default_factory=list)

    @property
    def width(self) -> int:
        """The last column stays free."""
        return self.columns - 1

    def whole(self) -> list[str]:
        return self.lines(Detail(self.figure, LINES_AROUND, tells_changes=True))

    def fitted(self, room: int, figures: Iterable[list[str]]) -> list[str]:
        """In so many rows. The figures are ever less useful ones, to take the place of its own."""
        details, without_notes = itertools.tee(self.details(figures))
        for detail in details:
            if rows_of(lines := self.lines(detail), self.columns) <= room:
                return lines
        self.passing = []
        for detail in without_notes:
            if rows_of(lines := self.lines(detail, has_cut=True), self.columns) <= room:
                return lines
        return self.last_resort(room)

    def details(self, figures: Iterable[list[str]]) -> Iterator[Detail]:
        """From the most useful to the least."""
        yield Detail(self.figure, LINES_AROUND, tells_changes=True)
        yield Detail(self.figure, 1, tells_changes=True)
        drawn = []
        for figure in filter(None, figures):
            drawn.append(figure)
            yield Detail(figure, LINES_AROUND, tells_changes=True, most_variable_lines=3)
            yield Detail(figure, 1, tells_changes=True, most_variable_lines=2)
            yield Detail(figure, 1, most_variable_lines=2)
        for figure in drawn:
            yield Detail(figure, 0, most_variable_lines=1)
        yield Detail([], 1, most_variable_lines=2)
        yield Detail([], 0, most_variable_lines=1)

    def lines(self, detail: Detail, has_cut: bool = False) -> list[str]:
        variables = self.variable_lines(detail.most_variable_lines)
        changes = self.changes if detail.tells_changes else []
        shown = (detail.figure, variables, changes)
        everything = (self.figure, self.variable_lines(None), self.changes)
        has_cut = has_cut or shown != everything or detail.lines_around == 0
        sentences = [*self.captions, *changes, *self.passing, *self.alarms]
        if detail.figure == self.figure:
            sentences.insert(0, self.cut)
        return [*self.heading(has_cut), *self.source(detail.lines_around), *variables,
                *detail.figure, *self.as_lines(sentences), *self.advice]

    def last_resort(self, room: int) -> list[str]:
        """The arrow's line, and the most urgent sentences. Only the first of those may be cut."""
        lines = self.heading(has_cut=True) + self.source(0)
        first, *others = [*filter(None, self.alarms), *self.advice, ""]
        lines += self.as_lines([first])[:max(room - len(lines), 0)]
        for sentence in others:
            longer = lines + self.as_lines([sentence])
            if len(longer) <= room:
                lines = longer
        return lines

    # ---- The parts ----

    def heading(self, has_cut: bool) -> list[str]:
        """Its rule parts our lines from the program's own output."""
        if self.place is None:
            return wrapped(LEFT_OUT, self.width) if has_cut else []
        rule = shortened(f"-- {file_and_line(self.place)} ", self.width)
        if not has_cut:
            return [rule.ljust(self.width, "-")]
        notice = f"-- {LEFT_OUT} --"
        if len(rule + notice) <= self.width:
            return [rule + notice.rjust(self.width - len(rule), "-")]
        return [shortened(f"-- {LEFT_OUT}", self.width)]

    def source(self, lines_around: int) -> list[str]:
        if self.place is None:
            return []
        return source_around(self.place, lines_around, self.width)

    def variable_lines(self, most: int | None) -> list[str]:
        """If they do not all fit in so many lines, those that have changed come first."""
        lines = packed(self.variables, self.width)
        if most is None or len(lines) <= most:
            return lines
        width = self.width - len(GOES_ON)
        variables = []
        for each in sorted(self.variables, key=lambda each: not each.has_changed):
            longest = max(width - len(f"{each.name}* = "), len(GOES_ON))
            variables.append(each._replace(value=shortened(each.value, longest)))
        lines = packed(variables, width)[:most]
        lines[-1] += GOES_ON
        return lines

    def as_lines(self, sentences: list[str]) -> list[str]:
        lines = []
        for sentence in sentences:
            lines += wrapped(sentence, self.width, INDENT)
        return lines


def packed(variables: list[PlainVariable], width: int) -> list[str]:
    """As many to a line as it holds. The star follows the name, as on a pointer's label."""
    lines: list[str] = []
    for name, value, has_changed in variables:
        star = "*" if has_changed else ""
        text = f"{name}{star} = {value}"
        if lines and width_of(lines[-1] + BETWEEN_VARIABLES + text) <= width:
            lines[-1] += BETWEEN_VARIABLES + text
        else:
            lines += wrapped(text, width, INDENT)
    return lines
