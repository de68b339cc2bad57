"""`make puzzle`: sets the next puzzle, or checks the answer to it."""

from __future__ import annotations

import os
import re
import sys
from pathlib import Path

from teaching.common.locks import wait_for_turn
from teaching.common.processes import printable, quietly
from teaching.puzzles.puzzle_list import Puzzle, made_up, read_puzzles
from teaching.puzzles.mistakes import faults_of
from teaching.puzzles.puzzle_source import statement, students_file
from teaching.puzzles.trial import FOLDER, tried

PROGRESS = Path("puzzles/progress.txt")  # a line for each puzzle that was solved or skipped


def progress() -> dict[str, str]:
    text = PROGRESS.read_text(encoding="utf-8", errors="replace") if PROGRESS.exists() else ""
    return dict(re.findall(r"^(\S+) (solved|skipped)", text, re.M))


def note(puzzle: Puzzle, state: str) -> None:
    PROGRESS.parent.mkdir(exist_ok=True)
    if progress().get(puzzle.name) not in (state, "solved"):
        with PROGRESS.open("a", encoding="utf-8") as file:
            file.write(f"{puzzle.name} {state}\n")


def next_of(puzzles: list[Puzzle]) -> Puzzle | None:
    return next((each for each in puzzles if each.name not in progress()), None)


def heading(puzzle: Puzzle, puzzles: list[Puzzle]) -> str:
    if puzzle not in puzzles:
        return puzzle.title
    states = [progress().get(each.name, "") for each in puzzles]
    bar = "".join({"solved": "#", "skipped": "-"}.get(each, ".") for each in states)
    number = puzzles.index(puzzle) + 1
    return printable(f"[{bar}] Puzzle {number} of {len(puzzles)}: {puzzle.title}")


def set_puzzle(puzzle: Puzzle, puzzles: list[Puzzle], command: str) -> None:
    """A file that is there stays as it is."""
    if not os.path.lexists(puzzle.file):
        puzzle.file.parent.mkdir(exist_ok=True)
        puzzle.file.write_text(students_file(puzzle, command), encoding="utf-8")
    print(heading(puzzle, puzzles), "", *statement(puzzle), "",
          f"Write solve() in {puzzle.file}, and then run: {command}", sep="\n")


def go_on(puzzles: list[Puzzle]) -> None:
    if puzzle := next_of(puzzles):
        return set_puzzle(puzzle, puzzles, "make puzzle")
    skipped = [str(at) for at, it in enumerate(puzzles, 1) if progress()[it.name] == "skipped"]
    print(f"You have solved {len(puzzles) - len(skipped)} of the {len(puzzles)} puzzles.")
    if skipped:
        print(f"You skipped {', '.join(skipped)}. To go back: make puzzle PUZZLE={skipped[0]}")
    print("For a new one, give any number: make puzzle SEED=7")


def is_right(puzzle: Puzzle, puzzles: list[Puzzle], command: str) -> bool:
    print(heading(puzzle, puzzles), flush=True)
    trial = tried(puzzle)
    if not trial.is_sanitized:
        print("This compiler has no AddressSanitizer, so a use of a deleted node may go unnoticed.")
    if faults := faults_of(puzzle, trial):
        print(printable("\n".join(["Not yet.", *faults])))
        print(f"\nEdit {puzzle.file}, and try again. Or:\n  {command} HINT=1\n"
              f"  make debug FILE={puzzle.file}" + "\n  make puzzle SKIP=1" * ("=" not in command))
    return not faults


def chosen(puzzles: list[Puzzle]) -> tuple[Puzzle | None, str]:
    """And the command that chooses it again."""
    seed, number = os.environ.get("SEED", ""), os.environ.get("PUZZLE", "")
    if seed and (number or not re.fullmatch("[0-9]{1,18}", seed)):
        sys.exit("SEED needs a whole number, as in SEED=7, and no PUZZLE.")
    if number and number not in map(str, range(1, len(puzzles) + 1)):
        print(*(printable(f"{at:3} {it.title}") for at, it in enumerate(puzzles, 1)), sep="\n")
        sys.exit(f"PUZZLE needs a number from 1 to {len(puzzles)}.")
    if seed:
        return made_up(seed), f"make puzzle SEED={seed}"
    if number:
        return puzzles[int(number) - 1], f"make puzzle PUZZLE={number}"
    return next_of(puzzles), "make puzzle"


def main() -> None:
    wait_for_turn(FOLDER)
    puzzles = read_puzzles()
    puzzle, command = chosen(puzzles)
    if puzzle is None:
        go_on(puzzles)
    elif os.environ.get("HINT"):
        print(heading(puzzle, puzzles), printable(puzzle.hint), sep="\n")
    elif os.environ.get("SKIP"):
        note(puzzle, "skipped")
        if puzzle in puzzles:
            print(f"Skipped. To come back: make puzzle PUZZLE={puzzles.index(puzzle) + 1}\n")
        go_on(puzzles)
    elif not puzzle.file.exists():
        set_puzzle(puzzle, puzzles, command)
    elif is_right(puzzle, puzzles, command):
        print("Right!" + " Next is the first that you have not done." * ("PUZZLE" in command))
        print()
        if puzzle in puzzles:
            note(puzzle, "solved")
            go_on(puzzles)
        else:
            print(f"For another: make puzzle SEED={int(os.environ['SEED']) + 1}")


if __name__ == "__main__":
    quietly(main)
