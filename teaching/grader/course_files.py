"""Which of a handout's files the student writes in, and which hold the tests."""

from __future__ import annotations

import hashlib
import json
from pathlib import Path
from typing import Mapping, NamedTuple, Sequence

STUDENT_FILES = ("Node.cpp", "SecretWord.cpp", "WordGuess.cpp")
MODEL_HEADERS = ("Node.hpp", "SecretWord.hpp", "WordGuess.hpp")
MODEL_TESTS = ["tests/Node_test.cpp", "tests/LinkedList_test.cpp", "tests/SecretWord_test.cpp",
               "tests/WordGuess_test.cpp"]
ACCESSORS_FILE = "Node.cpp"  # Its one-line functions are only where a bad pointer is first used.
PLUG_IN = "teaching.wordguess.plug_in"  # It tells the debugger what a sound list is.

LAYOUT_FILE = "teaching/grader/layout.json"
SOLUTION = "teaching/grader/solution"  # a folder that only an instructor's grader has


class Layout(NamedTuple):
    """The project's own, unless a course adds to it."""

    sources: Sequence[str] = STUDENT_FILES
    headers: Sequence[str] = MODEL_HEADERS
    tests: Sequence[str] = MODEL_TESTS
    checksums: Mapping[str, str] = {}  # of a handout's supplied files, to tell if one is changed
    supplied: Mapping[str, Sequence[str]] = {}  # by file, the keys of coverage/own_code.py

    @property
    def model(self) -> list[str]:
        return [*self.sources, *self.headers]

    @property
    def supplied_functions(self) -> set[str]:
        """Their names, among the starts of other lines. Known only in a student's handout."""
        return {key.partition("(")[0] for keys in self.supplied.values() for key in keys}

    @property
    def is_handout(self) -> bool:
        return bool(self.checksums)


def layout_of(root: Path) -> Layout:
    file = root / LAYOUT_FILE
    if not file.exists():
        return Layout()
    return Layout(**json.loads(file.read_text(encoding="utf-8")))


def checksum(content: bytes) -> str:
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()
