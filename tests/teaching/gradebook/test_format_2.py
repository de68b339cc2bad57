"""What people stored in format 2 still opens, whole."""

import shutil

from tests.commands import SAMPLES, flat, make
from tests.teaching.classes import RIGHT, roster, rows_in
from tests.teaching.courses import put

OLD = SAMPLES / "format-2"


def test_its_course_is_released_and_its_puzzles_go_on(tmp_path):
    make("assignment", f"COURSE={OLD}/course", f"DIR={tmp_path}")
    assert "tests: one for each function" in (tmp_path / "ASSIGNMENT.md").read_text()
    assert "ShownTwice" not in (tmp_path / "tests/flag_test.cpp").read_text()
    shutil.copytree(OLD / "puzzles", tmp_path / "puzzles")
    assert "solved 2 of the 2" in make("puzzle", folder=tmp_path)


def test_its_marks_keep_their_adjustments_their_assignment_and_what_they_wrote(tmp_path):
    marks = shutil.copytree(OLD / "marks", tmp_path / "marks")
    (marks / "gitignore").rename(marks / ".gitignore")
    for name in ("aperez", "bli", "pmartin"):
        put(RIGHT, tmp_path / "class" / name)
    # Bo Li's cell is from the first import, before the adjustment. Paul Martin's is by hand.
    export = roster("canvas").replace("19.5", "20.00").replace("pmartin,A,", "pmartin,A,12")
    put({"export.csv": export}, tmp_path)
    command = ["gradebook", f"SUBMISSIONS={tmp_path}/class", f"ROSTER={tmp_path}/export.csv",
               f"GRADES={marks}"]
    assert "another assignment: they are for TASKS=flag" in flat(make(*command, status=2))
    make(*command, f"COURSE={OLD}/course")
    rows = rows_in((marks / "import.csv").read_text())
    assert [row[5] for row in rows[2:]] == ["20", "18", "12"]
    assert (marks / "earlier/2-report.txt").read_bytes() == (OLD / "marks/report.txt").read_bytes()
