"""The replay page, held to its promises over whole real recordings."""

import re
import time

import pytest
from selenium.webdriver import Keys

from tests.teaching.replay.browser import PHONE, PROJECTOR
from tests.teaching.replay.drawing_faults import drawing_faults, question_faults, steadiness_of
from tests.teaching.replay.firefox import firefox
from tests.teaching.replay.recordings import PROGRAMS, groups_in, page_of, replay

pytest_plugins = ["tests.teaching.replay.page_fixtures"]

# The steps at which the notes are cut off, or nothing that has just changed is in view.
CRAMPED_STEPS = """
    return [...recording.steps.keys()].filter(step => recording.steps[step].changes.length > 0)
        .filter(step => !isFirstFault(step))  // There, what was lost comes first.
        .filter(step => {
            goTo(step);
            const [notes, room] = [byId("notes"), byId("canvas").getBoundingClientRect()];
            const news = [...document.querySelectorAll("#diagram .changed :is(.frame, .dot)")]
                .map(part => part.getBoundingClientRect());
            return notes.scrollHeight > notes.clientHeight
                || !news.some(({top, bottom}) => top >= room.top && bottom <= room.bottom);
        }).map(step => step + 1);"""

IS_IN_VIEW = """
    const part = document.querySelector(arguments[0]);
    const [rect, room] = [part, part.closest("#canvas, #source")]
        .map(each => each.getBoundingClientRect());
    return rect.top > room.top - 1 && rect.bottom < room.bottom + 1;"""


@pytest.fixture(scope="module")
def yellow():
    return replay()


@pytest.fixture(scope="module")
def leaky_tree():
    return replay(f"FILE={PROGRAMS}/bstmenu.cpp", f"INPUT={PROGRAMS}/bstmenu.in")


@pytest.fixture(params=["yellow", "leaky_tree"])
def each_run(request):
    return request.getfixturevalue(request.param)


def declarations_in(recording):
    """The step just after each pointer's declaration has run, and the pointer's name."""
    steps = recording["steps"]
    for at, step in enumerate(steps):
        frame = recording["frames"][step["stack"][0]]
        line = recording["sources"][frame["file"]][frame["line"] - 1]
        if declared := re.match(r"\s+(?:const )?Node\* (\w+) =", line):
            after = next(later for later in range(at + 1, len(steps))
                         if steps[later]["depth"] <= step["depth"])
            if recording["frames"][steps[after]["stack"][0]]["line"] != frame["line"]:
                yield after, declared[1]


@pytest.mark.parametrize("size", [PROJECTOR, PHONE])
def test_no_arrow_crosses_text(show, each_run, size):
    assert drawing_faults(show(each_run, size=size)) == []


@pytest.mark.parametrize("size", [PROJECTOR, PHONE])
def test_every_question_keeps_its_answer_secret_and_within_reach(show, each_run, size):
    found = question_faults(show(each_run, size=size), size)
    assert found["faults"] == [] and found["questions"] > len(each_run["steps"]) / 20


@pytest.mark.parametrize("size", [PROJECTOR, PHONE])
def test_a_box_moves_only_when_a_link_has_changed(show, each_run, size):
    found = steadiness_of(show(each_run, size=size))
    assert found["faults"] == [] and found["moves"] > 0


def test_the_games_page_has_only_nodes_and_pointers(yellow):
    groups = groups_in(yellow)
    assert {(group["shape"], *group["homes"]) for group in groups} == {("chain",)}
    assert yellow["typed"] == []  # The game itself repeats each guess.


def test_a_phone_shows_each_change_and_all_of_its_note(show, each_run):
    assert show(each_run, size=PHONE).run(CRAMPED_STEPS) == []


@pytest.mark.parametrize("size", [PROJECTOR, PHONE])
def test_a_leak_is_told_at_once_and_one_click_shows_what_was_lost(show, leaky_tree, size):
    page = show(leaky_tree, size=size)
    assert page.step() == 1 and "A leak" in page.find("#banner").text
    assert page.texts("#banner-places span")[-1] == "lost bstmenu.cpp:27"
    assert page.find("#banner-line").text == "t = t->left;"
    page.find("#to-fault").click()
    assert page.texts("#notes .error") == ["The first fault was at bstmenu.cpp:27."]
    assert page.run(IS_IN_VIEW, ".leaked") and page.run(IS_IN_VIEW, "#source [aria-current]")
    assert size == PHONE or page.run(IS_IN_VIEW, '[data-role="lost"]')


def test_every_declaration_of_a_pointer_gets_a_star_and_a_sentence(show, yellow):
    declarations = list(declarations_in(yellow))
    unmarked = show(yellow).run("""
        return arguments[0].filter(([step, name]) => {
            goTo(step - 1);
            byId("forward").click();
            return !document.querySelector(`.changed[aria-label$="${name}"] .star`)
                || !byId("notes").textContent.includes(`${name} now points to`);
        });""", declarations)
    assert unmarked == [] and len(declarations) > 50


def test_the_main_path_works_in_firefox(yellow, tmp_path):
    (tmp_path / "replay.html").write_text(page_of(yellow), encoding="utf-8")
    with firefox(downloads=tmp_path) as page:
        page.send("Navigate", url=f"{(tmp_path / 'replay.html').as_uri()}#step=2")
        page.press(Keys.RIGHT)
        page.click("#forward")
        page.send("Refresh")
        assert page.text("#counter").startswith("4 / ")
        page.press("p")
        assert page.text("#question") == "Where will head point?"
        page.click("#diagram .node")
        assert page.text("#question") == "✔ Right: head now points to node 1 (y)."
        page.press("p", "]", "]")
        assert page.text('#phases [aria-current="true"]') == "The budget"
        assert drawing_faults(page, range(*(each["step"] for each in yellow["phases"][1:3]))) == []
        page.press("s", " ")
        stopped, deadline = page.text("#counter"), time.monotonic() + 20
        while page.text("#counter") == stopped or not any(
                "</svg>" in file.read_text(encoding="utf-8") for file in tmp_path.glob("*.svg")):
            assert time.monotonic() < deadline, "it did not play, or saved no picture"
            time.sleep(0.1)
