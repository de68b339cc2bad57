"""`make coverage`: what it says of each kind of condition, on one screen, and on its page."""

import re
import shutil
from pathlib import Path

import pytest

from teaching.common.cpp_functions import definitions
from teaching.coverage.counts import counted_lines
from teaching.coverage.gaps import FileGaps, Gap, Lack
from teaching.coverage.measurement import Measurement
from teaching.coverage.own_branches import own_branches
from teaching.coverage.own_code import own_lines, supplied_keys
from teaching.coverage.page import write_page
from teaching.coverage.screen import ROWS_FOR_GAPS, what_to_test
from teaching.picture.text_parts import width_of
from teaching.release.course_choice import chosen_course
from teaching.release.handout import stubbed_tasks, with_stubs
from teaching.release.supplied_code import supplied_code
from tests.commands import SAMPLES, make, run
from tests.teaching.courses import put
from tests.teaching.replay.browser import chromium

WAYS = Path(__file__).with_name("ways.cpp.txt").read_text()
YELLOW, RED = "rgb(249, 253, 99)", "rgb(255, 140, 140)"


# ---- What is said of a line ----

def measured(compiler, folder, monkeypatch):
    monkeypatch.chdir(put({"ways.cpp": WAYS}, folder))
    Path("build").mkdir()
    run(compiler, "-std=c++17", "--coverage", "-c", "ways.cpp", "-o", "build/ways.o")
    run(compiler, "--coverage", "build/ways.o", "-o", "build/ways")
    run("build/ways")
    counts = Measurement([compiler], Path("."), Path("build")).counts()
    write_page(counts, Path("build/page"), "Ways")
    lines = counted_lines(counts)
    return lines, FileGaps("ways.cpp", WAYS, lines).find()


def lines_in_colour(page, colour):
    with chromium() as browser:
        return browser.open(page).run("""
            return [...document.querySelectorAll('td.src')]
                .filter(cell => getComputedStyle(cell).backgroundColor == arguments[0])
                .map(cell => Number(cell.parentElement.cells[0].textContent))""", colour)


def test_each_line_is_reported_as_its_comment_says(tmp_path, monkeypatch):
    _, gaps = measured("g++", tmp_path, monkeypatch)
    expected = {}
    for number, text in enumerate(WAYS.split("\n"), 1):
        if note := re.search(r"//: (.*?) \| ?(.*)", text):
            expected[number] = (note[1], note[2])
    assert {gap.first_line: (gap.lack.value, " ".join(gap.quote.split()))
            for gap in gaps} == expected


def test_a_function_that_never_ran_has_the_branches_that_are_written(tmp_path, monkeypatch):
    lines, _ = measured("g++", tmp_path, monkeypatch)
    number = WAYS.split("\n").index("    if (isSmall(x) && isSmall(-x)) {") + 1
    assert [line.branches for line in lines if line.number == number] == [4]


def test_the_yellow_lines_are_those_of_the_conditions_that_are_reported(tmp_path, monkeypatch):
    _, gaps = measured("g++", tmp_path, monkeypatch)
    reported = []
    for gap in gaps:
        if gap.lack not in (Lack.NEVER_CALLED, Lack.NEVER_RAN):
            reported += range(gap.first_line, gap.last_line + 1)
    page, = Path("build/page").glob("index.ways.cpp*.html")
    assert len(reported) > 15 and lines_in_colour(page, YELLOW) == reported


@pytest.mark.quick
@pytest.mark.parametrize("counts, own", [
    ([1, 1, 1, 1, 0, 1, 0, 0], [1, 1, 1, 1]),  # from g++ 15
    ([0, 1, 0, 0], [0, 1])])
def test_a_new_in_a_condition_adds_no_way_and_hides_none(counts, own):
    branches = [{"count": count, "throw": False} for count in counts]
    kept = own_branches(branches, "box = wanted ? new Box : nullptr;", 1, ran=True)
    assert [branch["count"] for branch in kept] == own


def test_with_clang_only_lines_are_reported(tmp_path, monkeypatch):
    lines, gaps = measured("clang++", tmp_path, monkeypatch)
    assert not any(line.branches for line in lines)
    assert {gap.lack for gap in gaps} == {Lack.NEVER_CALLED, Lack.NEVER_RAN}
    assert "none = nullptr;" in [gap.quote.strip() for gap in gaps]


# ---- The screen ----

@pytest.mark.quick
def test_a_long_list_is_cut_and_each_function_has_a_row_before_any_has_two():
    gaps = []
    for number in range(1, 40):
        gaps.append(Gap("a.cpp", number, number, "busy", Lack.NEVER_RAN, "f();", rank=number - 1))
    gaps.append(Gap("b.cpp", 7, 7, "last", Lack.NEVER_CALLED, ""))
    rows = what_to_test(gaps)
    assert len(rows) == ROWS_FOR_GAPS + 1
    assert rows[-3:] == ["To test next in b.cpp:", "  line 7   last  never called",
                         "... and 27 more places, which the page shows."]


@pytest.mark.quick
@pytest.mark.parametrize("text", ["x" * 300, "a &&\n\tb " * 40, "\u5b57" * 70, "\x1b[2J" * 30])
def test_no_row_is_too_wide_or_holds_what_a_terminal_obeys(text):
    name = "".join(text.split())
    rows = what_to_test([Gap(name, 1000, 1002, name, Lack.ALWAYS_LEFT_EARLY, text)])
    assert 3 <= len(rows) <= 4
    assert all(width_of(row) <= 80 and row.isprintable() for row in rows)


