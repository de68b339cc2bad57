"""Arrays, structs and containers as tables of cells, in a picture and in text."""

import pytest

from teaching.memory.changes import changes_between
from teaching.memory.program import Type, TypeKind
from teaching.memory.snapshot import UNSET
from teaching.picture.change_sentences import ChangeSentences
from teaching.picture.picture import Shape
from tests.teaching.snapshots import (array, chain, drawing, picture, pointer_into, snapshot,
                                      struct)

pytestmark = pytest.mark.quick


def told(before, now):
    now.changes = changes_between(before, now)
    return [(each.text, each.question)
            for each in ChangeSentences(now, picture(now), in_full=True).all() if each.text]


def test_pointers_stand_at_their_cells_or_just_past_the_end():
    moment = snapshot(array("nums", [10, 20]), pointer_into("at", "nums", "[1]"),
                      pointer_into("stop", "nums", "[2]"))
    assert drawing(moment) == """\
nums [stack: main]
      at   stop
+-0--+-1--+  2
| 10 | 20 | end
+----+----+
"""


def test_a_struct_has_a_cell_for_each_field():
    moment = snapshot(struct("pt", "Point", {"x": "1", "y": "2"}), pointer_into("p", "pt", ""),
                      pointer_into("py", "pt", "y"))
    assert drawing(moment) == """\
Point pt [stack: main]  <- p
     py
+-x-+-y-+
| 1 | 2 |
+---+---+
"""


def test_an_array_of_pointers_is_a_table():
    moment = snapshot(array("buckets", targets=[1, None, UNSET]), *chain("a"))
    assert [group.shape for group in picture(moment).groups] == [Shape.TABLE]
    assert drawing(moment).endswith("[0]->|  a   |->null\n     +------+\n"
                                    "[1]->null\n[2]->never set\n")


def test_a_long_table_shows_the_lines_in_use_and_says_how_many_it_leaves_out():
    text = drawing(snapshot(array("buckets", targets=[None] * 30 + [1]), *chain("a")))
    assert "1 of 31 rows" in text and "[30]->|  a   |" in text and "[0]" not in text


def test_a_long_row_is_cut_to_its_start_and_what_is_pointed_at():
    moment = snapshot(array("a", [7, 8] + [0] * 98), pointer_into("at", "a", "[50]"))
    shown = [box.caption or box.values[0] for box in picture(moment).groups[0].boxes]
    assert shown == ["a", "0", "1", "2", "3", "+44", "48", "49", "50", "51", "+48"]


@pytest.mark.parametrize("length, is_cut", [(30, False), (40, True)])
def test_a_sentence_is_not_cut(length, is_cut):
    text = array("text", [f"'{chr(65 + each)}'" for each in range(length)])
    text.rows[""] = text.rows[""]._replace(element=Type(TypeKind.CHAR, "char", 1))
    assert ("more" in drawing(snapshot(text))) == is_cut


@pytest.mark.parametrize("width", [20, 40, 80])
def test_a_row_wraps_to_the_terminal_and_loses_no_cell(width):
    text = drawing(snapshot(array("a", range(100, 120))), width=width)
    assert max(map(len, text.split("\n"))) < width
    assert all(f"| {each} |" in text for each in range(100, 120))


@pytest.mark.parametrize("container, captions", [
    ("queue", ["front", "", "back"]), ("stack", ["", "", "top"]), ("set", ["", "", ""]),
    ("deque", ["0", "1", "2"])])
def test_only_what_can_be_indexed_has_indexes(container, captions):
    [group] = picture(snapshot(array("c", [5, 6, 7], container=container))).groups
    assert [box.caption for box in group.boxes] == [container, *captions]


def test_a_changed_cell_gives_its_old_value_and_many_are_told_as_one():
    before = snapshot(array("a", [1, 2, 3]))
    assert told(before, snapshot(array("a", [1, 5, 3]))) == [
        ("a[1] is now 5, not 2", "Which cell will change?")]
    assert told(before, snapshot(array("a", [4, 5, 6]))) == [("a is now {4, 5, 6}", "")]


def test_what_moves_up_in_a_queue_has_not_changed():
    before, now = (snapshot(array("q", cells, container="queue")) for cells in ([1, 2], [2]))
    assert told(before, now) == [("q is now {2}", "")]
