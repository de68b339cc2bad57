"""Reads a set of the project's files, and writes one into a new folder."""

from __future__ import annotations

import os
from contextlib import ExitStack
from pathlib import Path
from typing import Sequence

from teaching.common.errors import Refusal
from teaching.common.project_files import project_files

Files = dict[str, bytes]  # by path


def files_matching(patterns: Sequence[str]) -> Files:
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
