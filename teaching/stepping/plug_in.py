"""The plug-in of a course that has none of its own. It only tells the model from the tools."""

from __future__ import annotations

from pathlib import Path

from teaching.grader.course_files import layout_of
from teaching.picture.plug_in import PlugIn

ROOT = Path(__file__).resolve().parents[2]  # the course's folder


class AnyCourse(PlugIn):
    def __init__(self) -> None:
        self.sources = [str(ROOT / name) for name in layout_of(ROOT).model]
        self.supplied = [str(ROOT / "teaching")]


def courses_plug_in() -> str:
    """The name of its module."""
    return layout_of(ROOT).plug_in or __name__


PLUG_IN = AnyCourse
