"""A whole class, from the course system's download to the files that go back."""

import io
import os
import re
import subprocess
import zipfile
from pathlib import Path

import pytest

from teaching.gradebook.similarity import likely_copies
from tests.commands import SAMPLES, flat, make
from tests.teaching.classes import (canvas_class, files_in, moodle_class, named, rows_in,
                                    settings_for, zipped)
from tests.teaching.courses import REAL, gradebook, put


@pytest.fixture(scope="module")
def canvas(tmp_path_factory):
    folder, (files, roster, marks) = tmp_path_factory.mktemp("canvas"), canvas_class(200)
    settings = [*settings_for(folder, files, roster), "COLUMN=word guess"]
    return folder / "grades", settings, make(*settings), roster, marks, files


def test_canvas_gets_its_own_rows_back_with_one_column_filled_in(canvas):
    grades, _, output, roster, marks, _ = canvas
    assert rows_in((grades / "import.csv").read_text()) == [
        [*row[:6], marks.get(row[1], row[6]), row[7]] for row in rows_in(roster)]
    for said in ["161 marks, from 48 to 100", "task 1: loop (20)", "Late (20)", "dropped_99: 100",
                 "Nothing handed in (20)", "leads out of its zip", "notes.pdf", "min left"]:
        assert said in output
    assert "newest, de_la_cruzg_1006_71_Node-2.cpp, was" in (grades / "report.txt").read_text()
    assert len(output.partition("\n\n")[2].split("\n")) < 30
    assert not Path("build/gradebook.csv").exists()


def test_canvas_feedback_has_the_name_and_the_kind_of_one_of_the_students_files(canvas):
    grades, *_, files = canvas
    with zipfile.ZipFile(grades / "feedback.zip") as archive:
        assert set(archive.namelist()) <= set(files) and len(archive.namelist()) == 181
        source, _, comments = archive.read("de_la_cruzd_1003_70_Node.cpp").decode().partition(
            "\n\n// Mark: 48/100\n")
        assert source.split("\n")[1:] == files["de_la_cruzd_1003_70_Node.cpp"].split("\n")[1:]
        assert "Score:" not in comments
        assert "expected ';'" in comments and not re.search(r"(?m)^[^/\n]", comments)
        inner = zipfile.ZipFile(io.BytesIO(archive.read("de_la_cruzh_1007_70_hw.zip")))
        assert b"Mark: 100/100" in inner.read("feedback.txt")


@pytest.mark.slow
def test_a_run_that_is_killed_goes_on_and_gives_the_same_files(canvas, tmp_path):
    grades, settings, *_ = canvas
    command = ["python3", "-I", "-B", "teaching/run.py", "gradebook.gradebook_command"]
    command.append(f"--compiler={os.environ.get('CXX', 'g++')}")  # as make has it
    for setting in [*settings[1:], f"GRADES={tmp_path}"]:
        name, value = setting.split("=", 1)
        command.append(f"--{name.lower()}={value}")
    with subprocess.Popen(command, text=True, stdout=subprocess.PIPE) as process:
        next(line for line in process.stdout if "min left" in line)
        process.kill()
    assert "have not changed" in make(*settings, f"GRADES={tmp_path}")
    assert files_in(tmp_path) == files_in(grades) and not Path("build/course/scratch").exists()


def test_adjustments_apply_on_every_run_and_earlier_marks_are_kept(canvas):
    grades, settings, *_ = canvas
    before = (grades / "import.csv").read_bytes()
    (grades / "adjustments.csv").write_text(
        "Student;Add;Set;Reason\n\nz1;-10%;;late\n1001;-2,5;;style\nZoë 5 de la Cruz;;50;paper\n")
    for _ in range(2):
        assert "min left" not in make(*settings)
    marks = {row[1]: row[6] for row in rows_in((grades / "import.csv").read_text())}
    assert (marks["1000"], marks["1001"], marks["1005"]) == ("20", "17.5", "10")
    notes = gradebook(grades)["de_la_cruzb_1001"]["notes"]
    assert notes.startswith("Late. Adjusted by -10%: late.")
    assert [each.read_bytes() for each in grades.glob("earlier/*import.csv")] == [before]
    subprocess.run(["git", "init", "-q"], cwd=grades, check=True)
    assert subprocess.check_output(["git", "status", "-s"], cwd=grades) == b"?? .gitignore\n"


