"""Recordings of the real program under gdb. test_replay_page.py is about the page itself."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.teaching.replay.browser import chromium
from tests.teaching.debugger.debuggers import BROKEN_LISTS, GAME, environment


def record(**settings):
    subprocess.run([sys.executable, "-B", "-m", "teaching.replay.make_page", GAME, BROKEN_LISTS],
                   env=environment(**settings), check=True, timeout=300)
    page = Path("build/replay.html").read_text()
    data = re.search(r'type="application/json">(.*?)</script>', page)[1]
    assert "<" not in data, "text from the program could end the script"
    return json.loads(data)


def faults_in(recording, steps):
    return {fault["text"] for step in steps
            for fault in recording["pictures"][step["picture"]]["faults"]
            if not fault["unfinished"]}


@pytest.fixture(scope="module")
def whole_round():
    return record(WORD="é</b>", GUESSES="z,eb")


def test_a_round_has_every_phase_and_no_fault(whole_round):
    assert [phase["name"] for phase in whole_round["phases"]] == [
        "Building the list", "Sorting", "The budget", "Guess z", "Guess eb", "Destruction"]
    assert faults_in(whole_round, whole_round["steps"]) == set()
    assert whole_round["ending"] == {"fault": False, "text": "The program finished."}


def test_the_output_grows_with_the_steps(whole_round):
    sizes = [step["output"] for step in whole_round["steps"]]
    assert sizes == sorted(sizes) and sizes[0] == 0
    assert whole_round["output"][:sizes[-1]].endswith("You won! The word was é</b>.\n")


def test_locals_follow_the_program(whole_round):
    seen = {dict(frame["locals"]).get("revealed") for frame in whole_round["frames"]
            if frame["function"] == "SecretWord::update"}
    assert seen == {None, "0", "1"}


@pytest.mark.parametrize("test, ending, fault", [
    ("Crash", "crashed in Node::setDisplay", ""),
    ("Circles", "An endless loop in LinkedList::remove", "a cycle"),
    ("OneLineLoop", "An endless loop in Broken_OneLineLoop", ""),
    ("Recursion", "ran out of stack", "a cycle"),
    ("NeverDeleted", "finished with a leak", "a leak")])
def test_a_faulty_run_ends_on_its_fault(test, ending, fault):
    recording = record(TEST=f"Broken.{test}")
    assert recording["ending"]["fault"] and ending in recording["ending"]["text"]
    assert fault in " ".join(faults_in(recording, recording["steps"][-1:]))


def test_a_browser_plays_a_real_recording_to_its_fault():
    steps = len(record(TEST="Broken.Circles")["steps"])
    with chromium() as browser:
        browser.open(Path("build/replay.html").resolve(), f"#step={steps}")
        assert "An endless loop" in browser.text("#banner")
        assert browser.texts(".node .letter") == ["c", "a", "t"]
        assert "a cycle" in " ".join(browser.texts("#notes .error"))
        assert browser.errors() == []
