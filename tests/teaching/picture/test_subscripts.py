"""Which integers a program's text uses as indexes."""

import pytest

from teaching.picture.formulas import formula_of
from teaching.picture.subscripts import subscripts_in, subscripts_of_siblings, subscripts_with
from tests.teaching.snapshots import source

pytestmark = pytest.mark.quick


def text_of(subscript):
    index = subscript.position.written.format(*map(".".join, subscript.position.paths))
    return f"{'.'.join(subscript.array)}[{index}]"


@pytest.mark.parametrize("code, found", [
    ("a[i] = b[ j + 1 ];", "a[i] b[j+1]"),
    ("this->data[--size];", "data[size]"),
    ("q->slots[q->back++] = v.at(k);", "q.slots[q.back] v[k]"),
    ("dist[order[i]] = 0;", "order[i]"),
    ("grid[r][c];", "grid[r] grid[c]"),
    ("mid = lo + hi / 2; a[mid];", "a[mid] a[lo] a[hi]"),
    ("text[i + j];", "text[i+j] text[i]"),
    ("a[(from + 1) % n] + v.at((i - 1) / 2);", "a[(from+1)%n] v[(i-1)/2]"),
    ("int up(int k) { return k / 2; } a[up(i)];", "a[up(i)]"),
    ("a[3]; f()->a[i]; a[f(i)]; a[*p]; a[i++ + 1]; a[c - 'a' - 1]; a[i < j]; a[i & 0xf];", ""),
    ('a[é + i]; a[(int) i]; "a[i]"; // a[i]', "")])
def test_arithmetic_on_variables_counts_as_an_index(code, found, tmp_path):
    assert " ".join(map(text_of, subscripts_in(source(tmp_path, code)[1].file))) == found


@pytest.mark.parametrize("index, i, value", [
    ("(i - 1) / 2", 6, 2), ("2 * i + 1", 3, 7), ("i + 1", -1, 0), ("i << 1 + 1", 1, 4),
    ("(i - 1 + 5) % 5", 0, 4), ("i & 3 + 4", 9, 1), ("left(i)", 3, 7), ("UP(i)", 7, 3),
    ("(i - 1) / 2", 0, None), ("i * i % 7", 70000, None), ("5 % i", 0, None), ("1 << i", 99, None),
    ("i * 0.5", 2, None)])
def test_an_index_has_the_value_that_c_gives_it_in_any_type_or_none(index, i, value, tmp_path):
    line = source(tmp_path, "#define UP(k) ((k) >> 1)",
                  "static size_t left(size_t k) const", "{ return 2 * k + 1; }")
    assert formula_of(index, line[1].file).value_for([i]) == value


@pytest.mark.parametrize("code", [
    "int f(int k) { return k % n; }", "int f(int k) { return ++k; }",
    "int A::f(int k) { return k / 2; } int B::f(int k) { return k / 3; }"])
def test_a_call_is_worked_out_only_if_its_parameter_alone_decides(code, tmp_path):
    assert formula_of("f(i)", source(tmp_path, code)[1].file) is None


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
    assert list(map(text_of, siblings)) == ["data[size]", "a[top]", "slots[back]"]
