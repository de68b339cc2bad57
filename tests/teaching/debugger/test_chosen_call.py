"""FUNCTION= and CALL=: the debugger stops in the very call that was asked for."""

import pexpect
import pytest

from tests.commands import flat, make
from tests.teaching.debugger.debuggers import both

CALLS = "tests/teaching/samples/values/calls.cpp"


def value_of(expression, debugger):
    return debugger.do(f"p {expression}").split(" = ")[1].split()[0]


@both
def test_it_stops_in_that_call_of_a_test_then_in_the_next_and_again_after_run(start, name):
    debugger = start(name, TEST="Broken.Leak", FUNCTION="append", CALL=2)
    assert "size 1:" in debugger.started()
    assert "size 2:" in debugger.do("continue")
    assert "size 1:" in debugger.do("run")


def test_calls_before_the_body_of_the_test_do_not_count(start):
    debugger = start(TEST="Prepared.Appends", FUNCTION="LinkedList::append")
    assert "size 3:" in debugger.started()


@pytest.mark.parametrize("name, compiler, function, expression", [
    ("gdb", "g++", "add", "n"), ("lldb", "clang++", "add", "n"),
    ("gdb", "clang++", "remove", "n"), ("lldb", "clang++", "remove", "n"),
    ("gdb", "g++", "Counter::Counter", "n"), ("gdb", "clang++", "Counter::~Counter", "made")])
def test_only_entries_into_functions_written_by_hand_count(
        start, name, compiler, function, expression):
    debugger = start(name, FILE=CALLS, CXX=compiler, FUNCTION=function, CALL=2)
    debugger.started()
    assert value_of(expression, debugger) == "2"
    if function in ("add", "remove"):
        debugger.do("continue")
        assert value_of(expression, debugger) == "3"


def test_a_round_takes_a_function_too(start):
    debugger = start(WORD="bee", GUESSES="ezb", FUNCTION="update", CALL=2)
    debugger.started()
    assert value_of("guess", debugger) == str(ord("z"))


def test_going_backwards_stops_at_the_start_of_the_call_too(start):
    debugger = start(WORD="cat", GUESSES="a", FUNCTION="append")
    debugger.started()
    for command in ["backwards", "continue", "next", "reverse-continue"]:
        debugger.do(command)
    assert value_of("letter", debugger) == str(ord("a"))


@both
def test_a_program_of_ones_own_that_ends_before_the_call_says_so(start, name):
    debugger = start(name, FILE=CALLS, FUNCTION="remove", CALL=4)
    assert "made only 3 calls of remove" in debugger.started()


@both
@pytest.mark.parametrize("test, function, said", [
    ("NeverDeleted", "append", "made only 3 calls of append, so there is no call 4. Type quit, and "
                               "give CALL=3 or less."),
    ("NeverDeleted", "reverse", "never called reverse"), ("Crash", "append", "made only 3 calls")])
def test_a_run_that_ends_before_the_call_says_so(start, name, test, function, said):
    debugger = start(name, TEST=f"Broken.{test}", FUNCTION=function, CALL=4)
    assert said in flat(debugger.started())


@pytest.mark.parametrize("name, settings, message", [
    ("gdb", {"FUNCTION": "revers"}, "such as reverse"), ("gdb", {"FUNCTION": "puts"}, "no func"),
    ("lldb", {"FUNCTION": "revers"}, "such as reverse"), ("gdb", {"CALL": 2}, "needs a function"),
    ("gdb", {"FUNCTION": "add", "CALL": 0}, "from 1 up"),
    ("gdb", {"FUNCTION": "add", "CALL": "second"}, "from 1 up")])
def test_a_wrong_function_or_call_is_refused(start, name, settings, message):
    debugger = start(name, TEST="Broken.Leak", **settings)
    assert message in flat(debugger.read_until(pexpect.EOF))
    assert debugger.child.wait() == 1


def test_a_replay_takes_no_call():
    assert "takes no CALL" in make("replay", f"FILE={CALLS}", "FUNCTION=add", "CALL=2", status=2)
