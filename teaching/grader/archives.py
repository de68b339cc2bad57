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

from teaching.common.errors import Refusal
from teaching.grader.course_files import Layout

Sources = dict[PurePosixPath, bytes]

LARGEST_SOURCE = 1 << 20
LARGEST_ZIP = 50 << 20  # inside a submission
LARGEST_SUBMISSION = 200 << 20  # unpacked
MOST_SOURCES = 200
MOST_ZIPS = 5
DEEPEST_ZIP = 3
SOURCE = re.compile(r"\.(cpp|cc|h|hh|hpp|hxx|tpp|ipp|inl|inc)$", re.I)
NOT_THEIRS = {"build", "__MACOSX", ".git", "puzzles", "teaching"}
UNREADABLE = (OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error)


class Entry(NamedTuple):
    """A file in a folder or a zip file, which has not been read yet."""

    path: PurePosixPath
    read: Callable[[int], bytes]  # at most so many
    size: int = 0  # that a zip file declares
    is_link: bool = False  # in a zip file; in a folder, a link is left out


def read_file(path: Path, most: int) -> bytes:
    with path.open("rb") as file:
        return file.read(most)


def read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, most: int) -> bytes:
    with archive.open(member) as file:
        return file.read(most)


def entries_in_zip(file: Path | BinaryIO) -> list[Entry]:
    archive = zipfile.ZipFile(file)
    entries = []
    for member in archive.infolist():
        name = member.filename.replace("\\", "/")
        is_folder = name.endswith("/") or not name.strip("./")
        if not is_folder:
            entries.append(Entry(PurePosixPath(name), partial(read_member, archive, member),
                                 member.file_size, stat.S_ISLNK(member.external_attr >> 16)))
    return entries


def entries_in_folder(top: Path) -> list[Entry]:
    """A link is never followed: it could lead to somebody else's work."""
    entries = []
    for folder, inner_folders, names in os.walk(top):
        inner_folders[:] = sorted(set(inner_folders) - NOT_THEIRS)
        for name in sorted(names):
            path = Path(folder, name)
            if path.is_file() and not path.is_symlink():
                below_top = PurePosixPath(path.relative_to(top))
                entries.append(Entry(below_top, partial(read_file, path)))
    return entries


def entries_in(top: Path) -> list[Entry]:
    if top.is_dir():
        return entries_in_folder(top)
    return entries_in_zip(top)


def is_theirs(path: PurePosixPath) -> bool:
    return NOT_THEIRS.isdisjoint(path.parts[:-1]) and not path.name.startswith("._")


def is_source(path: PurePosixPath) -> bool:
    return is_theirs(path) and bool(SOURCE.search(path.name))


def is_zip(path: PurePosixPath) -> bool:
    return is_theirs(path) and path.suffix.lower() == ".zip"


def leads_outside(path: PurePosixPath) -> bool:
    return path.is_absolute() or ".." in path.parts


def is_supplied(path: PurePosixPath, layout: Layout) -> bool:
    return not leads_outside(path) and any(part in layout.supplied_folders for part in path.parts)


def require_plain_files(entries: list[Entry]) -> None:
    for entry in entries:
        if entry.is_link and (is_theirs(entry.path) or leads_outside(entry.path)):
            raise Refusal(f"{str(entry.path)!r} is a link. Hand in plain files.")
        if leads_outside(entry.path):
            raise Refusal(f"{str(entry.path)!r} leads out of its zip. Hand in plain files.")


def require_small(unpacked_size: int) -> None:
    if unpacked_size > LARGEST_SUBMISSION:
        raise Refusal(f"Unpacked, it is over {LARGEST_SUBMISSION >> 20} MB. Hand in less.")


def zips_to_open(entries: list[Entry], layout: Layout) -> list[Entry]:
    """None, if the sources lie beside them."""
    names = {entry.path.name.lower() for entry in entries if is_source(entry.path)}
    if layout.to_hand_in and all(name.lower() in names for name in layout.to_hand_in):
        return []
    return [entry for entry in entries if is_zip(entry.path)]


def sources_in_inner_zip(entry: Entry, layout: Layout, depth: int) -> Sources:
    packed = entry.read(LARGEST_ZIP + 1)
    if len(packed) > LARGEST_ZIP:
        raise Refusal(f"{entry.path} is over {LARGEST_ZIP >> 20} MB. Hand in less.")
    inner = sources_in(entries_in_zip(io.BytesIO(packed)), layout, depth)
    return {entry.path / path: content for path, content in inner.items()}


def sources_in(entries: list[Entry], layout: Layout, depth: int = 0) -> Sources:
    """Of one submission. `depth` counts the zip files around these entries."""
    entries = [entry for entry in entries if not is_supplied(entry.path, layout)]
    require_plain_files(entries)
    require_small(sum(entry.size for entry in entries))
    sources = [entry for entry in entries if is_source(entry.path)]
    zips = zips_to_open(entries, layout)
    is_too_deep = bool(zips) and depth == DEEPEST_ZIP
    if len(sources) > MOST_SOURCES or len(zips) > MOST_ZIPS or is_too_deep:
        raise Refusal(f"It has over {MOST_SOURCES} sources or {MOST_ZIPS} zip files, or zip "
                      f"files over {DEEPEST_ZIP} deep. Hand in only what was asked for.")
    try:
        found = {entry.path: entry.read(LARGEST_SOURCE + 1) for entry in sources}
        for entry in zips:
            found.update(sources_in_inner_zip(entry, layout, depth + 1))
            require_small(sum(map(len, found.values())))
    except UNREADABLE as error:
        raise Refusal(f"The submission cannot be read: {error}. Hand it in again.")
    return found
