"""A copy of the game that stands alone, as a handout or a bug hunt starts from."""

from __future__ import annotations

import os
from contextlib import ExitStack
from pathlib import Path

from teaching.common.errors import Refusal
from teaching.common.project_files import project_files
from teaching.grader.course_files import MODEL_TESTS

Files = dict[str, bytes]  # by path

# Named one by one, so that nothing with a solution in it can slip in.
GAME = [
    "Makefile", "LICENSE", "words.txt", ".gitignore", ".vscode/*.json",
    "main.cpp", "Node.?pp", "SecretWord.?pp", "WordGuess.?pp",
    "support/*.?pp", "support/*.inc", "ui/*.?pp", "wordlist/**/*.?pp",
    *MODEL_TESTS, "tests/lists.hpp", "tests/allocations.?pp",
    "scripts/*.sh", "scripts/machine.mk",
    # For `make coverage`
    "scripts/measure_coverage.py", "teaching/coverage/*.py", "teaching/grader/__init__.py",
    "teaching/grader/course_files.py", "teaching/grader/gcovr_report.py",
    # `pointers`
    "pointers", "docs/pointers.1", "teaching/pointers.mk", "teaching/__init__.py",
    "teaching/common/*.py", "teaching/common/probe.sh", "teaching/memory/*.py",
    "teaching/memory/ledger.cpp", "teaching/faults/*.py", "teaching/picture/*.py",
    "teaching/debugger/*.py", "teaching/debugger/kit.*db", "teaching/replay/*.py",
    "teaching/replay/page/*.html", "teaching/replay/page/*.css", "teaching/replay/page/*.js",
    "teaching/pointers/*.py",
    # For `make debug` and `make replay`
    "teaching/run.py", "teaching/wordguess/*.py", "teaching/wordguess/stepping.mk"]


def files_matching(patterns: list[str]) -> Files:
    files = {}
    for pattern in patterns:
        for path in project_files(Path("."), pattern):
            files[str(path)] = path.read_bytes()
    return files


def empty_folder(typed: str, variable: str, example: str) -> Path:
    """The one that was typed for make's variable. It must be new or empty."""
    if not typed:
        raise Refusal(f"Say which folder to write, as in: {example}")
    # Resolved first, since `missing/../used` seems not to exist until `missing` has been made.
    folder = Path(os.path.realpath(os.path.expanduser(typed)))
    if not os.path.lexists(folder):
        return folder
    try:
        is_empty = folder.is_dir() and not any(folder.iterdir())
    except OSError as error:
        raise Refusal(f"Cannot look into {str(folder)!r}: {error.strerror}. Choose another folder.")
    if not is_empty:
        raise Refusal(f"{str(folder)!r} is not an empty folder, and was left as it is. "
                      f"Give {variable} a new name.")
    return folder


def write_files(files: Files, folder: Path) -> None:
    """Never over a file that is there. If one cannot be written, none is left."""
    with ExitStack() as undoing:
        try:
            for name, content in files.items():
                write_new_file(folder / name, content, undoing)
        except OSError as error:
            raise Refusal(f"Cannot write in {str(folder)!r}: {error.strerror}. Nothing was left "
                          "there. Mend that, or choose another folder.")
        undoing.pop_all()


def write_new_file(path: Path, content: bytes, undoing: ExitStack) -> None:
    for parent in reversed(path.parents):
        if not parent.exists():
            parent.mkdir()
            undoing.callback(parent.rmdir)
    with path.open("xb") as file:
        undoing.callback(path.unlink)
        file.write(content)
    if content.startswith(b"#!"):
        path.chmod(path.stat().st_mode | 0o111)
