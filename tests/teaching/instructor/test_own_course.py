"""A private course: its own tasks, hidden tests and pool tasks, and the proof before release."""

import json
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from teaching.grader.tasks import tasks_in, with_100_points, with_test_names
from teaching.instructor.course import chosen_course
from teaching.instructor.handout import handout_files, with_stubs
from teaching.instructor.proving import copies_left, helpers_left
from tests.commands import PROJECT, flat, make
from tests.teaching.courses import REAL, edited, grade, put, score_in

TASK = """
[count]
title = Counting
points = 10
functions = countOf
tests = Count.*
hidden_tests = Count.Secret* */Lengths.*
"""
COUNT = {
    "Count.hpp": '#include "SecretWord.hpp"\n\n// How many.\n'
                 "int countOf(const LinkedList& list,\n            Letter letter);  // O(n)\n",
    "Count.cpp": """#include "Count.hpp"
namespace {
struct Tally { int sum = 0; };
int tallied(const Node* node, Letter letter) {
    return node ? (node->getData() == letter) + tallied(node->getNext(), letter) : Tally{}.sum;
}
}  // namespace
int countOf(const LinkedList& list, Letter letter)
{
    return tallied(list.getHead(), letter);
}
""",
    "tests/count_test.cpp": """#include <gtest/gtest.h>
#include "Count.hpp"
#include "tests/lists.hpp"
struct Count : testing::Test { LinkedList list; };
struct Lengths : testing::TestWithParam<int> {};
TEST_F(Count, FindsOne) { list.add('a'); EXPECT_EQ(countOf(list, 'a'), 1); }
/* Banana has

   three. */
TEST_F(Count, SecretlyFindsAll) { appendAll(list, "banana"); EXPECT_EQ(countOf(list, 'a'), 3); }
TEST_P(Lengths, AreCounted) {
    LinkedList list;
    appendAll(list, std::string(GetParam(), 'x'));
    EXPECT_EQ(countOf(list, 'x'), GetParam());
}
INSTANTIATE_TEST_SUITE_P(Short, Lengths, testing::Values(0, 2));
"""}
FINDS_ONE = {"Count.cpp": '#include "Count.hpp"\nint countOf(const LinkedList& list, Letter c) {\n'
                          "return list.search(c);\n}\n"}
OWN_TESTS = '#include <gtest/gtest.h>\n#include "lists.hpp"\nTEST(Mine, Removes) {\n' \
            'LinkedList list; appendAll(list, "abc"); list.remove(\'b\'); list.pop(); %s }\n'
SETTINGS = ["TASKS=3,count,rotate,tests", "SEED=2027"]


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("private") / "my course"
    make("course", f"COURSE={folder}")
    return put({**COUNT, "tasks.ini": (folder / "tasks.ini").read_text() + TASK}, folder)


@pytest.fixture(scope="module")
def own_handout(course):
    make("assignment", f"COURSE={course}", f"DIR={course.with_name('handout')}", *SETTINGS)
    return course.with_name("handout")


def test_the_handout_has_the_task_but_not_its_helpers_or_its_hidden_tests(own_handout):
    everything = "".join(each.read_text() for each in own_handout.rglob("*") if each.is_file())
    assert not re.search("Tally|tallied|Secretly|Banana|AreCounted", everything)
    sheet = flat((own_handout / "ASSIGNMENT.md").read_text())
    assert "// How many. int countOf(const LinkedList& list, Letter letter); // O(n)" in sheet
    assert "also runs 3 more tests" in sheet and "Node* rotate(" in sheet


@pytest.mark.slow
def test_a_students_own_tests_are_sanitized_measured_and_marked(own_handout):
    put({**REAL, "tests/my_test.cpp": OWN_TESTS % "new int;"}, own_handout)
    assert "detected memory leaks" in make("test", folder=own_handout, status=2)
    some = grade(own_handout, {"tests/my_test.cpp": OWN_TESTS % ""}, "TASKS=tests")
    assert 0 < score_in(some) < 100 and "missed at SecretWord.cpp:" in some
    output = make("coverage", folder=own_handout)
    assert "PASSED  ] 1 test." in output and re.search(r"SecretWord.cpp: \d+ of \d+ bra", output)
    rest = "list.remove('z'); list.remove('a'); EXPECT_ANY_THROW(list.pop());"
    every = grade(own_handout, {"tests/my_test.cpp": OWN_TESTS % rest}, "TASKS=tests")
    assert score_in(every) == 100


@pytest.fixture
def open_folder():
    """As root, the autograder runs students' code as another user, who has to get in."""
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        yield Path(folder)


