"""Compiles work that may not compile, by putting a stub in the place of each broken function."""

from __future__ import annotations

import re
from pathlib import Path

from teaching.grader.tests_builder import Builder, Compiled, CompileError
from teaching.common.cpp_source import Definition, definitions, functions_in, line_of, only_code
from teaching.grader.results import Line, Result
from teaching.grader.work import Work, headers_of, own_sources, write_work

MOST_ROUNDS = 40  # for one file; one missing include can break each of its functions
ERROR = re.compile(r"^(?:In file included from )?(?:\./)?([^:\n]+):(\d+)[:,](?:\d+:)?"
                   r"(?: (?:fatal )?error: .*| +required from here|$)", re.M)


def replaced(text: str, start: int, end: int, new: str = "") -> str:
    """Every line keeps its number."""
    return text[:start] + new + "\n" * text.count("\n", start, end) + text[end:]


def with_stub(text: str, function: Definition) -> str:
    return replaced(text, function.signature_end, function.end,
                    f' {{ graderStub("{function.name}"); }}')


class Mending:
    def __init__(self, builder: Builder, work: Work, folder: Path) -> None:
        self.builder, self.work, self.folder = builder, dict(work), folder
        self.problems: list[Result] = []  # each with one line, which names its function

    def note(self, kind: str, text: str, line: Line) -> None:
        self.problems.append(Result("", kind, text, [line]))

    def set_aside_unwritten(self, names: list[str]) -> None:
        """Or an empty function might pass a test by luck."""
        for file, text in self.work.items():
            for function in reversed([each for each in functions_in(text) if each.name in names]):
                body = "".join(only_code(text)[function.signature_end:function.end].split())
                if re.fullmatch(r"\{(notWritten\(,\d*\))?;*\}", body):
                    state = "not written yet" if "notWritten" in body else "empty"
                    self.note("unwritten", f"{function.name} is {state}.",
                              Line("", file, line_of(text, function.start), function.name))
                    self.work[file] = with_stub(self.work[file], function)
        self.problems.reverse()

    def compile(self, source: str) -> Compiled | None:
        """None if it is beyond mending."""
        for _ in range(MOST_ROUNDS):
            write_work(self.work, self.folder)
            try:
                return self.builder.compile_own(source, self.work, self.folder)
            except CompileError as error:
                if not self.mend(source, str(error)):
                    break
        return None

    def compile_all(self) -> dict[str, Compiled]:
        """Mending a header may change what has been compiled already."""
        headers = None
        while headers != (headers := headers_of(self.work)):
            compiled = {source: self.compile(source) for source in own_sources(self.work)}
        return {source: each for source, each in compiled.items() if each}

    def mend(self, source: str, messages: str) -> bool:
        """Only the first error, since the others may follow from it."""
        said = re.search(r"error: (.*)", messages)
        message = (said[1] if said else messages.split("\n")[0])[:300]
        places = [each for each in ERROR.finditer(messages) if each[1] in self.work]
        places.sort(key=lambda each: each[0].startswith("In file"))
        if not places:
            self.note("compile", f"{source} does not compile: {message}", Line("", source, 0))
            return False
        file, number = places[0][1], int(places[0][2])
        text = self.work[file]
        functions = functions_in(text)
        function = next((each for each in functions if each.odd_brace), None) or next(
            (each for each in functions
             if line_of(text, each.start) <= number <= line_of(text, each.end)), None)
        if function is None:
            self.note("compile", f"This does not compile: {message}", Line("", file, number))
            self.work[file] = without_stray_code(text, number, file == source)
        elif "graderStub" in text[function.start:function.end]:  # So its signature is at fault.
            self.work[file] = replaced(text, function.start, function.end)
        else:
            if function.odd_brace:
                number = line_of(text, function.start)
                message = ("it is never closed, because a } is missing in it"
                           if function.odd_brace == "{" else "it has one } too many")
            self.note("compile", f"{function.name} does not compile: {message}",
                      Line("", file, number, function.name))
            self.work[file] = with_stub(text, function)
        return self.work[file] != text


def without_stray_code(text: str, number: int, is_source: bool) -> str:
    """In a source, up to the next function, since it may be one that was not recognised."""
    start = sum(len(line) + 1 for line in text.split("\n")[:number - 1])
    end = (text + "\n").index("\n", min(start, len(text)))
    if is_source and not text[start:end].lstrip().startswith(("#", "using")):
        end = next((each.start for each in functions_in(text) if each.start > start), len(text))
    return replaced(text, start, end)


def count_definitions(work: Work, name: str) -> int:
    return max(sum(len(definitions(text, name)) for text in work.values()), 1)
