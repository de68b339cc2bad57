"""A student's work: their sources, the headers and helpers that go with them, and their tests."""

from __future__ import annotations

import json
import os
import re
from pathlib import Path

from teaching.common.cpp_source import source_text
from teaching.grader.archives import LARGEST_SOURCE

Work = dict[str, str]  # by file name; a character stands for a byte, so any encoding gets through

INCLUDE = re.compile(r'^[ \t]*#\s*include\s*"([^"\n]+)"', re.M)


def as_text(name: str, content: bytes) -> str:
    return source_text(name, content, LARGEST_SOURCE)


def line_marker(number: int, path: Path | str) -> str:
    marker = f"#line {number} {json.dumps(str(path), ensure_ascii=False)}\n"
    return os.fsencode(marker).decode("latin-1")


def is_test(name: str) -> bool:
    return name.startswith("tests/") and name.endswith(".cpp")


def own_tests(work: Work) -> list[str]:
    return [name for name in work if is_test(name)]


def own_sources(work: Work) -> list[str]:
    """The model's files to compile, which are not those that another includes."""
    included = set()
    for name, text in work.items():
        if not is_test(name):
            included.update(INCLUDE.findall(text))
    sources = [name for name in work if name.endswith(".cpp") and not is_test(name)]
    return [name for name in sources if name not in included]


def headers_of(work: Work) -> Work:
    compiled = own_sources(work) + own_tests(work)
    return {name: text for name, text in work.items() if name not in compiled}


def write_work(work: Work, folder: Path) -> None:
    for name, text in work.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode("latin-1"))
