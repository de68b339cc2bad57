"""Says what is wrong with an answer to a puzzle."""

from __future__ import annotations

import re
import shutil
import subprocess
from itertools import zip_longest
from pathlib import Path
from typing import Iterator

from teaching.faults.sanitizer_report import result_in
from teaching.puzzles.puzzle_list import Puzzle
from teaching.puzzles.heaps import Heap, drawn, in_words
from teaching.puzzles.puzzle_source import building
from teaching.puzzles.trial import Trial

WIDTH = 80


def lost_in(heap: Heap) -> list[str]:
    return [each for each in heap.letters if each not in heap.paths() and each not in heap.deleted]


def broken_rules(puzzle: Puzzle, made: Heap) -> Iterator[str]:
    for node, letter in made.letters.items():
        if node in puzzle.before.letters and letter != node[1]:
            yield f"The data of {node} was changed. Move the node itself, by changing pointers."
        elif node not in puzzle.nodes:
            yield (f"It makes a node that the picture lacks ({letter}). A node that is there "
                   "already needs no `new`: point at it.")


def differences(puzzle: Puzzle, made: Heap) -> Iterator[str]:
    """The gravest first."""
    before, after = puzzle.before, puzzle.after
    for node in made.deleted & after.letters.keys():
        yield f"{node} was deleted, but it has to stay."
    if lost := lost_in(made):
        yield f"Lost: nothing leads to {', '.join(lost)} any more." + (
            " A node that goes has to be deleted, or it leaks." * bool({*lost} - {*after.letters}))
    for node in after.letters.keys() - made.letters.keys():
        yield f"{node} has not been made with new."
    for node in made.paths().keys() & before.letters.keys() - after.letters.keys():
        yield f"{node} has to go."
    for slot, wanted in sorted(after.slots.items(), key=lambda each: ("." in each[0], each[0])):
        if (found := made.slots.get(slot, wanted)) != wanted:
            yield (f"{in_words(slot).replace('the ', 'The ')} should point to {in_words(wanted)}, "
                   f"but points to {'the deleted ' * (found in made.deleted)}{in_words(found)}.")


def beside(left: list[str], right: list[str]) -> list[str]:
    """Or one above the other, if they are too wide."""
    width = max(map(len, left)) + 5
    if width + max(map(len, right)) > WIDTH:
        return [*left, "", *right]
    return [(one.ljust(width) + other).rstrip()
            for one, other in zip_longest(left, right, fillvalue="")]


def recorded_verdict(puzzle: Puzzle) -> list[str]:
    """Only a recording can tell the line that lost a node, or that loops."""
    if not shutil.which("gdb"):
        return ["With gdb installed (make setup), the line would be named here."]
    done = subprocess.run(["make", "-s", "replay", f"FILE={puzzle.file}"], close_fds=False,
                          stdin=subprocess.DEVNULL, capture_output=True)
    return [line for line in done.stdout.decode(errors="replace").split("\n")
            if re.match(r"  (made|unlinked|lost|linked|loop|stopped) at", line)
            and not line.endswith(tuple(building(puzzle)))]


def crash_in(puzzle: Puzzle, trial: Trial) -> list[str]:
    if trial.finish.timed_out:
        return ["An endless loop: it was still running after a second.", *recorded_verdict(puzzle)]
    report = trial.finish.output.replace(f"{Path.cwd()}/", "").replace(" puzzles/", " ")
    result = result_in(report, "", Path("puzzles"))
    if not result:
        return ["It crashed, or ended the program, before solve() had returned."]
    code = puzzle.file.read_text(encoding="utf-8", errors="replace").split("\n")
    return [result.text, *(f"  {line.role} at {puzzle.file}:{line.number}  "
                           + code[line.number - 1].strip()[:70]
                           for line in result.lines if line.file == puzzle.file.name)]


def faults_of(puzzle: Puzzle, trial: Trial) -> list[str]:
    """Lines to print; none if the answer is right."""
    made = trial.heap
    if made is None:
        return crash_in(puzzle, trial)
    if not (found := [*broken_rules(puzzle, made)][:1] or [*differences(puzzle, made)]):
        return []
    if made.slots == puzzle.before.slots and made.letters == puzzle.before.letters:
        found = ["solve() has changed nothing. The line `p = q;` makes p point where q points."]
    return [*found[:3], *(recorded_verdict(puzzle) if lost_in(made) else []), "",
            *beside(["Your code made:", *drawn(made, puzzle.nodes)],
                    ["Wanted:", *drawn(puzzle.after, puzzle.nodes)])]
