"""Shortens and matches the names that compilers and debuggers give to types and functions."""

import difflib
import re
from functools import cache
from typing import Iterable

TEMPLATE_ARGUMENTS = re.compile(r"(?<!operator)<[^<>]*>")  # the innermost
UP_TO_PARAMETERS = re.compile(r"([^(]*?)(operator(?:\(\)|\W[^(]*)|(?=\()|$)")


@cache
def without_templates(name: str) -> str:
    while TEMPLATE_ARGUMENTS.search(name):
        name = TEMPLATE_ARGUMENTS.sub("", name)
    return name


@cache
def bare_name(function: str) -> str:
    """Turns `void Stack<int>::push(int)` into `Stack::push`."""
    name = re.sub(r"\(anonymous namespace\)::|\[abi:\w+\]", "", function)
    head, operator = UP_TO_PARAMETERS.findall(without_templates(name))[0]
    without_return_type = head.split(" ")[-1]
    return f"{without_return_type}{operator}".lstrip(":")


def unqualified(name: str) -> str:
    """`Item` for `Stack<int>::Item`."""
    return without_templates(name).split("::")[-1]


def is_called_by_name(function: str) -> bool:
    """False for a constructor, a destructor or an operator."""
    *owners, name = function.split("::")
    return name.lstrip("~") not in owners and not name.startswith("operator")


def stands_for(name: str, function: str) -> bool:
    """As a user types it. `reverse` stands for `LinkedList::reverse` too."""
    return f"::{function}".endswith(f"::{name}")


def names_near(name: str, functions: Iterable[str]) -> str:
    """Two to suggest in its place, as in `remove or reverse`."""
    names = {each.split("::")[-1] for each in functions} - {"TestBody"}
    return " or ".join(difflib.get_close_matches(name, names, 2, cutoff=0))
