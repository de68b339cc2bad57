"""A student's work: their sources, the headers and helpers that go with them, and their tests."""

from __future__ import annotations

import os
import re
import zipfile
from pathlib import Path, PurePosixPath

from teaching.grader.layout import STUDENT_FILES, layout_of
from teaching.grader.results import NotGraded
from teaching.grader.tasks import Task

Work = dict[str, str]  # by file name; a character stands for a byte, so any encoding gets through

LARGEST_SOURCE = 1 << 20
MOST_FILES = 2000
SOURCE = re.compile(r"\.(cpp|cc|h|hh|hpp|tpp|inc)$", re.I)
NOT_THEIRS = {"build", "__MACOSX", ".git", "support", "teaching", "ui", "wordlist"}
INCLUDE = re.compile(r'^[ \t]*#\s*include\s*"([^"\n]+)"', re.M)


def is_wanted(path: PurePosixPath) -> bool:
    return bool(SOURCE.search(path.name)) and not (
        NOT_THEIRS & set(path.parts[:-1]) or path.name.startswith("._"))


def sources_in(submission: Path) -> dict[PurePosixPath, bytes]:
    """Of a folder or a zip file. A link is never followed: it could lead to somebody else's."""
    found = {}
    if submission.is_dir():
        for folder, inner, names in os.walk(submission):
            inner[:] = set(inner) - NOT_THEIRS
            for path in (Path(folder, name) for name in names):
                name = PurePosixPath(path.relative_to(submission))
                if is_wanted(name) and path.is_file() and not path.is_symlink():
                    with path.open("rb") as file:
                        found[name] = file.read(LARGEST_SOURCE + 1)
        archives = [each for each in submission.glob("*.zip") if each.is_file()]
        return found or (sources_in(archives[0]) if len(archives) == 1 else {})
    with zipfile.ZipFile(submission) as archive:
        for member in archive.namelist()[:MOST_FILES]:
            if is_wanted(PurePosixPath(member)):
                with archive.open(member) as packed:
                    found[PurePosixPath(member)] = packed.read(LARGEST_SOURCE + 1)
    return found


def as_text(name: str, content: bytes) -> str:
    if len(content) > LARGEST_SOURCE:
        raise NotGraded(f"{name} is over 1 MB. Take out of it what is not source code.")
    if b"\0" in content:
        raise NotGraded(f"{name} is saved as UTF-16, or is not text, and the compiler cannot read "
                        "it. Save it as UTF-8.")
    return content.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n").decode("latin-1")


def take_work(submission: Path, handout: Path, tasks: list[Task]) -> tuple[Work, list[str]]:
    """And notes for the student. Of files with one name, the one nearest the top counts."""
    layout = layout_of(handout)
    try:
        found = sources_in(submission)
    except (OSError, zipfile.BadZipFile, RuntimeError) as error:
        raise NotGraded(f"The submission cannot be read: {error}. Hand in "
                        f"{', '.join(layout.sources)} again.")
    work: Work = {}
    notes = []
    tests = {f"tests/{path.name}" for path in found if path.name.endswith("_test.cpp")
             and any(task.covers for task in tasks)}
    wanted = [*layout.sources, *layout.headers, *sorted(tests - {*layout.tests})]
    for name in wanted:  # The list grows by what each file includes.
        paths = sorted((path for path in found if path.name.lower() == Path(name).name.lower()),
                       key=lambda path: (len(path.parts), path))
        if paths:
            work[name] = as_text(name, found[paths[0]])
        elif name in [*layout.sources, *layout.headers]:
            work[name] = as_text(name, (handout / name).read_bytes())
            notes += [f"{name} was not submitted, so the handout's was used."] * (
                name in layout.sources)
        if len(paths) > 1 and submission != handout:
            notes.append(f"There are {len(paths)} files called {name}; {paths[0]} was graded.")
        for header in INCLUDE.findall(work.get(name, "")):
            path = PurePosixPath(header)
            if (is_wanted(path) and not path.is_absolute() and ".." not in path.parts
                    and f"tests/{path.name}" not in layout.checksums):
                wanted += {header, str(path.with_suffix(".cpp"))} - {*wanted, "main.cpp"}
    return work, notes


def own_tests(work: Work) -> list[str]:
    return [name for name in work if name.startswith("tests/") and name.endswith("_test.cpp")]


def own_sources(work: Work) -> list[str]:
    """The model's files to compile, which are not those that another includes."""
    included = {name for file, text in work.items() if file not in own_tests(work)
                for name in INCLUDE.findall(text)}
    return [name for name in work if name.endswith(".cpp") and not name.startswith("tests/")
            and (name in STUDENT_FILES or name not in included)]


def headers_of(work: Work) -> Work:
    compiled = own_sources(work) + own_tests(work)
    return {name: text for name, text in work.items() if name not in compiled}


def write_work(work: Work, folder: Path) -> None:
    for name, text in work.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode("latin-1"))
