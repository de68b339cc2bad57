"""From a run's snapshots to its verdict, and the catalogue's sentences."""

import pytest

from teaching.faults.catalogue import Kind, Role, kind_called
from teaching.faults.sanitizer_report import fault_in
from teaching.faults.verdict import Conclusion, Subject
from teaching.memory.program import Place
from tests.teaching.snapshots import chain, judge_of, node, pointer, run_of, snapshot, source

pytestmark = pytest.mark.quick


def lines_of(verdict):
    return [(role, place.line) for role, place in verdict.fault.sites]


@pytest.mark.parametrize("kind", Kind)
def test_each_kind_has_a_whole_sentence_without_any_facts(kind):
    assert kind.sentence().endswith(".") and "{" not in kind.sentence()


def test_no_two_kinds_are_one():
    assert len({kind.value.name for kind in Kind}) == len(Kind.__members__)


@pytest.mark.parametrize("word, kind", [
    ("heap-use-after-free", Kind.USE_AFTER_FREE), ("stack-overflow", Kind.RECURSION),
    ("heap-buffer-overflow", Kind.PAST_BLOCK), ("stack-buffer-overflow", Kind.PAST_VARIABLE),
    ("stack-use-after-scope", Kind.ENDED_LOCAL), ("negative-size-param", None)])
def test_the_sanitizers_word_gives_the_kind(word, kind):
    assert kind_called(word) is kind


def test_a_report_gives_the_students_lines_in_the_order_in_which_they_ran():
    fault = fault_in("""==7==ERROR: AddressSanitizer: heap-use-after-free
        #0 0x1 in List::pop() /my work/list.cpp:9
        #1 0x2 in main /tests/test.cpp:3
    freed by thread T0 here:
        #0 0x3 in operator delete(void*) asan_new_delete.cpp:160
        #1 0x4 in List::pop() /my work/list.cpp:8:5
    """, "/my work")
    assert fault.stacks == [(Role.FREED, [Place("list.cpp", 8, "List::pop")]),
                            (Role.USED, [Place("list.cpp", 9, "List::pop")])]


def test_no_path_or_function_decides_the_kind():
    report = "==7==ERROR: AddressSanitizer: stack-overflow\n#0 0x1 in f() /double_free/a.cpp:9\n"
    assert fault_in(report, "/double_free").kind is Kind.RECURSION


def test_a_leak_names_the_line_that_unlinked_and_the_one_that_lost(tmp_path):
    line = source(tmp_path, "new", "head->next = nullptr;", "old = nullptr;", "return 0;")

    def moment(number, second, old):
        return snapshot(pointer("head", 1), pointer("old", old), node(1, "a", next=second),
                        node(2, "b", made=line[1], next=None), place=line[number])

    run = run_of(moment(2, 2, 2), moment(3, None, 2), moment(4, None, None), moment(4, None, None))
    verdict = judge_of(run).at_exit(0)
    assert verdict.text == ("A leak: the last pointer to node 2 (b) was lost, so nothing could "
                            "free it.")
    assert lines_of(verdict) == [(Role.MADE, 1), (Role.UNLINKED, 2), (Role.LOST, 3)]
    assert (verdict.conclusion, verdict.step, len(run.steps)) == (Conclusion.FAULT, 2, 3)


def test_no_line_is_blamed_for_a_leak_across_lines_that_were_passed_over():
    run = run_of(snapshot(pointer("head", 1), *chain("a")), snapshot(*chain("a")))
    run.steps[1].gap = "A long loop was passed over."
    assert lines_of(judge_of(run).at_exit(0)) == []


@pytest.mark.parametrize("options, status, conclusion, text", [
    ({}, 0, Conclusion.NO_FAULT, "The program finished."),
    ({}, 3, Conclusion.NO_FAULT, "The program finished with status 3."),
    ({"subject": Subject.TEST}, 1, Conclusion.FAULT, "The test did not pass."),
    ({"is_sanitized": False}, 0, Conclusion.UNKNOWN,
     "The program finished. This compiler has no AddressSanitizer, so its accesses were not "
     "checked.")])
def test_a_run_that_ends_with_nothing_lost(options, status, conclusion, text):
    run = run_of(*[snapshot(pointer("head", 1), *chain("a")) for _ in range(2)])
    verdict = judge_of(run, **options).at_exit(status)
    assert (verdict.conclusion, verdict.text) == (conclusion, text)


@pytest.mark.parametrize("output, kind", [
    ("a.cpp:3:9: runtime error: index 4 out of bounds for type 'int [4]'\n", Kind.BAD_INDEX),
    ("hia.cpp:3:9: runtime error: signed integer overflow: 2 * 2147483647 cannot be represented "
     "in type 'int'\n", Kind.OVERFLOW),
    ("stl_stack.h:233: T& std::stack<T>::top(): Assertion '!this->empty()' failed.\n",
     Kind.EMPTY_CONTAINER),
    ("tests: a.cpp:3: void f(): Assertion `!empty()' failed.\n", Kind.ABORT)])
def test_what_a_program_has_said_before_it_aborted_gives_the_kind(output, kind):
    assert fault_in("==7==ERROR: AddressSanitizer: ABRT\n", "/work", output).kind is kind
    assert fault_in("", "/work", output) is None
