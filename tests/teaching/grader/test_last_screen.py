"""What a student sees of a slip in a terminal of 80 by 24, after `make grade`."""

import re

import pyte
import pytest

from tests.commands import SAMPLES, flat, run
from tests.teaching.courses import LAYOUT, grade, student

# What the screen has to say, in its order.
CASES = {
    "flag-set-backwards": [
        "should be true", "Node::setDisplay(newDisplay = true) at Node.cpp:26",
        "27 ran 1x newDisplay = display; | newDisplay = false", "It changed nothing outside"],
    "update-ignores-case": [
        "The I is missing after SecretWord::update(guess = 'i'", "false with n = node 1 (I)",
        "276 - n->setDisplay(true); | did not run", "node 1 (I), still hidden",
        "Unchanged:", "FUNCTION=update CALL=2"],
    "index-skips-the-last": [
        "LinkedList::index(letter = 'w') at SecretWord.cpp:70", "5 passes",
        "never true, last with temp = node 5 (o)",
        "The loop ended with temp at the last node, node 6 (w), and made no pass for it."],
    "remove-never-moves-prev": [
        'It was "", and size is 2.', "LinkedList::remove(letter = 't')", "got to pass 3",
        "true with prev = null", "91 ran 1x head = curr->getNext();",
        "Lines 93 and 104 did not run", "leaked: [1:c]->[2:a]"],
    "clear-forgets-size": [
        "broken by LinkedList::clear() at SecretWord.cpp:183", "It freed nodes 4 (o), 5 (x).",
        "It left alone: size = 2."],
    "links-in-the-wrong-order": [
        "the chain never ends", "broken by insertInOrder(", "165 ran 1x else {",
        "170 ran 1x node->setNext(p->getNext()); | node 3's next = itself", "[3:b]->node 3"],
    "helper-never-defined": [
        "firstOf(Node*) is declared, but has no definition",
        "called at SecretWord.cpp:62, in LinkedList::search", "firstOf(head);"],
    "destructor-reads-freed": [
        "A use after free: node 1 (c)", "freed at SecretWord.cpp:185", "used at SecretWord.cpp:186",
        "At the fault:", "[1:c FREED]", "[2:a]->[3:t]->null"],
    "add-forgets-tail": [
        'are right: "t". But tail is not the last node.', "left alone: tail = null", "null: tail"],
    "recursive-reverse-keeps-a-link": [
        "and in turned: 137 ran 4x", "Before:", "[1:s]->[2:t]->[3:o]->[4:p]->null",
        "[1:s]->node 2"],
    "search-recurses-in-place": [
        "the stack overflowed in has", "LinkedList::search(letter = 't')", "and in has:",
        "ran 20+ return has(n, l); | last with n = node 1 (c)", "not followed to its end"],
    "index-in-a-do-loop": [
        "82 ran 5x if (same(temp) && ...", "never true", "87 ran 5x else i += 1;",
        "5 passes, ended with temp = node 6 (w)", "Lines 80 and 84 did not run."],
    "static-helper-never-defined": ["firstOf(Node*) is declared", "SecretWord.cpp:62"],
    "wrong-guess-is-free": ["WordGuess::guess(letter = 'z')", "left alone: guessesLeft = 2."],
    "digits-start-hidden": ["last changed by setWord(", "[2:2 hidden]"],
    "copy-forgets-flags": ["LinkedList::LinkedList(other)", "3 passes"],
    "longest-word-refused": [
        "> secret.setWord(", "That came from SecretWord::setWord(word)",
        "An exception ended it at line 262."],
}
ALWAYS = ["update-ignores-case", "remove-never-moves-prev", "helper-never-defined"]


def graded(case, handout, tmp_path):
    work = student(case, tmp_path / "work", "slips")
    return grade(handout, {name: (work / name).read_text() for name in LAYOUT.sources})


def last_screen(output):
    screen = pyte.Screen(80, 24)
    pyte.Stream(screen).feed(output.replace("\n", "\r\n") + "$ ")
    return "".join(row if row[-1] != " " else row + "\n" for row in screen.display)


def without_spaces(text):
    return "".join(text.split())


@pytest.mark.parametrize("case", [
    each if each in ALWAYS else pytest.param(each, marks=pytest.mark.slow) for each in CASES])
def test_the_last_screen_teaches_the_slip(case, handout, tmp_path):
    assert {each.stem for each in (SAMPLES / "slips").glob("*.diff")} == CASES.keys()
    screen = last_screen(graded(case, handout, tmp_path))
    rest = without_spaces(screen)
    for each in [*CASES[case], "make hint", "Score:"]:
        assert without_spaces(each) in rest, f"{each}\n{screen}"
        rest = rest.partition(without_spaces(each))[2]
    assert "Failed: " in screen and "Next: make debug " in screen


@pytest.mark.slow
@pytest.mark.parametrize("case, shown", [
    ("index-skips-the-last", ["LinkedList::index", "letter = 'w'"]),
    ("links-in-the-wrong-order", ["LinkedList::insertInOrder", "node 3 (b)"]),
    ("copy-forgets-flags", ["LinkedList::LinkedList", "other"]),
    ("destructor-reads-freed", ["LinkedList::~LinkedList", "clear();"])])
def test_the_command_that_is_offered_stops_in_that_call(case, shown, handout, tmp_path):
    command = re.search(r"(?s)Next: (.*)\nStuck", graded(case, handout, tmp_path))[1]
    output = flat(run("sh", "-c", command, folder=handout, typed="print node\nquit\n"))
    assert all(each in output for each in shown), output
