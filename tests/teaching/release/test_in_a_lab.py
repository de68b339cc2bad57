"""Make's targets in a lab's handout, and `make update`. They share one handout, for its cost."""

import re
import shutil
from pathlib import Path

import pytest

from teaching.common.folders import write_files
from teaching.update.record import RECORD_FILE, read_record, record_of
from tests.commands import PROJECT, flat, make, run
from tests.teaching.debugger.debuggers import Debugger
from tests.teaching.replay.recordings import replay

EXAMPLE = PROJECT / "examples/search-tree"
SOME_TASKS = "TASKS=1-3"  # The last takes long to prove.
HEADER = "SearchTree.hpp"
TESTS = "tests/SearchTree_test.cpp"
SOLVED = (EXAMPLE / HEADER).read_text()
OWN_TEST = """\
#include <gtest/gtest.h>
#include "SearchTree.hpp"
#include "tests/allocations.hpp"
TEST(Mine, Erases) {
    SearchTree<int> tree;
    long before = allocationsMade();
    tree.insert(1);
    EXPECT_EQ(allocationsMade(), before + 1);
    tree.erase(1);
}
"""
ONLY_OWN_TEST = ["TEST=Mine.Erases", "TESTS=tests/my_test.cpp"]
PROGRAM = """\
#include "SearchTree.hpp"
int main() {
    SearchTree<char> tree;
    tree.insert('q');
}
"""


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab") / "as handed out"
    make("assignment", f"COURSE={EXAMPLE}", SOME_TASKS, f"DIR={folder}")
    return folder


@pytest.fixture(scope="module")
def working(lab):
    """Each user puts in the header that it wants. What has been compiled is kept."""
    folder = shutil.copytree(lab, lab.with_name("Jo's lab"))
    (folder / "tests/my_test.cpp").write_text(OWN_TEST)
    return folder


def put_header(folder, text):
    if (folder / HEADER).read_text() != text:
        (folder / HEADER).write_text(text)


# ---- The lab's targets ----

def test_a_lab_has_only_its_own_files_at_the_top(lab):
    assert {path.name for path in lab.iterdir()} == {
        ".gitignore", "ASSIGNMENT.md", "Makefile", HEADER, "teaching", "tests"}
    read_by_students = [lab / "Makefile", lab / "ASSIGNMENT.md", *lab.rglob("*.mk"),
                        *lab.rglob("*.hpp"), *lab.rglob("kit.*db")]
    for path in read_by_students:
        assert not re.search("game|word ?guess|puzzle|lesson", path.read_text(), re.I), path


def test_make_says_what_to_type(working):
    assert set(re.findall(r"^make (\S+)", make(folder=working), re.M)) == {
        "setup", "test", "coverage", "grade", "hint", "debug", "replay", "update", "clean", "help"}
    assert "make replay TEST=Insert.Keeps" in make("replay", folder=working, status=2)
    assert "No rule to make target" in make("play", folder=working, status=2, LC_ALL="C")


def test_a_bad_access_in_a_header_stops_a_test_and_is_named_by_its_replay(working):
    put_header(working, SOLVED.replace("delete leaving;", "delete leaving;\nleaving->key = key;"))
    assert "heap-use-after-free" in make("test", folder=working, status=2)
    recording = replay(*ONLY_OWN_TEST, folder=working)
    assert re.search(r"used at SearchTree.hpp:\d+ +leaving->key = key;", recording["said"])
    assert "    *link = new Node{key};" in recording["sources"][HEADER]


def test_coverage_is_that_of_ones_own_tests_in_the_header(working):
    put_header(working, SOLVED)
    output = make("coverage", folder=working)
    assert "PASSED  ] 1 test." in output and "To test next in SearchTree.hpp" in output


def test_the_debugger_stops_in_a_template_and_draws_it(working, tmp_path):
    put_header(working, SOLVED)
    command = ["make", "-s", "debug", *ONLY_OWN_TEST, "FUNCTION=SearchTree::erase"]
    debugger = Debugger("gdb", tmp_path, command=command, folder=working)
    text = debugger.started()
    debugger.close()
    assert "-- SearchTree.hpp:" in text and "|  1   |" in text


