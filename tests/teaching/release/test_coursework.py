"""What `make assignment` writes, and what it refuses."""

import re

import pytest

from teaching.common.cpp_functions import definitions
from teaching.grader.tasks import read_tasks
from tests.commands import PROJECT, copy_project, make
from tests.teaching.courses import REAL, grade, put, score_in, with_stubs_for

TASKS = read_tasks(PROJECT)


def solutions_in(folder):
    everything = "\n".join(path.read_text() for path in folder.rglob("*") if path.is_file())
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
    return [each for each in secrets if each in everything]


def test_no_solution_is_left_anywhere(untouched):
    assert solutions_in(untouched) == []


def test_the_tasks_that_are_left_out_stay_stubs(tmp_path):
    make("assignment", f"DIR={tmp_path}", "TASKS=1-2")
    assert solutions_in(tmp_path) == []
    assert "- Task 8: The edit distance" in (tmp_path / "ASSIGNMENT.md").read_text()
    output = grade(tmp_path, with_stubs_for(TASKS[2:]))
    assert score_in(output) == 100 and "make play" not in output


def test_a_weekly_part_is_not_marked_as_the_whole_handout(untouched, tmp_path):
    work = {name: (untouched / name).read_text() for name in REAL}
    for student in "abcde":
        put({**work, "Node.cpp": REAL["Node.cpp"]}, tmp_path / student)
    output = make("gradebook", f"SUBMISSIONS={tmp_path}", status=2)
    assert "nobody has started tasks 2, 3, 4, 5, 6, 7 and 8" in output and "TASKS=1\n" in output


def test_a_task_that_needs_another_says_what_to_type_and_only_that_is_given(tmp_path):
    output = make("assignment", f"DIR={tmp_path}", "TASKS=7", "GIVEN=3", status=2)
    assert "GIVEN=1,2,3\n" in output and "TASKS=1,2,7\n" in output
    assert list(tmp_path.iterdir()) == []
    make("assignment", f"DIR={tmp_path}", "TASKS=7", "GIVEN=1,2,3")
    stubs = re.findall(r"notWritten\(.*, (\d)\);", "".join(
        (tmp_path / name).read_text() for name in REAL))
    assert sorted(set(stubs)) == ["4", "5", "6", "7", "8"]


def test_chosen_tasks_share_the_100_points_and_the_rest_can_be_given(tmp_path):
    make("assignment", f"DIR={tmp_path}", "TASKS=1-2,8", "GIVEN=rest")
    assert [(task.points, task.needs) for task in read_tasks(tmp_path)] == [
        (14, []), (57, ["1"]), (29, ["2"])]
    assert "Supplied code calls this helper" in (tmp_path / "ASSIGNMENT.md").read_text()
    source = (tmp_path / "WordGuess.cpp").read_text()
    assert "static std::string lettersOf" in source and "distanceBetween" not in source


@pytest.mark.parametrize("arguments, message", [
    (["assignment"], "Say which folder"), (["assignment", "DIR=tests"], "not an empty folder"),
    (["assignment", "DIR=Makefile"], "not an empty folder"),
    (["autograder", "TASKS=3-1"], "some of 1, 2"), (["autograder", "TASKS=9"], "some of 1, 2"),
    (["assignment", "DIR=build/no", "TASKS=1-2", "GIVEN=2"], "both set task 2"),
    (["assignment", "DIR=build/no", "TASKS=1", "GIVEN=all"], "GIVEN needs some of 1, 2"),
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
