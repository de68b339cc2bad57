"""The kit in real gdb and lldb, on right lists and on every kind of broken one."""

import re

import pexpect
import pytest

from tests.commands import flat
from tests.teaching.debugger.debuggers import both
from tests.teaching.replay.recordings import PROGRAMS


@both
def test_it_stops_at_the_first_guess_then_draws_and_prints(start, name):
    debugger = start(name, WORD="bee", GUESSES="ez")
    opening = debugger.started()
    assert "SecretWord::update" in opening and "run one line" in opening
    assert "|  b   |->|  e   |->|  e   |->null" in opening
    for _ in range(3):
        text = debugger.do("next")
    assert " current\n head                tail\n" in text
    assert '"bee", shown as "_ _ _"' in debugger.do("p *this")
    assert "size 3: [b] -> [e] -> [e] -> null" in debugger.do("p list")
    assert "node 1 (b), hidden, next is node 2 (e)" in debugger.do("p *current")
    assert "\n|  e   |->|  e   |->null" in debugger.do("draw current->next")
    assert "is not a node" in debugger.do("draw revealed")
    text = debugger.do("continue")
    assert "+= 2 ==+" in text and "node 2 is now shown; node 3 is now shown" in text
    debugger.do("up")
    assert '5 of 5 guesses left, right "e", wrong ""' in flat(debugger.do("p *this"))


@both
@pytest.mark.parametrize("test, drawn, said", [
    ("Cycle", "|  t   |->node 1", ["! a cycle: node 3 (t) points back to node 1 (c)"]),
    ("Leak", "leaked:", ["! a leak: no variable leads to node 2 (a)",
                         "! size is 3, but head leads to 2 nodes"]),
    ("Freed", "|FREED |", ["! the next of node 1 (c) points to freed node 2 (a)",
                           "points to freed node 2 (a) ! the list is in pieces"]),
    ("Reused", "|FREED |", ["! tail points to freed node 3 (t)"]),
    ("OnlyInATable", "|  a   |->|  t   |->null", ["head does not lead to nodes 2 (a), 3 (t)"]),
    ("Wild", "|  t   |->wild", ["! the next of node 3 (t) is a wild pointer: no node is at 0x40"]),
    ("Tail", "|  s   |->null", ["! tail is not the last node: it points to node 3 (t), but the "
                                "last node is node 4 (s)"]),
])
def test_a_broken_list_is_drawn_as_it_is_and_its_fault_is_said(start, name, test, drawn, said):
    debugger = start(name, TEST=f"Broken.{test}")
    debugger.started()
    text = debugger.run_to("look")
    assert drawn in text
    for sentence in said:
        assert sentence in flat(text)


@both
def test_the_middle_of_a_sort_is_in_pieces_but_is_no_leak(start, name):
    debugger = start(name, WORD="cab", GUESSES="a")
    debugger.started()
    debugger.do("b LinkedList::insertInOrder")
    debugger.do("run")
    debugger.do("continue")
    text = debugger.do("draw")
    assert "not linked from head:" in text and "next(sort)" in text
    assert "~ the list is in pieces: head does not lead to nodes 8 (a), 9 (b)" in flat(text)
    assert "\n! " not in text


@pytest.mark.parametrize("test, drawn", [("Million", "There are at least 939"),
                                         ("Escape", "|  ?   |->|  界  |->null"), ("Temporary", "")])
def test_an_odd_but_right_list_has_no_fault(start, test, drawn):
    debugger = start(TEST=f"Broken.{test}")
    debugger.started()
    text = debugger.run_to("look") + debugger.do("draw")
    assert "look ()" in text and drawn in text and "\n! " not in text


@both
@pytest.mark.parametrize("file, line, drawn", [
    ("plain.cpp", 9, ["leaked [", "! a leak: no variable leads to node 1 (1)", "plain.cpp:5"]),
    ("doubly.cpp", 13, ['|"coal"|->|"milk"|->|"mail"|->null', "|      |<-|      |<-|"]),
    ("tree.cpp", 23, ["v L            v R", "|  35  |"]),
    ("buckets.cpp", 12, ["[0]->|  6   |->|  3   |->null", "[2]->never set"]),
    ("owned.cpp", 21, ["vector piles", '[0]->|"two" |->|"ace" |->null'])])
def test_any_program_is_drawn(start, name, file, line, drawn):
    debugger = start(name, FILE=str(PROGRAMS / file))
    debugger.started()
    text = debugger.run_to(f"{file}:{line}")
    assert all(each in text for each in drawn), text


@both
@pytest.mark.parametrize("file, verdict", [("doubly.cpp", "freed at doubly.cpp:14"),
                                           ("buckets.cpp", "a copy of buckets[2]")])
def test_a_crash_is_explained(start, name, file, verdict):
    debugger = start(name, FILE=str(PROGRAMS / file))
    debugger.started()
    assert verdict in flat(debugger.do("continue"))


def test_the_drawing_wraps_to_the_terminal(start):
    text = start(columns=40, rows=60, WORD="mississippi", GUESSES="s").started()
    boxes = [line for line in text.split("\n") if line.startswith(("|", "+"))]
    assert len(boxes) == 16 and max(map(len, boxes)) < 40


def test_step_stays_in_the_students_files(start):
    debugger = start(WORD="é", GUESSES="e")
    debugger.started()
    for command in ["draw off", "tbreak useOneWord", "run"]:
        debugger.do(command)
    steps = "".join(debugger.do("step") for _ in range(350))
    assert set(re.findall(r"([^\s/]+?)(?:\.[ch]pp)?:\d+\n", steps)) == {
        "main", "Node", "SecretWord", "WordGuess"}


def test_a_watched_flag_names_who_set_it_and_is_quiet_once_freed(start):
    debugger = start(WORD="bee", GUESSES="eb")
    debugger.started()
    assert "needs a live node" in debugger.do("watch-flag 99")
    debugger.do("delete")
    debugger.do("watch-flag 3")
    assert "node 3 (e) was revealed by SecretWord::update" in debugger.do("continue")
    assert "You won!" in debugger.do("continue")
    assert "not running" in debugger.do("draw")


def test_going_backwards_brings_freed_nodes_back(start):
    debugger = start(WORD="be", GUESSES="be")
    debugger.started()
    debugger.do("delete")
    debugger.run_to("LinkedList::clear")
    debugger.do("backwards")
    assert "|FREED |" in [debugger.do("next") for _ in range(3)][-1]
    text = debugger.do("reverse-next")
    assert "|FREED |" not in text and "|  b   |->|  e   |->null" in text


def test_without_guesses_the_student_types_them(start):
    debugger = start(WORD="it's a $HOME `x`")
    debugger.read_until("for the hint\\): ")
    debugger.child.sendline("h")
    debugger.started()
    assert "\"it's a $HOME `x`\"" in debugger.do("p *this")


@pytest.mark.parametrize("settings, message", [
    ({"TEST": "Broken.Cycel"}, "Broken.Cycle"), ({"LESSON": "7"}, "from 0 to 6"),
    ({"WORD": "123"}, "at least one letter"), ({"WORD": "a\nb"}, "control character"),
    ({"WORD": "a", "TEST": "Broken.Leak"}, "do not go together")])
def test_a_wrong_setting_is_explained(start, settings, message):
    assert message in start(**settings).read_until(pexpect.EOF)


def test_a_program_that_ends_before_the_first_guess_says_what_to_do(start):
    text = start(WORD="cat", GUESSES="7").started()
    assert "ended before it reached SecretWord::update" in text and "run one line" not in text
