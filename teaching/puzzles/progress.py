"""Which puzzles the student has solved or skipped. A file has a line for each."""

from __future__ import annotations

import re
from enum import Enum

from teaching.puzzles.puzzle_list import ANSWERS, Puzzle

FILE = ANSWERS / "progress.txt"


class Standing(Enum):
    OPEN = "open"
    SOLVED = "solved"
    SKIPPED = "skipped"


MARKS = {Standing.OPEN: ".", Standing.SOLVED: "#", Standing.SKIPPED: "-"}


class Progress:
    def __init__(self, puzzles: list[Puzzle]) -> None:
        self.puzzles = puzzles
        self.states: dict[str, Standing] = {}  # by name
        if FILE.exists():
            text = FILE.read_text(encoding="utf-8", errors="replace")
            for name, word in re.findall(r"^(\S+) (solved|skipped)", text, re.M):
                self.states[name] = Standing(word)

    def state_of(self, puzzle: Puzzle) -> Standing:
        return self.states.get(puzzle.name, Standing.OPEN)

    def those(self, state: Standing) -> list[Puzzle]:
        return [each for each in self.puzzles if self.state_of(each) is state]

    def number_of(self, puzzle: Puzzle) -> int:
        return self.puzzles.index(puzzle) + 1

    def note(self, puzzle: Puzzle, state: Standing) -> None:
        """What is solved stays so."""
        if self.state_of(puzzle) in (state, Standing.SOLVED):
            return
        self.states[puzzle.name] = state
        FILE.parent.mkdir(exist_ok=True)
        with FILE.open("a", encoding="utf-8") as file:
            file.write(f"{puzzle.name} {state.value}\n")

    def heading(self, puzzle: Puzzle) -> str:
        if puzzle not in self.puzzles:  # It is made up.
            return puzzle.title
        bar = "".join(MARKS[self.state_of(each)] for each in self.puzzles)
        return f"[{bar}] Puzzle {self.number_of(puzzle)} of {len(self.puzzles)}: {puzzle.title}"
