"""Finds the sources in a folder or a zip file. Nothing is unpacked onto the disk."""

from __future__ import annotations

import io
import os
import re
import stat
import zipfile
import zlib
from functools import partial
from pathlib import Path, PurePosixPath
from typing import BinaryIO, Callable, NamedTuple

from teaching.grader.course_files import STUDENT_FILES
from teaching.grader.results import NotGraded

Sources = dict[PurePosixPath, bytes]

LARGEST_SOURCE = 1 << 20
LARGEST_ZIP = 50 << 20  # inside a submission
LARGEST_SUBMISSION = 200 << 20  # unpacked
MOST_SOURCES, MOST_ZIPS, DEEPEST_ZIP = 200, 5, 3
SOURCE = re.compile(r"\.(cpp|cc|h|hh|hpp|tpp|inc)$", re.I)
NOT_THEIRS = {"build", "__MACOSX", ".git", "puzzles", "support", "teaching", "ui", "wordlist"}
UNREADABLE = (OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error)


class Entry(NamedTuple):
    path: PurePosixPath
    size: int  # that a zip file declares; 0 in a folder
    is_link: bool  # in a zip file; in a folder, a link is left out
    read: Callable[[int], bytes]  # at most so many


def read_file(path: Path, most: int) -> bytes:
    with path.open("rb") as file:
        return file.read(most)


def read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, most: int) -> bytes:
    with archive.open(member) as file:
        return file.read(most)


def entries_in_zip(file: Path | BinaryIO) -> list[Entry]:
    archive = zipfile.ZipFile(file)
    return [Entry(PurePosixPath(name), each.file_size, stat.S_ISLNK(each.external_attr >> 16),
                  partial(read_member, archive, each))
            for each in archive.infolist() for name in [each.filename.replace("\\", "/")]
            if name.strip("./") and not name.endswith("/")]


def entries_in(top: Path) -> list[Entry]:
    """A link is never followed: it could lead to somebody else's work."""
    if not top.is_dir():
        return entries_in_zip(top)
    found = []
    for folder, inner, names in os.walk(top):
        inner[:] = sorted(set(inner) - NOT_THEIRS)
        found += [Entry(PurePosixPath(path.relative_to(top)), 0, False, partial(read_file, path))
                  for path in sorted(Path(folder, name) for name in names)
                  if path.is_file() and not path.is_symlink()]
    return found


def is_theirs(path: PurePosixPath) -> bool:
    return not (NOT_THEIRS & set(path.parts[:-1]) or path.name.startswith("._"))


def is_source(path: PurePosixPath) -> bool:
    return is_theirs(path) and bool(SOURCE.search(path.name))


def check(entries: list[Entry]) -> None:
    for path, _, is_link, _ in entries:
        if path.is_absolute() or ".." in path.parts or is_link and is_theirs(path):
            raise NotGraded(f"{str(path)!r} {'is a link' if is_link else 'leads out of its zip'}. "
                            "Hand in plain files.")
    if sum(each.size for each in entries) > LARGEST_SUBMISSION:
        raise NotGraded(f"Unpacked, it is over {LARGEST_SUBMISSION >> 20} MB. Hand in less.")


def sources_in(entries: list[Entry], depth: int = 0) -> Sources:
    """Of one submission. The zip files in it are opened, unless the sources lie beside them."""
    check(entries)
    sources = [each for each in entries if is_source(each.path)]
    zips = [each for each in entries if is_theirs(each.path) and each.path.suffix.lower() == ".zip"]
    if {name.lower() for name in STUDENT_FILES} <= {each.path.name.lower() for each in sources}:
        zips = []
    if len(sources) > MOST_SOURCES or len(zips) > MOST_ZIPS or zips and depth == DEEPEST_ZIP:
        raise NotGraded(f"It has over {MOST_SOURCES} sources or {MOST_ZIPS} zip files, or zip "
                        f"files over {DEEPEST_ZIP} deep. Hand in only what was asked for.")
    try:
        found = {each.path: each.read(LARGEST_SOURCE + 1) for each in sources}
        for each in zips:
            if len(packed := each.read(LARGEST_ZIP + 1)) > LARGEST_ZIP:
                raise NotGraded(f"{each.path} is over {LARGEST_ZIP >> 20} MB. Hand in less.")
            inner = sources_in(entries_in_zip(io.BytesIO(packed)), depth + 1)
            found.update({each.path / path: content for path, content in inner.items()})
            check([Entry(path, len(found[path]), False, bytes) for path in found])
    except UNREADABLE as error:
        raise NotGraded(f"The submission cannot be read: {error}. Hand it in again.")
    return found
