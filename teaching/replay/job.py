"""What make_page.py asks of the recorder, which runs inside gdb, and how that answers."""

from __future__ import annotations

import json
import os
from dataclasses import dataclass

from teaching.debugger.program import Place
from teaching.debugger.source import short_path


@dataclass
class Job:
    sources: list[str]  # their names
    outermost: str  # the function that the recording stays inside; empty for a program of one's own
    function: str  # make's FUNCTION
    test: str
    guesses: list[str]
    output: str  # the file that the program writes to
    recording: str  # the file for the result
    pipe: int

    def is_asked_for(self, function: str) -> bool:
        return f"::{function}".endswith(f"::{self.function}")

    def is_passed_over(self, place: Place) -> bool:
        """Node's one-line functions would double the steps, and hide the line that calls them."""
        return place.function.endswith("TestBody") or (
            short_path(place.file) == "Node.cpp" and not self.test.startswith("Node.")
            and os.path.samefile(place.file, "Node.cpp"))

    def report(self, **news: object) -> None:
        os.write(self.pipe, json.dumps(news).encode() + b"\n")