def test_a_program_of_ones_own_is_built_and_recorded(working):
    put_header(working, SOLVED)
    (working / "main.cpp").write_text(PROGRAM)
    make(folder=working)
    recording = replay("FILE=main.cpp", folder=working)
    (working / "main.cpp").unlink()
    run("build/main", folder=working)
    assert "The program finished." in recording["said"] and HEADER in recording["sources"]


# ---- `make update` ----

def files_in(folder):
    files = {}
    for path in folder.rglob("*"):
        name = path.relative_to(folder)
        if path.is_file() and name.parts[0] != "build":
            files[str(name)] = path.read_bytes()
    return files


def mended(handout, folder, changes, **in_the_stamp):
    """As `make assignment` would write it, without the wait. None takes a file out."""
    record = read_record(handout)
    files = {name: (handout / name).read_bytes() for name in record.checksums}
    for name, text in changes.items():
        if text is None:
            del files[name]
        else:
            files[name] = text.encode()
    record = record_of(files, record.stamp._replace(**in_the_stamp), record.originals)
    write_files({**files, RECORD_FILE: record.as_file()}, folder)
    return folder


@pytest.fixture
def mine(lab, tmp_path):
    return shutil.copytree(lab, tmp_path / "mine")


@pytest.fixture
def new(tmp_path):
    return tmp_path / "the $new one"


def update(folder, source, status=0):
    return flat(make("update", f"FROM={source}", folder=folder, status=status))


def refusal(folder, source):
    before = files_in(folder)
    output = update(folder, source, status=2)
    assert files_in(folder) == before
    return output


@pytest.mark.slow
def test_a_mended_test_is_the_one_that_is_graded(mine, new, tmp_path):
    course = shutil.copytree(EXAMPLE, tmp_path / EXAMPLE.name)
    stricter = "EXPECT_FALSE(tree.erase(7));\n    EXPECT_FALSE(tree.erase(0));"
    text = (course / TESTS).read_text()
    (course / TESTS).write_text(text.replace("EXPECT_FALSE(tree.erase(7));", stricter))
    make("assignment", f"COURSE={course}", SOME_TASKS, f"DIR={new}")
    wrong = SOLVED.replace("nullptr) {\n        return false;", "nullptr) {\n        return !key;")
    put_header(mine, wrong)
    assert "Every task is done" in make("hint", folder=mine)

    assert f"Brought in {TESTS} and 1 file in teaching/." in update(mine, new)
    assert files_in(mine) == {**files_in(new), HEADER: wrong.encode()}
    assert "Task 3: Erasing" in make("hint", folder=mine)
    assert "up to date already" in update(mine, new)


def test_supplied_files_come_and_go_and_the_students_stay(lab, mine, new):
    own = {"tests/my_test.cpp": b"// mine", "Helper.hpp": b"// too", "puzzles/1.cpp": b"// this"}
    write_files(own, mine)
    header = (lab / HEADER).read_text() + "// more\n"
    mended(lab, new, {TESTS: None, "tests/more/a.hpp": "// new", HEADER: header})
    assert f"Removed {TESTS}." in update(mine, new)
    assert files_in(mine) == {**files_in(new), **own}


@pytest.mark.parametrize("changes", [{}, {TESTS: "// mended"}, {TESTS: None}])
def test_each_edit_of_a_supplied_test_is_kept_beside_it(lab, mine, new, changes):
    (mine / f"{TESTS}.yours").write_text("// earlier")
    (mine / TESTS).write_text("// later")
    assert f"Your version is now {TESTS}.2.yours" in update(mine, mended(lab, new, changes))
    assert files_in(mine) == {**files_in(new), f"{TESTS}.yours": b"// earlier",
                              f"{TESTS}.2.yours": b"// later"}


def test_a_change_to_a_file_that_was_written_in_is_shown_and_not_made(lab, mine, new):
    put_header(mine, SOLVED)
    header = (lab / HEADER).read_text().replace("keys.push_back", "keys.emplace_back")
    output = update(mine, mended(lab, new, {HEADER: header}))
    assert "- keys.push_back(node->key); + keys.emplace_back(node->key);" in output
    assert (mine / HEADER).read_text() == SOLVED
    assert "+        keys.emplace_back" in (mine / f"{HEADER}.diff").read_text()


