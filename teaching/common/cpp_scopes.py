"""The namespaces and classes of a C++ file."""

from __future__ import annotations

import re
from dataclasses import dataclass

from teaching.common.cpp_names import without_templates

PUNCTUATION = re.compile(r"[;{}]")
NAMESPACE_HEAD = re.compile(r"\bnamespace\b\s*([\w:]*)\s*$")
CLASS_HEAD = re.compile(r"\b(?:class|struct|union)\s+(\w+(?:::\w+)*)(?:\s+final)?\s*(?::[^=(]*)?$")
LONGEST_HEAD = 500  # characters


@dataclass
class Scope:
    """A pair of braces."""

    name: str  # with those around it, as in `ds::Tree`; empty if none of them has one
    is_class: bool
    opening: int
    closing: int  # the end of the file, if it is never closed

    def holds(self, position: int) -> bool:
        return self.opening < position < self.closing


def joined(outer: str, inner: str) -> str:
    return "::".join(name for name in (outer, inner) if name)


def scopes_in(code: str) -> list[Scope]:
    """In the order in which they open. The code has no comments, literals or directives."""
    scopes = []
    around: list[Scope] = []
    head_start = 0
    for mark in PUNCTUATION.finditer(code):
        if mark[0] == "{":
            head = code[head_start:mark.start()][-LONGEST_HEAD:]
            outer = around[-1].name if around else ""
            scopes.append(scope_after(head, outer, mark.start(), len(code)))
            around.append(scopes[-1])
        elif mark[0] == "}" and around:
            around.pop().closing = mark.start()
        head_start = mark.end()
    return scopes


def scope_after(head: str, outer: str, opening: int, closing: int) -> Scope:
    if namespace := NAMESPACE_HEAD.search(head):
        return Scope(joined(outer, namespace[1]), False, opening, closing)
    if a_class := CLASS_HEAD.search(without_templates(head)):
        return Scope(joined(outer, a_class[1]), True, opening, closing)
    return Scope(outer, False, opening, closing)


def scope_at(position: int, scopes: list[Scope]) -> Scope | None:
    """The innermost."""
    for scope in reversed(scopes):
        if scope.holds(position):
            return scope
    return None
