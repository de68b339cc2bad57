"""One piece of work, built: the programs that test it, and what was learnt on the way."""

from __future__ import annotations

import re
from functools import cached_property
from pathlib import Path
from typing import Collection, NamedTuple

from teaching.memory.source_lines import bare_name
from teaching.grader.tests_builder import OWN_MAIN, Builder, CompileError, digest_of
from teaching.common.cpp_source import functions_in, line_of, only_code, stubs_in, variables_in
from teaching.grader.broken_functions import Mending
from teaching.grader.object_files import Symbol, calls_in, changed, symbols_in, yielding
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
        self.defined = {each.mangled for each in self.symbols if each.kind != "U"}
        self.warnings = self.warnings_in("".join(each.messages for each in self.compiled.values()))
        self.programs: dict[str, Program] = {}  # by name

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
        if alone:
            return self.program_with(alone, self.signatures_of(alone))
        name = "tests-as-handed-in"
        if name not in self.programs:
            objects = self.test_objects + self.completed(self.own, name)
            self.programs[name] = self.linked(objects, name, [])
        return self.programs[name]

    def program_with(self, task: Task, signatures: list[str]) -> Program:
        """These of the task's functions, and their helpers, are the work's. The rest is right.

        Of two versions of a function that both give way, the linker takes the first.
        """
        name = f"tests-{task.name}-{digest_of(signatures)[:8]}"
        if name in self.programs:
            return self.programs[name]
        chosen = [each for each in self.solution_functions if each.signature in signatures]
        helpers = [each for each in self.solution_functions if each.name in task.helpers]
        # In a whole task, supplied code too calls the helpers that the student has written.
        # Otherwise the solution keeps its helpers to itself.
        is_whole = signatures == self.signatures_of(task)
        replaced = [each for each in helpers if is_whole and each.name not in self.stubs]
        kept = [each for each in helpers if each not in replaced]
        objects = self.test_objects + self.own_yielding
        for at, each in enumerate(self.solution_objects):
            objects.append(changed(each, self.folder / f"{name}-{at}.o", chosen + replaced, kept))
        # What the work lacks must not earn points through the solution's version.
        missing = [each.mangled for each in chosen if each.mangled not in self.defined]
        self.programs[name] = self.linked(objects, name, missing)
        return self.programs[name]

    def completed(self, objects: list[str], name: str, also: Collection[str] = ()) -> list[str]:
        """The work's, with the solution's functions for these and for unmarked tasks' stubs."""
        marked = {each for task in self.tasks for each in task.stubs + task.covers}
        gaps = (self.stubs - marked).union(also)
        if not gaps or not self.builder.has_solution:
            return objects
        others = [each for each in self.solution_functions if each.name not in gaps
                  and (each.name in marked or each.mangled in self.defined)]
        giving_way = [each for each in self.symbols if each.name in gaps or each.kind in "BDR"]
        completed = []
        for at, each in enumerate(objects):
            completed.append(changed(each, self.folder / f"{name}-own-{at}.o", giving_way))
        for at, each in enumerate(self.solution_objects):
            completed.append(changed(each, self.folder / f"{name}-gaps-{at}.o", concealed=others))
        return completed

    def linked(self, objects: list[str], name: str, missing: list[str], *flags: str) -> Program:
        """A function that has no definition fails only the tests that call it."""
        try:
            self.builder.link([*objects, *flags], self.folder / name, missing)
        except CompileError:
            symbols = symbols_in(objects)
            wanted = {each.mangled for each in symbols
                      if each.kind == "U" and NOT_A_LIBRARYS.match(each.mangled)}
            offered = {each.mangled for each in symbols if each.kind not in "Ut"}
            missing = missing + sorted(wanted - offered)
            self.builder.link([*objects, *flags], self.folder / name, missing)
        return Program(self.folder / name, objects, missing)

    @cached_property
    def test_objects(self) -> list[str]:
        return self.builder.test_objects(self.mended, self.folder)

    @cached_property
    def solution_objects(self) -> list[str]:
        return self.builder.solution_objects(self.mended, self.folder)

    @cached_property
    def own_yielding(self) -> list[str]:
        return [yielding(each, self.folder / f"own-{at}.o") for at, each in enumerate(self.own)]

    # ---- Facts ----

    @cached_property
    def solution_functions(self) -> list[Symbol]:
        return [each for each in symbols_in(self.solution_objects) if each.kind == "T"]

    def signatures_of(self, task: Task) -> list[str]:
        """One for each of its functions, and for each overload."""
        return list(dict.fromkeys(each.signature for each in self.solution_functions
                                  if each.name in task.functions))

    @cached_property
    def stubs(self) -> set[str]:
        """The functions that are still as the handout has them."""
        return {name for text in self.work.values() for name in stubs_in(text)}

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

    def has_other_members(self) -> bool:
        """The solution's functions would not keep those up to date."""
        return any(variables_in(self.work[name]) != variables_in(original)
                   for name, original in self.builder.headers.items())

    def has_own_main(self) -> bool:
        return any(each.name.startswith(OWN_MAIN) for each in self.symbols)

    def undefined(self, task: Task) -> list[str]:
        """Its functions that the work lacks altogether, and that have no other problem."""
        known = {each.name for each in self.symbols if each.kind != "U"} | {
            each.lines[0].function for each in self.problems}
        in_headers = "".join(only_code(self.mended[name]) for name in self.builder.headers)
        return [name for name in task.functions + task.covers if name not in known
                and not re.search(rf"\b{re.escape(name.split('::')[-1])}\([^;{{]*\{{", in_headers)]
