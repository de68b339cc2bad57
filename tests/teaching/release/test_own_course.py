"""A private course: its own tasks, hidden tests and pool tasks, and the proof before release."""

import re

import pytest

from teaching.common.errors import Refusal
from teaching.grader.task_choice import with_test_names
from teaching.grader.tasks import tasks_in, with_100_points
from teaching.release.compiled_course import name_the_tests
from teaching.release.course_choice import chosen_course
from teaching.release.handout import handout_files, with_stubs
from teaching.release.leftovers import copies_left, helpers_left
from tests.commands import PROJECT, flat, make
from tests.teaching.courses import REAL, edited, grade, put, score_in
from tests.teaching.private_course import COUNT, OWN_TESTS, SECRETS, SETTINGS, private_course


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return private_course(tmp_path_factory.mktemp("private") / "my course")


@pytest.fixture(scope="module")
def own_handout(course):
    make("assignment", f"COURSE={course}", f"DIR={course.with_name('handout')}", *SETTINGS,
         "GIVEN=1,2")
    return course.with_name("handout")


def test_the_handout_has_the_task_but_not_its_helpers_or_its_hidden_tests(own_handout):
    assert not re.search(SECRETS, everything_in(own_handout))
    assert str(own_handout.parent) not in everything_in(own_handout)
    sheet = flat((own_handout / "ASSIGNMENT.md").read_text())
    assert "// How many. int countOf(const LinkedList& list, Letter letter); // O(n)" in sheet
    assert "also runs 3 more tests" in sheet and "Node* rotate(" in sheet


@pytest.mark.slow
def test_a_students_own_tests_are_sanitized_measured_and_marked(own_handout):
    put({**REAL, "tests/my_test.cpp": OWN_TESTS % "new int;"}, own_handout)
    assert "detected memory leaks" in make("test", folder=own_handout, status=2)
    some = grade(own_handout, {"tests/my_test.cpp": OWN_TESTS % ""}, "TASKS=tests")
    assert score_in(some) == 0 and "missed at SecretWord.cpp:" in some
    output = make("coverage", folder=own_handout)
    assert "PASSED  ] 1 test." in output and re.search(r"LinkedList::remove +always true", output)
    assert "LinkedList::append" not in output  # It is given.
    rest = "list.remove('z'); list.remove('a'); EXPECT_ANY_THROW(list.pop());"
    every = grade(own_handout, {"tests/my_test.cpp": OWN_TESTS % rest}, "TASKS=tests")
    assert "?/100 your code: 12 of 12 branches" in every and "of task tests come later" in every


def everything_in(folder):
    return "".join(each.read_text() for each in folder.rglob("*") if each.is_file())


def test_the_hidden_tests_of_a_task_that_is_not_chosen_stay_hidden(course, tmp_path):
    make("assignment", f"COURSE={course}", f"DIR={tmp_path}", "TASKS=1", "GIVEN=count")
    # Twice each in the given source and its record, and once where the layout notes it as supplied.
    assert re.findall(SECRETS, everything_in(tmp_path).replace("tallied", "")) == ["Tally"] * 5


def test_a_need_that_the_course_does_not_declare_is_found(course, tmp_path):
    output = make("assignment", f"COURSE={course}", f"DIR={tmp_path}", "TASKS=count", status=2)
    assert "GIVEN=1,2\n" in output


@pytest.mark.slow
@pytest.mark.parametrize("old, new, message", [
    ("list.add('a');", "list.add('a')", r"course/tests/count_test.cpp:7:\d+: error"),
    ("'a'), 3)", "'a'), 4)", r"count_test.cpp:11.*the solution does not score 100"),
    ("Count.Secret*", "Count.Typo", r"tasks.ini:\d+: in .count., no test matches 'Count.Typo'")])
def test_nothing_broken_is_released(course, old, new, message, tmp_path):
    files = edited(old, new, {**COUNT, "tasks.ini": (course / "tasks.ini").read_text()})
    output = make("assignment", f"COURSE={put(files, tmp_path / 'course')}", *SETTINGS,
                  f"DIR={tmp_path}/handout", status=2)
    assert re.search(message, output) and not (tmp_path / "handout").exists()


@pytest.fixture
def course_with(tmp_path):
    """The supplied course, with one edit."""
    def load(old, new):
        files = {name: (PROJECT / name).read_text() for name in ("Node.hpp", "SecretWord.hpp")}
        files["tasks.ini"] = (PROJECT / "teaching/tasks.ini").read_text()
        return chosen_course(str(put(edited(old, new, {**REAL, **files}), tmp_path)))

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
    assert "extra" not in with_stubs(course, course.tasks).text("SecretWord.cpp")


