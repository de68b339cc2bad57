"""Puts functions of the solution's into a student's headers.

The linker cannot choose between two versions of a template, so this is done in the text. Each
line of the student's keeps its number. Each piece of the solution is a file that is included, so
that no macro or literal around it can turn it into text.
"""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple

from teaching.common.cpp_functions import Definition, functions_in, scopes_of
from teaching.common.cpp_names import is_called_by_name, unqualified
from teaching.common.cpp_prototypes import Prototype, prototypes_in
from teaching.common.cpp_scopes import Scope
from teaching.common.cpp_source import line_of, only_code
from teaching.grader.header_functions import (HeaderFunction, counterpart_of, functions_in_headers,
                                              template_parameters_at)
from teaching.grader.work import Work, headers_of, line_marker

STANDARD_INCLUDE = re.compile(r"^#\s*include\s*<.*>", re.M)
SUFFIX = "OfTheSolution"  # for its helpers, since the student's may work differently


class Piece(NamedTuple):
    """What takes the place of a part of the student's file. That part may be empty."""

    file: str
    start: int
    end: int
    text: str


class HeaderMix:
    """`helpers` are the names of all that the tasks list as such."""

    def __init__(self, work: Work, solution: Work, helpers: list[str]) -> None:
        self.work = work
        self.solution = solution
        self.own_functions = functions_in_headers(headers_of(work))
        self.right_functions = functions_in_headers(solution)
        self.helpers = [each for each in self.right_functions
                        if each.name in helpers and is_called_by_name(each.name)]

    def files_with(self, taken: list[HeaderFunction], folder: Path, solution_folder: Path) -> Work:
        """Of the whole work, with these functions. A debugger is to see them in these folders."""
        pieces = []
        for function in taken:
            pieces += self.pieces_for(function)
        if not pieces:
            return {}
        pieces += self.pieces_for_helpers()
        files = dict(self.work)
        pieces.sort(key=lambda piece: (piece.start, piece.end))
        for number, piece in reversed(list(enumerate(pieces))):
            name = f"piece-{number}.inc"
            origin = line_marker(1, f"{solution_folder / piece.file}.piped")
            files[name] = f"#pragma once\n{origin}{piece.text}\n"
            back = line_marker(line_of(self.work[piece.file], piece.end), folder / piece.file)
            text = files[piece.file]
            files[piece.file] = f'{text[:piece.start]}\n#include "{name}"\n{back}{text[piece.end:]}'
        for name in self.work:
            includes = STANDARD_INCLUDE.findall(self.solution.get(name, ""))
            files[name] = "\n".join([*includes, line_marker(1, folder / name) + files[name]])
        return files

    # ---- In the place of the student's ----

    def pieces_for(self, right: HeaderFunction) -> list[Piece]:
        own = counterpart_of(right, self.right_functions, self.own_functions)
        if right in self.helpers and not is_declared_alike(own, right):
            return []
        if not own:
            return [self.added(right.file, right.definition)]
        body = self.renamed(body_of(right, self.solution))
        body = with_names(body, right.template_parameters, own.template_parameters)
        if body.split() == body_of(own, self.work).split():
            return []
        found = own.definition
        return [Piece(own.file, found.start, found.end, self.signature_for(own, right) + body)]

    def signature_for(self, own: HeaderFunction, right: HeaderFunction) -> str:
        """The student's, which fits their declaration, with the solution's names in it."""
        text = self.work[own.file][:own.definition.signature_end]
        for theirs, ours in reversed(list(zip(own.parameters, right.parameters))):
            name = self.solution[right.file][ours.name.start:ours.name.stop]
            text = f"{text[:theirs.name.start]} {name}{text[theirs.name.stop:]}"
        return text[own.definition.start:]

    # ---- Beside the student's ----

    def pieces_for_helpers(self) -> list[Piece]:
        """Their declarations, and then their definitions."""
        names = {helper.name for helper in self.helpers}
        pieces = []
        for file, text in self.solution.items():
            for prototype in prototypes_in(text):
                if prototype.name in names:
                    pieces.append(self.added(file, prototype))
        return pieces + [self.added(helper.file, helper.definition) for helper in self.helpers]

    def renamed(self, code: str) -> str:
        """What follows a dot or an arrow may be another class's function of the same name."""
        for name in {unqualified(helper.name) for helper in self.helpers}:
            use = rf"(\bthis->|(?<![\w.])(?<!->)(?<!std::)){name}(?=\s*[(<])"
            code = re.sub(use, rf"\g<1>{name}{SUFFIX}", code)
        return code

    def added(self, file: str, found: Definition | Prototype) -> Piece:
        """At the end of its class, or just before its namesake, or else at the end of the file."""
        text = self.renamed(self.solution[file][found.start:found.end])
        own_text = self.work[file]
        if found.scope and found.scope.is_class:
            if a_class := class_called(found.scope.name, own_text):
                ours = template_parameters_at(found.start, only_code(self.solution[file]))
                theirs = template_parameters_at(a_class.closing - 1, only_code(own_text))
                text = with_names(text, ours, theirs)
                return Piece(file, a_class.closing, a_class.closing, f"public:\n{text}")
        elif namesake := namesake_of(found, own_text):
            return Piece(file, namesake.start, namesake.start, text)
        elif found.scope:
            text = f"namespace {found.scope.name} {{\n{text}\n}}"
        return Piece(file, len(own_text), len(own_text), text)


def with_names(code: str, old: list[str], new: list[str]) -> str:
    names = dict(zip(old, new))
    return re.sub(r"""\w+|"(?:\\.|[^"\\])*"|'.'""", lambda word: names.get(word[0], word[0]), code)


def is_declared_alike(own: HeaderFunction | None, right: HeaderFunction) -> bool:
    return own is not None and (own.head, own.signature) == (right.head, right.signature)


def body_of(function: HeaderFunction, headers: Work) -> str:
    """With a constructor's initialisers."""
    return headers[function.file][function.definition.signature_end:function.definition.end]


def class_called(name: str, header: str) -> Scope | None:
    for scope in scopes_of(header):
        if scope.is_class and scope.name == name:
            return scope
    return None


def namesake_of(found: Definition | Prototype, header: str) -> Definition | Prototype | None:
    """One that stands outside any class, as it does."""
    others: list[Definition | Prototype] = list(functions_in(header))
    if isinstance(found, Prototype):
        others = list(prototypes_in(header))
    for other in others:
        if other.name == found.name and not (other.scope and other.scope.is_class):
            return other
    return None