def test_gradescope_counts_hidden_tests_and_shows_them_after_the_due_date(course, open_folder):
    tmp_path = open_folder
    make("autograder", f"COURSE={course}", *SETTINGS)
    subprocess.run(["unzip", "-q", "build/autograder.zip", "-d", tmp_path / "source"], check=True)
    shutil.copy(tmp_path / "source/run_autograder", tmp_path)
    put({**edited("tail = previous;", ""), **FINDS_ONE}, tmp_path / "submission/hw")
    put({"LinkedList_test.cpp": ""}, tmp_path / "submission/tests")
    subprocess.run(["./run_autograder"], cwd=tmp_path, check=True)
    if os.geteuid() == 0:
        assert [(tmp_path / each).stat().st_mode & 0o77
                for each in ("results", "source/teaching/grader/solution")] == [0, 0]
    results = json.loads((tmp_path / "results/results.json").read_text())
    late = {each["number"]: each for each in results["tests"] if each["visibility"] != "visible"}
    shown = {each["number"]: each for each in results["tests"] if each["visibility"] == "visible"}
    assert shown["count"]["status"] == "passed" and "Secretly" not in f"{shown}{results['output']}"
    assert 0 < late["count"]["score"] < late["count"]["max_score"]
    assert "Secretly finds all" in late["count"]["output"] and shown["3"]["status"] == "failed"
    assert "At the check:" in shown["3"]["output"]
    assert results["score"] == sum(each["score"] for each in late.values())
    assert sum(each["max_score"] for each in late.values()) == 100
    assert {each["output_format"] for each in [results, *results["tests"]]} == {"text"}


@pytest.mark.slow
@pytest.mark.parametrize("old, new, message", [
    ("list.add('a');", "list.add('a')", r"course/tests/count_test.cpp:6:\d+: error"),
    ("'a'), 3)", "'a'), 4)", r"count_test.cpp:10.*the solution does not score 100"),
    ("Count.Secret*", "Count.Typo", r"tasks.ini:\d+: in .count., no test matches 'Count.Typo'")])
def test_nothing_broken_is_released(course, old, new, message, tmp_path):
    files = edited(old, new, {**COUNT, "tasks.ini": (course / "tasks.ini").read_text()})
    output = make("assignment", f"COURSE={put(files, tmp_path / 'course')}", *SETTINGS,
                  f"DIR={tmp_path}/handout", status=2)
    assert re.search(message, output) and not (tmp_path / "handout").exists()


@pytest.fixture
def course_with(tmp_path, monkeypatch):
    """The supplied course, with one edit."""
    def load(old, new):
        files = {name: (PROJECT / name).read_text() for name in ("Node.hpp", "SecretWord.hpp")}
        files["tasks.ini"] = (PROJECT / "teaching/tasks.ini").read_text()
        monkeypatch.setenv("COURSE", str(put(edited(old, new, {**REAL, **files}), tmp_path)))
        return chosen_course()

    return load


@pytest.mark.parametrize("old, new", [
    ("bool getDisplay() const;", "bool getDisplay() const;  // the flag"),
    ("bool getDisplay() const;", "bool getDisplay () const; "),
    ("class Node {", "class Node\r\n{"), ("class Node {", "struct Node final {"),
    ('#include "Node.hpp"\n\nNode::', '\ufeff#include "Node.hpp"\n\nNode::')])
def test_a_source_may_be_laid_out_and_saved_in_any_usual_way(course_with, old, new):
    files = handout_files(course_with(old, new))
    assert re.search(rb"bool getDisplay ?\(\) const;", files["ASSIGNMENT.md"])
    assert b'notWritten("Node::getDisplay", 1)' in files["Node.cpp"]


@pytest.mark.parametrize("helper", [
    "static int extra() { return 1; }", "int extra();\nint extra() { return extra(); }",
    "namespace {\nconst int extra[] = {1, 2};\n}", "auto extra = [](int a) { return a; };",
    "template <class T>\nT extra(T a) { return a; }",
    "struct extra { int f(); };\nint extra::f() {}"])
def test_any_kind_of_helper_goes_with_the_solution(course_with, helper):
    pop = "Letter LinkedList::pop() {\n"
    course = course_with(pop, f"{helper}\n{pop}extra;")
    assert "extra" not in with_stubs(course).text("SecretWord.cpp")


def test_a_private_helper_or_a_copy_in_a_comment_is_found(course_with):
    course = course_with("helpers = LinkedList::removeNode\n", "")
    [fault] = helpers_left(course, handout_files(course))
    assert re.search(r"SecretWord.cpp:112: only the solution needs LinkedList::removeNode", fault)
    body = re.search(r"::add\(Letter letter\) \{\n(.*?)\n\}", REAL["SecretWord.cpp"], re.S)[1]
    course = course_with("// ---- SecretWord ----", re.sub("(?m)^", "// ", body))
    [fault] = copies_left(course, handout_files(course))
    assert re.search(r"SecretWord.cpp:25\d: .* would hold a copy of LinkedList::add", fault)


@pytest.mark.parametrize("more, message", [
    ("slow_tests = Typo", ":6: .* no test of this task matches 'Typo'"),
    ("[02]\ntitle = b\npoints = 5\nfunctions = g\ntests = A.*", ":6: .* that of task 2 above"),
    ("[3]\ntitle = b\npoints = 2000\nfunctions = g\ntests = A.*", ":8: .* leave task 2 none"),
    ("hidden_tests = A.*", ":6: .* every test is hidden"), ("structure = 0.4", ":6: .*percentage"),
    ("Pionts = 3", ":6: .* no key 'pionts'"), ("needs = 7", ":6: .* only tasks above")])
def test_a_wrong_tasks_file_is_refused_at_its_line(more, message, tmp_path):
    put({"tasks.ini": f"[2]\ntitle = a\npoints = 5\nfunctions = f\ntests = A.*\n{more}"}, tmp_path)
    with pytest.raises(SystemExit, match="tasks.ini" + message):
        [with_test_names(it, ["A.B"]) for it in with_100_points(tasks_in(tmp_path / "tasks.ini"))]
