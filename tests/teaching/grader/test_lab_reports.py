"""What a student sees of a slip in a lab of templates: a search tree, and a queue in an array."""

import shutil

import pytest

from tests.commands import PROJECT, SAMPLES, make, run
from tests.teaching.courses import edited, put
from tests.teaching.grader.test_last_screen import last_screen, without_spaces

TREE = PROJECT / "examples/search-tree"
RING = SAMPLES / "labs/ring"
RIGHT = {path.name: path.read_text() for path in [TREE / "SearchTree.hpp", RING / "Queue.hpp"]}

# A slip, and what the screen has to say, in its order.
CASES = {
    "two children": ("        leaving->key = (*link)->key;\n", "", [
        "tree.inOrder() should be { 2, 6, 7, 9 }. It was { 2, 5, 7, 9 }.",
        "SearchTree::erase(key = 5) at SearchTree.hpp:", "ended with link = the left of node 3 (9)",
        "freed node 4 (6)", "After: root tree: [1:5]-L->[2:2] +----R->[3:9]-L->[5:7]",
        "TEST=Erase.KeepsBothChildren FUNCTION=erase"]),
    "null": ("    if (leaving == nullptr) {\n        return false;\n    }\n", "", [
        "A null pointer was followed: leaving.", "It happened during SearchTree::erase(key = 7)",
        "ran 1x if (leaving->left != nullptr", "root,link=&right", "[1:5]-L->[2:2]"]),
    "typed test with a helper": ("        count++;\n", "        count = 1;\n", [
        "queue.size() should be 2. It was 1.",
        "ds::Queue::push(value = 0) at Queue.hpp:",
        "TEST=Push/0.CountsEachValue FUNCTION=push"]),
    "results gathered by a helper": ("first = (first + 1) % capacity;", "items[first] = T();", [
        "drained(queue) should be { 4, 5, 6 }. It was { 4, 0, 0 }.",
        "That was after ds::Queue::pop()", "T value = items[first]; | value = 0",
        "block 2: [0]=0 [1]=5 [2]=6", "FUNCTION=pop CALL=2"]),
    "array": ("        delete[] items;\n        items = fresh;", "        items = fresh;", [
        "the last pointer to block 1 was lost", "and in ds::Queue::grow:", "made block 2"]),
}
ALWAYS = ["null", "typed test with a helper", "results gathered by a helper"]


@pytest.fixture(scope="module")
def lab(in_a_copy, tmp_path_factory):
    """One handout that has both."""
    course = tmp_path_factory.mktemp("lab") / "course"
    shutil.copytree(TREE, course)
    shutil.copytree(RING, course, dirs_exist_ok=True)
    folder = course.with_name("handout")
    make("assignment", f"COURSE={course}", f"DIR={folder}")
    return folder


def graded(case, lab):
    old, new, _ = CASES[case]
    put(edited(old, new, RIGHT), lab)
    return run("python3", "-I", "-B", "teaching/run.py", "grader.grade_command", folder=lab)


@pytest.mark.parametrize("case", [
    each if each in ALWAYS else pytest.param(each, marks=pytest.mark.slow) for each in CASES])
def test_the_last_screen_teaches_the_slip(case, lab):
    screen = last_screen(graded(case, lab))
    rest = without_spaces(screen)
    for each in [*CASES[case][2], "make hint", "Score:"]:
        assert without_spaces(each) in rest, f"{each}\n{screen}"
        rest = rest.partition(without_spaces(each))[2]


@pytest.mark.slow
def test_a_check_in_a_helper_marks_the_line_that_called_it(lab):
    assert "  > expectSize(queue, 2);\n\n" in graded("typed test with a helper", lab)
