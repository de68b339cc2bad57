"""From what a run of tests has reported to a result, and from a result to its hints."""

import signal
from pathlib import Path

import pytest

from teaching.common.cpp_functions import Braces, functions_in
from teaching.common.errors import Refusal
from teaching.common.processes import Finish
from teaching.faults.catalogue import Kind, Role
from teaching.grader.failed_checks import in_plain_words
from teaching.grader.hints import FOR_KIND, hints_for, next_hint
from teaching.grader.listener_records import read_records
from teaching.grader.results import Line, Shortfall
from teaching.grader.running_tests import ProcessRun, result_of
from teaching.grader.task_choice import names_in
from teaching.grader.tasks import tasks_in
from teaching.wordguess.plug_in import WordGuess
from tests.commands import flat, make
from tests.teaching.courses import REAL, put

PASSED = "\0finished secret 1 0\0"
LEAKED = "==7==ERROR: LeakSanitizer: detected memory leaks"


def result_after(reported, status=0, output=""):
    records = read_records("\0started\0" + reported, "secret")
    finish = Finish(status, output, False)
    return result_of(ProcessRun(Path("/work/tests"), "A.B", 0.5, finish, records), ["Node.cpp"])


@pytest.mark.parametrize("reported, status, kind", [
    (PASSED, 0, None),
    ("\0finished guessed 1 0\0", 0, Shortfall.EARLY_EXIT),
    ("\0finished secret 0 0\0", 0, Shortfall.NOT_RUN),
    ("\0failure 7\nValue of: it\0\0finished secret 0 1\0", 1, Shortfall.CHECK),
    ("", -signal.SIGPROF, Shortfall.OUT_OF_TIME),
    ("", -signal.SIGILL, Kind.OTHER),
    (PASSED + LEAKED, -signal.SIGABRT, Kind.LEAK),
    (LEAKED, -signal.SIGABRT, Shortfall.EARLY_EXIT),
    ("\0stub \0", 1, Shortfall.UNWRITTEN)])
def test_each_ending_has_its_kind(reported, status, kind):
    assert result_after(reported, status).kind is kind


def test_a_stub_is_known_by_its_record_and_not_by_what_is_printed():
    result = result_after("\0stub LinkedList::operator=(const LinkedList& other)\0", 1)
    assert result.text == "LinkedList::operator= is not written yet."
    assert result_after(PASSED, output="My helper is not written yet.").passed


def test_a_fault_is_blamed_on_the_caller_of_an_accessor():
    report = ("==7==ERROR: AddressSanitizer: SEGV, and the address points to the zero page\n"
              "#0 0x1 in Node::getNext() const /work/Node.cpp:9\n"
              "#1 0x2 in LinkedList::pop() /work/SecretWord.cpp:40\n")
    result = result_after(report, -signal.SIGABRT)
    assert result.text == "A null pointer was followed."
    assert result.lines == [Line("SecretWord.cpp", 40, "LinkedList::pop", Role.FOLLOWED)]


@pytest.mark.parametrize("body, braces", [
    ("if (a) {\n}", Braces.MATCHED), ("if (a) {", Braces.NEVER_CLOSED),
    ("if (a)\n}", Braces.CLOSED_TOO_OFTEN)])
def test_an_odd_brace_is_put_down_to_its_own_function(body, braces):
    source = f"void A::f() {{\n{body}\n}}\nvoid A::g() {{\n}}\n"
    assert [each.braces for each in functions_in(source)] == [braces, Braces.MATCHED]


def test_hints_go_from_the_cause_to_the_function_to_the_rest_and_then_are_repeated(tmp_path):
    put({"tasks.ini": "[1]\ntitle = a\npoints = 5\nfunctions = f\ntests = A.*\n"
                      "hints =\n  - Draw it.\n  - (Pop) Not this.\n"
                      "  - (Clear|Destructor) Walk first."}, tmp_path)
    [task] = tasks_in(tmp_path / "tasks.ini")
    hints = hints_for(task, Kind.LEAK, "A.B", "LinkedList::~LinkedList")
    assert hints == [FOR_KIND[Kind.LEAK], "(Clear|Destructor) Walk first.", "Draw it."]
    given = [next_hint(hints[1:], "A.B", tmp_path / "given.json") for _ in range(3)]
    assert given[:2] == [["Hint 1 of 2: Walk first."], ["Hint 2 of 2: Draw it."]]
    assert given[2][:2] == given[0] + given[1] and "no more hints" in given[2][2]


@pytest.mark.parametrize("expression, actual, said", [
    ("contentsOf(list)", "t, but tail is not the last node",
     'It was "t", and tail is not the last node.'),
    ("contentsOf(list)", "x, but size is 2", "But size is 2."),
    ("contentsOf(list)", "empty, but size is 2", 'It was "", and size is 2.'),
    ("contentsOf(list)", "abab..., and the chain never ends",
     'It began with "abab", and the chain never ends.'),
    ("word.toString()", "a, but size is 2", 'It was "a, but size is 2".'),
    ('relinking(old, "ab", list)', "new nodes were made", "Instead, new nodes were made.")])
def test_only_the_students_data_stands_in_quotes(expression, actual, said):
    message = f'Expected equality of these values:\n  {expression}\n    Which is: "{actual}"\n  "x"'
    assert in_plain_words(message, WordGuess()).happened == said


def test_tasks_are_chosen_by_names_and_spans():
    known = ["1", "2", "3", "rotate"]
    assert names_in("01-2, Rotate", known) == {"1", "2", "rotate"}
    for wanted in [",", "2-1", "1-4", "1,x"]:
        with pytest.raises(Refusal, match="TASKS needs some of 1, 2, 3, rotate"):
            names_in(wanted, known)


def test_a_slip_in_the_tasks_is_not_told_as_work_that_is_not_graded(handout):
    tasks = put(REAL, handout) / "teaching/tasks.ini"
    original = tasks.read_text()
    try:
        tasks.write_text(original.replace("points =", "pionts =", 1))
        output = flat(make("grade", folder=handout, status=2))
    finally:
        tasks.write_text(original)
    assert "no key 'pionts'" in output and "Not graded" not in output
