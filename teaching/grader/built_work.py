"""One piece of work, built: the programs that test it, and what its objects tell of it."""

from __future__ import annotations

import re
from functools import cached_property
from pathlib import Path
from typing import Collection, NamedTuple

from teaching.common.compiler import CompileError
from teaching.common.cpp_functions import function_on_line, stubs_in
from teaching.common.cpp_names import bare_name
from teaching.common.digests import digest_of
from teaching.grader.broken_functions import Mending
from teaching.grader.compiled_tests import Builder
from teaching.grader.compiler_warnings import warnings_in
from teaching.grader.object_files import (Symbol, SymbolKind, calls_in, changed_copy, symbols_in,
                                          yielding_copy)
from teaching.grader.tasks import Task, marked_functions_of, stubs_of
from teaching.grader.work import Work

NOT_A_LIBRARYS = re.compile(r"_Z(NK?|L)?\d+(?!\d|testing|__)")  # a function's mangled name


class LinkedProgram(NamedTuple):
    path: Path
    objects: list[str]
    missing: list[str]  # symbols that none of the objects defines


class BuiltWork:
    def __init__(self, builder: Builder, tasks: list[Task], work: Work, folder: Path) -> None:
        self.builder = builder
        self.tasks = tasks
        self.work = work
        self.folder = folder.resolve()
        self.programs: dict[str, LinkedProgram] = {}  # by name

        mending = Mending(builder, work, self.folder)
        mending.set_aside_unwritten(marked_functions_of(tasks))
        self.compiled = mending.compile_all()
        self.mended = mending.work
        self.problems = mending.problems

        self.own_objects = [compiled.object for compiled in self.compiled.values()]
        self.symbols = symbols_in(self.own_objects)
        self.defined = {symbol.mangled for symbol in self.symbols if symbol.is_defined}
        messages = "".join(compiled.messages for compiled in self.compiled.values())
        self.warnings = warnings_in(messages, self.mended)

    # ---- Programs ----

    def program_as_handed_in(self) -> LinkedProgram:
        name = "tests-as-handed-in"
        if name not in self.programs:
            objects = self.test_objects + self.completed(self.own_objects, name)
            self.programs[name] = self.linked(objects, name, [])
        return self.programs[name]

    def program_for(self, task: Task, is_alone: bool) -> LinkedProgram:
        """Alone, the task's functions are the work's, and all others are the solution's."""
        if is_alone:
            return self.program_with(task, self.signatures_of(task))
        return self.program_as_handed_in()

    def program_with(self, task: Task, signatures: list[str]) -> LinkedProgram:
        """These of the task's functions, and their helpers, are the work's. The rest is right.

        Of two versions of a function that both give way, the linker takes the first.
        """
        name = f"tests-{task.name}-{digest_of(signatures)[:8]}"
        if name in self.programs:
            return self.programs[name]
        chosen = [symbol for symbol in self.solution_functions if symbol.signature in signatures]
        giving_way = list(chosen)
        concealed = []
        # In a whole task, supplied code too calls the helpers that the student has written.
        # Otherwise the solution keeps its helpers to itself.
        is_whole = signatures == self.signatures_of(task)
        for helper in self.solution_functions_called(task.helpers):
            if is_whole and helper.name not in self.stubs:
                giving_way.append(helper)
            else:
                concealed.append(helper)
        objects = self.test_objects + self.yielding_objects
        for at, original in enumerate(self.solution_objects):
            target = self.folder / f"{name}-{at}.o"
            objects.append(changed_copy(original, target, giving_way, concealed))
        # What the work lacks must not earn points through the solution's version.
        missing = [symbol.mangled for symbol in chosen if symbol.mangled not in self.defined]
        self.programs[name] = self.linked(objects, name, missing)
        return self.programs[name]

    def completed(self, objects: list[str], name: str, also: Collection[str] = ()) -> list[str]:
        """The work's objects, and the solution's to fill their gaps. `name` starts the files'.

        A gap is a stub of a task that is not marked, or one of the functions in `also`. In the
        work, each gap gives way (objcopy weakens it). In the solution, each function that has to
        be the student's is concealed (made local), so that the tests cannot call it.
        """
        marked = {*stubs_of(self.tasks), *marked_functions_of(self.tasks)}
        gaps = (self.stubs - marked).union(also)
        if not gaps or not self.builder.has_solution:
            return objects
        giving_way = []
        for symbol in self.symbols:
            # Both may define a variable, such as a static member, and the two would clash.
            if symbol.name in gaps or symbol.kind is SymbolKind.VARIABLE:
                giving_way.append(symbol)
        concealed = []
        for symbol in self.solution_functions:
            is_the_students = symbol.name in marked or symbol.mangled in self.defined
            if is_the_students and symbol.name not in gaps:
                concealed.append(symbol)

        copies = []
        for at, original in enumerate(objects):
            target = self.folder / f"{name}-own-{at}.o"
            copies.append(changed_copy(original, target, giving_way=giving_way))
        for at, original in enumerate(self.solution_objects):
            target = self.folder / f"{name}-gaps-{at}.o"
            copies.append(changed_copy(original, target, concealed=concealed))
        return copies

    def linked(self, objects: list[str], name: str, missing: list[str], *flags: str
               ) -> LinkedProgram:
        """A function that has no definition fails only the tests that call it."""
        path = self.folder / name
        try:
            self.builder.link([*objects, *flags], path, missing)
        except CompileError:
            missing = missing + undefined_symbols_in(objects)
            self.builder.link([*objects, *flags], path, missing)
        return LinkedProgram(path, objects, missing)

    @cached_property
    def test_objects(self) -> list[str]:
        return self.builder.test_objects(self.mended, self.folder)

    @cached_property
    def solution_objects(self) -> list[str]:
        return self.builder.solution_objects(self.mended, self.folder)

    @cached_property
    def yielding_objects(self) -> list[str]:
        copies = []
        for at, original in enumerate(self.own_objects):
            copies.append(yielding_copy(original, self.folder / f"own-{at}.o"))
        return copies

    # ---- Functions ----

    @cached_property
    def solution_functions(self) -> list[Symbol]:
        symbols = symbols_in(self.solution_objects)
        return [symbol for symbol in symbols if symbol.kind is SymbolKind.FUNCTION]

    def solution_functions_called(self, names: list[str]) -> list[Symbol]:
        return [symbol for symbol in self.solution_functions if symbol.name in names]

    def signatures_of(self, task: Task) -> list[str]:
        """One for each of its functions, and for each overload."""
        symbols = self.solution_functions_called(task.functions)
        return list(dict.fromkeys(symbol.signature for symbol in symbols))

    @cached_property
    def stubs(self) -> set[str]:
        """The functions that are still as the handout has them."""
        names = set()
        for text in self.work.values():
            names.update(stubs_in(text))
        return names

    @property
    def undefined_symbols(self) -> list[Symbol]:
        """Those that the work uses, and that a program has been linked without."""
        missing = set()
        for program in self.programs.values():
            missing.update(program.missing)
        return [symbol for symbol in self.symbols if symbol.mangled in missing]

    @cached_property
    def calls(self) -> dict[str, set[str]]:
        kinds = {symbol.kind for symbol in self.symbols}
        if kinds.isdisjoint([SymbolKind.FUNCTION, SymbolKind.STATIC_FUNCTION]):
            return {}
        return calls_in(self.own_objects)

    def functions_of(self, task: Task) -> list[str]:
        """Its own, and the helpers of the student's that those call."""
        possible_helpers = set(self.calls)
        for other in self.tasks:
            if other is not task:
                possible_helpers -= set(other.functions)
        names = list(task.marked_functions)
        for name in names:  # The list grows by each helper.
            called = {bare_name(signature) for signature in self.calls.get(name, ())}
            names += sorted((called & possible_helpers) - set(names))
        return names

    def function_at(self, file: str, number: int) -> str:
        """Its name, or nothing."""
        function = function_on_line(self.mended.get(file, ""), number)
        return function.name if function else ""


def undefined_symbols_in(objects: list[str]) -> list[str]:
    """Those that no library will define either."""
    wanted = set()
    offered = set()
    for symbol in symbols_in(objects):
        if not symbol.is_defined:
            wanted.add(symbol.mangled)
        elif symbol.kind is not SymbolKind.STATIC_FUNCTION:
            offered.add(symbol.mangled)
    return sorted(name for name in wanted - offered if NOT_A_LIBRARYS.match(name))
