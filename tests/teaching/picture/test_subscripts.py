"""Which integers a program's text uses as indexes."""

import pytest

from teaching.picture.subscripts import subscripts_in, subscripts_of_siblings, subscripts_with
from tests.teaching.snapshots import source

pytestmark = pytest.mark.quick


@pytest.mark.parametrize("code, found", [
    ("a[i] = b[ j + 1 ];", [("a", "i", 0), ("b", "j", 1)]),
    ("this->data[--size];", [("data", "size", 0)]),
    ("q->slots[q->back++] = v.at(k);", [("q.slots", "q.back", 0), ("v", "k", 0)]),
    ("dist[order[i]] = 0;", [("order", "i", 0)]),
    ("grid[r][c];", [("grid", "r", 0), ("grid", "c", 0)]),
    ("mid = lo + hi / 2; a[mid];", [("a", "mid", 0), ("a", "lo", 0), ("a", "hi", 0)]),
    ("text[i + j];", [("text", "i", 0)]),
    ('a[(i + 1) % n] + a[2 * i] + a[3]; f()->a[i]; "a[i]"; // a[i]', [])])
def test_only_a_plain_index_counts(code, found, tmp_path):
    subscripts = subscripts_in(source(tmp_path, code)[1].file)
    assert [(".".join(each.array), ".".join(each.integer), each.offset)
            for each in subscripts] == found


def test_an_index_counts_only_within_its_own_scope(tmp_path):
    line = source(tmp_path, "void f(int i) {", "a[i];", "}", "void g() {",
                  "for (int i = 0; i < 3; i++)", "b[i] = 0;", "int i = f(1);",
                  "if (i) { c[i] = 0; }", "d[i];", "}", "int h = e[i];")
    arrays = [[each.array[0] for each in subscripts_with("i", line[at])] for at in (1, 5, 7)]
    assert arrays == [["a"], ["b"], ["c", "d"]]


def test_a_local_does_not_make_an_index_of_a_field_or_global_of_its_name(tmp_path):
    line = source(tmp_path, "int i, top;", "struct Stack {", "int size, at;",
                  "int get(size_t at) const { return data[at]; }",
                  "int last() { if (size) { f(); } return data[size]; }", "};",
                  "void clear() {", "for (int n = 3, i = 0; i < n; i++) { a[i] = 0; }", "}",
                  "int pop(Queue* q, int back) { return a[top] + q->slots[q->back]; }")
    siblings = subscripts_of_siblings(frozenset([line[1].file]))
    assert [each.integer[0] for each in siblings] == ["size", "top", "back"]
