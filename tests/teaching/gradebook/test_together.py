"""A private course with hidden tests, a pool task and the tests task, from handout to marks."""

import json
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from teaching.grader.tasks import Marking
from teaching.pool.variants import pool_files, pool_tasks
from tests.commands import flat, make, run, tool
from tests.teaching.classes import feedback_in, named, roster, rows_in, zipped
from tests.teaching.courses import REAL, edited, gradebook, put
from tests.teaching.private_course import COUNT, FINDS_ONE, OWN_TESTS, SETTINGS, private_course

SOURCES = [*REAL, "Count.cpp", "Chains.cpp"]
THOROUGH = OWN_TESTS % """
    EXPECT_EQ(contentsOf(list), "a");
    EXPECT_FALSE(list.remove('z'));
    EXPECT_TRUE(list.remove('a'));
    EXPECT_FALSE(list.remove('z'));
    EXPECT_ANY_THROW(list.pop());
    appendAll(list, "abcbdae");
    list.remove('b');
    EXPECT_TRUE(list.remove('e'));
    EXPECT_EQ(list.pop(), U'a');
    EXPECT_EQ(contentsOf(list), "acbd");
    EXPECT_EQ(list.pop(), U'd');
    list.pop(); list.pop(); list.pop();
    EXPECT_EQ(contentsOf(list), "");"""
HIDDEN = r"threeAs|[Bb]anana|GetParam|countOf\(list, 'a'\), 3|TEST=Count.Secret|TEST=Short"
# It prints the file of the hidden tests, if it can read that, and then fails a visible test.
PRYING = {"Count.cpp": """#include <fstream>
#include <iostream>
#include "Count.hpp"
int countOf(const LinkedList&, Letter) {
    for (std::string name : {"ROOT/tests/count_test.cpp",
                             "ROOT/teaching/grader/solution/tests/count_test.cpp"}) {
        std::ifstream file(name);
        for (std::string line; std::getline(file, line);) std::cout << line << ' ';
    }
    return 7;
}
"""}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return private_course(tmp_path_factory.mktemp("private") / "my course")


@pytest.fixture(scope="module")
def works(course):
    """As they come back: with the stamp of the handout at the end of each source."""
    handout = course.with_name("handout")
    make("assignment", f"COURSE={course}", f"DIR={handout}", *SETTINGS, "GIVEN=1,2")
    untouched = {name: (handout / name).read_text() for name in SOURCES}
    stamp = untouched["Node.cpp"].splitlines()[-1]
    [rotate] = [task for task in pool_tasks(Marking()) if task.name == "rotate"]
    solved = {"SecretWord.cpp": REAL["SecretWord.cpp"], "Count.cpp": COUNT["Count.cpp"],
              "Chains.cpp": pool_files([rotate], 2027)["Chains.cpp"].decode()}
    right = {**untouched, **{name: text + stamp for name, text in solved.items()},
             "my_test.cpp": THOROUGH}
    return {"right": right, "untouched": untouched,
            "hidden": {**right, **FINDS_ONE, "my_test.cpp": OWN_TESTS % ""},
            "unstamped": {name: text.replace(stamp, "") for name, text in right.items()},
            "last year": {**right, "Chains.cpp": right["Chains.cpp"].replace("=2027", "=2026")}}


@pytest.fixture(scope="module")
def download(works, tmp_path_factory):
    folder, files, export = tmp_path_factory.mktemp("canvas"), {}, roster("canvas")
    for id, (name, work) in enumerate(works.items(), 2001):
        files.update(named(f"{name.replace(' ', '')}_{id}_7_{{}}", work))
        export += f"{name},{id},s{id},z{id},A,,\n"
    (folder / "submissions.zip").write_bytes(zipped(files))
    put({"export.csv": export}, folder)
    return ["gradebook", f"SUBMISSIONS={folder}/submissions.zip", f"ROSTER={folder}/export.csv"]


@pytest.fixture(scope="module")
def grades(course, download, tmp_path_factory):
    folder = tmp_path_factory.mktemp("grades")
    make(*download, f"COURSE={course}", *SETTINGS, f"GRADES={folder}")
    return folder


def test_each_mark_is_right_or_withheld(grades):
    rows = rows_in((grades / "import.csv").read_text())
    assert {row[0]: row[5] for row in rows[5:]} == {
        "right": "20", "untouched": "0", "hidden": "15", "unstamped": "20", "last year": ""}
    hidden = gradebook(grades)["hidden_2003"]
    assert [hidden[f"task {name}"] for name in ("3", "count", "rotate", "tests")] == [
        "33", "10", "23", "9"]
    report = flat((grades / "report.txt").read_text())
    assert "lastyear_2005: It was written on another handout (TASKS=" in report
    assert re.search(r"Settings: .*my course' TASKS=3,count,rotate,tests SEED=2027$", report)


def test_feedback_names_a_hidden_test_and_no_more(grades):
    [text] = [text for name, text in feedback_in(grades).items() if name.startswith("hidden")]
    assert "The test is a hidden one: Secretly finds all." in text and not re.search(HIDDEN, text)


