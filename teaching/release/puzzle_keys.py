"""Solves any puzzle, in the plainest way: name the nodes, change the arrows, delete the rest."""

from __future__ import annotations

from teaching.puzzles.puzzle_list import Puzzle
from teaching.puzzles.puzzle_source import expression


def answer_to(puzzle: Puzzle) -> list[str]:
    before, after = puzzle.before, puzzle.after
    changes = [f"{slot} = {target};" for slot, target in sorted(after.slots.items())
               if before.slots.get(slot, "null") != target]
    changes += [f"delete {node};" for node in before.letters if node not in after.letters]
    empty = ", nullptr" * len(puzzle.fields)
    names = [f"Node* {node} = " + (expression(before, node) if node in before.letters else
                                   f"new Node{{'{node[1]}'{empty}}}") + ";"
             for node in puzzle.nodes if node in "".join(changes)]
    code = "\n".join(names + changes).replace(".", "->").replace("= null;", "= nullptr;")
    for node in puzzle.nodes:
        code = code.replace(node, "node" + node[1].upper())
    return code.split("\n")
