"""A picture in few rows: chains as strips, and a window on a long one."""

import pytest

from teaching.picture.text_small import smallest_drawing_of
from teaching.picture.text_strips import has_only_chains
from teaching.picture.windows import around
from tests.teaching.snapshots import chain, key_of, node, picture, pointer, snapshot, struct

pytestmark = pytest.mark.quick


def a_list(letters):
    links = {"head": 1, "tail": len(letters)}
    return snapshot(struct("list", values={"size": str(len(letters))}, links=links),
                    *chain(letters))


def test_a_strip_has_its_labels_above_it():
    moment = a_list("cat")
    assert smallest_drawing_of(moment, picture(moment), 80) == [
        "               head          tail",
        "list, size 3: [1:c]->[2:a]->[3:t]->null"]


def test_a_strip_goes_on_in_the_next_row_and_loses_no_box():
    moment = a_list("abcdefghij")
    lines = smallest_drawing_of(moment, picture(moment), 40)
    assert max(map(len, lines)) < 40 and "".join(lines).count("]->") == 10


@pytest.mark.parametrize("number, strip", [
    (1, "[1:a]->[2:b]->[3:c]->..."),
    (5, "...->[4:d]->[5:e]->[6:f]->..."),
    (9, "...->[7:g]->[8:h]->[9:i]->null")])
def test_a_window_shows_where_the_chain_goes_on(number, strip):
    moment = a_list("abcdefghi")
    window = around(picture(moment), [key_of(number)], 3)
    assert smallest_drawing_of(moment, window, 80)[-1] == f"list, size 9: {strip}"


def test_a_two_way_list_is_no_plain_chain():
    nodes = [node(1, "a", back=None, next=2), node(2, "b", back=1, next=None)]
    assert not has_only_chains(picture(snapshot(pointer("first", 1), *nodes)))
    assert has_only_chains(picture(a_list("ab")))
