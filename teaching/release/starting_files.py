"""The project's files that a course starts from: the game with its tools, or the tools alone."""

from __future__ import annotations

from pathlib import Path

from teaching.common.folders import files_matching
from teaching.grader.course_files import Layout, layout_of
from teaching.puzzles.puzzle_list import PUZZLES_FILE
from teaching.release.course import Course
from teaching.wordguess.game_copy import GAME

GRADER = ["teaching/grade.mk", "teaching/grader/*.py", "teaching/grader/*.?pp"]
FOR_THE_GAME = ["scripts/gcovr.cfg", "teaching/puzzles/*.py", "teaching/puzzles/*.hpp",
                PUZZLES_FILE, "teaching/warm_up.cpp", "docs/lessons/0-warm-up.md"]
# A lab has one folder of tools, so it gets these under teaching/.
MOVED = ["LICENSE", "tests/allocations.?pp", "scripts/*.sh", "scripts/machine.mk"]


def game() -> Course:
    return Course(files_matching(GAME + GRADER + FOR_THE_GAME), layout_of(Path(".")))


def empty_lab() -> Course:
    tools = [pattern for pattern in GAME if pattern.startswith("teaching/")]
    files = files_matching([each for each in tools if "wordguess" not in each] + GRADER)
    for name, content in files_matching(MOVED).items():
        files[f"teaching/{name}"] = content
    return Course(files, Layout(linked=["teaching/tests/allocations.cpp"]))
