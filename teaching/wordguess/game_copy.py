"""A copy of the game that stands alone, as a handout or a bug hunt starts from."""

from __future__ import annotations

import os
import sys
from contextlib import ExitStack
from pathlib import Path

from teaching.common.project_files import project_files
from teaching.grader.course_files import MODEL_TESTS

Files = dict[str, bytes]  # by path

# Named one by one, so that nothing with a solution in it can slip in.
GAME = ["Makefile", "LICENSE", "words.txt", ".gitignore", ".vscode/*.json", "main.cpp",
        "Node.?pp", "SecretWord.?pp", "WordGuess.?pp", "support/*.?pp", "support/*.inc",
        "ui/*.?pp", "wordlist/**/*.?pp", "scripts/*.sh", "scripts/machine.mk",
        "scripts/measure_coverage.py", "scripts/gcovr.cfg",
        "teaching/grader/__init__.py", "teaching/grader/gcovr_report.py",
        *MODEL_TESTS, "tests/lists.hpp", "tests/allocations.?pp",
        "teaching/__init__.py", "teaching/common/*.py", "teaching/debugger/*.py",
        "teaching/debugger/*db", "teaching/memory/*.py", "teaching/faults/*.py",
        "teaching/picture/*.py", "teaching/pointers/*.py", "teaching/wordguess/*.py",
        "teaching/memory/ledger.cpp", "teaching/wordguess/stepping.mk",
        "teaching/replay/*.py", "teaching/replay/*.gdb",
        "teaching/replay/page/*.html",
        "teaching/replay/page/*.css", "teaching/replay/page/*.js"]


def files_matching(patterns: list[str]) -> Files:
    return {str(path): path.read_bytes() for pattern in patterns
            for path in project_files(Path("."), pattern)}


def chosen_folder(example: str, variable: str = "DIR") -> Path:
    """It must be new or empty."""
    if not os.environ.get(variable):
        sys.exit(f"Say which folder to write, as in: {example}")
    # Resolved first, since `missing/../used` seems not to exist until `missing` has been made.
    folder = Path(os.path.realpath(os.path.expanduser(os.environ[variable])))
    try:
        if os.path.lexists(folder) and (not folder.is_dir() or any(folder.iterdir())):
            sys.exit(f"{str(folder)!r} is not an empty folder, and was left as it is. "
                     f"Give {variable} a new name.")
    except OSError as error:
        sys.exit(f"Cannot look into {str(folder)!r}: {error.strerror}. Choose another folder.")
    return folder


def write_files(files: Files, folder: Path) -> None:
    """Never over a file that is there. If one cannot be written, none is left."""
    with ExitStack() as undoing:
        try:
            for name, content in files.items():
                path = folder / name
                for parent in reversed(path.parents):
                    if not parent.exists():
                        parent.mkdir()
                        undoing.callback(parent.rmdir)
                with path.open("xb") as file:
                    undoing.callback(path.unlink)
                    file.write(content)
        except OSError as error:
            sys.exit(f"Cannot write in {str(folder)!r}: {error.strerror}. Nothing was left there. "
                     "Mend that, or choose another folder.")
        undoing.pop_all()
