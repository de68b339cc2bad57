"""Work as students hand it in: each kind gets a fair mark, and is told the cause at its line."""

import zipfile

import pytest

from tests.commands import SAMPLES, flat, make
from tests.teaching.courses import gradebook, student

# The fair range, and then what the feedback says, in its order.
CASES = {
    "stack-sentinel": (100, 100),
    "pointer-to-pointer": (100, 100),
    "helper-in-header": (100, 100),
    "own-main": (100, 100, "Your main at Node.cpp:26 was set aside"),
    "print-left-in": (100, 100, "Your code prints, and should not. See SecretWord.cpp:56"),
    "recursive-destructor": (95, 99, "A million nodes", "the stack overflowed",
                             "SecretWord.cpp:185, in deleteFrom"),
    "textbook-assignment": (95, 99, "runs out of memory keeps the old letters", 'should be "ox"',
                            "LinkedList::operator=(other)", "An exception ended it at line 209"),
    "plain-deep-copy": (95, 99, "A leak: the constructor of LinkedList was left by an exception",
                        "nodes 7 (y), 8 (e), 9 (l)", "An exception ended it at line 195"),
    "missing-return-this": (85, 99, "came to its end without returning a value",
                            "The compiler warns", "SecretWord.cpp:208"),
    "search-falls-off-the-end": (85, 99, "search can end without a return", "SecretWord.cpp:67"),
    "empty-bodies": (85, 95, "The display flag 0/5", "getDisplay is empty", "Node.cpp:22"),
    "assigning-empty-does-nothing": (85, 99, 'should be ""', 'It was "ox"'),
    "removing-tail-returns-false": (85, 99, "should be true",
                                    "That came from LinkedList::remove(letter = 't')"),
    "reverse-in-small-array": (90, 99, "a long list", "outside an array", "SecretWord.cpp:139"),
    "rebuild-from-vector": (85, 93, "other nodes must stay", "no standard container",
                            "SecretWord.cpp:88"),
    "sort-swaps-letters": (90, 98, "letters moved between nodes", "a->setData(b->getData());"),
    "semicolon-in-task-8": (90, 98, "relinking 10/10 passed", "expected ';'", "WordGuess.cpp:145"),
    "missing-brace": (80, 98, "add does not compile: it is never closed", "SecretWord.cpp:39"),
    "missing-return": (80, 99, "came to its end", "The compiler warns", "SecretWord.cpp:80"),
    "assignment-as-test": (80, 98, "The compiler warns", "if (head = nullptr)", "A null pointer"),
    "print-beside-a-bug": (80, 99, "printed in this test: HERE i=0", "should be 2"),
    "new-as-cursor": (88, 99, "A leak", "made at SecretWord.cpp:60", "leaked:"),
    "free-for-delete": (88, 98, "made with new, so it needs delete", "std::free(doomed);"),
    "delete-then-next": (88, 98, "with 4 of 5 functions right", "freed at SecretWord.cpp:186",
                         "used at SecretWord.cpp:187"),
    "stack-node": (88, 98, "list.head leads to the local n", "append had returned",
                   "SecretWord.cpp:49"),
    "pointer-never-set": (85, 98, "never set was followed: prev", "SecretWord.cpp:93"),
    "walking-with-head": (85, 98, "head = head->getNext(); | last: head = node 3 (t)"),
}
ALWAYS = ["own-main", "missing-brace", "rebuild-from-vector", "walking-with-head",
          "delete-then-next"]


@pytest.fixture(scope="module")
def graded(request, tmp_path_factory):
    """The cases that this run has chosen, as one class."""
    assert {each.stem for each in (SAMPLES / "students").glob("*.diff")} == CASES.keys()
    folder = tmp_path_factory.mktemp("class")
    for item in request.session.items:
        if item.module is request.module:
            student(item.callspec.params["case"], folder / item.callspec.params["case"])
    grades = tmp_path_factory.mktemp("grades")
    make("gradebook", f"SUBMISSIONS={folder}", f"GRADES={grades}")
    with zipfile.ZipFile(grades / "feedback.zip") as archive:
        return {name: (int(row["score"]), archive.read(f"{name}/feedback.txt").decode())
                for name, row in gradebook(grades).items()}


@pytest.mark.parametrize("case", [
    each if each in ALWAYS else pytest.param(each, marks=pytest.mark.slow)
    for each in CASES])
def test_the_mark_is_fair_and_the_cause_is_told(graded, case):
    (least, most, *said), (score, feedback) = CASES[case], graded[case]
    assert least <= score <= most
    assert ("\n---- Task" in feedback) == (score < 100) and "solution/" not in feedback
    rest = flat(feedback)
    for each in said:
        assert each in rest, feedback
        rest = rest.partition(each)[2]
