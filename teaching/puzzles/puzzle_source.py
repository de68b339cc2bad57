"""A puzzle as C++: the file that the student gets, and the code that builds its first picture."""

from __future__ import annotations

import textwrap

from teaching.memory.snapshot import NULL
from teaching.puzzles.heap_drawing import drawn
from teaching.puzzles.heaps import Heap, in_words, is_address, letter_of
from teaching.puzzles.puzzle_list import Puzzle

BUILDER = "makeBefore"  # the function of FILE that builds the first picture
FILE = """\
{comment}

{declarations}

void solve() {{
    // Your code goes here. Then run: {command}
}}

// ---- The rest is only for the debugger: make debug FILE={file}

void makeBefore() {{
{building}
}}

int main() {{
    makeBefore();
    solve();
}}
"""


def expression(heap: Heap, target: str) -> str:
    """C++ for a node, a slot or a slot's address, by way of the picture's pointers."""
    if target == NULL:
        return "nullptr"
    if is_address(target):
        return "&" + expression(heap, target.removeprefix("&"))
    owner, _, link = target.partition(".")
    if link:
        return f"{expression(heap, owner)}->{link}"
    if owner in heap.letters:
        return expression(heap, heap.paths()[owner])
    return owner


def new_node(node: str, puzzle: Puzzle) -> str:
    members = [f"'{letter_of(node)}'"] + ["nullptr" for _ in puzzle.fields]
    return "new Node{" + ", ".join(members) + "}"


def building(puzzle: Puzzle) -> list[str]:
    """It makes the nodes in the order of their numbers, so the debugger's are the same."""
    heap = puzzle.before
    paths = heap.paths()
    statements = []
    for node, slot in paths.items():
        statements.append(f"{expression(heap, slot)} = {new_node(node, puzzle)};")
    for slot, target in heap.slots.items():
        if slot not in paths.values() and target != NULL:
            statements.append(f"{expression(heap, slot)} = {expression(heap, target)};")
    return statements


def declarations(puzzle: Puzzle) -> str:
    lines = ["struct Node {", "    char data;"]
    lines += [f"    Node* {name};" for name in puzzle.fields]
    lines += ["};", ""]
    for name in puzzle.before.pointers:
        its_type = "Node**" if is_address(puzzle.before.slots[name]) else "Node*"
        lines.append(f"{its_type} {name};")
    return "\n".join(lines)


def rules(puzzle: Puzzle) -> str:
    sentences = ["Change pointers, and no node's data. You may declare pointers of your own."]
    if puzzle.gone_nodes:
        sentences.append("Delete each node that is gone.")
    if puzzle.new_nodes:
        sentences.append(f"A node is made with: {new_node(puzzle.new_nodes[0], puzzle)}.")
    for name, end in puzzle.after.slots.items():
        if is_address(end):
            start = puzzle.before.slots[name]
            sentences.append(f"{name} is a Node**: it points to {in_words(start)}, and afterwards "
                             f"to {in_words(end)}.")
    if free := [name for name in puzzle.before.pointers if name not in puzzle.after.slots]:
        sentences.append(f"In the end, {' and '.join(free)} may point anywhere.")
    return " ".join(sentences)


def statement(puzzle: Puzzle) -> list[str]:
    def picture(heap: Heap) -> list[str]:
        return ["    " + line for line in drawn(heap, puzzle.nodes)]

    return ["Before:", *picture(puzzle.before), "", "After:", *picture(puzzle.after), "",
            *textwrap.wrap(rules(puzzle), 90)]


def students_file(puzzle: Puzzle, command: str) -> str:
    comment = "\n".join(f"// {line}".rstrip() for line in [puzzle.title, "", *statement(puzzle)])
    return FILE.format(comment=comment, declarations=declarations(puzzle), command=command,
                       file=puzzle.file,
                       building=textwrap.indent("\n".join(building(puzzle)), "    "))
