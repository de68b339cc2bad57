"""Each file and each roster is given to its own course system, also where two could read it."""

import json

from teaching.gradebook.canvas import CanvasExport, CanvasSubmission
from teaching.gradebook.course_systems import read_roster
from teaching.gradebook.downloads import read_download
from teaching.gradebook.moodle import MoodleSubmission
from teaching.gradebook.outcomes import Outcome, outcome_in
from teaching.gradebook.settings import Settings
from teaching.gradebook.submission import Submission
from tests.teaching.classes import roster, zipped
from tests.teaching.courses import put


def download_of(names, folder):
    (folder / "download.zip").write_bytes(zipped(dict.fromkeys(names, "")))
    return read_download(str(folder / "download.zip"), None)


def test_a_file_from_moodle_is_not_taken_for_one_from_canvas(tmp_path):
    submissions, strays = download_of(["Al_14_assignsubmission_file_2026_3_lab.zip",
                                       "bo_1002_6_Node.cpp", "cy/Node.cpp", "notes.pdf"], tmp_path)
    assert [(type(each), each.id) for each in submissions] == [
        (MoodleSubmission, "14"), (CanvasSubmission, "1002"), (Submission, "")]
    assert strays == ["notes.pdf"]


def test_an_export_whose_names_end_in_numbers_is_not_taken_for_a_worksheet(tmp_path):
    put({"export.csv": roster("canvas") + "Student 7,1007,s7,z7,A,,\n"}, tmp_path)
    assert isinstance(read_roster(tmp_path / "export.csv", ""), CanvasExport)


def test_a_folder_around_a_download_is_looked_into_but_not_one_around_a_students_work(tmp_path):
    for names, expected in [(["class/al/Node.cpp", "class/bo/Node.cpp"], ["al", "bo"]),
                            (["class/bo_1002_6_Node.cpp"], ["bo_1002"]),
                            (["al/Node.cpp", "al/src/SecretWord.cpp"], ["al"])]:
        assert [each.name for each in download_of(names, tmp_path).submissions] == expected


def test_a_command_is_offered_as_it_has_to_be_typed():
    settings = Settings(submissions="my class", tasks="1", seed="7")
    assert settings.command(seed="", course="own") == (
        "make gradebook SUBMISSIONS='my class' COURSE=own TASKS=1")


def test_an_outcome_is_kept_under_its_four_keys():
    outcome = Outcome([5], ["a note"], "text", ["task 1: loop"])
    assert list(json.loads(outcome.as_file())) == ["points", "notes", "feedback", "causes"]
    assert outcome_in(outcome.as_file()) == outcome
