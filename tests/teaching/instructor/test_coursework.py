"""What `make assignment` writes, and what it refuses."""

import pytest

from teaching.grader.cpp import definitions
from teaching.grader.tasks import read_tasks
from tests.commands import PROJECT, copy_project, make
from tests.teaching.courses import REAL, put

TASKS = read_tasks(PROJECT)


def test_no_solution_is_left_anywhere(untouched):
    everything = "\n".join(path.read_text() for path in untouched.rglob("*") if path.is_file())
    everything = " ".join(everything.split())
    names = [name for task in TASKS for name in task.functions + task.helpers]
    secrets = ["distanceBetween", "before: [", "checkPlayable"]
    for source in REAL.values():
        for name in names + ["distanceBetween", "lettersOf", "checkPlayable"]:
            for found in definitions(source, name):
                lines = [" ".join(line.split())
                         for line in source[found.body_start:found.end].split("\n")]
                secrets += [" ".join(lines), *(line for line in lines if len(line) > 55)]
    assert len(secrets) > 30
    assert [each for each in secrets if each in everything] == []


def test_chosen_tasks_share_the_100_points_and_the_rest_is_supplied(tmp_path):
    make("assignment", f"DIR={tmp_path}", "TASKS=1-2,8")
    assert [(task.points, task.needs) for task in read_tasks(tmp_path)] == [
        (14, []), (57, ["1"]), (29, ["2"])]
    assert "Supplied code calls this private helper" in (tmp_path / "ASSIGNMENT.md").read_text()
    source = (tmp_path / "WordGuess.cpp").read_text()
    assert "static std::string lettersOf" in source and "distanceBetween" not in source


@pytest.mark.parametrize("arguments, message", [
    (["assignment"], "Say which folder"), (["assignment", "DIR=tests"], "not an empty folder"),
    (["assignment", "DIR=Makefile"], "not an empty folder"),
    (["autograder", "TASKS=3-1"], "some of 1, 2"), (["autograder", "TASKS=9"], "some of 1, 2"),
    (["gradebook"], "SUBMISSIONS needs"), (["gradebook", "SUBMISSIONS=."], "one student's work")])
def test_a_wrong_call_is_explained(arguments, message):
    assert message in make(*arguments, status=2)


@pytest.mark.parametrize("command", [["assignment"], ["hunt", "BUG=1"]])
@pytest.mark.parametrize("folder", ["out/..", "../labs/../mine", "../link/../mine"])
def test_no_roundabout_path_leads_over_somebodys_work(command, folder, tmp_path):
    project = copy_project(tmp_path / "project")
    put({"Node.cpp": "// edited"}, tmp_path / "mine")
    (tmp_path / "link").symlink_to("nowhere")
    assert "not an empty folder" in make(*command, f"DIR={folder}", folder=project, status=2)
    assert (tmp_path / "mine/Node.cpp").read_text() == "// edited"
    assert (project / "Node.cpp").read_text() == REAL["Node.cpp"]
