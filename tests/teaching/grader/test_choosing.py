"""Which of the files that were handed in are the work."""

from pathlib import PurePosixPath

import pytest

from teaching.common.errors import Refusal
from teaching.grader.handed_in import take_work
from teaching.grader.tasks import Marking
from teaching.grader.work import own_tests
from teaching.pool.variants import pool_tasks
from tests.teaching.classes import RIGHT, WRONG, named
from tests.teaching.courses import REAL

MINE = "TEST(Mine, Works) {}\n"


@pytest.fixture
def take(untouched):
    def taken(files):
        found = {PurePosixPath(name): text.encode() for name, text in files.items()}
        return take_work(found, untouched, pool_tasks(Marking()))

    return taken


def test_an_untouched_copy_beside_the_work_is_passed_over(take, untouched):
    work, _ = take({"backup/Node.cpp": (untouched / "Node.cpp").read_text(),
                    **named("lab/{}", RIGHT)})
    assert work["Node.cpp"] == RIGHT["Node.cpp"]


@pytest.mark.parametrize("files, cause", [
    ({**named("a/{}", WRONG), **named("b/{}", REAL)}, "a/Node.cpp and b/Node.cpp differ"),
    ({**RIGHT, "SecretWord_final.cpp": REAL["SecretWord.cpp"]}, "under the name SecretWord.cpp")])
def test_work_is_not_graded_on_a_guess(take, files, cause):
    with pytest.raises(Refusal, match=cause):
        take(files)


def test_a_students_tests_are_known_by_what_they_hold(take, untouched):
    supplied = (untouched / "tests/LinkedList_test.cpp").read_text()
    work, notes = take({**REAL, "my_tests.cpp": MINE, "Node_test.cpp": MINE,
                        "LinkedList_test.cpp": supplied + MINE})
    assert own_tests(work) == ["tests/Node_test.cpp", "tests/my_tests.cpp"]
    assert notes == ["No test in LinkedList_test.cpp counts as your own, since that is a supplied "
                     "file."]


def test_a_supplied_file_is_not_taken_for_its_namesake(take, untouched):
    work, _ = take({**REAL, "node.hpp": (untouched / "tests/lists.hpp").read_text()})
    assert work["Node.hpp"] == (untouched / "Node.hpp").read_text("latin-1")