def test_a_new_stamp_is_no_change_to_make(lab, mine, new):
    put_header(mine, SOLVED)
    header = re.sub(r"contracts=\w+", "contracts=0", (lab / HEADER).read_text())
    assert "up to date" in update(mine, mended(lab, new, {HEADER: header}, contracts="0"))


@pytest.mark.parametrize("name", ["tests/mine.cpp", "tests/mine.cpp/inner.hpp"])
def test_a_name_that_the_student_has_used_is_not_taken(lab, mine, new, name):
    (mine / "tests/mine.cpp").write_text("// mine")
    assert "needs the name tests/mine.cpp" in refusal(mine, mended(lab, new, {name: "// new"}))


def test_nothing_is_changed_through_a_link(lab, mine, new, tmp_path):
    for name in (HEADER, "tests"):
        (mine / name).symlink_to(shutil.move(mine / name, tmp_path / name))
    mended(lab, new, {HEADER: "// new", TESTS: "// new"})
    assert "tests is a link" in refusal(mine, new)
    (mine / "tests").unlink()
    update(mine, new)
    assert (mine / HEADER).is_symlink()
    for name in (HEADER, TESTS):
        assert (tmp_path / name).read_bytes() == (lab / name).read_bytes()


def test_an_update_that_cannot_write_changes_nothing_and_can_be_run_again(lab, mine, new):
    (mine / TESTS).write_text("// edited")
    mended(lab, new, {"ASSIGNMENT.md": "New", TESTS: "/" * 900_000})
    before = files_in(mine)
    output = run("sh", "-c", 'ulimit -f 500; make -s update FROM="$0"', new, folder=mine, status=2)
    assert "nothing of yours is lost" in output and files_in(mine) == before
    update(mine, new)
    assert files_in(mine) == {**files_in(new), f"{TESTS}.yours": b"// edited"}


@pytest.mark.parametrize("source, message", [
    ("", "Say where"), (".", "this very folder"), ("../nowhere", "There is no folder"),
    ("../new.zip", "Unpack the new handout"), ("tests", "is no handout"),
    ("../unpacked", "Try: make update FROM=../unpacked/new"), (PROJECT, "or is none")])
def test_what_is_no_new_handout_is_refused(lab, mine, tmp_path, source, message):
    (tmp_path / "new.zip").write_bytes(b"PK")
    mended(lab, tmp_path / "unpacked/new", {})
    assert message in refusal(mine, source)


@pytest.mark.parametrize("stamp", [
    {"tasks": ("1",)}, {"seed": "7"}, {"functions": "0"}, {"course": "other", "contracts": "0"}])
def test_another_assignment_is_refused(lab, mine, new, stamp):
    assert "another assignment" in refusal(mine, mended(lab, new, {TESTS: "// new"}, **stamp))


def test_a_handout_that_is_not_as_it_was_made_is_refused(lab, mine, new):
    mended(lab, new, {"../outside": ""})
    assert "damaged" in refusal(mine, new)
    shutil.copy(lab / RECORD_FILE, new / RECORD_FILE)
    put_header(new, SOLVED)
    assert f"{HEADER}' has been changed" in refusal(mine, new)
    (new / HEADER).unlink()
    assert f"{HEADER}' is missing" in refusal(mine, new)


def test_the_games_handout_is_updated_too(untouched, tmp_path, new):
    mine = shutil.copytree(untouched, tmp_path / "mine")
    shutil.copy("Node.cpp", mine)
    mended(untouched, new, {"tests/Node_test.cpp": "// new", "pointers": "#!/bin/sh\necho new"})
    (new / ".gitignore").unlink()
    update(mine, new)
    assert files_in(mine) == {**files_in(new), "Node.cpp": Path("Node.cpp").read_bytes(),
                              ".gitignore": Path(".gitignore").read_bytes()}
    assert run("./pointers", folder=mine) == "new\n"
