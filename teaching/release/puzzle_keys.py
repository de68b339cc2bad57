"""Solves any puzzle, in the plainest way: name the nodes, change the arrows, delete the rest."""

from __future__ import annotations

import re

from teaching.memory.snapshot import NULL
from teaching.puzzles.heaps import NODE, letter_of
from teaching.puzzles.puzzle_list import Puzzle
from teaching.puzzles.puzzle_source import expression, new_node


def in_cpp(target: str) -> str:
    """Of a node or a slot, once each node has a variable: `nodeA->next` for `[a].next`."""
    if target == NULL:
        return "nullptr"
    named = re.sub(NODE, lambda node: "node" + letter_of(node[0]).upper(), target)
    return named.replace(".", "->")


def answer_to(puzzle: Puzzle) -> list[str]:
    changes = []
    for slot, target in sorted(puzzle.after.slots.items()):
        if puzzle.before.slots.get(slot, NULL) != target:
            changes.append(f"{in_cpp(slot)} = {in_cpp(target)};")
    changes += [f"delete {in_cpp(node)};" for node in puzzle.gone_nodes]
    names = []
    for node in puzzle.nodes:
        if node in puzzle.new_nodes:
            names.append(f"Node* {in_cpp(node)} = {new_node(node, puzzle)};")
        elif in_cpp(node) in " ".join(changes):
            names.append(f"Node* {in_cpp(node)} = {expression(puzzle.before, node)};")
    return names + changes
