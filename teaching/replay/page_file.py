"""Makes the page one file, which needs no server."""

from __future__ import annotations

import json
import os
import re
from pathlib import Path

from teaching.common.errors import Refusal
from teaching.common.text import printable
from teaching.common.writing import write_together
from teaching.faults.verdict import Conclusion
from teaching.replay.job import Answer, Job, Json

PARTS = Path(__file__).with_name("page")
STYLE_SHEET = r'<link rel="stylesheet" href="(?P<style>.+?)">'
SCRIPT = r'<script src="(?P<script>.+?)"></script>'
DATA = '<script id="recording" type="application/json">{}</script>'
OWN_MARK = b'<meta name="generator" content="pointers">'  # near the top of index.html


def part(name: str) -> str:
    return (PARTS / name).read_text(encoding="utf-8")


def page_for(data: Json) -> str:
    """Puts the style sheets, the scripts and the data into the one HTML file."""
    def inline(tag: re.Match[str]) -> str:
        if tag["style"]:
            return f"<style>\n{part(tag['style'])}</style>"
        if tag["script"]:
            return f"<script>\n{part(tag['script'])}</script>"
        text = json.dumps(data, separators=(",", ":"))
        return DATA.format(text.replace("<", "\\u003c"))  # Or a program's text could end the tag.

    return re.sub(f"{STYLE_SHEET}|{SCRIPT}|{DATA.format('')}", inline, part("index.html"))


def is_a_page(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(500)
    return start.startswith(b"<!DOCTYPE html>") and OWN_MARK in start


def require_free_for_a_page(path: Path) -> None:
    """A page takes the place of an earlier page, and of nothing else."""
    if os.path.lexists(path) and not is_a_page(path):
        raise Refusal(f"{str(path)!r} is not a replay page, and was left as it is. Give the page "
                      "another name with -o.")
    if not path.parent.is_dir() or not os.access(path.parent, os.W_OK):
        raise Refusal(f"Cannot write into {str(path.parent)!r}. Give the page another place with "
                      "-o.")


def write_page(path: Path, title: str, job: Job, answer: Answer) -> None:
    if not answer.details["steps"] and answer.conclusion is Conclusion.UNKNOWN:
        raise Refusal("No line was recorded, so no page was written.")
    if not answer.details["steps"]:
        raise Refusal(f"{job.function or 'Your code'} never ran, so no page was written. Choose a "
                      "run that calls it.")
    page = page_for({**answer.details, "title": printable(title)})
    write_together({path: page.encode()})
    print(printable(f"Open {from_here(path)} in a browser."))


def from_here(path: Path) -> Path:
    if path.is_relative_to(Path.cwd()):
        return path.relative_to(Path.cwd())
    return path
