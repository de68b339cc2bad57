"""What a stop shows, in real terminals of several sizes."""

import re

import pytest

from tests.commands import SAMPLES, flat, make
from tests.teaching.debugger.debuggers import both

LONG_WORD = {"WORD": "abcdefghijklmnopqrstuvwxyzabcd", "GUESSES": "e"}
LEFT_OUT = "draw shows all"
# The settings, the commands, and what the last stop has to show at any size.
CASES = {
    "long word": (LONG_WORD, ["next 60", "next"], "current"),
    "finish": (LONG_WORD, ["finish"], "letter = 'e'"),
    "sort": ({**LONG_WORD, "FUNCTION": "insertInOrder", "CALL": 9}, ["next", "next"], "node"),
    "tree": ({"FILE": SAMPLES / "programs/tree.cpp", "FUNCTION": "destroy", "CALL": 2},
             ["continue"], "20"),
    "heap": ({"FILE": SAMPLES / "pictures/heap.c", "FUNCTION": "swap", "CALL": 3}, ["next"], "[j]"),
    "recursion": ({"FILE": SAMPLES / "verdicts/deep-but-right.cpp", "FUNCTION": "sum", "CALL": 40},
                  ["next"], "99961"),
    "crash": ({"FILE": SAMPLES / "programs/doubly.cpp"}, ["continue"], "! A use after free")}

sizes = pytest.mark.parametrize("columns, rows", [(80, 24), (40, 12), (120, 50)])


def rows_in(text, columns):
    return sum(max(len(line) - 1, 0) // columns + 1 for line in text.split("\n"))


def arrow_in(text):
    [line] = re.findall(r"^=> +\d+ +(.*)", text, re.M)
    return line


@sizes
@pytest.mark.parametrize("case", CASES)
def test_a_stop_in_gdb_fits_the_terminal(start, case, columns, rows):
    settings, commands, shown = CASES[case]
    debugger = start(columns=columns, rows=rows, **settings)
    debugger.started()
    for command in commands:
        # The rule of = is the program's own output. The last line is the prompt's.
        stop = re.sub("^=+\n", "", debugger.do(command), flags=re.M)
        assert rows_in(stop, columns) <= rows, stop
    ours = stop[stop.index("\n-- "):]
    assert shown in ours and arrow_in(ours) and max(map(len, ours.split("\n"))) < columns, stop


@both
@sizes
def test_the_first_stop_fits_with_its_advice(start, name, columns, rows):
    debugger = start(name, columns=columns, rows=rows, **LONG_WORD)
    if name == "gdb":
        opening = debugger.started()
    else:
        opening = debugger.read_until(r"launched.*\n") + debugger.child.after.replace("\r", "")
    stop = opening.partition("for the hint): e\n")[2]
    assert rows_in(stop, columns) <= rows and "quit" in stop, stop
    assert arrow_in(stop).startswith("Letter wanted =")
    assert (LEFT_OUT in stop) == (rows < 50)


def test_draw_shows_what_was_left_out_and_so_does_a_stop_without_a_terminal(start):
    debugger = start(rows=12, **LONG_WORD)
    assert "+- 30 -+" not in debugger.started()
    assert "+- 30 -+" in debugger.do("draw")
    piped = make("debug", *(f"{key}={value}" for key, value in LONG_WORD.items()), LINES="12")
    assert "+- 30 -+" in piped and LEFT_OUT not in piped


@both
def test_a_stop_has_its_line_once_and_the_variables_that_are_not_drawn(start, name):
    debugger = start(name, WORD="bee", GUESSES="be")
    stop = debugger.started()
    assert "\nguess = 'b'   accents = Ignored\n" in stop  # and none that is yet to be declared
    for _ in range(8):
        stop = debugger.do("next")
        assert stop.count(arrow_in(stop)) == 1 and "current =" not in stop.partition("guess =")[2]
    assert "wanted = 'b'   revealed* = 1   letter = 'b'" in stop
    assert "revealed = 1" in debugger.do("next")
    assert "letter=" in debugger.do("bt")
    debugger.do("up")
    caller = debugger.do("draw")
    assert "secret.update(" in arrow_in(caller) and "guessesLeft = 5" in caller
    assert "size =" not in caller


def test_a_field_of_this_is_starred_when_it_changes(start):
    debugger = start(WORD="bee", GUESSES="z", FUNCTION="guess")
    debugger.started()
    stops = "".join(debugger.do("next") for _ in range(9))
    assert stops.count('wrong* = "z"') == stops.count("guessesLeft* = 4") == 1


def test_the_argument_of_the_next_call_has_not_changed(start):
    debugger = start(WORD="cat", GUESSES="a", FUNCTION="append")
    debugger.started()
    assert "\nletter = 'a'\n" in debugger.do("continue")


def test_output_that_ends_in_the_middle_of_a_row_keeps_that_row(start):
    """A row of spaces wraps only if it does not start at the left edge."""
    debugger = start(FILE="tests/teaching/samples/values/calls.cpp")
    debugger.started()
    debugger.child.sendline("next")
    debugger.child.expect_exact(" " * 80 + "\rmain ()")


def test_a_variable_in_a_calls_row_is_not_listed_again(start):
    stop = start(FILE=SAMPLES / "pictures/copies.c", FUNCTION="swap").started()
    assert "call swap [stack]" in stop and "a = 3" not in stop


@both
def test_draw_off_leaves_the_line_to_the_debugger(start, name):
    debugger = start(name, WORD="bee", GUESSES="e")
    debugger.started()
    debugger.do("draw off")
    stop = debugger.do("next")
    assert "int revealed = 0;" in stop and "=>" not in stop and "head" not in stop
    debugger.do("draw on")
    assert debugger.do("next").count("list.getHead()") == 1


def test_a_stop_in_a_library_shows_that_code(start):
    debugger = start(LESSON=4)
    debugger.started()
    debugger.do("delete")
    assert "__a" in arrow_in(debugger.run_to("std::min<int>"))


@both
def test_a_passing_note_is_said_once_in_each_call(start, name):
    debugger = start(name, WORD="cat", GUESSES="a", FUNCTION="append")
    debugger.started()
    for _ in range(2):
        stops = "".join(debugger.do("next") for _ in range(4))
        assert stops.count("~ the list is in pieces") == stops.count("~ size is") == 1
        assert "~ size is" in debugger.do("draw")
        debugger.do("continue")


def test_a_note_whose_numbers_change_is_still_said_once(start):
    debugger = start(WORD="cats", GUESSES="a", FUNCTION="insertInOrder")
    stops = debugger.started() + "".join(debugger.do("continue") for _ in range(3))
    assert stops.count("~ size is") == 1 and "head leads to 3 nodes" in flat(debugger.do("draw"))


def test_a_note_is_said_again_when_a_breakpoint_is_met_in_the_next_call(start):
    debugger = start(WORD="cat", GUESSES="a", FUNCTION="append")
    debugger.started()
    debugger.do("next")
    for command in ["delete", "break"]:
        debugger.do(command)
    assert "~ the list is in pieces" in debugger.do("continue")


def test_a_fault_is_said_at_every_stop(start):
    debugger = start(TEST="Broken.Circles", FUNCTION="remove")
    assert "! a cycle" in debugger.started() and "! a cycle" in debugger.do("next")
