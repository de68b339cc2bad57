"""Reads from a program's text what it uses as indexes, and of which arrays."""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple

from teaching.memory.program import Place
from teaching.memory.source_lines import code_lines, code_on
from teaching.picture.formulas import PATH, Formula, Path, formula_of, path_of
from teaching.picture.function_texts import is_local

AT = re.compile(r"\.at\(((?:[^()]|\([^()]*\))*)\)")
BRACKETS = r"\s*\[((?:[^][]|\[[^][]*\])*)\]"
# It looks ahead, so that a subscript inside another is found too.
SUBSCRIPT = re.compile(rf"(?<![\w.])(?<!->)(?=({PATH}){BRACKETS}(?:{BRACKETS})?)")
DECLARED_ARRAY = re.compile(r"\bchar\s+\w+\s*\[[^;=]*")
HALVING = re.compile(r"\b(\w+)\s*=([^;=]*)(?:/\s*2|>>\s*1)\b")


class Subscript(NamedTuple):
    array: Path
    position: Formula
    is_column: bool  # True in the second pair of brackets.
    line: int = 0
    is_first_mention: bool = False  # of the array on that line, as in its declaration


def with_brackets(code: str) -> str:
    """`a.at(i)` becomes `a[i]`."""
    return AT.sub(r"[\1]", code)


@cache
def subscripts_on(file: str, line: int) -> list[Subscript]:
    subscripts = []
    code = with_brackets(code_on(Place(file, line, "")))
    for found in SUBSCRIPT.finditer(code):
        array = path_of(found[1])
        is_first = not re.search(rf"\b{re.escape(found[1])}\b", code[:found.start()])
        for is_column, inside in [(False, found[2]), (True, found[3] or "")]:
            position = formula_of(inside, file)
            if position and array:
                subscripts.append(Subscript(array, position, is_column, line, is_first))
    return subscripts


@cache
def subscripts_in(file: str) -> list[Subscript]:
    """With those that are only implied."""
    subscripts = []
    for line in range(1, len(code_lines(file)) + 1):
        subscripts += subscripts_on(file, line)
    return subscripts + starts_among(subscripts) + bounds_in(file, subscripts)


def starts_among(subscripts: list[Subscript]) -> list[Subscript]:
    """In `text[i + j]`, j counts from the cell that i indexes."""
    return [each._replace(position=Formula(each.position.paths[:1]))
            for each in subscripts if each.position.written == "{0}+{1}"]


def bounds_in(file: str, subscripts: list[Subscript]) -> list[Subscript]:
    """After `mid = (lo + hi) / 2`, lo and hi count as indexes of what mid is next used for."""
    bounds = []
    for line, code in enumerate(code_lines(file), 1):
        for middle, halved in HALVING.findall(code):
            uses = [each for each in subscripts
                    if each.position.paths == ((middle,),) and each.line >= line]
            for path in filter(None, map(path_of, re.findall(PATH, halved))):
                bounds += [use._replace(position=Formula((path,))) for use in uses[:1]]
    return bounds


@cache
def subscripted_names(files: frozenset[str]) -> set[str]:
    """Of the variables and fields that stand before brackets somewhere, but in a declaration."""
    names: set[str] = set()
    for file in files:
        for code in code_lines(file):
            code = with_brackets(DECLARED_ARRAY.sub("", code))
            names.update(re.split(r"\.|->", found[1])[-1] for found in SUBSCRIPT.finditer(code))
    return names


@cache
def subscripts_of_siblings(files: frozenset[str]) -> list[Subscript]:
    """Each comes once, by its last names."""
    siblings = {}
    for file in sorted(files):
        for each in subscripts_in(file):
            if are_siblings(each.array, each.position, file, each.line):
                position = each.position.by_last_names()
                siblings[Subscript(each.array[-1:], position, each.is_column)] = True
    return list(siblings)


def are_siblings(array: Path, formula: Formula, file: str, line: int) -> bool:
    """Whether, on that line, they may all be fields of one struct, or all global."""
    for path in formula.paths:
        if path[:-1] != array[:-1]:
            return False
        if len(path) == 1 and is_local(path[0], Place(file, line, "")):
            return False
    return True


@cache
def subscripts_with(name: str, declared: Place) -> list[Subscript]:
    """Those whose index has this local variable in it, or a field of it."""
    named = [each for each in subscripts_in(declared.file)
             if any(path[0] == name for path in each.position.paths)]
    if not named:
        return []
    last = last_line_in_scope(name, declared)
    return [each for each in named if declared.line <= each.line <= last]


def last_line_in_scope(name: str, declared: Place) -> int:
    """A parameter or a loop's variable ends with the statement after its parentheses."""
    code = "\n".join(code_lines(declared.file)[declared.line - 1:])
    mention = re.search(rf"\b{re.escape(name)}\b", code)
    is_in_a_head = False
    depth = 0
    for position in range(mention.start() if mention else 0, len(code)):
        character = code[position]
        if character in "({":
            depth += 1
        elif character == ")" and depth == 0:
            is_in_a_head = True
        elif character in ")}":
            depth -= 1
        if depth < 0 or (is_in_a_head and depth == 0 and character in ";}"):
            return declared.line + code.count("\n", 0, position)
    return declared.line
