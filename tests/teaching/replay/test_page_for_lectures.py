"""What a lecturer takes from the replay page: captions, pictures, paper and links."""

import base64
import re
from xml.etree import ElementTree

import pytest
from selenium.webdriver import Keys

from tests.teaching.replay.browser import PHONE
from tests.teaching.replay.replay_recordings import (box, frame, linked, picture, recording, step,
                                                     walk)

pytest_plugins = ["tests.teaching.replay.page_fixtures"]

INK = "rgb(24, 32, 46)"  # of the light theme


def ending_on(lines):
    return recording([picture({"list": linked("cat")})], sources={"walk.cpp": lines},
                     frames=[frame("walk", len(lines))])


@pytest.mark.parametrize("lines, captions", [
    (["go();  // Step on. "], ["Step on."]),
    (["go();  /* Step on. */ "], ["Step on."]),
    (["go();  /* It runs over"], ["It runs over"]),
    (['get("http://a", \'"\');  // Say "hi".'], ['Say "hi".']),
    (['get("http://a /* b */");'], []),
    (["go(/* fast */ true);"], []),
    (["a();  // Not this.", "// First,", "/* then. */", "go();"], ["First, then."]),
    (["// Above.", "go();  // Beside."], ["Beside."]),
    (["// Far above.", "", "go();"], []),
    (["// old();", "go();"], [])])
def test_a_comment_is_the_caption_of_its_line(show, lines, captions):
    assert show(ending_on(lines)).texts("#notes .lead") == captions


def test_a_letter_is_large_with_its_flag_small_beneath_it(show):
    page = show(recording([picture({"list": [box(1, ["y", "shown"], hasFlag=True, filled=True)]})]))
    letter, flag = page.find(".letter"), page.find(".flag")
    assert (letter.text, flag.text) == ("y", "shown")
    assert letter.rect["height"] > 1.6 * flag.rect["height"] and letter.rect["y"] < flag.rect["y"]


def test_a_step_is_saved_as_an_svg_that_stands_alone_in_light_colours(show, tmp_path):
    page = show(walk(), "#step=2", dark=True, motion=True)
    page.driver.execute_cdp_cmd("Browser.setDownloadBehavior",
                                {"behavior": "allow", "downloadPath": str(tmp_path)})
    page.press(Keys.RIGHT, "s")
    saved = tmp_path / "cat-step-3.svg"
    page.wait_until(lambda: saved.exists() and saved.stat().st_size)
    assert page.find("html").value_of_css_property("color-scheme") == "dark"
    assert ElementTree.parse(saved).getroot().tag == "{http://www.w3.org/2000/svg}svg"
    assert not re.search(r"class=|[ <]style|var\(", saved.read_text(encoding="utf-8"))

    page.open(saved)
    assert {"c", "a", "t", "head", "current", "★"} <= set(page.texts("text"))
    box_a, pointer, whole = (page.find(each) for each in [
        '[aria-label^="node 2"] rect', '[aria-label="current"] path', "svg"])
    assert box_a.value_of_css_property("stroke") == INK
    assert 0 < pointer.rect["x"] - box_a.rect["x"] < box_a.rect["width"]
    assert box_a.rect["x"] + box_a.rect["width"] < whole.rect["width"]


def test_a_saved_step_has_the_plain_values_of_its_calls(show, tmp_path):
    frames = [frame("swap", 1, a="7", p="&x"), frame("main", 1, x="3", name='"Al"')]
    page = show(recording([picture({})], frames=frames, steps=[step(0, stack=[0, 1])]))
    page.driver.execute_cdp_cmd("Browser.setDownloadBehavior",
                                {"behavior": "allow", "downloadPath": str(tmp_path)})
    on_the_page = page.texts("#diagram text")
    page.press("s")
    page.wait_until(lambda: any(each.stat().st_size for each in tmp_path.glob("*.svg")))
    assert page.texts("#diagram text") == on_the_page
    page.open(next(tmp_path.glob("*.svg")))
    assert page.texts("text") == ["swap:  a = 7", 'main:  x = 3,  name = "Al"']


def test_a_step_prints_on_one_light_sheet_without_controls(show):
    lines = [f"line{number}();" for number in range(1, 301)]
    page = show(recording([picture({"list": linked("abcdefghij" * 4)})],
                          sources={"walk.cpp": lines}, frames=[frame("walk", 200, n="1")],
                          output="said\n" * 99, steps=[step(0, stack=[0] * 30, output=495)]),
                dark=True)
    pdf = base64.b64decode(page.driver.execute_cdp_cmd("Page.printToPDF", {})["data"])
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 1
    page.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": "print", "features": [
        {"name": "prefers-color-scheme", "value": "dark"}]})
    assert page.run("return getComputedStyle(document.body).color") == INK
    assert page.find("#source").text.split() == lines[194:205]
    assert page.run("return [...document.querySelectorAll('button, input, select')]"
                    ".filter(each => each.checkVisibility()).length") == 0
    assert page.run("return canvas.scrollHeight <= canvas.clientHeight")


def test_a_reload_keeps_the_step_and_back_is_not_undone(show):
    page = show(walk(), "#step=2")
    assert page.run("byId('forward').click(); return location.hash") == "#step=3"
    page.driver.refresh()
    assert page.step() == 3
    page.run("location.hash = 'step=6'")
    page.wait_until(lambda: page.step() == 6)
    page.run("for (let count = 0; count < 100; count += 1) { goTo(6); } history.back()")
    page.wait_until(lambda: page.step() == 3)
    # Timers fire in order, so any rewrite of the address that was waiting comes before this one.
    page.driver.execute_async_script("setTimeout(arguments[0], REWRITES.thenEvery)")
    assert page.step() == 3 and page.driver.current_url.endswith("#step=3")


def test_the_address_takes_a_step_as_the_counter_shows_it_and_survives_a_rush(show):
    page = show(recording([picture({})], steps=[step(0)] * 2000), "#step=1,370")
    assert page.step() == 1370
    page.run("for (let count = 0; count < 300; count += 1) { byId('forward').click(); }")
    page.wait_until(lambda: page.driver.current_url.endswith("#step=1670"))


def test_play_at_the_last_step_starts_again(show):
    page = show(walk(), "#step=8")
    assert page.run("byId('play').click(); return current") == 0
    page.wait_until(lambda: page.step() > 1)


def test_enter_twice_skips_no_question(show):
    page = show(walk())
    page.press("p", Keys.DOWN, Keys.ENTER)
    page.run("byId('next-question').focus()")
    page.press(Keys.ENTER, Keys.ENTER)
    assert (page.step(), page.text("#next-label")) == (5, "Skip")


def test_the_theme_outlasts_a_step_and_a_reload(show):
    page = show(walk())
    page.press("t", Keys.RIGHT)
    page.driver.refresh()
    assert page.find("html").value_of_css_property("color-scheme") == "dark"


def test_a_phone_has_tabs_for_the_call_stack_and_the_output(show):
    page = show(walk(), "#step=5", size=PHONE)
    for tab, panel in [(2, "#stack"), (3, "#output"), (1, "#source")]:
        assert not page.find(panel).is_displayed()
        page.find(f"#tabs button:nth-child({tab})").click()
        assert 0 < page.find(panel).rect["y"] < page.find("#controls").rect["y"] - 60