def test_a_gate_that_fails_fits_the_screen_too():
    output = make("coverage", "TESTS=tests/Node_test.cpp", "BAR=model", status=2)
    screen = output[output.index("To test next"):].splitlines()
    assert len(screen) < 24 and max(map(len, screen)) <= 80
    assert re.search(r"LinkedList::isEmpty +never called", output)
    assert "more places" in output and "do not reach all of the model" in output


# ---- A handout ----

@pytest.mark.quick
def test_a_supplied_function_is_known_in_another_style_and_from_an_overload():
    supplied = supplied_keys("int size(int a) {\n return 1;\n}\n"
                             "int task() {\n notWritten(1);\n}\n", [])
    work = ("int\nsize( int a )  // mine\n{ return 2; }\nint size() { return 0; }\n"
            "int task() { return 3; }\nint later() { notWritten(2); }\n")
    assert own_lines(work, supplied) - {1} == {4, 5}


@pytest.mark.quick
def test_functions_to_write_tests_for_count_even_when_they_are_given():
    course = chosen_course(tasks="tests", seed="1")
    handout = with_stubs(course, stubbed_tasks(course, given=["1", "2", "3"]))
    names = {key.partition("(")[0] for key in supplied_code(handout)["SecretWord.cpp"]}
    assert {"LinkedList::append", "LinkedList::length"} <= names
    assert not {"LinkedList::remove", "LinkedList::pop", "LinkedList::removeNode"} & names


MY_TEST = """#include <gtest/gtest.h>
#include "tests/lists.hpp"
TEST(Mine, Removes) {
    LinkedList list;
    appendAll(list, "cat");
    list.remove('a');
    EXPECT_EQ(contentsOf(list), "ct");
}
"""
WRITTEN = ["LinkedList::append", "LinkedList::remove", "LinkedList::pop", "LinkedList::clear",
           "LinkedList::~LinkedList"]


@pytest.fixture(scope="module")
def begun(untouched, tmp_path_factory):
    """A handout with a few functions written, a helper that nothing calls, and one test."""
    folder = shutil.copytree(untouched, tmp_path_factory.mktemp("coverage") / "Jo's work (1)")
    source = (folder / "SecretWord.cpp").read_text()
    solved = (SAMPLES / "1.0/SecretWord.cpp").read_text()
    for name in WRITTEN:
        (stub,), (written,) = definitions(source, name), definitions(solved, name)
        source = source[:stub.start] + solved[written.start:written.end] + source[stub.end:]
    source += "int twice(int x) {\n    return 2 * x;\n}\n"
    return put({"SecretWord.cpp": source, "tests/my_test.cpp": MY_TEST}, folder)


def rows_in(output):
    return re.findall(r"^  line (\d+) +(\S+) +(.*)", output, re.M)


def test_a_handout_reports_only_the_students_code(begun):
    output = make("coverage", folder=begun)
    rows = rows_in(output)
    assert [row[1:] for row in rows] == [
        ("LinkedList::remove", "always true: while (curr != nullptr)"),
        ("LinkedList::remove", "never true: if (prev == nullptr)"),
        ("LinkedList::remove", "never true: if (curr == tail)"),
        ("LinkedList::remove", "never ran: return false;"),
        ("LinkedList::pop", "never called"), ("twice", "never called")]
    assert "Supplied code and unwritten stubs are left out." in output
    assert "Node.cpp" not in output and "WordGuess.cpp" not in output
    ran, lines = re.search(r"Your code: (\d+) of (\d+) lines, 9 of 18 branches", output).groups()
    page, = begun.glob("build/coverage/index.*.?pp*.html")
    assert lines_in_colour(page, YELLOW) == [int(row[0]) for row in rows[:3]]
    assert len(lines_in_colour(page, RED)) == int(lines) - int(ran) == 21
    assert f'lines-valid="{lines}"' in (begun / "build/coverage/coverage.xml").read_text()


@pytest.mark.parametrize("compiler", ["clang++", "g++"])
def test_nothing_is_written_beside_the_sources_even_for_a_moment(begun, compiler):
    (begun / "build").mkdir(exist_ok=True)
    changed = begun.stat().st_mtime_ns
    assert "Your code:" in make("coverage", f"CXX={compiler}", folder=begun)
    assert begun.stat().st_mtime_ns == changed


def test_a_copy_of_a_measured_folder_has_counts_of_its_own(begun, tmp_path):
    rows = rows_in(make("coverage", folder=begun))
    assert rows_in(make("coverage", folder=shutil.copytree(begun, tmp_path / "copy"))) == rows


def test_a_handout_with_nothing_written_has_nothing_to_measure(begun, untouched, tmp_path):
    folder = shutil.copytree(begun, tmp_path / "copy")
    shutil.copy(untouched / "SecretWord.cpp", folder)
    assert "only what you have written so far" in make("coverage", folder=folder, status=2)
    put({"tests/my_test.cpp": "#include <gtest/gtest.h>\nTEST(Mine, Nothing) {}\n"}, folder)
    assert "no code of yours to measure yet" in make("coverage", folder=folder)
