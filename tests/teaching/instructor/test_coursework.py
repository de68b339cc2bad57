"""The handout, its grader, the Gradescope zip and the gradebook, used as a course uses them."""

import csv
import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from teaching.instructor.stubs import strip_solutions
from teaching.grader.cpp import definitions
from teaching.grader.tasks import STUDENT_FILES, read_tasks
from tests.commands import copy_project, make

REAL = {name: Path(name).read_text() for name in STUDENT_FILES}
TASKS = read_tasks(Path("."))


def put(sources, folder):
    folder.mkdir(parents=True, exist_ok=True)
    for name, source in sources.items():
        (folder / name).write_text(source)


def edited(old, new):
    assert sum(source.count(old) for source in REAL.values()) == 1
    return {name: source.replace(old, new) for name, source in REAL.items()}


def grade(handout, sources):
    put(sources, handout)
    return make("grade", folder=handout)


def score_in(output):
    return int(re.search(r"\nScore: (\d+)/100\n$", output)[1])


@pytest.fixture(scope="module")
def untouched(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course") / "hand out"
    make("assignment", f"DIR={folder}")
    return folder


@pytest.fixture(scope="module")
def handout(untouched):
    """Shared, so that its tests are compiled once. Each user puts in the sources it wants."""
    return shutil.copytree(untouched, untouched.with_name("a student's copy"))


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


def test_the_untouched_handout_compiles_scores_0_and_gives_hints_in_order(untouched, handout):
    output = grade(handout, {name: (untouched / name).read_text() for name in STUDENT_FILES})
    assert score_in(output) == 0
    assert "Node::getDisplay is not written yet" in output and "waiting on task 1" in output
    hints = [make("hint", folder=handout) for _ in range(3)]
    assert "Hint 1 of 2: Read" in hints[0] and "Hint 2" not in hints[0]
    assert "Hint 2 of 2" in hints[1] and "no more hints" in hints[2]
    output = make("play", folder=handout, status=2)
    assert "is not written yet. See task" in output and "warning" not in output


def with_prerequisites(number):
    task = next(each for each in TASKS if each.number == number)
    return {number}.union(*map(with_prerequisites, task.needs))


@pytest.mark.parametrize("number", [task.number for task in TASKS])
def test_a_tasks_real_code_earns_exactly_its_points(handout, number):
    done = with_prerequisites(number)
    output = grade(handout, strip_solutions(REAL, [it for it in TASKS if it.number not in done]))
    assert {int(each) for each in re.findall(r"Task (\d).* passed", output)} == done
    assert score_in(output) == sum(task.points for task in TASKS if task.number in done)


def test_the_real_model_scores_100_and_plays(handout):
    assert score_in(grade(handout, REAL)) == 100
    assert "You won!" in make("play", "ARGS=--word tea", folder=handout, typed="t\ne\na\n")


def test_an_independent_solution_scores_100(handout):
    folder = Path(__file__).with_name("second_solution")
    other = {name: (folder / f"{name}.txt").read_text() for name in REAL}
    assert score_in(grade(handout, other)) == 100


POP = "Letter LinkedList::pop() {\n"


@pytest.mark.parametrize("old, new, said", [
    ("tail = previous;", "tail = head;", ['should be "ca"', "but tail is not the last node",
                                          "|  c   |->|  a   |->null", "> ASSERT_EQ"]),
    (POP, POP + "while (size == 3) {}\n", ["An endless loop", "in LinkedList::pop"]),
    (POP, POP + "if (size == 3) std::exit(0);\n", ["An early exit"]),
    (POP, POP + "if (size == 3) tail->getNext()->setData('x');\n", ["followed a null pointer"]),
    (POP, POP + "if (size == 2) new Node('x', nullptr);\n", ["A leak", "leaked:"]),
    (POP, POP + 'while (size == 3) printf("%9999s\\033[2J", "");\n', ["Too much output"]),
    ("delete current;", "delete current; current->getNext();", ["A use after free", "FREED"]),
])
def test_a_fault_fails_its_own_task_with_the_cause_named(handout, old, new, said):
    output = grade(handout, edited(old, new))
    assert score_in(output) == 85 and "make debug TEST=ListRemove." in output
    assert "\033" not in output
    for text in said:
        assert " ".join(text.split()) in " ".join(output.split())


def test_the_hint_fits_the_test_that_fails(handout):
    grade(handout, edited("tail->setDisplay(current->getDisplay());", ""))
    assert "more than its letter" in make("hint", folder=handout)


def test_a_sort_that_swaps_data_fails(handout):
    sort = "void LinkedList::sort() {\n"
    output = grade(handout, edited(sort, sort + """
        for (Node* a = head; a; a = a->getNext()) for (Node* b = a; b; b = b->getNext())
            if (b->getData() < a->getData()) {
                Letter kept = a->getData(); a->setData(b->getData()); b->setData(kept);
            }
        return;"""))
    assert score_in(output) == 80 and "Letters moved between" in " ".join(output.split())


def test_a_compile_error_shows_the_first_error_and_scores_0(handout):
    output = grade(handout, edited("++position;", "++positon; ++another;"))
    assert score_in(output) == 0 and "'positon' was not declared" in output
    assert output.count("error:") == 2  # its heading, and the compiler's line


def test_chosen_tasks_share_the_100_points_and_the_rest_is_supplied(tmp_path):
    make("assignment", f"DIR={tmp_path}", "TASKS=1-2,8")
    assert [(task.points, task.needs, task.helpers) for task in read_tasks(tmp_path)] == [
        (14, [], []), (57, [1], []), (29, [2], [])]
    source = (tmp_path / "WordGuess.cpp").read_text()
    assert "static std::string lettersOf" in source and "distanceBetween" not in source


@pytest.mark.parametrize("arguments, message", [
    (["assignment"], "Say which folder"), (["assignment", "DIR=tests"], "not an empty folder"),
    (["assignment", "DIR=Makefile"], "not an empty folder"),
    (["autograder", "TASKS=3-1"], "from 1 to 8"), (["autograder", "TASKS=9"], "from 1 to 8"),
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


def test_the_autograder_takes_only_the_students_three_files(tmp_path):
    make("autograder")
    subprocess.run(["unzip", "-q", "build/autograder.zip", "-d", tmp_path / "source"], check=True)
    shutil.copy(tmp_path / "source/run_autograder", tmp_path)
    put({**edited("tail = previous;", ""), "SecretWord.hpp": "#error"}, tmp_path / "submission/hw")
    put({"LinkedList_test.cpp": ""}, tmp_path / "submission/tests")
    subprocess.run(["./run_autograder"], cwd=tmp_path, check=True)
    results = json.loads((tmp_path / "results/results.json").read_text())
    assert results["score"] == 85 == sum(test["score"] for test in results["tests"])
    assert sum(test["max_score"] for test in results["tests"]) == 100
    assert [test["number"] for test in results["tests"] if test["status"] == "failed"] == ["3"]


def test_the_gradebook_survives_broken_submissions_and_keeps_names_as_text(tmp_path):
    folder = tmp_path / "$class"
    put(REAL, folder / "=1+1")
    put({"Node.cpp": "#include </dev/zero>"}, folder / "endless")
    put({"node.cpp": REAL["Node.cpp"]}, folder / "partial/deep")
    shutil.make_archive(folder / "zipped", "zip", folder / "partial")
    (folder / "corrupt.zip").write_text("no zip")
    assert "[5/5]" in make("gradebook", f"SUBMISSIONS={folder}")
    with open("build/gradebook.csv", encoding="utf-8-sig") as file:
        rows = {row["submission"]: row for row in csv.DictReader(file)}
    assert {name: row["score"] for name, row in rows.items()} == {
        "'=1+1": "100", "endless": "0", "partial": "5", "zipped.zip": "5", "corrupt.zip": "0"}
    assert "does not compile" in rows["endless"]["notes"]
    assert "SecretWord.cpp was not submitted" in rows["partial"]["notes"]