@pytest.mark.slow
def test_moodle_gets_its_worksheet_and_its_folders_back(tmp_path):
    files, roster, marks = moodle_class()
    output = make(*settings_for(tmp_path, files, roster))
    assert rows_in((tmp_path / "grades/import.csv").read_text(), ";") == [
        [*row[:3], marks.get(row[0][-2:], row[3]), *row[4:]] for row in rows_in(roster, ";")]
    assert "Late (1): Bo Li" in flat(output) and "hw/Node.cpp was graded" in output
    assert "'=Flo_16_assignsubmission_file" in gradebook(tmp_path / "grades")
    assert zipfile.ZipFile(tmp_path / "grades/feedback.zip").namelist()[1:4] == [
        "Ana Pérez_11_assignsubmission_file/feedback.txt",
        "Bo Li_12_assignsubmission_file_/feedback.txt",
        "Di_Ng_14_assignsubmission_file_feedback.txt"]


def test_clones_match_by_login_and_a_bad_submission_costs_only_itself(tmp_path):
    folder = put({**named("lab-1-z0/src/{}", REAL), "lab-1-z0/.git/Node.cpp": "", "corrupt.zip": "",
                  "z2/node.cpp": REAL["Node.cpp"], "z3/Node.cpp": "#include </dev/zero>",
                  "other/SecretWord.cpp": REAL["SecretWord.cpp"]},
                 tmp_path / "$class")
    link = zipfile.ZipInfo("Node.cpp")
    link.external_attr = 0o120777 << 16
    (folder / "link.zip").write_bytes(zipped({link: "/etc/hostname"}))
    (folder / "large.zip").write_bytes(zipped({**REAL, "film": bytes(201 << 20)}))
    make(*settings_for(tmp_path, {}, canvas_class(4)[1]), f"SUBMISSIONS={folder}", "COLUMN=81")
    assert [row[6] for row in rows_in((tmp_path / "grades/import.csv").read_text())[3:]] == [
        "20", "", "20", "0"]
    for name, said in [("corrupt.zip", "cannot be read"), ("link.zip", "is a link"),
                       ("large.zip", "over 200 MB"), ("other", "Node.cpp was not submitted")]:
        assert said in gradebook(tmp_path / "grades")[name]["notes"]
    assert gradebook(tmp_path / "grades")["link.zip"]["score"] == ""
    assert gradebook(tmp_path / "grades")["z2"]["notes"] == ""  # Its task is in no other file.


@pytest.mark.parametrize("setting, files, message", [
    ("COLUMN=", {}, "The roster has: Quiz (7) Word Guess (81)"),
    ("GRADES=build/marks", {}, "`make clean` would remove"),
    ("", {"grades/report.txt": "mine"}, "was not written by the gradebook"),
    ("", {"export.csv": "a,b,c\n1,2,3"}, "has no students"),
    ("", {"grades/adjustments.csv": "student,add,set,reason\nz0,-5,,"}, ":2: a row needs"),
    ("", {"grades/adjustments.csv": "student,add,set,reason\nAl,-5,,x"}, "not exactly one")])
def test_a_wrong_input_is_explained_before_any_grading(setting, files, message, tmp_path):
    settings = settings_for(tmp_path, *canvas_class(1)[:2])
    put(files, tmp_path)
    output = make(*settings, "COLUMN=81", *setting.split(), status=2)
    assert message in flat(output) and "Compiling" not in output


def test_a_disguised_copy_is_listed_and_independent_work_is_not(untouched):
    first = {each.name: each.read_text() for each in (SAMPLES / "1.0").glob("*.cpp")}
    second = {name: (SAMPLES.with_name("grader") / f"second_solution/{name}.txt").read_text()
              for name in REAL}
    copy = {name: re.sub(r"\bcurr(ent)?\b", "p", text).replace("{\n", "{ // mine\n")
            for name, text in first.items()}
    stubs = {name: (untouched / name).read_text() for name in REAL}
    [pair] = likely_copies({"first": first, "second": second, "real": REAL, "copy": copy,
                            "idle": stubs, "idle too": stubs}, stubs)
    assert re.fullmatch(r"(first and copy|copy and first): 100% alike", pair)
