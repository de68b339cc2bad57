"""Whose mark it is, and out of what. Every student here has handed in right work."""

import pytest

from teaching.gradebook.canvas import CanvasExport
from teaching.gradebook.canvas_names import canvas_name
from teaching.gradebook.csv_tables import read_table
from teaching.gradebook.owners import owners_of
from teaching.gradebook.submission import Submission
from tests.commands import flat, make
from tests.teaching.classes import RIGHT, WRONG, feedback_in, named, roster, rows_in, settings_for
from tests.teaching.courses import gradebook, put

CANVAS, TEAMS, GERMAN = roster("canvas"), roster("moodle-teams"), roster("moodle-german")
ANA, BO = "perezana_1001_5_{}", "libo_1002_6_{}"
TEAM = "Team 1_12_assignsubmission_file/{}"
HEADER = "student,add,set,reason\n"


@pytest.fixture
def run(tmp_path):
    def graded(export, *names, adjustments="", **options):
        files = {file: text for name in names for file, text in named(name, RIGHT).items()}
        if adjustments:
            put({"grades/adjustments.csv": adjustments}, tmp_path)
        return flat(make(*settings_for(tmp_path, files, export), **options))

    return graded


def column(folder, at, delimiter=","):
    rows = rows_in((folder / "grades/import.csv").read_text(), delimiter)
    return [row[at] for row in rows[1:]]


def test_a_longer_name_is_not_a_student_with_a_shorter_one(run, tmp_path):
    output = run(CANVAS, "jean-paul-martin/{}", "lab-aperez/{}")
    assert column(tmp_path, 5) == ["20.00", "20", "19.5", ""]
    assert "Matching no student, so not in import.csv (1): jean-paul-martin" in output


@pytest.mark.parametrize("folders, owners", [
    ("paul-martin Martin_Paul", ["1003", "1003"]),
    ("lab-3-pmartin x_1001", ["1003", "1001"]),
    ("lab-3-paul-martin lab-3-ana-perez lab-3-jean-paul-martin", ["1003", "1001", ""]),
    ("jean-paul-martin jean-luc ana-perez bli dee eve", ["", "", "1001", "1004", "", ""]),
    ("team-12 team-13", ["", ""]), ("lab-bo-li lab-dee", ["", ""]), ("jean-paul.martin", [""])])
def test_the_end_of_a_folders_name_matches_only_without_doubt(folders, owners, tmp_path):
    export = CANVAS.replace("s3,", "paul.martin@x.test,").replace(",bli,", ",other,") + (
        '"Li, Bo",1004,s4,bli,A,,\n"Ng, Di",12,s5,dng,A,,\n')
    path = put({"export.csv": export}, tmp_path) / "export.csv"
    students = CanvasExport(path, read_table(path), "")
    works = [Submission(each, person=each) for each in folders.split()]
    assert ["".join(students.ids[line] for line in owners_of(each, students, works))
            for each in works] == owners


def test_the_roster_tells_which_number_is_the_id(run, tmp_path):
    run(CANVAS, "team_1_1001_555_{}", "team_1_2_LATE_1003_556_{}")
    assert column(tmp_path, 5) == ["20.00", "20", "19.5", "20"]
    assert gradebook(tmp_path / "grades")["team_1_2_1003"]["notes"].startswith("Late.")


@pytest.mark.parametrize("name, students, id, file", [
    ("team_1_1001_555_Node.cpp", {}, "1001", "Node.cpp"),
    ("team_1_1001_555_Node.cpp", {"1": "A", "1001": "B"}, "1001", "Node.cpp"),
    ("team_1_1001_555_2026_3_lab.zip", {"1001": "B"}, "1001", "2026_3_lab.zip"),
    ("libo_1002_555_3_lab.zip", {"1002": "Li, Bo", "555": "A"}, "1002", "3_lab.zip"),
    ("LATE_anon_x7Ab2_555_Node.cpp", {}, "x7Ab2", "Node.cpp")])
def test_a_name_from_canvas_may_hold_any_numbers(name, students, id, file):
    reading = canvas_name(name, students)
    assert (reading.id, reading.file) == (id, file)


def test_a_mark_entered_by_hand_is_kept_on_every_run_until_it_is_set(run, tmp_path):
    for _ in range(2):
        assert "(1): Li, Bo: 19.5, where the work earns 20" in run(CANVAS, ANA, BO)
        assert column(tmp_path, 5) == ["20.00", "20", "19.5", ""]
    assert "Mark:" not in feedback_in(tmp_path / "grades")[BO.format("Node.cpp")]
    imported = CANVAS.replace("aperez,A,,", "aperez,A,20.00,")
    output = run(imported, ANA, BO, adjustments=HEADER + "aperez,-10%,,Late\nbli,,50,Copied\n")
    assert column(tmp_path, 5) == ["20.00", "18", "10", ""] and "by hand" not in output


def test_a_mark_that_stands_because_the_work_is_not_graded_is_listed(run):
    assert "the roster's mark stands (1): Li, Bo: 19.5" in run(CANVAS, ANA, "libo_1002_6_{}.pdf")


