"""Made-up puzzles to print for an exam, and a key to them."""

from typing import NamedTuple

from teaching.puzzles.puzzle_list import made_up
from teaching.puzzles.puzzle_source import statement
from teaching.release.puzzle_keys import answer_to

QUESTIONS = 6
ROOM_TO_ANSWER = "\n" * 10 + "\f"  # and then a new page
INTRODUCTION = """\
Name: ______________________________

For each question, write the statements that turn the first picture into the second.
The names above the boxes are variables of type Node*.

    struct Node { char data; Node* next; };
"""


class Exam(NamedTuple):
    sheet: str
    key: str


def exam_for(seed: int) -> Exam:
    sheet = [INTRODUCTION]
    key = [f"The key for SEED={seed}. Other answers are right too.\n"]
    for number in range(1, QUESTIONS + 1):
        puzzle = made_up(f"sheet {seed} {number}")  # which `make puzzle SEED=` never sets
        answer = ["    " + line for line in answer_to(puzzle)]
        sheet += [f"Question {number}", "", *statement(puzzle), ROOM_TO_ANSWER]
        key += [f"Question {number}", *answer, ""]
    return Exam("\n".join(sheet), "\n".join(key))
