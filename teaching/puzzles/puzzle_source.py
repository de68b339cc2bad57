"""A puzzle as C++: the file that the student gets, and the code that builds its first picture."""

from __future__ import annotations

import textwrap

from teaching.memory.snapshot import NULL
from teaching.puzzles.puzzle_list import Puzzle
from teaching.puzzles.heaps import Heap, drawn, in_words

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
    if target == NULL or target[0] == "&":
        return "nullptr" if target == NULL else "&" + expression(heap, target[1:])
    owner, _, part = target.partition(".")
    start = expression(heap, heap.paths()[owner]) if owner in heap.letters else owner
    return f"{start}->{part}" if part else start


def building(puzzle: Puzzle) -> list[str]:
    """It makes the nodes in the order of their numbers, so the debugger's are the same."""
    heap = puzzle.before
    empty = ", nullptr" * len(puzzle.fields)
    paths = heap.paths()
    return [f"{expression(heap, slot)} = new Node{{'{node[1]}'{empty}}};"
            for node, slot in paths.items()] + [
        f"{expression(heap, slot)} = {expression(heap, target)};"
        for slot, target in heap.slots.items() if slot not in paths.values() and target != NULL]


def declarations(puzzle: Puzzle) -> str:
    return "\n".join([
        "struct Node {", "    char data;", *(f"    Node* {each};" for each in puzzle.fields), "};",
        "", *(f"Node*{'*' * (puzzle.before.slots[each][0] == '&')} {each};"
              for each in puzzle.before.pointers)])


def rules(puzzle: Puzzle) -> str:
    new = [node[1] for node in puzzle.after.letters if node not in puzzle.before.letters]
    free = [each for each in puzzle.before.pointers if each not in puzzle.after.slots]
    return " ".join([
        "Change pointers, and no node's data. You may declare pointers of your own.",
        *["Delete each node that is gone."] * bool(puzzle.before.letters.keys()
                                                   - puzzle.after.letters.keys()),
        *(f"A node is made with: new Node{{'{each}'{', nullptr' * len(puzzle.fields)}}}."
          for each in new[:1]),
        *(f"{name} is a Node**: it points to {in_words(puzzle.before.slots[name])}, and afterwards "
          f"to {in_words(end)}." for name, end in puzzle.after.slots.items() if "&" in end),
        *[f"In the end, {' and '.join(free)} may point anywhere."] * bool(free)])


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
