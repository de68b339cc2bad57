"""Courses without the game: what their handouts hold, and what cannot be set."""

import shutil

import pytest

from teaching.common import cpp_tests
from teaching.common.errors import Refusal
from teaching.grader.tasks import TASKS_FILE, tasks_in
from teaching.release.compiled_course import name_the_tests
from teaching.release.course_choice import chosen_course
from teaching.release.handout import handout_files
from teaching.release.leftovers import helpers_left
from tests.commands import PROJECT, SAMPLES, flat
from tests.teaching.courses import edited, put

pytestmark = pytest.mark.quick

QUEUE = {
    "Node.h": "#pragma once\ntemplate <class T> struct Node { T value; Node* next; };\n",
    "Queue.hpp": """#ifndef QUEUE
#define QUEUE
#include "Node.h"
namespace ds {
template <class T>
class Queue {
public:
    // Adds at the back.
    void push(const T& value);

    // How many it holds.
    int size() const { return count; }
private:
    int count = 0;
};
}
#include "Queue.tpp"
#endif
""",
    "Queue.tpp": """namespace ds {
// The trick is to count.
template <class T>
void Queue<T>::push(const T& value) { ++count; }
}
""",
    "tests/queue_test.cpp": '#include "../Queue.hpp"\nTEST(Push, Counts) {}\n',
    "tasks.ini": "[1]\ntitle = a\npoints = 5\nfunctions = Queue<T>::push, size()\ntests = Push.*\n"}


def lab(folder, old="", new=""):
    return chosen_course(str(put(edited(old, new, QUEUE) if old else QUEUE, folder)))


@pytest.mark.parametrize("name, own", [
    ("tree", {"IntTree.cpp", "IntTree.hpp"}), ("template-list", {"DList.hpp"})])
def test_a_lab_has_only_its_own_files_a_makefile_and_the_tools(name, own):
    files = handout_files(chosen_course(str(SAMPLES / "labs" / name)))
    assert {path.split("/")[0] for path in files} == own | {
        "ASSIGNMENT.md", "Makefile", ".gitignore", "tests", "teaching"}
    assert len([path for path in files if path.startswith("tests/")]) == 1
    del files["teaching/scripts/setup.sh"]  # It can install Debian's hangman, for `make bench`.
    assert not [path for path in files if b"hangman" in files[path] or b"SecretW" in files[path]]
    assert files["ASSIGNMENT.md"].startswith(b"# The assignment\n")


def test_a_stub_keeps_its_contract_and_loses_its_explanation(tmp_path):
    files = handout_files(lab(tmp_path))
    assert b'holds.\n    int size() const {\n        notWritten("ds::Queue::s' in files["Queue.hpp"]
    assert b"count" not in files["Queue.tpp"] and b"handout:" in files["Queue.tpp"]
    assert files["Node.h"].decode() == QUEUE["Node.h"]
    sheet = flat(files["ASSIGNMENT.md"].decode())
    assert "Write in `Queue.hpp` and `Queue.tpp`, and hand in only those." in sheet
    assert "// Adds at the back. void push(const T& value);" in sheet
    assert "// How many it holds. int size() const;" in sheet


def test_one_overload_can_be_set_and_the_others_supplied(tmp_path):
    files = edited("private:", "    Queue() : count(1) {}\n    // Copies.\n"
                   "    Queue(const Queue& other);\nprivate:", QUEUE)
    files = edited("// The trick", "template <class T>\nQueue<T>::Queue(const Queue<T>& q) {}\n"
                   "// The trick", files)
    files = edited(", size()", " Queue::Queue(Queue const &)", files)
    handout = handout_files(chosen_course(str(put(files, tmp_path))))
    assert handout["Queue.hpp"].decode() == files["Queue.hpp"]
    assert b'notWritten("ds::Queue::Queue(const Queue<T>& q)", 1)' in handout["Queue.tpp"]
    assert b"// Copies." in handout["ASSIGNMENT.md"] and b"Queue()" not in handout["ASSIGNMENT.md"]
    [task] = tasks_in(put({"again.ini": handout[TASKS_FILE].decode()}, tmp_path) / "again.ini")
    assert task.overloads == {"ds::Queue::Queue": [1]}
    other = "[2]\ntitle = b\npoints = 5\nfunctions = Queue()\ntests = Push.*\n"
    with pytest.raises(Refusal, match="tasks.ini:4: .* in task 2 too"):
        chosen_course(str(put({"tasks.ini": files["tasks.ini"] + other}, tmp_path)))


def test_a_header_may_include_its_cpp_file(tmp_path):
    files = edited("Queue.tpp", "Queue.cpp", QUEUE)
    files["Queue.cpp"] = files.pop("Queue.tpp")
    layout = chosen_course(str(put(files, tmp_path))).layout
    assert not layout.sources and "Queue.cpp" in layout.headers


