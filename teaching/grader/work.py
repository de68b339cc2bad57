"""A student's work: their sources, the headers and helpers that go with them, and their tests."""

from __future__ import annotations

import re
from pathlib import Path

from teaching.grader.archives import LARGEST_SOURCE
from teaching.grader.course_files import STUDENT_FILES
from teaching.grader.results import NotGraded

Work = dict[str, str]  # by file name; a character stands for a byte, so any encoding gets through

INCLUDE = re.compile(r'^[ \t]*#\s*include\s*"([^"\n]+)"', re.M)


def as_text(name: str, content: bytes) -> str:
    if len(content) > LARGEST_SOURCE:
        raise NotGraded(f"{name} is over 1 MB. Take out of it what is not source code.")
    if b"\0" in content:
        raise NotGraded(f"{name} is saved as UTF-16, or is not text, and the compiler cannot read "
                        "it. Save it as UTF-8.")
    return content.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n").decode("latin-1")


def own_tests(work: Work) -> list[str]:
    return [name for name in work if name.startswith("tests/") and name.endswith(".cpp")]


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
