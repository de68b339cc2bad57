"""What a handout's make needs to know of its course, and a lab's own Makefile."""

from __future__ import annotations

from pathlib import Path

from teaching.common.folders import Files
from teaching.release.course import Course

HERE = Path(__file__).parent
IGNORED_IN_A_LAB = b"/build/\n__pycache__/\n"


def makefiles(course: Course) -> Files:
    files = {"teaching/handout.mk": handout_rules(course).encode()}
    if course.is_lab:
        files["Makefile"] = (HERE / "lab_top.mk").read_bytes()
        files["teaching/lab.mk"] = (HERE / "lab.mk").read_bytes()
        files[".gitignore"] = IGNORED_IN_A_LAB
    return files


def handout_rules(course: Course) -> str:
    more_sources = [name for name in course.layout.sources if name not in course.base.sources]
    rules = (HERE / "handout.mk").read_text(encoding="utf-8")
    rules = rules.replace("@SOURCES@", " ".join(more_sources))
    rules = rules.replace("@TESTS@", " ".join(course.layout.tests))
    return rules.replace("@CODE_IN_HEADERS@", "yes" if has_code_in_headers(course) else "")


def has_code_in_headers(course: Course) -> bool:
    """Those of the game have only one-liners."""
    for name in course.layout.headers:
        if name in course.origins or name in course.files_to_write_in:
            return True
    return False
