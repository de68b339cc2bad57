"""What is told from the text of a line or a loop."""

import pytest

from teaching.faults.clauses import clauses_in
from teaching.faults.line_parts import Line
from teaching.faults.loops import loops_in
from teaching.memory.program import Place

pytestmark = pytest.mark.quick


@pytest.fixture
def file_with(tmp_path):
    def file_with(code):
        (tmp_path / "a.cpp").write_text(code + "\n")
        return str(tmp_path / "a.cpp")

    return file_with


@pytest.mark.parametrize("code, bases", [
    ("a->b->c = 1;", ["a", "a->b"]), ("rows[i].cells[j] = 0;", ["rows", "rows[i].cells"]),
    ("return n * *p;", ["p"]), ("x = a * b;", []), ('puts("a->b"); // c[1]', []),
    ("delete[] old->data;", ["old", "old->data"])])
def test_a_line_names_what_it_follows(code, bases, file_with):
    assert [access.base for access in Line(Place(file_with(code), 1)).accesses()] == bases


@pytest.mark.parametrize("code, changed", [
    ("i++;", {"i"}), ("--list.size;", {"size"}), ("if (a <= b) c += d;", {"c"}),
    ("std::cin >> a >> b;", {"a", "b"}), ('scanf("", &n);', {"n"}), ("swap(a, b);", {"a", "b"}),
    ("items.push_back(x);", {"items"}), ('printf("", a == b);', set())])
def test_in_doubt_a_name_counts_as_changed(code, changed, file_with):
    file = file_with(code)
    assert {name for clause in clauses_in(code) for name in clause.changes(file)} == changed


def test_loops_are_found_with_or_without_braces(file_with):
    loops = loops_in(file_with("do {\nfor (i = 0; i < n; i++)\nif (a) b();\nelse c();\n"
                               "} while (again);\nfor (int x : xs) {}"))
    assert [(loop.lines, loop.condition and loop.condition.text.strip()) for loop in loops] == [
        (range(1, 6), "again"), (range(2, 5), "i < n"), (range(6, 7), None)]