def test_of_two_submissions_only_the_one_that_counts_shows_a_mark(tmp_path):
    files = {**named("aperez/{}", WRONG), **named("1001/{}", RIGHT)}
    make(*settings_for(tmp_path, files, CANVAS))
    assert {name: "Mark:" in text for name, text in feedback_in(tmp_path / "grades").items()} == {
        "1001/feedback.txt": True, "aperez/feedback.txt": False}


@pytest.mark.parametrize("points, delimiter, cell", [
    ('"1,000.00"', ",", "890"), ('"1.000,00"', ",", "890"), ("20", ";", "17,8"),
    ("20.00", ";", "17.8"), ("20", ",", "17.8")])
def test_the_mark_is_scaled_and_written_as_in_the_roster(run, points, delimiter, cell, tmp_path):
    export = CANVAS.replace("19.5", "").replace(",", delimiter).replace("20.00", points)
    run(export, ANA, adjustments=HEADER + "aperez,-11,,Style\n")
    assert column(tmp_path, 5, delimiter)[1] == cell


@pytest.mark.parametrize("export, adjustments, message", [
    (roster("canvas-no-points"), "", "the points of 'Lab 3 (77)' are missing"),
    (CANVAS.replace("20.00", "0.00"), "", "out of 0 points"),
    (CANVAS.replace("20.00", '"1,000"'), "", "can be read in two ways"),
    (CANVAS.replace('Ana"', "Ana"), "", "export.csv:3: a cell starts with a quotation mark"),
    (TEAMS.replace("20.00", ""), "", "the points of 'Grade' are missing"),
    (roster("moodle-scale"), "", "scales are not supported"),
    (roster("moodle-scale").replace("Grade,Scale", "Note,Skala"), "", "scales are not supported"),
    (CANVAS, roster("adjustments-open-quote"), "adjustments.csv:2: a cell starts with a quot"),
    (CANVAS, HEADER + 'aperez,-5,,"Style\nbli,-10%,,Late"\n', "adjustments.csv:2: a cell starts"),
    (CANVAS, HEADER + "bli,-5,,Style\naperez,,850,Paper\n", "adjustments.csv:3: marks are out of"),
    (CANVAS, HEADER + "aperez,850,,Bonus\n", "adjustments.csv:2: marks are out of"),
    (CANVAS + '"Perez, Ana",9,s9,x,A,,\n', HEADER + "perez ana,,0,None\n", "not exactly one")])
def test_what_cannot_give_a_right_mark_stops_it(run, export, adjustments, message, tmp_path):
    assert message in run(export, "Ana Perez/{}", adjustments=adjustments, status=2)
    assert not (tmp_path / "grades/import.csv").exists()


@pytest.mark.parametrize("export", [
    TEAMS, TEAMS.replace("Status,Group,Grade", "Estado,Grupo,Calificación")],
    ids=["English", "translated"])
def test_a_teams_mark_goes_to_its_members(run, export, tmp_path):
    run(export, TEAM, "Gone 3_10_assignsubmission_file/{}")
    assert column(tmp_path, 5) == ["20", "20", ""]
    assert "Gone 3" in (tmp_path / "grades/report.txt").read_text().partition("Matching no")[2]


def test_the_default_group_has_no_id(run, tmp_path):
    run(TEAMS.replace("Team_2", "Default group"), "Default group_assignsubmission_file/{}")
    assert column(tmp_path, 5) == ["", "", "20"]


@pytest.mark.parametrize("rows, marks", [
    ("bli,,0,Took no part\n", ["20", "0", ""]),
    ("bli,-10%,,Took no part\naperez,-10%,,Late\n", ["18", "18", ""])])
def test_an_adjustment_for_one_member_of_a_team_is_only_theirs(run, rows, marks, tmp_path):
    run(TEAMS, TEAM, adjustments=HEADER + rows)
    assert column(tmp_path, 5) == marks
    assert "Took no part" not in "".join(feedback_in(tmp_path / "grades").values())


def test_a_german_worksheet_is_moodles_and_an_unusual_status_is_listed(run, tmp_path):
    row = GERMAN.split("\n")[1]
    draft = row.replace("101", "102").replace("Zur Bewertung abgegeben", "Entwurf")
    export = f"{GERMAN}{draft.replace('Ana Perez', 'Bo Li')}\n{row.replace('101', '103')}\n"
    output = run(export, "Ana Perez_101_assignsubmission_file/{}",
                 "Bo Li_102_assignsubmission_file/{}", "Teilnehmerin_103_assignsubmission_file/{}")
    assert column(tmp_path, 4) == ["20", "20", "20"]
    assert "(1): Bo Li_102_assignsubmission_file: Entwurf" in output


def test_a_draft_is_flagged(run, tmp_path):
    output = run(TEAMS.replace("Submitted for grading", "Draft (not submitted)"), TEAM)
    assert "never submitted (1): Team 1" in output
    assert "A draft" in gradebook(tmp_path / "grades")["Team 1_12_assignsubmission_file"]["notes"]


def test_anonymous_grading_gets_no_import_file(run, tmp_path):
    output = run(CANVAS, "anon_x7Ab2_5_{}")
    assert "anonymous grading" in output and "Nothing handed in" not in output
    assert not (tmp_path / "grades/import.csv").exists()
    assert gradebook(tmp_path / "grades")["anon_x7Ab2"]["score"] == "100"
