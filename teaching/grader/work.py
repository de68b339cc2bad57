"""A student's work: their sources, the headers and helpers that go with them, and their tests."""

from __future__ import annotations

import re
from pathlib import Path, PurePosixPath

from teaching.grader.archives import LARGEST_SOURCE, Sources, is_source
from teaching.grader.layout import STUDENT_FILES, layout_of
from teaching.grader.results import NotGraded
from teaching.grader.tasks import Task

Work = dict[str, str]  # by file name; a character stands for a byte, so any encoding gets through

INCLUDE = re.compile(r'^[ \t]*#\s*include\s*"([^"\n]+)"', re.M)
# What a browser or a course system adds to a name that is taken: `Node (1).cpp`, `Node-2.cpp`.
REPEAT = re.compile(r"(-\d{1,3}|-[\da-f]{8}-[\da-f-]{27}| ?\(\d+\))+(?=\.\w+$)")


def as_text(name: str, content: bytes) -> str:
    if len(content) > LARGEST_SOURCE:
        raise NotGraded(f"{name} is over 1 MB. Take out of it what is not source code.")
    if b"\0" in content:
        raise NotGraded(f"{name} is saved as UTF-16, or is not text, and the compiler cannot read "
                        "it. Save it as UTF-8.")
    return content.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n").decode("latin-1")


def candidates_for(name: str, found: Sources) -> list[PurePosixPath]:
    """The likeliest first: near the top, and with the very name or else the highest number."""
    def rank(path: PurePosixPath) -> tuple[object, ...]:
        return (len(path.parts), bool(REPEAT.search(path.name)), path.name != Path(name).name,
                [-int(each) for each in re.findall(r"\d{1,9}", path.name)], path)

    return sorted((path for path in found if Path(name).name.lower() in (
        path.name.lower(), REPEAT.sub("", path.name.lower()))), key=rank)


def take_work(found: Sources, handout: Path, tasks: list[Task]) -> tuple[Work, list[str]]:
    """And notes for the student."""
    layout = layout_of(handout)
    work: Work = {}
    notes = []
    tests = {f"tests/{name}" for name in (REPEAT.sub("", path.name) for path in found)
             if name.endswith("_test.cpp") and any(task.covers for task in tasks)}
    wanted = [*layout.sources, *layout.headers, *sorted(tests - {*layout.tests})]
    for name in wanted:  # The list grows by what each file includes.
        paths = candidates_for(name, found)
        if paths:
            work[name] = as_text(name, found[paths[0]])
        elif name in [*layout.sources, *layout.headers]:
            work[name] = as_text(name, (handout / name).read_bytes())
            notes += [f"{name} was not submitted, so the handout's was used."] * (
                name in layout.sources)
        if len(paths) > 1:
            notes.append(f"{len(paths)} files could be {name}; {paths[0]} was graded.")
        for header in INCLUDE.findall(work.get(name, "")):
            path = PurePosixPath(header)
            if (is_source(path) and not path.is_absolute() and ".." not in path.parts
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
