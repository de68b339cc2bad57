"""A folder of marks belongs to one assignment, and is never left half written."""

import os
import resource
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

from teaching.common.errors import Refusal
from teaching.common.folders import write_files
from teaching.gradebook.grades_folder import keep
from tests.commands import flat, make, run
from tests.teaching.classes import RIGHT, files_in, named, roster, zipped
from tests.teaching.courses import REAL, gradebook, put

GRADES = Path("grades/submissions")


@pytest.fixture
def week(tmp_path):
    """Last week's marks, with an adjustment. Returns a way to get this week's command."""
    def command(files, *settings, export=roster("canvas")):
        (tmp_path / "submissions.zip").write_bytes(zipped(files))
        put({"export.csv": export}, tmp_path)
        return ["gradebook", f"SUBMISSIONS={tmp_path}/submissions.zip", "TASKS=1", *settings]

    shutil.rmtree("grades", ignore_errors=True)
    make(*command(named("perezana_1001_5_{}", REAL)), f"ROSTER={tmp_path}/export.csv")
    put({"adjustments.csv": "student,add,set,reason\n1001,-50,,Late\n"}, GRADES)
    yield command
    shutil.rmtree("grades")


@pytest.mark.parametrize("upload, setting, column, reason", [
    (5, "TASKS=2", "Lab 3 (77)", "they are for TASKS=1"),
    (5, "ROSTER={}/export.csv", "Lab 4 (78)", "column (77)"),
    (6, "TASKS=1", "Lab 3 (77)", "is not in this download")])
def test_last_weeks_adjustments_do_not_reach_this_weeks_marks(week, upload, setting, column, reason,
                                                              tmp_path):
    before = files_in(GRADES)
    output = make(*week(named(f"perezana_1001_{upload}_{{}}", REAL), setting.format(tmp_path),
                        export=roster("canvas").replace("Lab 3 (77)", column)), status=2)
    assert reason in flat(output) and files_in(GRADES) == before
    [command] = [line for line in output.split("\n") if line.startswith("  make gradebook")]
    run("sh", "-c", command)
    assert gradebook(Path("grades/submissions-2"))["perezana_1001"]["score"] == "100"


def test_a_later_download_of_the_same_assignment_keeps_them(week, tmp_path):
    make(*week({**named("perezana_1001_5_{}", REAL), **named("libo_1002_9_{}", RIGHT)}))
    assert gradebook(GRADES)["perezana_1001"]["score"] == "50"
    make(*week(named("perezana_1001_10_{}", RIGHT), f"ROSTER={tmp_path}/export.csv"))
    assert gradebook(GRADES)["perezana_1001"]["score"] == "50"


def test_for_the_same_column_the_tasks_that_were_forgotten_are_offered(week, tmp_path):
    command = week(named("perezana_1001_5_{}", REAL), f"ROSTER={tmp_path}/export.csv", "TASKS=")
    assert "export.csv TASKS=1\n" in make(*command, status=2)


def test_a_mark_that_was_set_for_missing_work_does_not_outlast_its_arrival(week, tmp_path):
    roster_setting = f"ROSTER={tmp_path}/export.csv"
    put({"adjustments.csv": "student,add,set,reason\npmartin,,0,Nothing\n"}, GRADES)
    make(*week(named("perezana_1001_5_{}", REAL), roster_setting))
    late = week(named("martinpaul_LATE_1003_8_{}", RIGHT), roster_setting)
    assert "adjustments.csv:2: the work of pmartin has changed" in make(*late, status=2)
    put({"adjustments.csv": "student,add,set,reason\npmartin,,0,Too late\n"}, GRADES)
    make(*late)
    assert gradebook(GRADES)["martinpaul_1003"]["score"] == "0"


@contextmanager
def room_for(size):
    """A write past it fails, as on a full disk."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_a_full_disk_leaves_the_last_set_of_marks_whole(tmp_path):
    old = {"gradebook.csv": b"old", "import.csv": b"old", "feedback.zip": b"old"}
    keep(tmp_path, old)
    with pytest.raises(OSError, match="feedback.zip"), room_for(100):
        keep(tmp_path, {"gradebook.csv": b"new", "import.csv": b"new", "feedback.zip": bytes(200)})
    assert files_in(tmp_path) == old


def test_a_full_disk_leaves_no_half_handout(tmp_path):
    with pytest.raises(Refusal, match="Nothing was left there"), room_for(100):
        write_files({"Makefile": b"", "ui/art.cpp": b"", "ui/big": bytes(200)}, tmp_path / "a/b")
    assert os.listdir(tmp_path) == []