def test_a_private_helper_or_a_copy_in_a_comment_is_found(course_with):
    course = course_with("helpers = LinkedList::removeNode\n", "")
    [fault] = helpers_left(course, handout_files(course), course.tasks)
    assert re.search(r"SecretWord.cpp:112: only the solution needs LinkedList::removeNode", fault)
    body = re.search(r"::add\(Letter letter\) \{\n(.*?)\n\}", REAL["SecretWord.cpp"], re.S)[1]
    course = course_with("// ---- SecretWord ----", re.sub("(?m)^", "// ", body))
    [fault] = copies_left(course, handout_files(course), course.tasks)
    assert re.search(r"SecretWord.cpp:25\d: .* would hold a copy of LinkedList::add", fault)


SHARED = """#include "tests/oracle.hpp"
using testing::Values;
struct P : testing::TestWithParam<int> {};
TEST_P(P, Holds) {}
INSTANTIATE_TEST_SUITE_P(Small, P, Values(1));
INSTANTIATE_TEST_SUITE_P(Large, P, Values(12345));  // the hard one
#define ANSWER 4

// ---- Students forget the tail. ----

TEST(Both, Use) { EXPECT_EQ(4, ANSWER); }
// TEST(Both, Old) {}
// Or a note that goes.
TEST(Open, Shown) {
    // This stays.
}
"""
NAMES = ["Small/P.Holds/0", "Large/P.Holds/0", "Both.Use", "Only.Hidden"]


@pytest.fixture
def hiding(tmp_path):
    """A course of two tasks, of which the second hides these tests and is not chosen."""
    def load(hidden, names=NAMES):
        task = "title = a\npoints = 5\nfunctions = Node::{}\ntests = */P.* Both.*\n"
        tasks = f"[1]\n{task.format('getDisplay')}[2]\n{task.format('setDisplay')}"
        put({"tasks.ini": f"{tasks}hidden_tests = {hidden}", "tests/shared.cpp": SHARED,
             "tests/oracle.hpp": "", "tests/answers.hpp": "",
             "tests/only.cpp": '#include "answers.hpp"\nTEST(Only, Hidden) {}'}, tmp_path)
        course = chosen_course(str(tmp_path), tasks="1")
        name_the_tests(course, names)
        return course

    return load


def test_a_test_is_hidden_for_every_task_with_its_parameters_and_its_headers(hiding):
    course = hiding("Large/* Both.Use Only.*")
    assert course.tasks[0].hidden_tests == ["Large/P.Holds/0", "Both.Use"]
    files = handout_files(course)
    assert files["tests/shared.cpp"].decode() == (
        SHARED.partition("INSTANTIATE_TEST_SUITE_P(L")[0] + SHARED.partition("goes.\n")[2])
    assert "tests/oracle.hpp" in files and "tests/answers.hpp" not in files
    assert b"Both" not in files["teaching/tasks.ini"]


def test_a_hidden_test_that_cannot_be_cut_out_is_refused(hiding):
    with pytest.raises(Refusal, match="Small/P.Holds/1 cannot be taken out"):
        hiding("Small/P.Holds/1", [*NAMES, "Small/P.Holds/1"])


@pytest.mark.parametrize("more, message", [
    ("slow_tests = Typo", ":6: .* no test of this task matches 'Typo'"),
    ("[02]\ntitle = b\npoints = 5\nfunctions = g\ntests = A.*", ":6: .* that of task 2 above"),
    ("[3]\ntitle = b\npoints = 2000\nfunctions = g\ntests = A.*", ":8: .* leave task 2 none"),
    ("hidden_tests = A.*", ":6: .* every test is hidden"), ("structure = 0.4", ":6: .*percentage"),
    ("hints =\n    - Draw it.\n    hidden_tests = A.B", ":8: .*`hidden_tests` is indented"),
    ("about = Text.\n\tHidden tests: A.B", ":7: .*`Hidden tests` is indented"),
    ("hints =\n    - Draw it.\n\n  [3]\n  title = b", ":10: .*`title` is indented"),
    ("Pionts = 3", ":6: .* no key 'pionts'"), ("needs = 7", ":6: .* only tasks above")])
def test_a_wrong_tasks_file_is_refused_at_its_line(more, message, tmp_path):
    put({"tasks.ini": f"[2]\ntitle = a\npoints = 5\nfunctions = f\ntests = A.*\n{more}"}, tmp_path)
    with pytest.raises(Refusal, match="tasks.ini" + message):
        [with_test_names(it, ["A.B"]) for it in with_100_points(tasks_in(tmp_path / "tasks.ini"))]


@pytest.mark.slow
def test_a_constructor_whose_stub_does_not_compile_is_refused_at_its_line(tmp_path):
    put({"Ref.h": "template <class T>\nstruct Ref {\n    T& to;\n    Ref(T& a) : to(a) {}\n};\n",
         "tests/t.cpp": '#include <gtest/gtest.h>\n#include "Ref.h"\n'
                        "TEST(A, B) { int a = 1; EXPECT_EQ(Ref<int>(a).to, 1); }\n",
         "tasks.ini": "[1]\ntitle = a\npoints = 5\nfunctions = Ref\ntests = A.*\n"}, tmp_path)
    output = make("assignment", f"COURSE={tmp_path}", f"DIR={tmp_path}/handout", status=2)
    assert "Ref.h:4: with its solutions taken out, it does not compile" in output
