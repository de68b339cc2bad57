"""What is told of a failure, for each thing that a debugger may have seen of it."""

from pathlib import Path

import pytest

from teaching.faults.catalogue import Kind, Role
from teaching.faults.fault import Site
from teaching.grader import failure_details
from teaching.grader.call_account import CallAccount, Drawing
from teaching.grader.failure_text import in_full
from teaching.grader.grade import grade
from teaching.grader.results import Line, Shortfall
from teaching.grader.scene import Scene
from teaching.grader.task_choice import chosen_from, with_test_names
from teaching.grader.tasks import read_tasks
from teaching.grader.compiled_tests import Builder
from teaching.grader.toolchain import Toolchain
from teaching.grader.work import as_text
from teaching.memory.program import Place
from tests.commands import PROJECT, flat
from tests.teaching.classes import WRONG


@pytest.fixture(scope="module")
def wrong(tmp_path_factory):
    builder = Builder(Path("."), Path("build/machines"), Toolchain())
    [task] = chosen_from(read_tasks(PROJECT), "1")
    work = {name: as_text(name, text.encode()) for name, text in WRONG.items()}
    return grade(builder, [with_test_names(task, builder.test_names)], {**work, **builder.headers},
                 tmp_path_factory.mktemp("work"), 2)


@pytest.fixture
def cause_with(wrong, monkeypatch):
    """The file is named from the work's folder."""
    def cause(kind, role, file):
        place = Place(str(wrong.built.folder.joinpath(file).resolve()), 1, "Node::getDisplay")
        account = CallAccount("That was after", place, [], 2, [], [])
        scene = Scene(kind, "The sentence.", [Site(role, place)] if role else [], account,
                      [Drawing("Before", ["[a]"], [])], ["Node::getDisplay"], 0)
        monkeypatch.setattr(failure_details, "scene_of", lambda *_: scene)
        return failure_details.cause_of(wrong.built, wrong.failures[0])

    return cause


def test_a_fault_on_a_line_of_the_work_takes_the_place_of_the_check(cause_with):
    cause = cause_with(Kind.NULL_POINTER, Role.FOLLOWED, "Node.cpp")
    assert (cause.result.kind, cause.result.text) == (Kind.NULL_POINTER, "The sentence.")
    assert cause.result.lines == [Line("Node.cpp", 1, "Node::getDisplay", Role.FOLLOWED)]


def test_a_fault_outside_the_work_leaves_the_check_as_the_cause(cause_with):
    cause = cause_with(Kind.NULL_POINTER, Role.FOLLOWED, "../solution/Node.cpp")
    assert (cause.result.kind, cause.result.lines) == (Shortfall.CHECK, [])
    assert cause.account is None


def test_a_call_is_named_with_its_line_and_the_command_that_stops_in_it(cause_with):
    text = "\n".join(in_full(cause_with(None, None, "Node.cpp")))
    assert "That was after Node::getDisplay() at Node.cpp:1:\nBefore:\n    [a]\n" in text
    assert flat(text).replace("\\ ", "").endswith(" FUNCTION=getDisplay CALL=2")
