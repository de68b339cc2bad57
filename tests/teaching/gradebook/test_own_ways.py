"""Functions that are right together need not be right among the solution's."""

from tests.commands import make
from tests.teaching.courses import edited, gradebook, put

LAB = {
    "Line.h": """class Line {
public:
    Line();
    // Starts with so many.
    explicit Line(int count);
    // One joins.
    void join();
    // How many have joined.
    int joined() const;
    // All leave.
    void clear();
    int waiting() const { return last - first; }
private:
    int first = 0;
    int last = 0;
};
""",
    "Line.cpp": """#include "Line.h"
Line::Line() { first = 0; }
Line::Line(int count) { last = count; }
void Line::join() { last += 1; }
int Line::joined() const { return last; }
void Line::clear() { first = last; }
""",
    "tests/line_test.cpp": """#include <gtest/gtest.h>
#include "Line.h"
TEST(Join, Counts) { Line a(2); a.join(); EXPECT_EQ(a.waiting(), 3); EXPECT_GT(a.joined(), 0); }
TEST(Clear, Empties) {
    Line a(2); a.join(); a.clear(); a.join();
    EXPECT_EQ(a.waiting(), 1);
    EXPECT_GT(a.joined(), 0);
}
""",
    "tasks.ini": "[marking]\npartial_credit = yes\n"
                 "[1]\ntitle = a\npoints = 60\nfunctions = Line(int) join joined\ntests = Join.*\n"
                 "[2]\ntitle = b\npoints = 40\nneeds = 1\nfunctions = clear\ntests = Clear.*\n"}


def test_a_task_is_tried_with_the_students_own_right_functions_and_one_overload(tmp_path):
    """Its clear leaves a sign that only its own join knows. Its one slip is in joined."""
    work = {"Line.cpp": LAB["Line.cpp"]}
    work = edited("first = last;", "last = -5;", work)
    work = edited("last += 1;", "last = last < 0 ? 1 : last + 1;", work)
    put(edited("return last;", "return 0;", work), tmp_path / "class/al")
    make("gradebook", f"COURSE={put(LAB, tmp_path / 'lab')}", f"SUBMISSIONS={tmp_path}/class",
         f"GRADES={tmp_path}/grades")
    row = gradebook(tmp_path / "grades")["al"]
    assert (row["task 1"], row["task 2"]) == ("40", "40")
