"""From a snapshot to a picture, and to its drawing in text."""

import pytest

from teaching.faults.leaks import leaks_in
from teaching.memory.changes import changes_between
from teaching.memory.snapshot import State
from teaching.picture.change_sentences import ChangeSentences
from teaching.picture.plug_in import PlugIn
from teaching.picture.variable_text import text_of_variable
from teaching.puzzles.heap_drawing import OnlyLinks
from tests.teaching.snapshots import chain, drawing, node, picture, pointer, snapshot, struct

pytestmark = pytest.mark.quick


def test_a_list_has_its_title_its_labels_and_its_end():
    line = struct("line", values={"size": "2"}, links={"front": 1, "back": 2})
    assert drawing(snapshot(line, pointer("at", 2), pointer("old", None), *chain("ab"))) == """\
line, size 2 [stack: main, nodes: heap]
           at
 front     back
+- 1 --+  +- 2 --+
|  a   |->|  b   |->null
+------+  +------+
null: old
"""


def test_a_two_way_list_is_told_by_its_links_whatever_their_names():
    nodes = [node(1, "a", west=None, east=2), node(2, "b", west=1, east=None)]
    assert drawing(snapshot(pointer("first", 1), *nodes)).endswith("""\
|  a   |->|  b   |->null
|      |<-|      |
+------+  +------+
""")


def test_a_ring_ends_at_the_node_that_it_comes_back_to():
    assert "|  c   |->node 2\n" in drawing(snapshot(pointer("head", 1), *chain("abc", last=2)))


def test_an_only_right_child_stands_to_the_right():
    tree = [node(1, "5", left=None, right=2), node(2, "7", left=None, right=None)]
    assert drawing(snapshot(pointer("root", 1), *tree)) == """\
[nodes: heap]
 root
+- 1 --+
|  5   |
+------+
   +----+
        v R
     +- 2 --+
     |  7   |
     +------+
"""


def test_a_tree_that_is_too_wide_becomes_an_outline():
    tree = [node(1, "5", left=2, right=3), node(2, "3", left=None, right=4),
            node(3, "7", left=None, right=None), node(4, "4", left=None, right=None)]
    assert drawing(snapshot(pointer("root", 1), *tree), width=22) == """\
[nodes: heap]
node 1 (5)  <- root
| L-> node 2 (3)
| | R-> node 4 (4)
| R-> node 3 (7)
"""


def test_a_long_chain_wraps_and_a_longer_one_is_cut():
    text = drawing(snapshot(pointer("head", 1), *chain("x" * 70)), width=40)
    assert max(map(len, text.split("\n"))) < 40 and text.count("|  x   |") == 60
    assert "There are 10 more." in " ".join(text.split())


def test_nodes_that_the_start_does_not_lead_to_are_drawn_apart():
    nodes = [node(1, "a", next=None), node(2, "b", next=None)]
    moment = snapshot(struct("line", links={"front": 1}), pointer("rest", 2), *nodes)
    assert [group.title for group in picture(moment).groups] == ["line", "not linked from front"]


def test_a_node_is_called_leaked_only_once_that_is_known():
    moment = snapshot(pointer("head", 2), *chain("ab"))
    assert "leak" not in drawing(moment)
    text = drawing(moment, plug_in=OnlyLinks(), leaks=leaks_in(moment, {"block 1": None}))
    assert "leaked:\n+- 1 --+\n|  a   |->node 2\n" in text
    assert text.endswith("! a leak: no variable leads to node 1 (a), so nothing can delete it\n")


def test_what_has_changed_is_marked_and_said_and_nothing_else_is():
    before = snapshot(pointer("head", 1), pointer("at", 1), pointer("gone", 2), *chain("ab"))
    now = snapshot(pointer("head", 1), pointer("at", 3), pointer("gone", 2), node(1, "a", next=3),
                   node(2, "b", State.FREED), node(3, "c", next=None))
    now.changes = changes_between(before, now)
    text = drawing(now, plug_in=OnlyLinks())
    assert " head      at*\n+- 1 --+  += 3 ==+\n|  a   |=>|  c   |->null\n" in text
    told = ChangeSentences(now, picture(now), in_full=True).all()
    assert [(each.text, each.answer) for each in told] == [
        ("the next of node 1 (a) now points to node 3 (c)", "block 3"),
        ("node 3 (c) is new", "block 3"), ("node 2 (b) was freed", "block 2"),
        ("at now points to node 3 (c)", "block 3")]


def test_a_variable_is_put_on_one_line():
    moment = snapshot(struct("line", values={"size": "1"}, links={"front": 1}), pointer("at", None),
                      *chain("a"))
    assert [text_of_variable(name, moment, PlugIn()) for name in moment.names()] == [
        "{size = 1, front = node 1 (a)}", "null"]
