"""Reads from a program's text which arrays it treats as binary heaps, and how far each reaches.

A function does so if it compares an element with another, and works out the index of one of them
as the parent or a child of an index of that array.
"""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple

from teaching.picture.formulas import PATH, Formula, Path, formula_of, path_of
from teaching.picture.function_texts import FunctionText, functions_of
from teaching.picture.subscripts import Subscript, subscripts_on, with_brackets


class Relation(NamedTuple):
    is_child: bool
    root: int | None  # the index that the root then has; None if it may be 0 or 1


# A formula is known by what it makes of these two indexes.
PROBES = (10, 11)
RELATIONS: dict[tuple[int | None, ...], Relation] = {
    (4, 5): Relation(is_child=False, root=0), (5, 5): Relation(is_child=False, root=1),
    (22, 24): Relation(is_child=True, root=0), (20, 22): Relation(is_child=True, root=1),
    (21, 23): Relation(is_child=True, root=None)}

TWO_ELEMENTS = re.compile(rf"\](?:(?:\.|->)\w+)*\s*(?:[<>]=?|,)\s*&?{PATH}\s*\[")
LIMIT = re.compile(rf"[(&|;]([\w\s()+*]+)([<>]=?)\s*(?:\(\w+\)\s*)?({PATH}(?:\(\))?)"
                   r"(?:\s*/\s*2)?\s*(?=[)&|;?])")
NAME_OF_A_SIZE = re.compile(r"size|count|len|num|^n_?$", re.IGNORECASE)
INCREMENTED = re.compile(rf"\+\+({PATH})|({PATH})\+\+")
MOST_CALLERS = 2  # through which a heap is handed down


class Heap(NamedTuple):
    """As these lines of one function know it."""

    function: FunctionText
    lines: range
    array: Path
    root: int  # its index
    limit: Formula | None = None  # None if the heap fills its container.
    includes_limit: bool = False

    @property
    def lasts(self) -> bool:
        """Whether it is still so when the function returns."""
        return self.lines.stop == self.function.lines.stop


@cache
def heaps_in(files: frozenset[str]) -> list[Heap]:
    """Those with a limit come first."""
    functions = []
    for file in sorted(files):
        functions += functions_of(file)
    heaps = []
    for function in functions:
        heaps += heaps_of(function)
    known = list(heaps)
    for _ in range(MOST_CALLERS):
        known = as_callers_know(known, functions)
        heaps += known
    heaps += with_counters(heaps, functions)
    return sorted(dict.fromkeys(heaps), key=lambda heap: heap.limit is None)


# ---- Within one function ----

def heaps_of(function: FunctionText) -> list[Heap]:
    subscripts = []
    compared: dict[Path, list[Formula]] = {}  # the indexes, by array
    for line, code in zip(function.lines, function.code.split("\n")):
        subscripts += subscripts_on(function.file, line)
        if TWO_ELEMENTS.search(with_brackets(code)):
            for each in subscripts_on(function.file, line):
                compared.setdefault(each.array, []).append(each.position)
    heaps = []
    for array, indexes in compared.items():
        kin = Kin(function, [each for each in subscripts if each.array == array])
        root = kin.root()
        if root is not None and any(map(kin.is_relative, indexes)):
            heaps.append(with_limit(Heap(function, function.lines, array, root), kin))
    return heaps


