"""Compiles and runs an answer, and reads what it has made of the picture."""

from __future__ import annotations

import re
import sys
from pathlib import Path
from typing import NamedTuple

from teaching.memory.snapshot import NULL, UNSET, WILD
from teaching.grader.tests_builder import FIXED_ADDRESS, sanitizer_settings, setting
from teaching.common.cpp_source import only_code
from teaching.common.processes import Finish, run_limited
from teaching.grader.work import as_text
from teaching.puzzles.puzzle_list import Puzzle
from teaching.puzzles.heaps import Heap
from teaching.puzzles.puzzle_source import building

FOLDER = Path("build/puzzle")
SANITIZER = ["-fsanitize=address", "-DSANITIZED", *FIXED_ADDRESS]
PROGRAM = """\
#include "teaching/puzzles/watching.hpp"
#define main debuggersMain
#line 1 "{file}"
{answer}
#undef main
#line 1 "the check"
int main() {{
    watching::blocksMade = 0;
    {building}
    solve();
    watching::printNodes<Node>([](Node* node) {{ {links} }});
    {pointers}
    watching::print("end", nullptr, nullptr);
}}
"""


class Trial(NamedTuple):
    finish: Finish
    heap: Heap | None  # if the answer ran to its end
    is_sanitized: bool


def program_for(puzzle: Puzzle) -> str:
    answer = as_text(str(puzzle.file), puzzle.file.read_bytes())
    node = re.search(r"struct\s+Node\s*\{", only_code(answer))
    if not node:
        sys.exit(f"{puzzle.file} has lost its `struct Node`. Put it back, or rename the file to "
                 "get a new one.")
    return PROGRAM.format(
        file=puzzle.file, answer=f"{answer[:node.end()]} WATCHED{answer[node.end():]}",
        building=" ".join([*(f"{it} = nullptr;" for it in puzzle.before.pointers),
                           *building(puzzle)]),
        links="".join(f'watching::print(".{it}", &node->{it}, node->{it});'
                      for it in puzzle.fields),
        pointers="".join(f'watching::print("{it}", &{it}, {it});' for it in puzzle.before.pointers))


def heap_from(output: str, puzzle: Puzzle) -> Heap:
    """The picture's nodes keep their names. A new one has its letter's, or else a number."""
    heap, old, node = Heap(), list(puzzle.before.paths()), ""
    names, held = {0: NULL}, {}
    for name, place, value in re.findall(r"^@ (\S+) (\d+) (\d+)$", output, re.M):
        if name == "node":
            letter = chr(int(value) % 256)
            letter = letter if letter.isascii() and letter.isalnum() else "?"
            node = old.pop(0) if old else f"[{letter}]" + "'" * sum(
                each.startswith(f"[{letter}]") for each in heap.letters)
            names[int(place)], heap.letters[node] = node, letter if value != "0" else node[1]
            heap.deleted |= {node} if value == "0" else set()
        elif name != "end":
            slot = node + name if name[0] == "." else name
            names[int(place)], held[slot] = "&" + slot, int(value)
    heap.slots = {slot: names.get(address, UNSET if address >> 48 == 0xbebe else WILD)
                  for slot, address in held.items()}
    return heap


def tried(puzzle: Puzzle) -> Trial:
    """It ends the command if the answer does not compile."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    (FOLDER / "check.cpp").write_bytes(program_for(puzzle).encode("latin-1"))
    choices: list[list[str]] = [SANITIZER, []]
    for flags in choices:
        compiled = run_limited(
            [*setting("GRADER_CXX", "c++"), "-std=c++17", "-g", "-I.", "-Werror=uninitialized",
             *flags, f"{FOLDER}/check.cpp", "-o", f"{FOLDER}/check"], 60, folder=".",
            megabytes=3000, largest_file=1 << 28, environment={"LC_ALL": "C"})
        if compiled.status == 0:
            finish = run_limited(["./check"], 1, folder=FOLDER, megabytes=0 if flags else 400,
                                 environment=sanitizer_settings(False, with_lines=True))
            has_ended = finish.status == 0 and "\n@ end " in finish.output
            heap = heap_from(finish.output, puzzle) if has_ended else None
            return Trial(finish, heap, bool(flags))
    error = re.search(r".*error.*(\n +\d* +\|.*)*", compiled.output)
    sys.exit(f"{error[0] if error else compiled.output[:600]}\nMend that error first.")
