"""The words and the small drawings of a report, for any course."""

import pytest

from teaching.common.googletest import function_of
from teaching.grader.failed_checks import in_plain_words
from teaching.picture.plug_in import PlugIn
from teaching.picture.text_small import smallest_drawing_of
from tests.teaching.snapshots import node, picture, pointer, snapshot

pytestmark = pytest.mark.quick


def unequal(first, second):
    """Each side is an expression, and perhaps its value."""
    sides = ["\n    Which is: ".join(side) for side in (first, second)]
    return "Expected equality of these values:\n  " + "\n  ".join(sides)


@pytest.mark.parametrize("message, said", [
    (unequal(["q.pop()", "1"], ["2"]), "q.pop() should be 2. It was 1."),
    (unequal(['"ann"'], ["q.pop()", '"bob"']), 'q.pop() should be "ann". It was "bob".'),
    (unequal(["2u", "2"], ["count", "1"]), "count should be 2. It was 1."),
    (unequal(["(Numbers{1, 2})", "{ 1, 2 }"], ["keys(t)", "{}"]),
     "keys(t) should be { 1, 2 }. It was {}."),
    (unequal(["factorial(3)", "5"], ["wanted", "6"]), "factorial(3) should be 6. It was 5."),
    (unequal(["i", "1"], ["q.pop()", "2"]), "i should equal q.pop(). They were 1 and 2."),
    (unequal(["s.top()", "'a' (97, 0x61)"], ["'b'", "'b' (98, 0x62)"]),
     "s.top() should be 'b'. It was 'a'."),
    (unequal(["q.pop()", "4-byte object <01-00 00-00>"], ["job", "4-byte object <02-00 00-00>"]),
     "q.pop() should equal job. They differed."),
    (unequal(["contentsOf(bag)", '"a, but size is 2"'], ['"a"']),
     'contentsOf(bag) should be "a". It was "a, but size is 2".'),
    ("Expected: (t.height()) <= (3u), actual: 5 vs 3", "t.height() should be at most 3. It was 5."),
    ("Expected: (3) > (t.height()), actual: 3 vs 5",
     "3 should be more than t.height(). They were 3 and 5.")])
def test_a_check_is_told_the_right_way_round(message, said):
    assert str(in_plain_words(message, PlugIn())) == said


@pytest.mark.parametrize("test, body", [
    ("Push.Counts", "Push_Counts_Test"), ("Short/Push.Counts/0", "Push_Counts_Test"),
    ("Push/1.Counts", "Push_Counts_Test"), ("Mine/Push/1.Counts", "gtest_suite_Push_::Counts")])
def test_each_kind_of_test_has_its_body(test, body):
    assert function_of(test) == f"{body}::TestBody"


def drawn(*nodes):
    moment = snapshot(pointer("first", 1), *nodes)
    return smallest_drawing_of(moment, picture(moment), 80)


def test_a_link_back_is_drawn_only_where_it_is():
    lines = drawn(node(1, "a", back=None, next=2), node(2, "b", back=1, next=3),
                  node(3, "c", back=1, next=None))
    assert lines[1:] == ["[1:a]<->[2:b]->[3:c]->null", "back of node 3 -> node 1"]


def test_a_tree_has_a_row_for_each_leaf():
    leaves = [node(number, "x", left=None, right=None) for number in (4, 5, 6)]
    lines = drawn(node(1, "a", left=2, right=3), node(2, "b", left=4, right=5),
                  node(3, "c", left=None, right=6), *leaves)
    assert lines == [" first",
                     "[1:a]-L->[2:b]-L->[4:x]",
                     " |        +----R->[5:x]",
                     " +----R->[3:c]-R->[6:x]"]
