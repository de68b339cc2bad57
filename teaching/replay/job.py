"""What make_page.py asks of the recorder, which runs inside gdb, and how that answers."""

from __future__ import annotations

import json
import os
from dataclasses import dataclass
from pathlib import Path

from teaching.memory.program import Place
from teaching.memory.source_lines import PROJECT, short_path
from teaching.wordguess.plug_in import ONE_LINERS, ONLOOKERS

LESSON = ["main.cpp", "Node.cpp", "SecretWord.cpp", "WordGuess.cpp"]


@dataclass
class Job:
    sources: list[str]  # their names or paths
    outermost: str  # the function that the recording stays inside; empty for a program of one's own
    function: str  # make's FUNCTION
    test: str
    guesses: list[str]
    output: str  # the file that the program writes to
    recording: str  # the file for the result
    pipe: int
    model: str = str(PROJECT)  # the folder of Node.cpp
    warnings: str = ""  # the compiler's

    def is_asked_for(self, function: str) -> bool:
        return f"::{function}".endswith(f"::{self.function}")

    def is_helper(self, place: Place) -> bool:
        """True in a function that only serves the test."""
        return (bool(self.test) and place.function != self.outermost
                and short_path(place.file).startswith("tests/"))

    def is_passed_over(self, place: Place) -> bool:
        is_models = Path(place.file).resolve().parent == Path(self.model)
        return self.is_helper(place) or is_models and bool(
            ONE_LINERS.match(place.function) and not self.test.startswith("Node.")
            or ONLOOKERS.match(place.function) and self.guesses)

    def is_shown_whole(self, file: str) -> bool:
        """Only a program of one's own has been asked for by name, and not the model with it."""
        if self.function or self.outermost:
            return False
        return Path(file).resolve() not in [PROJECT / name for name in LESSON]

    def report(self, **news: object) -> None:
        os.write(self.pipe, json.dumps(news).encode() + b"\n")
