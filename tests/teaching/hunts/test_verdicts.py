"""The kit on the planted bugs that are memory faults."""

import shlex
from pathlib import Path

import pytest

from teaching.hunts.bugs import plant, read_bugs, read_model
from teaching.hunts.hunt_folder import debug_command
from tests.commands import flat, make, run
from tests.teaching.replay.recordings import replay

BUGS = {bug.number: bug for bug in read_bugs(Path("."))}
REAL = read_model(Path("."))


@pytest.fixture(scope="module")
def hunt(tmp_path_factory):
    """One folder for all the bugs, so that little is compiled again."""
    folder = tmp_path_factory.mktemp("hunt")
    make("hunt", "BUG=1", f"DIR={folder}")

    def with_bug(number):
        for name, text in plant(BUGS[number], REAL).items():
            if (folder / name).read_bytes() != text:
                (folder / name).write_bytes(text)
        return folder, [*shlex.split(debug_command(BUGS[number]))[2:], "OPTIMISE=-O0"]

    return with_bug


@pytest.mark.slow
@pytest.mark.parametrize("number, verdict, role, code", [
    (11, "A leak", "lost", "tail = node;"),
    (12, "A leak", "lost", "tail->setNext(node);"),
    (14, "A leak", "lost", "node->setNext(current);"),
    (15, "A leak", "lost", "head = head->getNext();"),
    (16, "A use after free", "used", "head = head->getNext();"),
    (18, "An endless loop", "linked", "node->setNext(current);"),
    (19, "A use after free", "freed", "delete head;"),
    (20, "A use after free", "freed", "delete head;")])
def test_a_memory_fault_gets_its_kind_and_line(hunt, number, verdict, role, code):
    folder, settings = hunt(number)
    recording = replay(*settings, folder=folder)
    assert recording["verdict"]["text"].startswith(verdict)
    assert {each["role"]: recording["sources"][each["file"]][each["line"] - 1].strip()
            for each in recording["verdict"]["places"]}[role] == code


@pytest.mark.slow
@pytest.mark.parametrize("number, shown", [
    (9, ["You lost"]), (16, ["Word: c a _", "received signal"]), (20, ["received signal"])])
def test_the_debug_command_of_a_hunt_with_options_shows_its_symptom(hunt, number, shown):
    folder, settings = hunt(number)
    text = flat(run("make", "-s", "debug", *settings, folder=folder, typed="delete\ncontinue\n"))
    assert all(each in text for each in shown)
