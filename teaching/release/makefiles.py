"""What a handout's make needs to know of its course."""

from __future__ import annotations

from pathlib import Path

from teaching.common.folders import Files
from teaching.release.course import Course

RULES = Path(__file__).with_name("handout.mk")


def makefiles(course: Course) -> Files:
    more_sources = [name for name in course.layout.sources if name not in course.base.sources]
    rules = RULES.read_text(encoding="utf-8")
    rules = rules.replace("@SOURCES@", " ".join(more_sources))
    rules = rules.replace("@TESTS@", " ".join(course.layout.tests))
    return {"teaching/handout.mk": rules.encode()}
