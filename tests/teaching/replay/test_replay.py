"""Recordings of the game and its tests. test_replay_page.py is about the page itself."""

import os
import re

import pexpect
import pytest

from tests.commands import PROJECT, flat, make
from tests.teaching.replay.browser import chromium
from tests.teaching.replay.recordings import (BROKEN, PAGE, PROGRAMS, alarms_in, pictures_in,
                                              replay)


@pytest.fixture(scope="module")
def whole_round():
    return replay("WORD=é</b>", "GUESSES=z,eb")


def test_a_round_has_every_phase_and_no_fault(whole_round):
    assert [phase["name"] for phase in whole_round["phases"]] == [
        "Building the list", "Sorting", "The budget", "Guess z", "Guess eb", "Destruction"]
    assert alarms_in(pictures_in(whole_round)) == set()
    assert not whole_round["verdict"]["fault"]
    assert "\nThe program finished.\n" in whole_round["said"]


def test_the_output_grows_with_the_steps(whole_round):
    sizes = [step["output"] for step in whole_round["steps"]]
    assert sizes == sorted(sizes) and sizes[0] == 0
    assert whole_round["output"][:sizes[-1]].endswith("You won! The word was é</b>.\n")


def test_locals_follow_the_program(whole_round):
    seen = {dict(frame["locals"]).get("revealed") for frame in whole_round["frames"]
            if frame["function"] == "SecretWord::update"}
    assert seen == {None, "0", "1"}


@pytest.mark.parametrize("test, verdict, alarm", [
    ("Crash", "A null pointer was followed: list.getTail()->getNext().", ""),
    ("OneLineLoop", "always never changes. Here always is true.", ""),
    ("Recursion", "The chain has no end, since node 3 (t) points to node 1 (c).", ""),
    ("NeverDeleted", "the last pointer to node 2 (a) was lost", "a leak")])
def test_a_faulty_run_names_its_fault_and_draws_it(test, verdict, alarm):
    recording = replay(BROKEN, f"TEST=Broken.{test}")
    assert recording["verdict"]["fault"] and verdict in flat(recording["said"])
    step = recording["steps"][recording["verdict"]["step"]]
    assert alarm in " ".join(alarms_in(pictures_in(recording, [step])))


def test_a_browser_plays_a_real_recording_to_its_fault():
    step = replay(BROKEN, "TEST=Broken.Circles")["verdict"]["step"]
    with chromium() as browser:
        browser.open(PAGE, f"#step={step + 1}")
        assert "An endless loop in LinkedList::remove: current" in browser.text("#banner")
        assert "a cycle" in " ".join(browser.texts("#notes .error"))
        assert browser.errors() == []


@pytest.mark.parametrize("settings, message", [
    (["FILE=nowhere.cpp"], "There is no file 'nowhere.cpp'"), (["FILE=README.md"], "no source"),
    (["FILE=Node.cpp"], "one of them with main"), (["ARGS=it's"], "not closed"),
    (["FUNCTION=revers"], "such as reverse"), (["FUNCTION=reverse"], "reverse never ran")])
def test_a_wrong_setting_is_explained(settings, message):
    assert message in make("replay", *settings, status=2)


def functions_in(recording):
    return [recording["frames"][step["stack"][0]]["function"] for step in recording["steps"]]


REVERSE = ["TESTS=tests/LinkedList_test.cpp", "TEST=ListOrder.ReverseRelinksTheSameNodes"]


@pytest.mark.parametrize("settings, functions", [
    ([*REVERSE, "FUNCTION=reverse"], {"LinkedList::reverse"}),
    (["WORD=cat", "FUNCTION=LinkedList::sort()"],
     {"LinkedList::sort", "LinkedList::insertInOrder"}),
    ([f"FILE={PROGRAMS}/tree.cpp", "FUNCTION=destroy"], {"destroy"})])
def test_function_records_only_its_calls(settings, functions):
    assert set(functions_in(replay(*settings))) == functions


def test_a_page_holds_only_the_functions_that_it_steps_through():
    source = (PROJECT / "SecretWord.cpp").read_text()
    function = re.search(r"// Each pass turns(?s:.*?)\n\}", source)[0]
    sources = replay(*REVERSE, "FUNCTION=reverse")["sources"]
    held_lines = []
    for lines in sources.values():
        held_lines += filter(None, lines)
    assert held_lines == function.split("\n")
    with chromium() as browser:
        browser.open(PAGE)
        assert "Node* previous = nullptr;" in browser.text("#source [aria-current]")
        assert browser.errors() == []
    held = "".join(filter(None, replay(*REVERSE)["sources"]["SecretWord.cpp"]))
    assert "LinkedList::clear" in held and "LinkedList::sort" not in held


def test_a_program_of_ones_own_is_held_whole_unless_a_function_is_named():
    tree = PROGRAMS / "tree.cpp"
    [whole], [part] = (replay(f"FILE={tree}", *more)["sources"].values()
                       for more in ([], ["FUNCTION=destroy"]))
    assert whole == tree.read_text().split("\n")
    assert "main" not in "".join(filter(None, part))


def test_a_dollar_in_args_arrives(tmp_path):
    words = "$HOME 'a $(b)' \"$$\" \\$1"
    (tmp_path / "echo.c").write_text(
        "#include <stdio.h>\nint main(int n, char** v) {\n    while (*++v) puts(*v);\n}\n")
    assert replay(f"FILE={tmp_path}/echo.c", f"ARGS={words}")["output"] == "$HOME\na $(b)\n$$\n$1\n"
    output = make("play", "ARGS=--word \"a $b\"'$'$c", typed="a\nb\nc\n")
    assert "The word was a $b$$c." in output


def test_a_tests_helpers_are_passed_over():
    assert set(functions_in(replay(*REVERSE))) == {
        "ListOrder_ReverseRelinksTheSameNodes_Test::TestBody", "LinkedList::reverse",
        "LinkedList::~LinkedList", "LinkedList::clear"}


def test_a_long_recursion_is_passed_over_unless_it_is_asked_for():
    brief, whole = (replay("WORD=zebras", "GUESSES=zebras,", *more)
                    for more in ([], ["FUNCTION=distanceBetween"]))
    assert any("long recursion in distanceBetween" in step["gap"] for step in brief["steps"])
    assert not any(step["gap"] for step in whole["steps"])
    assert len(whole["steps"]) > functions_in(brief).count("distanceBetween") > 0


def test_it_shows_progress_and_ctrl_c_still_writes_the_page():
    PAGE.unlink(missing_ok=True)
    child = pexpect.spawn("make", ["-s", "replay", "WORD=singly linked chains"], encoding="utf-8",
                          env={"PATH": os.environ["PATH"]}, timeout=120)
    child.expect("Recording: 200 steps")
    child.sendintr()
    said = child.read()
    assert "stopped before the program had finished" in said and "Traceback" not in said
    assert 200 <= int(re.search(r"Recorded ([\d,]+)", said)[1].replace(",", "")) < 2000
    assert PAGE.exists()
