"""Whole-number arithmetic in a program's text, such as `(i - 1) / 2`, and what it comes to.

A path is a variable and perhaps fields after it, as in `q->slots`, and is kept as their names.
"""

from __future__ import annotations

import ast
import operator
import re
from functools import cache
from typing import NamedTuple, Sequence

from teaching.memory.source_lines import code_lines

Path = tuple[str, ...]

PATH = r"[A-Za-z_]\w*(?:(?:\.|->)\w+)*"
STEPPED = re.compile(rf"(?:\+\+|--)?({PATH})(?:\+\+|--)?")
CALL = re.compile(rf"(?:this->)?(\w+)\(({PATH})\)")
ONE_LINER = re.compile(r"(\w+)\s*\([\w\s:]*\s(\w+)\s*\)[\w\s]*\{\s*return\b([^;]*);\s*\}")
MACRO = re.compile(r"#\s*define\s+(\w+)\((\w+)\)(.*)")
SUMS_AND_PRODUCTS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul}
OPERATIONS = {**SUMS_AND_PRODUCTS, ast.Div: operator.floordiv, ast.Mod: operator.mod,
              ast.BitAnd: operator.and_, ast.LShift: operator.lshift, ast.RShift: operator.rshift}
SAME_IN_EVERY_TYPE = range(2 ** 31)  # For other operands, C's `/` depends on sign and width.
LONGEST_SHIFT = 30
LONGEST_FORMULA = 60  # characters


class Formula(NamedTuple):
    """In both its texts, `{0}` stands for the first of the paths, and so on."""

    paths: tuple[Path, ...]
    written: str = "{0}"
    arithmetic: str = "{0}"  # It differs if a function is called.

    @property
    def is_plain(self) -> bool:
        return self.written == "{0}"

    def by_last_names(self) -> Formula:
        """For use inside the struct whose fields they are."""
        return self._replace(paths=tuple(path[-1:] for path in self.paths))

    def value_for(self, numbers: Sequence[int]) -> int | None:
        """None if it is not certain what the program would get."""
        return value_of(ast.parse(self.arithmetic.format(*numbers), mode="eval").body)


def path_of(text: str) -> Path:
    return tuple(name for name in re.findall(r"\w+", text) if name != "this")


def formula_of(code: str, file: str) -> Formula | None:
    """Of arithmetic on variables, or of a call like `parent(i)` to such arithmetic in that file."""
    call = CALL.fullmatch(code.replace(" ", ""))
    if call and call[1] in helpers_in(file):
        return Formula((path_of(call[2]),), call[1] + "({0})", helpers_in(file)[call[1]])
    return arithmetic_in(code)


def arithmetic_in(code: str) -> Formula | None:
    code = "".join(code.split())
    if stepped := STEPPED.fullmatch(code):
        code = stepped[1]
    names = list(dict.fromkeys(re.findall(PATH, code)))
    paths = tuple(map(path_of, names))
    if not paths or not all(paths) or len(code) > LONGEST_FORMULA or re.search("[{}]", code):
        return None
    text = re.sub(PATH, lambda name: f"{{{names.index(name[0])}}}", code)
    if not is_arithmetic(text.format(*["(1)"] * len(paths))):
        return None
    return Formula(paths, text, text)


@cache
def helpers_in(file: str) -> dict[str, str]:
    """By name, the arithmetic of each function or macro that only computes from its parameter."""
    code = "\n".join(code_lines(file))
    bodies: dict[str, set[Formula | None]] = {}
    for name, parameter, body in ONE_LINER.findall(code) + MACRO.findall(code):
        formula = arithmetic_in(body)
        is_pure = formula and formula.paths == ((parameter,),) and not re.search(r"\+\+|--", body)
        bodies.setdefault(name, set()).add(formula if is_pure else None)
    helpers = {}
    for name, (formula, *namesakes) in bodies.items():
        if formula and not namesakes:
            helpers[name] = formula.arithmetic
    return helpers


# ---- These operators bind in Python as they do in C, so its parser serves. ----

def is_arithmetic(text: str) -> bool:
    try:
        tree = ast.parse(text, mode="eval").body
    except SyntaxError:
        return False
    allowed = (ast.BinOp, ast.Constant, *OPERATIONS)
    return all(isinstance(node, allowed) for node in ast.walk(tree))


def value_of(node: ast.expr) -> int | None:
    if isinstance(node, ast.BinOp):
        return result_of(type(node.op), value_of(node.left), value_of(node.right))
    number = ast.literal_eval(node)
    return number if isinstance(number, int) else None


def result_of(operation: type[ast.operator], left: int | None, right: int | None) -> int | None:
    if left is None or right is None:
        return None
    is_certain = left in SAME_IN_EVERY_TYPE and right in SAME_IN_EVERY_TYPE
    if operation not in SUMS_AND_PRODUCTS and not is_certain:
        return None
    if operation in (ast.Div, ast.Mod) and right == 0:
        return None
    if operation in (ast.LShift, ast.RShift) and right > LONGEST_SHIFT:
        return None
    return int(OPERATIONS[operation](left, right))
