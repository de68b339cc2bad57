"""Writes a small right program in C or C++ for each seed, along with its meaning.

A method that writes code returns what that code does, as a function of the machine.
"""

import random
from typing import Callable, NamedTuple

from tests.teaching.oracle.machine import NEVER_SET, Cell, Jump, Machine

DEEPEST = 2  # blocks inside a function


class Expression(NamedTuple):
    text: str
    meaning: Callable  # gives a number, or for a place its cell


def constant(number):
    return Expression(str(number), lambda machine: number)


def in_turn(actions):
    def run(machine):
        for action in actions:
            action(machine)
    return run


def set_value(cell, value):
    cell.value = value


def keeps_looping(body, machine):
    """One pass. False after a `break`."""
    try:
        body(machine)
    except Jump as jump:
        if jump.word == "return":
            raise
        return jump.word == "continue"
    return True


class Generator:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.is_c = seed % 4 == 0
        self.null = "NULL" if self.is_c else "nullptr"
        self.has_labels = not self.is_c and self.random.random() < 0.5  # a string in each node
        self.lines = []
        self.scopes = []  # of each, the kind of each variable by name
        self.functions = {}
        self.count = 0
        self.loops = 0  # around the present line
        self.is_in_main = False

    # ---- Lines and names ----

    def write(self, text):
        self.lines.append("    " * len(self.scopes) + text)
        return len(self.lines)

    def statement(self, text, effect, may_have_no_code=False):
        line = self.write(text)
        return in_turn([lambda machine: machine.reach(line, may_have_no_code), effect])

    def new_name(self, letter):
        self.count += 1
        return f"{letter}{self.count}"

    def declaration(self, name, kind, text, make_cell):
        self.scopes[-1][name] = kind
        return self.statement(text, lambda machine: machine.declare(name, make_cell(machine)))

    def names(self, *kinds):
        visible = {name: kind for scope in self.scopes for name, kind in scope.items()}
        return [name for name, kind in visible.items() if kind in kinds]

    # ---- Expressions ----

    def places(self):
        """Each holds an int."""
        places = [Expression("total", lambda machine: machine["total"])]
        for name in self.names("int", "reference"):
            places.append(Expression(name, lambda machine, name=name: machine[name]))
        for name in self.names("pointer"):
            places.append(Expression(f"*{name}", lambda machine, name=name: machine[name].value))
        for name in self.names("array"):
            at = self.random.randrange(3)
            places.append(Expression(f"{name}[{at}]",
                                     lambda machine, name=name, at=at: machine[name].value[at]))
        for name in self.names("pair"):
            places.append(Expression(f"{name}.y",
                                     lambda machine, name=name: machine[name].value["y"]))
        return places

    def place(self):
        return self.random.choice(self.places())

    def operand(self):
        counters = [Expression(name, lambda machine, name=name: machine[name])
                    for name in self.names("counter")]
        place = self.random.choice(self.places() + counters)
        return Expression(place.text, lambda machine: place.meaning(machine).value)

    def number(self):
        if self.random.random() < 0.3:
            return constant(self.random.randrange(50))
        left, factor = self.operand(), self.random.randrange(2, 9)
        return Expression(f"({left.text} * {factor} + 1) % 97",
                          lambda machine: (left.meaning(machine) * factor + 1) % 97)

    def condition(self):
        left = self.operand()
        return Expression(f"{left.text} % 3 == 1", lambda machine: left.meaning(machine) % 3 == 1)

    # ---- Declarations ----

    def declare_int(self):
        name, value = self.new_name("n"), self.number()
        return self.declaration(name, "int", f"int {name} = {value.text};",
                                lambda machine: Cell(value.meaning(machine), name))

    def declare_and_set_later(self):
        name, value = self.new_name("n"), self.number()
        return in_turn([
            self.declaration(name, "int", f"int {name};", lambda machine: Cell(NEVER_SET, name)),
            self.statement(f"{name} = {value.text};",
                           lambda machine: set_value(machine[name], value.meaning(machine)))])

    def hide_an_outer_int(self):
        outer = [name for name in self.names("int") if name not in self.scopes[-1]]
        if not outer:
            return self.declare_int()
        name, value = self.random.choice(outer), self.random.randrange(50)
        return self.declaration(name, "int", f"int {name} = {value};",
                                lambda machine: Cell(value, name))

    def declare_double(self):
        name, value = self.new_name("d"), self.random.randrange(10 ** 7) * 100 + 37
        return self.declaration(name, "other", f"double {name} = {value / 100};",
                                lambda machine: Cell(value / 100))

    def declare_array(self):
        name, values = self.new_name("a"), [self.number() for _ in range(3)]
        text = f"int {name}[3] = {{{', '.join(each.text for each in values)}}};"
        return self.declaration(name, "array", text, lambda machine: Cell(
            [Cell(each.meaning(machine), f"{name}[{at}]") for at, each in enumerate(values)]))

    def declare_pair(self):
        name, x, y = self.new_name("s"), self.number(), self.number()
        text = f"struct Pair {name} = {{{x.text}, {y.text}}};"
        return self.declaration(name, "pair", text, lambda machine: Cell(
            {"x": Cell(x.meaning(machine)), "y": Cell(y.meaning(machine), f"{name}.y")}))

    def declare_pointer(self):
        name, place = self.new_name("p"), self.place()
        return self.declaration(name, "pointer", f"int* {name} = &{place.text};",
                                lambda machine: Cell(place.meaning(machine)))

    def declare_reference(self):
        name, target = self.new_name("r"), self.random.choice([*self.names("int"), "total"])
        return self.declaration(name, "reference", f"int& {name} = {target};",
                                lambda machine: machine[target])

    def declare_string(self):
        name = self.new_name("w")
        letters = "ab" * self.random.choice([1, 12])
        text = f'"{letters}"'
        return self.declaration(name, "other", f"std::string {name} = {text};",
                                lambda machine: Cell(text))

    def declare_guard(self):
        name, value = self.new_name("g"), self.random.randrange(50)
        return self.declaration(name, "other", f"Guard {name}{{{value}}};", lambda machine: Cell(
            {"id": Cell(value)}, destructor=self.destroy_guard))

    # ---- Plain statements ----

    def assign(self):
        place, value = self.place(), self.number()
        return self.statement(f"{place.text} = {value.text};", lambda machine: set_value(
            place.meaning(machine), value.meaning(machine)))

    def add_to_total(self):
        return self.statement("total += 1;", lambda machine: set_value(
            machine["total"], machine["total"].value + 1))

    def show(self):
        value = self.operand()

        def write(machine):
            machine.output += f"{value.meaning(machine)}\n"
        return self.statement(f'printf("%d\\n", {value.text});', write)

    def jump(self, word, value=constant(0)):
        def leave(machine):
            raise Jump(word, value.meaning(machine))
        text = f"return {value.text};" if word == "return" else f"{word};"
        return self.statement(text, leave, may_have_no_code="%" not in text)

    def call(self):
        if not self.functions:
            return self.assign()
        function = self.random.choice(list(self.functions))
        name, value, place = self.new_name("n"), self.number(), self.place()

        def result(machine):
            arguments = {"v": Cell(value.meaning(machine), "v"), "q": Cell(place.meaning(machine))}
            return Cell(machine.call(function, arguments, self.functions[function]), name)
        return self.declaration(
            name, "int", f"int {name} = {function}({value.text}, &{place.text});", result)

    # ---- The list ----

    def push(self):
        name, value = self.new_name("made"), self.number()
        label = ', "label"' if self.has_labels else ""
        made = f"make({value.text})" if self.is_c else f"new Node{{{value.text}, head{label}}}"
        return in_turn([
            self.declaration(name, "other", f"struct Node* {name} = {made};", lambda machine: Cell(
                machine.new_node(value.meaning(machine), machine["head"].value))),
            self.statement(f"head = {name};",
                           lambda machine: set_value(machine["head"], machine[name].value))])

    def pop_inside(self):
        name = self.new_name("old")

        def free(machine):
            machine[name].value.is_freed = True
        return in_turn([
            self.declaration(name, "other", f"struct Node* {name} = head;",
                             lambda machine: Cell(machine["head"].value)),
            self.statement("head = head->next;",
                           lambda machine: set_value(machine["head"], machine["head"].value.next)),
            self.statement(f"free({name});" if self.is_c else f"delete {name};", free)])

    def has_nodes(self):
        return Expression(f"head != {self.null}", lambda machine: machine["head"].value is not None)

    def pop(self):
        return self.branch(self.has_nodes(), self.pop_inside)

    def walk(self):
        name = self.new_name("at")

        def change(machine):
            machine[name].value.data += 1

        def inside():
            return in_turn([self.statement(f"{name}->data++;", change), self.statement(
                f"{name} = {name}->next;",
                lambda machine: set_value(machine[name], machine[name].value.next))])
        start = self.declaration(name, "other", f"struct Node* {name} = head;",
                                 lambda machine: Cell(machine["head"].value))
        test = Expression(f"{name} != {self.null}", lambda machine: machine[name].value is not None)
        return in_turn([start, self.while_loop(test, inside)])

    # ---- Blocks ----

    def block(self, inside, closing="}", variables=()):
        self.scopes.append(dict(variables))
        body = inside()
        self.scopes.pop()
        line = self.write(closing)

        def run(machine):
            with machine.scope(line):
                body(machine)
        return run

    def branch(self, test, inside, otherwise=None):
        line = self.write(f"if ({test.text}) {{")
        first = self.block(inside, "} else {" if otherwise else "}")
        second = self.block(otherwise) if otherwise else in_turn([])

        def run(machine):
            machine.reach(line)
            (first if test.meaning(machine) else second)(machine)
        return run

    def choose(self):
        return self.branch(self.condition(), self.some, self.random.choice([None, self.some]))

    def leave_early(self):
        words = ["break", "continue"] * self.loops + ["return"] * (not self.is_in_main)
        if not words:  # main has yet to free the list.
            return self.choose()
        word = self.random.choice(words)
        return self.branch(self.condition(),
                           lambda: in_turn([self.some(), self.jump(word, self.number())]))

    def while_loop(self, test, inside):
        line = self.write(f"while ({test.text}) {{")
        body = self.block(inside)

        def run(machine):
            machine.reach(line)
            while test.meaning(machine):
                body(machine)
                machine.reach(line)
        return run

    def inside_a_loop(self):
        self.loops += 1
        body = in_turn([self.add_to_total(), self.some()])
        self.loops -= 1
        return body

    def count_up(self):
        name, passes = self.new_name("i"), self.random.randrange(1, 4)
        line = self.write(f"for (int {name} = 0; {name} < {passes}; {name}++) {{")
        body = self.block(self.inside_a_loop, variables={name: "counter"})
        closing = len(self.lines)

        def run(machine):
            machine.reach(line)
            with machine.scope(closing):
                machine.declare(name, Cell(0))
                while machine[name].value < passes and keeps_looping(body, machine):
                    machine.reach(line)
                    machine[name].value += 1
        return run

    def for_each(self):
        if not self.names("array"):
            return self.declare_array()
        name, array = self.new_name("e"), self.random.choice(self.names("array"))
        line = self.write(f"for (int {name} : {array}) {{")
        body = self.block(self.inside_a_loop, variables={name: "counter"})
        closing = len(self.lines)

        def one_pass(machine, value):
            with machine.scope(closing):
                machine.declare(name, Cell(value))
                return keeps_looping(body, machine)

        def run(machine):
            machine.reach(line)
            for cell in machine[array].value:
                if not one_pass(machine, cell.value):
                    break
                machine.reach(line)
        return run

    def some(self, least=1, most=3):
        kinds = [self.declare_int, self.declare_and_set_later, self.hide_an_outer_int,
                 self.declare_double, self.declare_array, self.declare_pair, self.declare_pointer,
                 self.assign, self.assign, self.show, self.call, self.push, self.push]
        blocks = [self.choose, self.leave_early, self.leave_early, self.count_up, self.pop,
                  self.walk]
        if not self.is_c:
            kinds += [self.declare_reference, self.declare_string, self.declare_guard]
            blocks.append(self.for_each)
        if len(self.scopes) <= DEEPEST:
            kinds += blocks
        count = self.random.randint(least, most)
        return in_turn([self.random.choice(kinds)() for _ in range(count)])

    # ---- Functions ----

    def function(self):
        name = self.new_name("f")
        self.write(f"int {name}(int v, int* q) {{")
        self.functions[name] = self.block(
            lambda: in_turn([self.some(2, 8), self.jump("return", self.number())]),
            variables={"v": "int", "q": "pointer"})

    def one_line_function(self):
        name = self.new_name("one_line")
        line = self.write(f"int {name}(int v, int* q) {{ int* p = &v; return *p + *q; }}")

        def run(machine):
            machine.reach(line)
            raise Jump("return", machine["v"].value + machine["q"].value.value)
        self.functions[name] = run

    def destructor(self):
        self.write("struct Guard { int id; ~Guard(); };")
        self.write("Guard::~Guard() {")
        body = self.block(self.add_to_total)
        self.destroy_guard = lambda machine, cell: machine.call("Guard::~Guard", {"this": cell},
                                                                body)

    def preamble(self):
        self.write("#include <stdio.h>")
        self.write("#include <stdlib.h>" if self.is_c else "#include <string>")
        label = " std::string label;" if self.has_labels else ""
        self.write(f"struct Node {{ int data; struct Node* next;{label} }};")
        self.write("struct Pair { int x; int y; };")
        self.write("struct Node* head;")
        self.write("int total;")
        if self.is_c:
            self.write("#define make(n) __builtin_memcpy(malloc(sizeof *head), "
                       "&(struct Node){n, head}, sizeof *head)")
        else:
            self.destructor()

    def main(self):
        self.write("int main() {")
        self.is_in_main = True
        return self.block(lambda: in_turn([
            self.some(*self.random.choice([(1, 3), (6, 14), (6, 14)])), self.call(), self.call(),
            self.while_loop(self.has_nodes(), self.pop_inside), self.jump("return")]))


class Generated(NamedTuple):
    name: str
    source: str
    moments: list


def generate(seed):
    generator = Generator(seed)
    generator.preamble()
    for _ in range(generator.random.randrange(4)):
        generator.random.choice([generator.function] * 3 + [generator.one_line_function])()
    main = generator.main()
    machine = Machine()
    machine.call("main", {}, main)
    name = "program.c" if generator.is_c else "program.cpp"
    return Generated(name, "\n".join(generator.lines) + "\n", machine.moments)
