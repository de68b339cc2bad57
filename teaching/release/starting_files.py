"""The project's files that a course starts from: the game with its tools, or the tools alone."""

from __future__ import annotations

from pathlib import Path

from teaching.common.folders import files_matching
from teaching.grader.course_files import Layout, layout_of
from teaching.puzzles.puzzle_list import PUZZLES_FILE
from teaching.release.course import Course
from teaching.stepping.tool_files import INSIDE_TEACHING, OUTSIDE_TEACHING
from teaching.wordguess.game_copy import GAME

IN_EVERY_HANDOUT = ["teaching/grade.mk", "teaching/grader/*.py", "teaching/grader/*.?pp",
                    "teaching/update/*.py"]
EXERCISES = ["teaching/puzzle.mk", "teaching/puzzles/*.py", "teaching/puzzles/*.hpp", PUZZLES_FILE,
             "teaching/warm_up.cpp", "docs/lessons/0-warm-up.md"]


def game() -> Course:
    return Course(files_matching(GAME + IN_EVERY_HANDOUT + EXERCISES), layout_of(Path(".")))


def empty_lab() -> Course:
    """It has one folder of tools, so those from elsewhere go into that too."""
    files = files_matching(INSIDE_TEACHING + IN_EVERY_HANDOUT)
    del files["teaching/pointers/pointers_command.py"]  # Nothing in a lab starts it.
    for name, content in files_matching(OUTSIDE_TEACHING).items():
        files[f"teaching/{name}"] = content
    return Course(files, Layout(linked=["teaching/tests/allocations.cpp"]))
