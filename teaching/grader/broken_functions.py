"""Compiles work that may not compile, by putting a stub in the place of each broken function."""

from __future__ import annotations

import re
from pathlib import Path

from teaching.common.compiler import CompileError, first_error
from teaching.common.cpp_functions import (Braces, Definition, definitions, function_on_line,
                                           functions_in)
from teaching.common.cpp_source import line_of, only_code, replaced
from teaching.grader.compiled_tests import Builder
from teaching.grader.compiling import Compiled
from teaching.grader.hidden_uses import hidden_use_in
from teaching.grader.results import Line, Result, Shortfall
from teaching.grader.work import Work, headers_of, own_sources, write_work

MOST_ROUNDS = 40  # for one file; one missing include can break each of its functions
# A place in the compiler's messages: of an error, or of the line that led to one.
PLACE = re.compile(r"^(?P<includes>In file included from )?(?:\./)?(?P<file>[^:\n]+):(?P<line>\d+)"
                   r"[:,](?:\d+:)?(?: (?:fatal )?error: .*| +required from here|$)", re.M)
UNWRITTEN_BODY = re.compile(r"\{(notWritten\(,\d*\))?;*\}")  # without its spaces and literals
ABOUT_BRACES = {Braces.NEVER_CLOSED: "it is never closed, because a } is missing in it",
                Braces.CLOSED_TOO_OFTEN: "it has one } too many"}


class Mending:
    def __init__(self, builder: Builder, work: Work, folder: Path) -> None:
        self.builder = builder
        self.work = dict(work)
        self.folder = folder
        self.problems: list[Result] = []  # each with one line, which names its function
        self.too_narrow: dict[str, str] = {}  # by hidden test, the function that fails to compile

    def note(self, kind: Shortfall, text: str, line: Line) -> None:
        self.problems.append(Result("", kind, text, [line]))

    def set_aside_unwritten(self, names: list[str]) -> None:
        """Or an empty function might pass a test by luck."""
        for file, text in self.work.items():
            code = only_code(text)
            for function in reversed(functions_in(text)):  # so that positions stay true
                body = "".join(code[function.signature_end:function.end].split())
                if function.name not in names or not UNWRITTEN_BODY.fullmatch(body):
                    continue
                state = "not written yet" if "notWritten" in body else "empty"
                line = Line(file, line_of(text, function.parameters_start), function.name)
                self.note(Shortfall.UNWRITTEN, f"{label_of(function, text)} is {state}.", line)
                self.work[file] = with_stub(self.work[file], function, line.number)
        self.problems.reverse()

    def set_aside_main_in_headers(self) -> None:
        """It would be compiled into the tests, and run in their place."""
        for file in headers_of(self.work):
            for main in reversed(definitions(self.work[file], "main")):
                self.work[file] = replaced(self.work[file], main.start, main.end)

    def compile_all(self) -> dict[str, Compiled]:
        """A source that is beyond mending is left out."""
        while True:
            headers = headers_of(self.work)
            all_compiled = {}
            for source in own_sources(self.work):
                if compiled := self.compile(source):
                    all_compiled[source] = compiled
            if self.builder.headers_with_tasks:
                self.compile_templates()
            # Mending a header may change what has been compiled already.
            if headers_of(self.work) == headers:
                return all_compiled

    def compile(self, source: str) -> Compiled | None:
        for _ in range(MOST_ROUNDS):
            write_work(self.work, self.folder)
            try:
                return self.builder.compile_own(source, self.work, self.folder)
            except CompileError as error:
                if not self.mend(source, str(error)):
                    break
        return None

    def compile_templates(self) -> None:
        """Most errors in one show only where it is used, which is in the tests."""
        for _ in range(MOST_ROUNDS):
            write_work(self.work, self.folder)
            try:
                self.builder.with_stubs_for(self.too_narrow).test_objects(self.work, self.folder)
                return
            except CompileError as error:
                if not self.mend_template(str(error)):
                    return  # Whoever links the tests meets the error again.

    def mend_template(self, messages: str) -> bool:
        """Where only a hidden test's type brings out the error, only that test fails."""
        line = self.line_to_blame(messages)
        if not line:
            return False
        function = function_on_line(self.work[line.file], line.number)
        use = hidden_use_in(messages, self.builder)
        if not function or not use:
            return self.mend("", messages)
        if not use.test or use.test in self.too_narrow:
            return self.mend("", f"{line}: error: a hidden test uses it with a type that it "
                                 "cannot take")
        self.too_narrow[use.test] = function.name
        return True

    def mend(self, source: str, messages: str) -> bool:
        """Only the first error, since the others may follow from it. False if nothing changed."""
        complaint = complaint_in(messages)
        line = self.line_to_blame(messages)
        if not line:
            self.note(Shortfall.COMPILE, f"{source} does not compile: {complaint}", Line(source, 0))
            return False
        text = self.work[line.file]
        function = function_to_blame(text, line.number)
        if not function:
            self.note(Shortfall.COMPILE, f"This does not compile: {complaint}", line)
            mended = without_stray_code(text, line.number, is_source=line.file == source)
        elif "graderStub" in text[function.start:function.end]:  # So its signature is at fault.
            mended = replaced(text, function.start, function.end)
        else:
            self.note_broken(function, line, complaint)
            mended = with_stub(text, function, self.problems[-1].lines[0].number)
        self.work[line.file] = mended
        return mended != text

    def note_broken(self, function: Definition, line: Line, complaint: str) -> None:
        number = line.number
        if function.braces is not Braces.MATCHED:  # The compiler notices that only much later.
            number = line_of(self.work[line.file], function.parameters_start)
            complaint = ABOUT_BRACES[function.braces]
        self.note(Shortfall.COMPILE, f"{function.name} does not compile: {complaint}",
                  Line(line.file, number, function.name))

    def line_to_blame(self, messages: str) -> Line | None:
        """The first in the work. An #include is blamed only if no other line can be."""
        places = [place for place in PLACE.finditer(messages) if place["file"] in self.work]
        if not places:
            return None
        direct = [place for place in places if not place["includes"]]
        first = (direct or places)[0]
        return Line(first["file"], int(first["line"]))


def complaint_in(messages: str) -> str:
    """The first error, without its place."""
    message = first_error(messages).message
    _, _, complaint = message.partition("error: ")
    return (complaint or message)[:300]


def function_to_blame(text: str, number: int) -> Definition | None:
    for function in functions_in(text):
        if function.braces is not Braces.MATCHED:
            return function
    return function_on_line(text, number)


def label_of(function: Definition, text: str) -> str:
    """With its parameters, if the file has another of its name."""
    if len(definitions(text, function.name)) == 1:
        return function.name
    rest = only_code(text)[function.parameters_start:function.signature_end]
    return function.name + " ".join(rest.split())


def with_stub(text: str, function: Definition, line_of_problem: int) -> str:
    body = f' {{ graderStub("{function.name}({line_of_problem})"); }}'
    return replaced(text, function.signature_end, function.end, body)


def without_stray_code(text: str, number: int, is_source: bool) -> str:
    """In a source, up to the next function, since it may be one that was not recognised."""
    lines_before = text.split("\n")[:number - 1]
    start = sum(len(line) + 1 for line in lines_before)
    line = text[start:].partition("\n")[0]
    if not is_source or line.lstrip().startswith(("#", "using")):
        return replaced(text, start, start + len(line))
    for function in functions_in(text):
        if function.start > start:
            return replaced(text, start, function.start)
    return replaced(text, start, len(text))