def test_a_course_that_includes_a_file_of_the_game_gets_the_game(tmp_path):
    assert lab(tmp_path / "own").is_lab
    assert not lab(tmp_path, '#include "Node.h"', '#include "Node.hpp"').is_lab


def test_a_course_with_all_its_code_gets_the_game_if_it_names_the_games_tests(tmp_path):
    files = {name: (PROJECT / name).read_text() for name in ("Node.cpp", "Node.hpp")}
    files["tasks.ini"] = "[1]\ntitle = a\npoints = 5\nfunctions = Node::getDisplay\ntests = Node.*"
    assert not chosen_course(str(put(files, tmp_path))).is_lab


def test_a_course_of_either_kind_may_have_its_own_title(tmp_path):
    shutil.copy(PROJECT / "teaching/tasks.ini", tmp_path)
    put({"Introduction.MD": "\ufeff# Week 3\r\n\r\nLists.\r\n"}, tmp_path)
    sheet = handout_files(chosen_course(str(tmp_path)))["ASSIGNMENT.md"]
    assert sheet.startswith(b"# Week 3\n\nLists.\n\n## Where") and b"hangman" not in sheet


@pytest.mark.parametrize("old, new, message", [
    ("int size()", "constexpr int size()", "Queue.hpp:12: ds::Queue::size cannot be set"),
    ("int size()", "auto size()", "Queue.hpp:12: .* Write its return type"),
    ("namespace ds {\n// The", "using namespace ds; extern \"C++\" {\n// The",
     "Queue.tpp:4: .* inside `namespace ds"),
    ("size()\ntests", "sise\ntests", "tasks.ini:4: .* sise is not defined in .*Queue.hpp")])
def test_what_cannot_be_set_is_refused_at_its_line(old, new, message, tmp_path):
    with pytest.raises(Refusal, match=message):
        lab(tmp_path, old, new)


def test_a_helper_in_a_header_has_to_be_listed(tmp_path):
    files = edited("{ ++count; }", "{ raise(count); }", QUEUE)
    files = edited("// The trick", "inline void raise(int& n) { ++n; }\n// The trick", files)
    course = chosen_course(str(put(files, tmp_path)))
    [fault] = helpers_left(course, handout_files(course), course.tasks)
    assert "Queue.tpp:2: only the solution needs ds::raise" in fault
    put({"tasks.ini": files["tasks.ini"] + "supplied = raise\n"}, tmp_path)
    course = chosen_course(str(tmp_path))
    assert not helpers_left(course, handout_files(course), course.tasks)


# ---- A task that asks for tests ----

def with_names(course):
    names = []
    for file in course.layout.tests:
        names += sorted(cpp_tests.tests_in(course.text(file)))
    name_the_tests(course, names)
    return course


def test_the_supplied_tests_of_its_functions_are_hidden_but_for_the_example():
    course = with_names(chosen_course(tasks="2,3,tests"))
    assert course.tasks[1].tests == ["ListRemove.AppendWorksAfterTheLastNodeIsRemoved"]
    assert len(course.tasks[1].hidden_tests) == 9 and not course.tasks[0].hidden_tests
    files = handout_files(course)
    assert b".pop(" not in files["tests/LinkedList_test.cpp"]
    assert not [path for path in files if b"pop-returns-the-first" in files[path]]
    assert not with_names(chosen_course(tasks="2,3")).hidden_tests


def test_the_pool_plants_no_bug_in_a_function_that_the_course_has_changed(tmp_path):
    assert len(chosen_course(tasks="tests").bugs) == 12
    shutil.copy(PROJECT / "teaching/tasks.ini", tmp_path)
    source = (PROJECT / "SecretWord.cpp").read_text()
    put({"SecretWord.cpp": source.replace("cannot pop", "can not pop")}, tmp_path)
    bugs = chosen_course(str(tmp_path), tasks="tests").bugs
    assert {bug.function for bug in bugs.values()} == {"LinkedList::remove",
                                                       "LinkedList::removeNode"}


BUG = "[Lazy]\nfunction = push\nfind = ++ count ;\nreplace =\nsymptom = It stays empty.\n"


@pytest.mark.parametrize("old, new, message", [
    ("++ count", "--count", "bugs.ini:3: .* 0 times"), ("= push", "= psh", "bugs.ini:2: .*psh"),
    ("[Lazy]", "[Idle]", "tasks.ini:10: .* no bug matches 'lazy'"),
    ("replace =\n", "", "bugs.ini:1: .*replace")])
def test_a_bug_that_cannot_be_planted_is_refused_at_its_line(old, new, message, tmp_path):
    tasks = QUEUE["tasks.ini"] + "[2]\ntitle = b\npoints = 5\ncovers = push\nbugs = lazy\n"
    put({**QUEUE, "tasks.ini": tasks, "bugs.ini": BUG}, tmp_path)
    assert list(chosen_course(str(tmp_path)).bugs) == ["lazy"]
    with pytest.raises(Refusal, match=message):
        chosen_course(str(put({"bugs.ini": BUG.replace(old, new)}, tmp_path)))
