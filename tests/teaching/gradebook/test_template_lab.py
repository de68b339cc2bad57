"""A class on the template example: a slip costs once, and tests earn by what they catch."""

import zipfile

import pytest

from tests.commands import PROJECT, flat, make
from tests.teaching.courses import edited, gradebook, put

RIGHT = {"SearchTree.hpp": (PROJECT / "examples/search-tree/SearchTree.hpp").read_text()}
START = '#include <gtest/gtest.h>\n#include "SearchTree.hpp"\n'
CALLS = """TEST(Mine, Finds) {
    SearchTree<int> tree;
    EXPECT_FALSE(tree.contains(5));
    for (int key : {5, 2, 8}) tree.insert(key);
    EXPECT_TRUE(tree.contains(2));
    EXPECT_TRUE(tree.contains(8));
}
"""
WRONG = "TEST(Mine, IsWrong) { SearchTree<int> t; t.insert(1); EXPECT_TRUE(t.contains(2)); }\n"
# It fails if the header that it takes in has a line which only the solution's has.
PRYING = r"""asm(".data\nseen: .incbin \"SearchTree.hpp\"\n.byte 0\n.text");
extern "C" const char seen[];
TEST(Mine, Pries) { EXPECT_EQ(std::string(seen).find("destroy(node->right)"), std::string::npos); }
"""
LEAK = edited("destroy(node->right);", "", RIGHT)
TYPO = edited("const Node* current = root;", "const Node* current = root->up;", RIGHT)
CLASS = {"leak": {**LEAK, "my_test.cpp": START + CALLS + WRONG + PRYING},
         "typo": edited("Node* leaving =", "std::vector<Key> v(1); Node* leaving =", TYPO),
         "equals": edited("(key < (*link)->key || (*link)->key < key)", "!(key == (*link)->key)",
                          RIGHT),
         "renamed": {"SearchTree.hpp": LEAK["SearchTree.hpp"].replace("root", "top")}}


@pytest.fixture(scope="module")
def grades(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tree")
    for name, files in CLASS.items():
        put(files, folder / "class" / name)
    make("gradebook", "COURSE=examples/search-tree", f"SUBMISSIONS={folder}/class",
         f"GRADES={folder}/grades")
    return folder / "grades"


def points(grades, name):
    return [gradebook(grades)[name][f"task {task}"] for task in "1234"]


def feedback(grades, name):
    with zipfile.ZipFile(grades / "feedback.zip") as archive:
        return flat(archive.read(f"{name}/feedback.txt").decode())


def test_a_leak_that_fails_every_task_costs_once(grades):
    assert points(grades, "leak")[:3] == ["19", "14", "33"]
    assert "lost at SearchTree.hpp:49, in SearchTree::destroy" in feedback(grades, "leak")


def test_own_tests_earn_half_by_branches_and_half_by_bugs_and_a_wrong_one_nothing(grades):
    assert points(grades, "leak")[3] == "17"
    text = feedback(grades, "leak")
    assert "took 6 of 6 branches, caught 2 of 3 bugs" in text
    assert "Your test Mine.IsWrong fails on the solution" in text
    assert "one which was never inserted" in text and "An empty tree said" not in text


def test_own_tests_cannot_read_the_solution_that_they_are_compiled_with(grades):
    assert "Pries" not in feedback(grades, "leak") and "my_test.cpp" not in feedback(grades, "leak")


def test_an_error_in_a_template_costs_its_function_and_a_vector_its_share(grades):
    assert points(grades, "typo") == ["30", "0", "19", "0"]
    assert "no member named 'up' at SearchTree.hpp:81" in feedback(grades, "typo")


def test_an_error_that_only_a_hidden_tests_type_brings_out_fails_only_that_test(grades):
    assert points(grades, "equals") == ["30", "15", "28", "0"]
    text = feedback(grades, "equals")
    assert "erase does not compile for a type that the test uses" in text and "Year" not in text


def test_slips_that_cannot_be_told_apart_are_not_graded(grades):
    row = gradebook(grades)["renamed"]
    assert row["score"] == "" and "cannot be marked apart" in row["notes"]
    assert "root" not in row["notes"]
