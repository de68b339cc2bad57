"""From a run to the page's data and its file, and when a recording passes over lines."""

import pytest

from teaching.common.errors import Refusal
from teaching.debugger.invocation import Invocation
from teaching.faults.verdict import Conclusion, Verdict
from teaching.memory.snapshot import Frame
from teaching.replay.excerpts import Span
from teaching.replay.job import Job
from teaching.replay.pacing import MOST_PASSES, MOST_RECURSIVE_CALLS, Pacing, Stretch
from teaching.replay.page_data import details_of
from teaching.replay.page_file import page_for, require_free_for_a_page
from teaching.replay.recording import Recording
from teaching.replay.terminal import MOST_SHOWN, Terminal
from tests.teaching.snapshots import chain, pointer, run_of, snapshot, source

pytestmark = pytest.mark.quick


@pytest.fixture
def walk(tmp_path):
    """A pointer walks off the end of two nodes."""
    line = source(tmp_path, "int secret;", "// Walks.", "at = at->next;", "at = at->next;", "}")
    run = run_of(*[snapshot(pointer("head", 1), pointer("at", target), *chain("ab"),
                            place=line[number]) for number, target in [(3, 1), (4, 2), (5, None)]])
    return Recording(Job(Invocation("", ""), []), run, Verdict(Conclusion.NO_FAULT, "Done.", 2),
                     functions={Span(line[1].file, range(3, 6))}, output="😀é".encode())


def test_each_step_has_its_changes_with_their_answers(walk):
    steps = details_of(walk)["steps"]
    assert [step["changedLocals"] for step in steps] == [[], ["at"], ["at"]]
    assert [change["answer"] for step in steps for change in step["changes"]] == ["block 2", None]


def test_nothing_is_asked_about_lines_that_were_passed_over(walk):
    walk.run.steps[2].gap = "A loop was passed over."
    assert [step["changes"][0]["question"] for step in details_of(walk)["steps"][1:]] == [
        "Where will at point?", ""]


def test_the_output_is_counted_as_the_page_counts(walk):
    walk.run.steps[1].output = 4
    assert [step["output"] for step in details_of(walk)["steps"]] == [0, 2, 3]


def test_with_a_function_named_the_rest_of_the_source_is_left_out(walk):
    assert details_of(walk)["sources"]["mine.cpp"][0] == "int secret;"
    walk.job.function = "main"
    assert details_of(walk)["sources"]["mine.cpp"][:2] == [None, "// Walks."]


def test_a_page_replaces_only_a_page(walk, tmp_path):
    page = tmp_path / "page.html"
    page.write_text(page_for(details_of(walk)))
    require_free_for_a_page(page)
    (tmp_path / "link.html").symlink_to(page)
    (tmp_path / "mine.html").write_text("<!DOCTYPE html><p>My report")
    for name in ("link.html", "mine.html", "mine.cpp", ".", "missing/page.html"):
        with pytest.raises(Refusal, match="-o"):
            require_free_for_a_page(tmp_path / name)


def test_a_programs_output_stays_text_and_a_flood_is_cut(capsys):
    terminal = Terminal(shows_output=True, give_opinion=print)
    for piece in (b"\x1b[2J\x1b]a\tb\r\n\xc3", b"\xa9", b"x" * MOST_SHOWN, b"more"):
        terminal.on_output(piece)
    shown = capsys.readouterr().out
    assert shown.startswith("?]a\tb\néx") and shown.endswith("bytes is not shown.)\n")


def first_stretch(snapshots, is_entry=False, unlimited=()):
    pacing = Pacing(set(unlimited))
    for step, each in enumerate(snapshots):
        if stretch := pacing.long_stretch(step, each, is_entry):
            return step, stretch
    return None


def test_a_loop_is_passed_over_sooner_if_it_changes_nothing(tmp_path):
    def passes(head, texts):
        place = source(tmp_path, "while (a != b)", "for (int each : all)")[head]
        return first_stretch(snapshot(*chain([text]), place=place) for text in texts)

    loop = Stretch(0, is_loop=True)
    assert passes(1, "a" * 99) == (3, loop)
    assert passes(1, map(str, range(99))) == (MOST_PASSES, loop)
    assert passes(2, "a" * 99) == (MOST_PASSES, loop)


def test_a_recursion_is_passed_over_unless_it_is_asked_for(tmp_path):
    place = source(tmp_path, "count();")[1]._replace(function="count")
    calls = [snapshot() for _ in range(30)]
    for depth, each in enumerate(calls, 1):
        each.frames = [Frame(place, [])] * depth
    step, stretch = first_stretch(calls, is_entry=True)
    assert (step, stretch.is_loop) == (MOST_RECURSIVE_CALLS, False)
    assert first_stretch(calls, is_entry=True, unlimited=["count"]) is None
