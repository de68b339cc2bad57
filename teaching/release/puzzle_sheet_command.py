"""`make puzzle-sheet`: writes puzzles for an exam, and their key."""

import argparse
import secrets
from pathlib import Path

from teaching.common.commands import run_command
from teaching.common.locks import wait_for_turn
from teaching.common.writing import write_together
from teaching.release.course_choice import as_seed
from teaching.release.puzzle_sheet import exam_for

SHEET = Path("build/puzzle-sheet.txt")
KEY = Path("build/puzzle-key.txt")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", default="")
    given = parser.parse_args()

    seed = as_seed(given.seed) if given.seed else secrets.randbelow(10 ** 18)
    wait_for_turn(SHEET)
    exam = exam_for(seed)
    write_together({SHEET: exam.sheet.encode(), KEY: exam.key.encode()})
    print(f"Wrote {SHEET} and {KEY}. Print them in a fixed-width font.\n"
          f"To get the same again: make puzzle-sheet SEED={seed}")


if __name__ == "__main__":
    run_command(main)
