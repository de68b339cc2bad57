"""Finds a program's sources among files and folders, and the folder in which it is to run."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

from teaching.common.cpp_source import only_code, source_text
from teaching.common.errors import Refusal

SUFFIXES = (".c", ".cc", ".cpp", ".cxx", ".c++", ".C", ".CPP")
HEADER_SUFFIXES = (".h", ".hh", ".hpp", ".tpp")
PARTS_OF_A_PROJECT = ("src", "test", "tests")  # folders
LEFTOVERS = re.compile(r"\..*|build|CMakeFiles")  # names of an editor's or a build's
MOST_SOURCES = 200
LARGEST_SOURCE = 10 << 20
# At the start of a statement, and not followed by the `;` of a declaration.
MAIN = re.compile(r"(?:^|[;}])[ \t]*(?:\w+[ \t]+)?main\s*\((?![^)]*\)\s*;)", re.M)
CONDITIONAL = re.compile(r"^[ \t]*#[ \t]*if.*?^[ \t]*#[ \t]*endif", re.M | re.S)


@dataclass
class ProgramSources:
    files: list[Path]  # whole paths, the one with main first
    folder: Path

    def search_flags(self) -> list[str]:
        """For the compiler, to find the headers."""
        top = self.folder
        if top.name in PARTS_OF_A_PROJECT:
            top = top.parent
        flags = ["-I", str(top / "include")]
        for folder in dict.fromkeys([self.folder, top / "src", *(it.parent for it in self.files)]):
            flags += ["-iquote", str(folder)]
        return flags


class SeveralPrograms(Refusal):
    """A command can tell the user how to choose one."""

    def __init__(self, choices: list[list[Path]]) -> None:
        super().__init__(f"There are {len(choices)} programs here, each with a main of its own.")
        self.choices = choices

    def names_of_each(self) -> list[list[str]]:
        """From the current folder."""
        return [list(map(os.path.relpath, files)) for files in self.choices]


def is_source(path: Path) -> bool:
    return path.suffix in SUFFIXES and path.is_file()


def sources_at(path: Path) -> Iterator[Path]:
    """A folder has its own, and all those under its src/."""
    if is_source(path):
        yield path
    for pattern in ("*", "src/**/*"):
        for source in filter(is_source, path.glob(pattern)):
            if not any(map(LEFTOVERS.fullmatch, source.relative_to(path).parts)):
                yield source


def sources_named(paths: list[Path]) -> list[Path]:
    """Headers and other files may be named too, as they are by a *."""
    found: dict[Path, Path] = {}  # by the real file, for which a link may stand
    for path in paths:
        if not path.exists():
            raise Refusal(f"There is no file {str(path)!r}. Give its path from {os.getcwd()!r}, or "
                          "a whole one.")
        for source in sources_at(path):
            found.setdefault(source.resolve(), source.parent.resolve() / source.name)
            if len(found) > MOST_SOURCES:
                raise Refusal(f"There are over {MOST_SOURCES} sources here. Name the folder or the "
                              "files of one program.")
    if not found:
        names = ", ".join(repr(str(path.resolve())) for path in paths[:3])
        raise Refusal(f"There is no source in {names}. Name a file that ends in .cpp or .c, or a "
                      "folder that has such files in itself or in its src/.")
    return sorted(found.values())


def without_code(paths: list[Path]) -> list[Path]:
    """Those that are neither folders nor sources nor headers."""
    code = (*SUFFIXES, *HEADER_SUFFIXES)
    return [path for path in paths if path.is_file() and path.suffix not in code]


def text_of(source: Path) -> str:
    with source.open("rb") as file:
        return source_text(source.name, file.read(LARGEST_SOURCE + 1), LARGEST_SOURCE)


def code_of(source: Path) -> str:
    """With spaces for its comments and strings."""
    return only_code(text_of(source))


def has_main(source: Path) -> bool:
    """One under an #if may be switched off, and is left to the linker."""
    return bool(MAIN.search(CONDITIONAL.sub("", code_of(source))))


def folder_to_run_in(main: Path, named: list[Path]) -> Path:
    """That of the file with main, or the project's above its src/, where data files usually lie."""
    for path in named:
        if main.is_relative_to(path.resolve() / "src"):
            return path.resolve()
    folder = main.parent
    if folder.name not in PARTS_OF_A_PROJECT or folder == Path.cwd():
        return folder
    is_part_of_a_project = folder.parent == Path.cwd() or (folder.parent / "include").is_dir()
    return folder.parent if is_part_of_a_project else folder


def find_sources(paths: list[Path]) -> ProgramSources:
    files = sources_named(paths)
    mains = list(filter(has_main, files))
    others = [file for file in files if file not in mains]
    if len(mains) > 1:
        raise SeveralPrograms([[main, *others] for main in mains])
    files = mains + others
    return ProgramSources([file.resolve() for file in files], folder_to_run_in(files[0], paths))
