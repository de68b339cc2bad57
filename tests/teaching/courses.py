"""Handouts and students' work, for the tests of the grader and of the instructor's tools."""

import csv
import re
import shutil

from teaching.grader.course_files import layout_of
from teaching.release.starting_files import game
from teaching.release.stubs import strip_solutions
from tests.commands import PROJECT, SAMPLES, make, run

LAYOUT = layout_of(PROJECT)
REAL = {name: (PROJECT / name).read_text() for name in LAYOUT.sources}


def put(sources, folder):
    for name, source in sources.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(source)
    return folder


def edited(old, new, sources=REAL):
    assert sum(source.count(old) for source in sources.values()) == 1
    return {name: source.replace(old, new) for name, source in sources.items()}


def with_stubs_for(tasks):
    """The project's sources."""
    return {**REAL, **strip_solutions(game(), tasks)}


def student(case, folder, kind="students"):
    """The beginner's solution, changed as that sample says."""
    folder.mkdir(parents=True)
    for path in [*(SAMPLES / "1.0").glob("*.cpp"), PROJECT / "SecretWord.hpp"]:
        shutil.copy(path, folder)
    run("patch", "-p1", "--no-backup-if-mismatch", "-i", SAMPLES / f"{kind}/{case}.diff",
        folder=folder)
    return folder


def grade(handout, sources, *settings, **options):
    return make("grade", *settings, folder=put(sources, handout), **options)


def score_in(output):
    return int(re.search(r"\nScore: (\d+)/100\n$", output)[1])


def gradebook(grades):
    with (grades / "gradebook.csv").open(encoding="utf-8-sig") as file:
        return {row["submission"]: row for row in csv.DictReader(file)}
