"""An instructor's own course, with a task of its own and hidden tests, and work for it."""

from tests.commands import make
from tests.teaching.courses import put

TASK = """
[count]
title = Counting
points = 10
functions = countOf
tests = Count.*
hidden_tests = Count.Secret* */RowsOfX.*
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
struct RowsOfX : testing::TestWithParam<int> {};
const char* threeAs() { return "banana"; }
TEST_F(Count, FindsOne) { list.add('a'); EXPECT_EQ(countOf(list, 'a'), 1); }
/* Banana has

   three. */
TEST_F(Count, SecretlyFindsAll) { appendAll(list, threeAs()); EXPECT_EQ(countOf(list, 'a'), 3); }
TEST_P(RowsOfX, AreSummed) {
    LinkedList list;
    appendAll(list, std::string(GetParam(), 'x'));
    EXPECT_EQ(countOf(list, 'x'), GetParam());
}
INSTANTIATE_TEST_SUITE_P(Short, RowsOfX, testing::Values(0, 2));
"""}
FINDS_ONE = {"Count.cpp": '#include "Count.hpp"\nint countOf(const LinkedList& list, Letter c) {\n'
                          "return list.search(c);\n}\n"}
OWN_TESTS = '#include <gtest/gtest.h>\n#include "lists.hpp"\nTEST(Mine, Removes) {\n' \
            'LinkedList list; appendAll(list, "abc"); list.remove(\'b\'); list.pop(); %s }\n'
SETTINGS = ["TASKS=3,count,rotate,tests", "SEED=2027"]
SECRETS = r"Tally|tallied|Secretly|Banana|threeAs|AreSummed|RowsOfX|Values\(0"


def private_course(folder):
    make("course", f"COURSE={folder}")
    return put({**COUNT, "tasks.ini": (folder / "tasks.ini").read_text() + TASK}, folder)
