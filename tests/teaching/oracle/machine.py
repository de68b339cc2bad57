"""Runs a generated program in Python, and notes what is true before each of its lines."""

from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple, Optional

NEVER_SET = "?"


class Jump(Exception):
    """A `return`, `break` or `continue`."""

    def __init__(self, word, value=None):
        self.word = word
        self.value = value


@dataclass(eq=False)
class Cell:
    """A variable, or a part of one. An array holds a list of cells, and a struct a dictionary."""

    value: object
    title: str = ""  # as the program would name it
    destructor: object = None


@dataclass(eq=False)
class Node:
    number: int
    data: int
    next: Optional["Node"]
    is_freed: bool = False


class Fact(NamedTuple):
    text: str  # A pointer's may go on with where its target lies.
    is_pointer: bool
    identity: object  # It differs if the variable has changed, or is another.
    outer: Optional["Fact"] = None  # of the variable that it hides


class Moment(NamedTuple):
    stack: list  # of each call its function, its line and its facts by name; innermost first
    globals: dict
    nodes: dict  # by number: the data, the number of the next, and whether it is freed
    output: str
    is_optional: bool  # A compiler may have no code for a brace or a jump.


def fact_of(cell):
    value = cell.value
    if value is None:
        return Fact("null", True, (cell, None))
    if isinstance(value, Node):
        state = "freed " if value.is_freed else ""
        return Fact(f"{state}node {value.number} ({value.data})", True, (cell, value))
    if isinstance(value, Cell):
        return Fact(f"&{value.title}", True, (cell, value))
    if isinstance(value, list):
        text = "{" + ", ".join(fact_of(each).text for each in value) + "}"
    elif isinstance(value, dict):
        text = "{" + ", ".join(f"{name} = {value[name].value}" for name in value) + "}"
    else:
        text = str(value)
    return Fact(text, False, (cell, text))


def facts_of(scopes):
    facts = {}
    for scope in scopes:
        for name, cell in scope.items():
            facts[name] = fact_of(cell)._replace(outer=facts.get(name))
    return facts


@dataclass
class Call:
    function: str
    scopes: list
    line: int = 0


class Machine:
    def __init__(self):
        self.globals = {"head": Cell(None), "total": Cell(0, "total")}
        self.calls = []
        self.nodes = []
        self.output = ""
        self.moments = []

    def __getitem__(self, name):
        for scope in reversed([self.globals, *self.calls[-1].scopes]):
            if name in scope:
                return scope[name]
        raise KeyError(name)

    def declare(self, name, cell):
        self.calls[-1].scopes[-1][name] = cell

    def new_node(self, data, following):
        self.nodes.append(Node(len(self.nodes) + 1, data, following))
        return self.nodes[-1]

    def reach(self, line, is_optional=False):
        self.calls[-1].line = line
        stack = [(call.function, call.line, facts_of(call.scopes)) for call in self.calls[::-1]]
        nodes = {node.number: (node.data, node.next and node.next.number, node.is_freed)
                 for node in self.nodes}
        self.moments.append(Moment(stack, facts_of([self.globals]), nodes, self.output,
                                   is_optional))

    @contextmanager
    def scope(self, closing_line):
        """Its variables end in reverse order, however it is left."""
        variables = {}
        self.calls[-1].scopes.append(variables)
        try:
            yield
        finally:
            self.reach(closing_line, is_optional=True)
            for name, cell in reversed(list(variables.items())):
                if cell.destructor:
                    cell.destructor(self, cell)
                    del variables[name]
                    self.reach(closing_line, is_optional=True)
            self.calls[-1].scopes.pop()
            self.reach(closing_line, is_optional=True)

    def call(self, function, arguments, body):
        self.calls.append(Call(function, [arguments]))
        try:
            body(self)
        except Jump as jump:
            return jump.value
        finally:
            self.calls.pop()
