"""What the game adds to a picture, and that it adds nothing to another program's."""

import pytest

from teaching.memory.program import OPAQUE, Place, Type, Variable
from teaching.picture.plug_in import Phase, load_plug_in
from teaching.wordguess.plug_in import PROJECT
from tests.teaching.snapshots import chain, drawing, picture, snapshot, struct

pytestmark = pytest.mark.quick
GAME = load_plug_in("teaching.wordguess.plug_in")


def games_list(word, tail, size, last=None):
    nodes = chain([f"'{letter}'" for letter in word], last)
    for each in nodes:
        each.values["display"] = "true" if each.number == 1 else "false"
    moment = snapshot(struct("list", "LinkedList", {"size": size}, {"head": 1, "tail": tail}),
                      *nodes)
    GAME.annotate(moment)
    return moment


def notes_on(moment):
    return [note.text for note in picture(moment, plug_in=GAME).notes]


def test_a_right_list_has_letters_flags_and_a_summary():
    moment = games_list("be", 2, "2")
    assert "|  b   |->|  e   |->null\n|shown |  |hidden|\n" in drawing(moment, plug_in=GAME)
    assert [box.filled for box in picture(moment).boxes().values()] == [True, False]
    assert GAME.summary_of(moment, moment.objects["list"], "") == "size 2: [b] -> [e] -> null"
    assert GAME.breaches_in(moment) == [] and notes_on(moment) == []


@pytest.mark.parametrize("tail, size, last, note", [
    (1, "2", None, "tail is not the last node: it points to node 1 (b), but the last node is node "
                   "2 (e)"),
    (2, "3", None, "size is 3, but head leads to 2 nodes"),
    (2, "2", 2, "a cycle: node 2 (e) points back to itself, so the chain never ends")])
def test_a_broken_rule_is_noted(tail, size, last, note):
    moment = games_list("be", tail, size, last)
    assert notes_on(moment) == [note] == [each.text for each in GAME.breaches_in(moment)]


def test_another_programs_ring_of_the_same_names_breaks_no_rule():
    ring = struct("ring", "LinkedList", {"size": "2"}, {"head": 1, "tail": 2})
    assert notes_on(snapshot(ring, *chain("12", last=1))) == []


@pytest.mark.parametrize("file, is_left_out", [(PROJECT / "main.cpp", True), ("/lab/a.cpp", False)])
def test_only_the_games_own_options_are_left_out(file, is_left_out):
    options = Variable("options", Type(OPAQUE.kind, "Options", 8), 0, Place(str(file), 1))
    assert GAME.leaves_out(options) is is_left_out


def test_what_a_guess_calls_starts_no_phase_of_its_own():
    stacks = [["main"], ["applyGuess", "main"], ["SecretWord::update", "applyGuess", "main"],
              ["main"], ["applyGuess", "main"], ["LinkedList::~LinkedList", "main"]]
    assert GAME.phases_of(stacks, ["a", "b"]) == [
        Phase("Guess a", 1), Phase("Guess b", 4), Phase("Destruction", 5)]
