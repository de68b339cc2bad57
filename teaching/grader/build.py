"""One piece of work, built: the programs that test it, and what was learnt on the way."""

from __future__ import annotations

import re
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from teaching.debugger.source import bare_name
from teaching.grader.builder import OWN_MAIN, Builder, CompileError
from teaching.grader.cpp import functions_in, line_of, only_code
from teaching.grader.mending import Mending
from teaching.grader.object_files import calls_in, symbols_in, yielding
from teaching.grader.results import Line, Result
from teaching.grader.tasks import Task
from teaching.grader.work import Work, own_tests

# The warnings that may explain a failure.
WARNING = re.compile(r"^(?:\./)?([^:\n]+):(\d+):\d+: warning: (.*) \[-W(return-type|parentheses|"
                     r"shadow|(?:maybe-|sometimes-)?uninitialized)\]", re.M)
CONTAINER = re.compile(r"std::(?:\w+::)?(vector|list|forward_list|deque|stack|queue|priority_queue|"
                       r"(?:unordered_)?(?:multi)?(?:set|map))<")
NOT_A_LIBRARYS = re.compile(r"_Z(NK?)?\d+(?!\d|testing|__)")  # a function's mangled name


class Program(NamedTuple):
    path: Path
    objects: list[str]
    missing: list[str]  # symbols that none of the objects defines


class Build:
    def __init__(self, builder: Builder, tasks: list[Task], work: Work, folder: Path) -> None:
        self.builder, self.tasks, self.work, self.folder = builder, tasks, work, folder.resolve()
        mending = Mending(builder, work, self.folder)
        mending.set_aside_unwritten([name for task in tasks
                                     for name in task.functions + task.covers])
        self.compiled = mending.compile_all()
        self.mended, self.problems = mending.work, mending.problems
        self.own = [each.object for each in self.compiled.values()]
        self.symbols = symbols_in(self.own)
        self.warnings = self.warnings_in("".join(each.messages for each in self.compiled.values()))
        self.programs: dict[str, Program] = {}  # by the task that is alone in it, if one is

    def function_at(self, file: str, number: int) -> str:
        text = self.mended.get(file, "")
        return next((each.name for each in functions_in(text)
                     if line_of(text, each.start) <= number <= line_of(text, each.end)), "")

    def warnings_in(self, messages: str) -> list[Result]:
        return [Result("", kind, text, [Line("", file, int(number), function)])
                for file, number, text, kind in dict.fromkeys(WARNING.findall(messages))
                if (function := self.function_at(file, int(number))) not in ("", "main")
                # A constructor's parameter may well have a member's name.
                and (kind != "shadow" or re.search("member|field", text)
                     and not re.search(r"\b(\w+)::\1$", function))]

    # ---- Programs ----

    def program(self, alone: Task | None = None) -> Program:
        """The work as it was handed in, or its functions for one task with the solution's rest."""
        name = alone.name if alone else ""
        if name not in self.programs:
            objects = self.builder.test_objects(self.mended, self.folder) + (
                self.isolated(alone) if alone else self.own)
            self.programs[name] = self.linked(objects, f"tests-{name}",
                                              self.only_in_solution(alone) if alone else [])
        return self.programs[name]

    def linked(self, objects: list[str], name: str, missing: list[str], *flags: str) -> Program:
        """A function that has no definition fails only the tests that call it."""
        try:
            self.builder.link([*objects, *flags], self.folder / name, missing)
        except CompileError:
            symbols = symbols_in(objects)
            defined = {each.mangled for each in symbols if each.kind != "U"}
            missing = missing + sorted({each.mangled for each in symbols
                                        if NOT_A_LIBRARYS.match(each.mangled)} - defined)
            self.builder.link([*objects, *flags], self.folder / name, missing)
        return Program(self.folder / name, objects, missing)

    def isolated(self, task: Task) -> list[str]:
        """Of two versions of a function that both give way, the linker takes the first."""
        unwritten = [each.name for text in self.work.values() for each in functions_in(text)
                     if "notWritten" in only_code(text)[each.body_start:each.end]]
        names = task.functions + [each for each in task.helpers if each not in unwritten]
        objects = [yielding(each, self.folder / f"own-{at}.o") for at, each in enumerate(self.own)]
        for at, each in enumerate(self.builder.solution_objects(self.mended, self.folder)):
            theirs = [symbol for symbol in symbols_in([each])
                      if symbol.name in names and symbol.kind == "T"]
            copy = self.folder / f"solution-{task.name}-{at}.o"
            objects.append(yielding(each, copy, theirs) if theirs else each)
        return objects

    def only_in_solution(self, task: Task) -> list[str]:
        """The work lacks these, and must not earn points for the solution's."""
        solution = symbols_in(self.builder.solution_objects(self.mended, self.folder))
        defined = {each.mangled for each in self.symbols if each.kind != "U"}
        return [each.mangled for each in solution if each.kind == "T"
                and each.name in task.functions and each.mangled not in defined]

    # ---- Facts ----

    @cached_property
    def calls(self) -> dict[str, set[str]]:
        return calls_in([each for each in self.own
                         if any(symbol.kind in "Tt" for symbol in symbols_in([each]))])

    def functions_of(self, task: Task) -> list[str]:
        """Its own, and the helpers of the student's that those call."""
        others = {name for each in self.tasks if each is not task for name in each.functions}
        names = task.functions + task.covers
        for name in names:
            names += sorted({bare_name(each) for each in self.calls.get(name, ())}
                            & self.calls.keys() - others - set(names))
        return names

    def containers_in(self, task: Task) -> list[Result]:
        for name in self.functions_of(task):
            for match in filter(None, map(CONTAINER.search, sorted(self.calls.get(name, ())))):
                return [Result("", "container", f"{name} uses a std::{match[1]}. In this task no "
                               "standard container may stand in for the list.",
                               self.lines_with(rf"\b{match[1]}\b", name)[:1])]
        return []

    def lines_with(self, pattern: str, function: str = "") -> list[Line]:
        lines = (Line("", file, number, self.function_at(file, number))
                 for file, text in self.work.items() if file not in own_tests(self.work)
                 for match in re.finditer(pattern, only_code(text))
                 for number in [line_of(text, match.start())])
        return [each for each in lines if function in ("", each.function)]

    def has_own_main(self) -> bool:
        return any(each.name.startswith(OWN_MAIN) for each in self.symbols)

    def undefined(self, task: Task) -> list[str]:
        """Its functions that the work lacks altogether, and that have no other problem."""
        known = {each.name for each in self.symbols if each.kind != "U"} | {
            each.lines[0].function for each in self.problems}
        in_headers = "".join(only_code(self.mended[name]) for name in self.builder.headers)
        return [name for name in task.functions + task.covers if name not in known
                and not re.search(rf"\b{re.escape(name.split('::')[-1])}\([^;{{]*\{{", in_headers)]
