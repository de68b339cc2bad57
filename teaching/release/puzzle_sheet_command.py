"""`make puzzle-sheet`: made-up puzzles to print for an exam, and a key to them."""

import secrets
from pathlib import Path

from teaching.common.locks import wait_for_turn
from teaching.common.writing import write_together
from teaching.common.processes import quietly
from teaching.release.course import chosen_seed
from teaching.release.puzzle_keys import answer_to
from teaching.puzzles.puzzle_list import made_up
from teaching.puzzles.puzzle_source import statement

SHEET, KEY = Path("build/puzzle-sheet.txt"), Path("build/puzzle-key.txt")
QUESTIONS = 6
INTRODUCTION = """\
Name: ______________________________

For each question, write the statements that turn the first picture into the second.
The names above the boxes are variables of type Node*.

    struct Node { char data; Node* next; };
"""


def main() -> None:
    seed = chosen_seed(default=secrets.randbelow(10 ** 18))
    wait_for_turn(SHEET)
    sheet, key = [INTRODUCTION], [f"The key for SEED={seed}. Other answers are right too.\n"]
    for number in range(1, QUESTIONS + 1):
        puzzle = made_up(f"sheet {seed} {number}")  # which `make puzzle SEED=` never sets
        sheet += [f"Question {number}", "", *statement(puzzle), "\n" * 10 + "\f"]
        key += [f"Question {number}", *("    " + line for line in answer_to(puzzle)), ""]
    write_together({SHEET: "\n".join(sheet).encode(), KEY: "\n".join(key).encode()})
    print(f"Wrote {SHEET} and {KEY}. Print them in a fixed-width font.\n"
          f"To get the same again: make puzzle-sheet SEED={seed}")


if __name__ == "__main__":
    quietly(main)
