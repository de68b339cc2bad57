"""Which lines tell, by running next, that a condition has held."""

import pytest

from teaching.grader.statements import field_returned_by, parameters_of, statements_in
from teaching.replay.excerpts import Span
from tests.teaching.snapshots import source

pytestmark = pytest.mark.quick


def span_of(folder, *lines):
    return Span(source(folder, *lines)[1].file, range(1, len(lines) + 1))


@pytest.mark.parametrize("body, told_by", [
    (["if (a) {", "b();", "} else if (c) {", "d();", "}"], [3]),
    (["if (a)", "{", "b();", "}", "c();"], [3, 4]),
    (["if (a &&", "b)", "c();", "d();"], [4]),
    (["while (a) {  // on", "b();", "}"], [3, 4]),
    (["if (a) b();", "c();"], []),
    (["if (a);", "{", "b();", "}"], []),
    (["if (a) { if (b) return;", "c(); }"], []),
    (["while (a) { if (b) return;", "c(); }"], [])])
def test_only_a_body_on_lines_of_its_own_tells(body, told_by, tmp_path):
    first, *_ = statements_in(span_of(tmp_path, "void f() {", *body, "}"), "f")
    assert [line for line in first.governs if line not in first.lines] == told_by
    assert first.has_own_lines == bool(told_by)


def test_an_else_goes_with_the_statement_after_it_and_an_empty_one_with_none(tmp_path):
    span = span_of(tmp_path, "void f()", "{", "  if (a)", "    b();", "  else", "    c();",
                   "  if (d) {", "  } else {", "  }", "  e();", "}")
    assert [each.text for each in statements_in(span, "f")] == [
        "if (a)", " b();", "else c();", "if (d) {", "e();"]


@pytest.mark.parametrize("body, field", [
    ("return this->size;", "size"), ("return !size;", ""), ("return false;", "")])
def test_a_getter_returns_a_field_and_does_nothing_else(body, field, tmp_path):
    assert field_returned_by(span_of(tmp_path, "int A::f() const {", body, "}")) == field


def test_parameters_are_known_by_their_names(tmp_path):
    span = span_of(tmp_path, "A::A(const std::map<int, int>& all, Node *at, int n = 3) : n(n) {}")
    assert parameters_of(span) == ["all", "at", "n"]
