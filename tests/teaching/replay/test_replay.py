"""Recordings of the game and its tests. test_replay_page.py is about the page itself."""

import pytest

from tests.commands import flat, make
from tests.teaching.replay.browser import chromium
from tests.teaching.replay.recordings import BROKEN, PAGE, alarms_in, pictures_in, replay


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
    ("Crash", "A null pointer was followed.", ""),
    ("OneLineLoop", "An endless or very slow run: it was still in Broken_OneLineLoop", ""),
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
        assert "An endless loop, it seems: LinkedList::remove" in browser.text("#banner")
        assert "a cycle" in " ".join(browser.texts("#notes .error"))
        assert browser.errors() == []


@pytest.mark.parametrize("settings, message", [
    (["FILE=nowhere.cpp"], "There is no file 'nowhere.cpp'"), (["FILE=README.md"], "no source"),
    (["FILE=Node.cpp"], "one of them with main"), (["ARGS=it's"], "not closed")])
def test_a_wrong_setting_is_explained(settings, message):
    assert message in make("replay", *settings, status=2)
