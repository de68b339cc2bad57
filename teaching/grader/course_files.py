"""Which of a course's files are which. The project and each handout say so in a file."""

from __future__ import annotations

import hashlib
import json
from pathlib import Path
from typing import Mapping, NamedTuple, Sequence

LAYOUT_FILE = "teaching/layout.json"
SOLUTION = "teaching/grader/solution"  # a folder that only an instructor's grader has


class Layout(NamedTuple):
    sources: Sequence[str] = ()  # of the model, which are compiled one by one
    headers: Sequence[str] = ()  # and those of its files that are included
    tests: Sequence[str] = ()
    joined_tests: Sequence[str] = ()  # those that may be compiled as one file
    to_hand_in: Sequence[str] = ()  # the files of the model in which the tasks are written
    supplied_folders: Sequence[str] = ()  # of code that is neither model nor tests
    linked: Sequence[str] = ()  # patterns for the further sources that any tests are linked with
    accessors: Sequence[str] = ()  # files whose functions only pass on a caller's bad pointer
    plug_in: str = ""  # the module that tells the debugger what types cannot
    when_done: str = ""  # what a student can do once every task passes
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

    def as_file(self) -> bytes:
        return json.dumps(self._asdict(), indent=1).encode()


def layout_of(root: Path) -> Layout:
    return Layout(**json.loads((root / LAYOUT_FILE).read_text(encoding="utf-8")))


def checksum(content: bytes) -> str:
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()
