"""Which of a handout's files the student writes in, and which hold the tests."""

from __future__ import annotations

import hashlib
import json
from pathlib import Path
from typing import Mapping, NamedTuple, Sequence

STUDENT_FILES = ("Node.cpp", "SecretWord.cpp", "WordGuess.cpp")
MODEL_HEADERS = ("Node.hpp", "SecretWord.hpp", "WordGuess.hpp")
MODEL_TESTS = [f"tests/{name}_test.cpp"
               for name in ("Node", "LinkedList", "SecretWord", "WordGuess")]
LAYOUT_FILE = "teaching/grader/layout.json"


class Layout(NamedTuple):
    """The project's own, unless a course adds to it."""

    sources: Sequence[str] = STUDENT_FILES
    headers: Sequence[str] = MODEL_HEADERS
    tests: Sequence[str] = MODEL_TESTS
    checksums: Mapping[str, str] = {}  # of a handout's supplied files, to tell if one is changed


def layout_of(root: Path) -> Layout:
    file = root / LAYOUT_FILE
    return Layout(**json.loads(file.read_text(encoding="utf-8"))) if file.exists() else Layout()


def checksum(content: bytes) -> str:
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()