@pytest.mark.parametrize("settings", [
    ["COURSE", "TASKS=3,count,rotate,tests"], ["COURSE", "SEED=2027"], SETTINGS, ["TASKS=3"], []],
    ids=["SEED", "TASKS", "COURSE", "COURSE for a part", "all"])
def test_a_forgotten_setting_stops_it_with_the_right_command(course, download, settings, tmp_path):
    settings = [each.replace("COURSE", f"COURSE={course}") for each in settings]
    output = make(*download, *settings, f"GRADES={tmp_path}/grades", status=2)
    tasks = "TASKS=3" if "TASKS=3" in settings else SETTINGS[0]
    assert f"/grades COURSE='{course}' {tasks} SEED=2027\n" in output
    assert not (tmp_path / "grades").exists()


@pytest.mark.slow
def test_a_weekly_part_and_a_mended_test_in_a_moved_course_go_through(course, download, tmp_path):
    moved = shutil.copytree(course, tmp_path / "moved")
    put(edited("list.add('a');", "list.append('a');", COUNT), moved)
    make(*download, f"COURSE={moved}", "TASKS=count", f"GRADES={tmp_path}/grades")
    assert gradebook(tmp_path / "grades")["right_2001"]["score"] == "100"
    put(edited("How many.", "How many are left.", COUNT), moved)
    assert "another handout" in make(*download, f"COURSE={moved}", "TASKS=count", status=2)


@pytest.mark.slow
def test_a_measurement_that_fails_is_not_graded(course, works, tmp_path):
    """gcovr takes a gcov that writes nothing for a program without lines."""
    gcov = f'case "$*" in *.gc*) ;; *) exec {shutil.which("gcov")} "$@";; esac'
    put(works["right"], tmp_path / "class/al")
    make("gradebook", f"SUBMISSIONS={tmp_path}/class", f"GRADES={tmp_path}/grades", "SANDBOX=no",
         f"COURSE={course}", *SETTINGS, PATH=tool(tmp_path, "gcov", gcov))
    row = gradebook(tmp_path / "grades")["al"]
    assert row["score"] == "" and "Not graded. Task tests could not be measured" in row["notes"]


@pytest.fixture(scope="module")
def autograder(course):
    """As root, it runs students' code as another user, who has to get in."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)
        make("autograder", f"COURSE={course}", *SETTINGS)
        run("unzip", "-q", "build/autograder.zip", "-d", folder / "source")
        shutil.copy(folder / "source/run_autograder", folder)
        yield folder


def results_for(autograder, work, **settings):
    shutil.rmtree(autograder / "submission", ignore_errors=True)
    put(work, autograder / "submission/hw")
    subprocess.run(["./run_autograder"], cwd=autograder, check=True, env={**os.environ, **settings})
    return json.loads((autograder / "results/results.json").read_text())


def test_gradescope_counts_hidden_tests_and_shows_them_after_the_due_date(autograder, works):
    results = results_for(autograder, edited("tail = previous;", "", works["hidden"]))
    late = {each["number"]: each for each in results["tests"] if each["visibility"] != "visible"}
    shown = {each["number"]: each for each in results["tests"] if each["visibility"] == "visible"}
    assert shown["count"]["status"] == "passed" and "Secretly" not in f"{shown}{results['output']}"
    assert 0 < late["count"]["score"] < late["count"]["max_score"]
    assert "Secretly finds all" in late["count"]["output"] and not re.search(HIDDEN, str(results))
    assert shown["3"]["status"] == "failed" and "After:" in shown["3"]["output"]
    assert late["tests"]["score"] > 0 and "/100" not in results["output"]
    assert results["score"] == sum(each["score"] for each in late.values())
    assert sum(each["max_score"] for each in late.values()) == 100
    assert {each["output_format"] for each in [results, *results["tests"]]} == {"text"}


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can run code as another user")
def test_on_gradescope_students_code_can_read_nothing_secret(autograder, works):
    prying = PRYING["Count.cpp"].replace("ROOT", str(autograder / "source"))
    results = str(results_for(autograder, {**works["right"], "Count.cpp": prying}))
    assert "#include <gtest/gtest.h>" in results
    readable = "".join(
        each.read_text() for pattern in ("*.?pp", "tests/count*", "teaching/**/*.ini")
        for each in (autograder / "source").glob(pattern) if "solution" not in each.parts)
    assert not re.search(r"threeAs|Secretly|tallied|return display", readable)
    assert [(autograder / each).stat().st_mode & 0o77
            for each in ("results", "source/teaching/grader/solution")] == [0, 0]


@pytest.mark.parametrize("case, cause", [
    ("last year", "another handout"), ("no source", "It has none of"), ("late", "did not finish")])
def test_gradescope_always_gets_a_score_and_the_cause(autograder, works, case, cause, tmp_path):
    """The stand-in for timeout leaves a second of the nine minutes."""
    path = os.environ["PATH"]
    if case == "late":
        path = tool(tmp_path, "timeout", f'shift 2\nexec {shutil.which("timeout")} 1 "$@"')
    work = {**works, "no source": {"notes.txt": ""}, "late": works["right"]}[case]
    results = results_for(autograder, work, PATH=path)
    assert results["score"] == 0 and results["output"].startswith("Not graded. ")
    assert cause in results["output"]