class Kin:
    """The formulas by which one function goes from an index of one array to a parent or a child."""

    def __init__(self, function: FunctionText, subscripts: list[Subscript]) -> None:
        indexes = [each.position for each in subscripts]
        self.assigned = function.assigned_formulas()
        self.variables = {each.paths[0] for each in indexes if each.is_plain}  # that are indexes
        for variable, formula in self.assigned:
            if variable in self.variables and formula.is_plain:  # as in `largest = i`
                self.variables.add(formula.paths[0])
        self.relations: dict[Formula, Relation] = {}
        for formula in indexes + [formula for _, formula in self.assigned]:
            if len(formula.paths) == 1 and formula.paths[0] in self.variables:
                results = tuple(formula.value_for([probe]) for probe in PROBES)
                if results in RELATIONS:
                    self.relations[formula] = RELATIONS[results]

    def root(self) -> int | None:
        """None if there are no such formulas, or if they disagree."""
        roots = {each.root for each in self.relations.values()}
        if roots == {None}:
            return 0
        roots.discard(None)
        return roots.pop() if len(roots) == 1 else None

    def is_relative(self, index: Formula) -> bool:
        sources = [formula for variable, formula in self.assigned if variable in index.paths]
        return any(each in self.relations for each in [index, *sources])

    def goes_down(self) -> bool:
        return any(each.is_child for each in self.relations.values())


def with_limit(heap: Heap, kin: Kin) -> Heap:
    """On its way down, a function compares an index with the end of the heap."""
    if not kin.goes_down():
        return heap
    limits = []
    includes_limit = False
    for left, sign, right in LIMIT.findall(heap.function.code):
        is_about_an_index = kin.variables & set(map(path_of, re.findall(PATH, left)))
        if is_about_an_index:
            limits.append(right)
            includes_limit = includes_limit or sign in ("<=", ">")
    if len(set(limits)) != 1:
        return heap
    limit = formula_of(heap.function.first_value_of(limits[0]), heap.function.file)
    return heap._replace(limit=limit, includes_limit=includes_limit)


# ---- In the rest of the program ----

def as_callers_know(heaps: list[Heap], functions: list[FunctionText]) -> list[Heap]:
    """What one call tells holds until the next. A function's later calls come first."""
    known = []
    for heap in heaps:
        if not heap.lasts:
            continue
        for caller in functions:
            lines = caller.lines
            for call in reversed(caller.calls_of(heap.function)):
                if passed := with_arguments(heap, call.arguments, caller.file):
                    passed = passed._replace(function=caller, lines=lines)
                    known += [*before_the_swap(passed, call.line), passed]
                lines = range(lines.start, call.line)
    return known


def with_arguments(heap: Heap, arguments: dict[str, str], file: str) -> Heap | None:
    """In place of the parameters. None if the caller has no name for the array or the limit."""
    array = arguments.get(heap.array[0], "").removeprefix("&")
    if len(heap.array) > 1 or not re.fullmatch(PATH, array):
        return None
    heap = heap._replace(array=path_of(array))
    if heap.limit is None:
        return heap
    names = [path[0] for path in heap.limit.paths]
    if heap.limit.is_plain and names[0] in arguments:
        return heap._replace(limit=formula_of(arguments[names[0]], file))
    if any(name in arguments or heap.function.declares_integer(name) for name in names):
        return None
    return heap


def before_the_swap(heap: Heap, call_line: int) -> list[Heap]:
    """A heapsort's loop lowers the limit while the last leaf is still to be swapped out."""
    if heap.limit is None or heap.limit.written not in ("{0}", "{0}-1"):
        return []
    head = heap.function.line_counting_down(heap.limit.paths[0][0])
    if head is None:
        return []
    limit = Formula(heap.limit.paths)
    return [heap._replace(lines=range(head + 1, call_line), limit=limit, includes_limit=True)]


def with_counters(heaps: list[Heap], functions: list[FunctionText]) -> list[Heap]:
    """A program that never goes down its heap tells the size only by counting it up."""
    if not heaps or any(heap.limit for heap in heaps):
        return []
    names: list[str] = []
    for function in functions:
        for before, after in INCREMENTED.findall(function.code):
            names += [name for name in path_of(before or after)[-1:] if NAME_OF_A_SIZE.search(name)]
    counted = []
    for name in names:
        for heap in heaps:
            limit = Formula(((*heap.array[:-1], name),))
            counted.append(heap._replace(limit=limit, includes_limit=heap.root == 1))
    return counted
