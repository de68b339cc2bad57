"""What a student sees and does on the replay page, in headless Chromium."""

import pytest
from selenium.webdriver import ActionChains, Keys

from tests.teaching.replay.browser import PHONE, PROJECTOR
from tests.teaching.replay.drawing_faults import drawing_faults
from tests.teaching.replay.replay_recordings import (SOURCE, box, broken, change, drawing, fault,
                                                     frame, group, linked, node, picture,
                                                     recording, step, walk)
from tests.teaching.replay.replay_structures import STRUCTURES, tangle

pytest_plugins = ["tests.teaching.replay.page_fixtures"]

# For each arrow and label, the shape that its tip touches on the screen.
TIPS = """
    const ends = [...document.querySelectorAll(".node .frame, .nowhere .frame, .end")];
    return Object.fromEntries([...document.querySelectorAll(".line")].map(line => {
        const [x, y] = line.getAttribute("d").split("M")[1].split(" ").slice(-2).map(Number);
        const tip = new DOMPoint(x, y).matrixTransform(line.getScreenCTM());
        const end = ends.find(each => {
            const box = each.getBoundingClientRect();
            return tip.x > box.left - 6 && tip.x < box.right + 6
                && tip.y > box.top - 6 && tip.y < box.bottom + 6;
        })?.closest("g");
        return [line.parentNode.dataset.key,
                end?.matches(".node") ? end.dataset.key : end?.textContent];
    }));"""


def shape(key):
    return f'[data-key="{key}"]'


def test_a_step_shows_its_line_stack_output_and_changes(show):
    page = show(walk(), "#step=3")
    assert page.texts("#source li") == SOURCE
    assert page.text("#source [aria-current]") == SOURCE[2]
    assert page.texts("#source .comment, #source .literal") == ["// 1 < 2", '"x"']
    assert page.text(".variable.changed") == "count = 1"
    assert page.text("#notes") == "current now points to node 2 (a)"
    assert page.text("#diagram .changed") == "current★"
    assert page.text("#output") == ""
    assert not page.find("#banner").is_displayed()
    page.press(Keys.RIGHT, Keys.RIGHT)
    assert page.texts(".variable") == ["letter = 'a'", "count = 1"]
    assert page.text("#output") == "one\n"
    assert page.texts("#diagram .changed") == []


def test_keys_and_buttons_move_through_the_recording(show):
    page = show(walk())
    for key, holding, expected in [
            (Keys.LEFT, None, 1), ("]", None, 3), (Keys.RIGHT, Keys.SHIFT, 6),
            (Keys.LEFT, Keys.SHIFT, 3), (Keys.RIGHT, None, 4), ("]", None, 6), ("[", None, 3),
            (Keys.END, None, 8), (Keys.RIGHT, None, 8), (Keys.HOME, None, 1)]:
        page.press(key, holding=holding)
        assert page.step() == expected
    for button, expected in [("#phases button", 3), ("#over", 6), ("#back", 5), ("#back-over", 4),
                             ("#forward", 5)]:
        page.find(button).click()
        assert page.step() == expected
    assert page.text('#phases [aria-current="true"]') == "Sorting"
    page.run("slider.value = 7; slider.dispatchEvent(new Event('input'))")
    assert page.step() == 7


def test_play_runs_to_the_end_and_stops(show):
    page = show(walk())
    page.press("++++-+ ")
    page.wait_until(lambda: page.step() == 8)
    assert page.find("#speed").get_attribute("value") == "50"
    assert page.text("#play-label") == "Play"
    assert page.text("#notes .finished") == "The program finished."


@pytest.mark.parametrize("choice", ["2", "5"])
def test_space_plays_after_the_speed_menu(show, choice):
    page = show(walk())
    page.find(f'#speed [value="{choice}"]').click()
    page.press(" ")
    assert page.step() > 1


def test_the_address_follows_the_step_and_bad_steps_are_clamped(show):
    page = show(walk(), "#step=4")
    page.press(Keys.RIGHT)
    page.wait_until(lambda: page.driver.current_url.endswith("#step=5"))
    for value, expected in [("99", 8), ("-3", 1), ("2.7", 2), ("soon", 1), ("1e999", 8), ("%", 1)]:
        page.driver.execute_async_script(
            "addEventListener('hashchange', () => arguments[1](), {once: true});"
            "location.hash = 'step=' + arguments[0]", value)
        assert page.step() == expected


@pytest.mark.parametrize("size", [PROJECTOR, PHONE])
def test_every_arrow_of_a_broken_list_ends_where_its_pointer_does(show, size):
    page = show(broken(), "#step=2", size=size)
    assert page.run(TIPS) == {
        "b1.next": "b2", "b2.next": "b3", "b3.next": "b2", "b4.next": "b3",
        "b5.next": "b5", "b6.next": "b7", "b8.next": "wild", "b9.next": "null",
        "head": "b1", "tail": "null", "previous": "null",
        "current": "wild", "next": "b7"}
    assert page.texts(".freed .caption, .leaked .caption") == ["#7 freed", "#9 leaked"]


def test_a_run_that_goes_wrong_says_so_from_the_start_and_ends_on_the_fault(show):
    page = show(broken())
    assert "The program crashed in walk." in page.find("#banner").text
    assert page.texts("#notes .error") == []
    assert page.find("#to-fault").text.startswith("Go to the first fault")
    page.find("#to-fault").click()
    assert page.texts("#notes .error") == ["This is the first fault.", "a leak"]
    assert page.text("#notes .unfinished") == "Until sort is done: the list is in pieces"


def test_the_verdict_names_its_places_and_a_note_says_where_it_first_shows(show):
    places = [("made", "walk.cpp", 2), ("freed", "walk.cpp", 3), ("used", "walk.cpp", 3),
              ("lost", "other.cpp", 1)]
    page = show(recording([picture({})] * 4, verdict=fault("Used after free.", 1, *places)))
    assert page.driver.title.startswith("cat")
    assert page.texts("#banner-places span") == [
        "made walk.cpp:2", "freed walk.cpp:3", "used walk.cpp:3", "lost other.cpp:1"]
    assert page.run("return [...document.querySelectorAll('#source li')]"
                    ".map(line => line.dataset.role)") == [None, "made", "freed, used", None]
    for notes in [[], ["The first fault was at other.cpp:1."], [], []]:
        assert page.texts("#notes .error") == notes
        page.press(Keys.RIGHT)
    page.press("f")
    assert page.step() == 2


def test_a_fault_is_told_once_with_its_line_and_marked_on_the_slider(show):
    first, second = ("a leak: node 1 is lost", "", True), ("a leak: node 2 is lost", "", True)
    page = show(recording(
        [picture({})] * 3 + [picture({}, [first]), picture({}, [second])],
        verdict=fault("A leak: node 1.", 3, ("made", "walk.cpp", 2), ("lost", "walk.cpp", 3))))
    assert page.find("#banner-line").text == "visit(current);"
    mark = page.find("#fault-mark")
    ActionChains(page.driver).move_to_element(mark).click().perform()
    assert page.step() == 4 and page.find("body").text.lower().count("a leak") == 1
    page.press(Keys.RIGHT)
    assert page.texts("#notes .error") == ["a leak: node 2 is lost"]
    assert not show(walk()).find("#fault-mark").is_displayed()


def test_a_place_has_its_folders_only_if_two_files_share_a_name(show):
    files = ["a/long/way/walk.cpp", "one/list.h", "two/list.h"]
    page = show(recording([picture({})], sources=dict.fromkeys(files, SOURCE),
                          verdict=fault("A leak.", 0, *(("made", file, 1) for file in files))))
    assert page.texts("#banner-places span") == [
        "made walk.cpp:1", "made one/list.h:1", "made two/list.h:1"]


def test_globals_gaps_and_cuts_are_shown_and_an_empty_bar_of_phases_is_not(show):
    page = show(recording(
        [drawing([group("list", linked("a"))], cut="The list was cut.")],
        frames=[frame("walk", 2), {**frame("globals", 0, total="3"), "file": ""}],
        steps=[step(0, globals=1, depth=3, gap="Lines were passed over.")]))
    assert page.texts("#stack li") == ["walkwalk.cpp:2", "… and 2 more"]
    assert page.find("#globals").text == "total = 3"
    assert page.texts("#notes .quiet") == ["Lines were passed over.", "The list was cut."]
    assert page.find("#phases").get_attribute("hidden")


def test_a_step_may_have_no_frame_and_no_globals(show):
    page = show(recording([picture({"list": linked("a")})], steps=[step(0, stack=[])]))
    assert page.texts("#source li, #stack li") == []
    assert page.texts(".letter") == ["a"]
    assert not page.find("#globals").is_displayed()


def test_stepping_over_a_call_gathers_the_last_change_of_each_thing_still_drawn(show):
    page = show(recording(
        [picture({"list": linked("cat")}, head=1)], frames=[frame("walk", 2, one="1", two="2")],
        steps=[step(0), step(0, change("head", "first"), change("b1", "kept"), stack=[0, 0]),
               step(0, change("head", "last"), change("inner", "gone"), stack=[0, 0],
                    changedLocals=["one"]),
               step(0, change("b2.next", "after"), changedLocals=["two"])]))
    page.press(Keys.RIGHT, holding=Keys.SHIFT)
    assert page.text("#notes .changed") == "kept; last; after"
    assert len(page.texts("#diagram .changed")) == 3
    assert page.texts(".variable.changed") == ["two = 2"]


@pytest.mark.parametrize("size", [PROJECTOR, PHONE])
@pytest.mark.parametrize("name", STRUCTURES)
def test_every_kind_of_structure_is_drawn_clearly(show, name, size):
    assert drawing_faults(show(recording([STRUCTURES[name]]), size=size)) == []


@pytest.mark.parametrize("size", [PROJECTOR, PHONE])
def test_even_a_tangle_is_drawn_clearly(show, size):
    pictures = [*broken()["pictures"], *map(tangle, range(30))]
    assert drawing_faults(show(recording(pictures), size=size)) == []


def test_the_check_of_the_drawing_notices_a_stray_arrow(show):
    page = show(recording([picture({"list": linked("cat")})]))
    page.run("arrowPath = () => 'M0 0 230 0'")
    assert {'step 1: b1.next crosses the text "a"', "step 1: b1.next passes through b2",
            "step 1: b1.next does not end at b2"} <= set(drawing_faults(page))


def test_a_tree_says_which_field_a_label_points_at_and_marks_its_null_children(show):
    page = show(recording([STRUCTURES["a tree"]]))
    assert page.text(shape("slot")) == "slot → .right"
    assert page.text(shape("b3.right")) == "" and page.find(shape("b3.right") + " .slash")
    assert page.texts(".nowhere") == ["never set"]


def test_a_wide_tree_scrolls_sideways_and_stays_legible(show):
    leaves = [box(number, ["x"], column=number) for number in range(30)]
    page = show(recording([drawing([group("wide", leaves, "tree")])]), size=PHONE)
    assert page.run("return canvas.scrollWidth > 4 * canvas.clientWidth")
    assert page.find(".letter").rect["height"] > 16
    assert page.run("return document.documentElement.scrollWidth") <= PHONE[0]


def test_a_long_list_wraps_to_the_width_of_a_phone(show):
    page = show(recording([picture({"list": linked("abcdefghijklmn")}, tail=14)]), size=PHONE)
    assert page.run(TIPS) == {**{f"b{each}.next": f"b{each + 1}" for each in range(1, 14)},
                              "b14.next": "null", "tail": "b14"}
    drawn, room = page.run("return ['zoom', 'diagram'].map("
                           "id => document.getElementById(id).getBoundingClientRect().right)")
    assert drawn <= room <= PHONE[0]
    assert page.run("return document.documentElement.scrollWidth") <= PHONE[0]


@pytest.mark.parametrize("size", [PROJECTOR, (1920, 1080)])
def test_the_page_fits_a_projector(show, size):
    page = show(broken(), "#step=2", size=size)
    assert page.run("const {scrollWidth, scrollHeight} = document.documentElement;"
                    "return [scrollWidth, scrollHeight]") == list(size)


@pytest.mark.parametrize("motion", [True, False])
def test_a_pointer_travels_unless_the_reader_asks_for_less_motion(show, motion):
    page = show(walk(), "#step=2", motion=motion)
    at_once = page.run("document.getElementById('forward').click();" + TIPS)
    assert at_once["current"] == ("b1" if motion else "b2")
    page.wait_until(lambda: page.run(TIPS)["current"] == "b2")


def test_the_theme_follows_the_system_until_it_is_toggled(show):
    page = show(walk(), dark=True)
    assert page.find("html").value_of_css_property("color-scheme") == "dark"
    page.press("t")
    assert page.find("html").value_of_css_property("color-scheme") == "light"


def test_predict_mode_asks_about_pointers_flags_and_links_and_keeps_score(show):
    page = show(walk())
    page.press("p", Keys.RIGHT, " ")
    assert page.step() == 2
    assert page.text("#question").startswith("Where will current point?")
    assert page.run(TIPS)["current"] == "b1"
    assert page.texts("#diagram .changed, #notes li") == []
    page.find(shape("b2")).click()
    assert page.text("#question") == "✔ Right: current now points to node 2 (a)."
    page.press(Keys.RIGHT, holding=Keys.SHIFT)
    assert page.step() == 5
    assert page.text("#question").startswith("Which node's display flag will change?")
    page.press(Keys.DOWN, Keys.ENTER)
    assert page.text("#question") == "✖ Wrong, not node 1 (c): node 2 (a) is now shown."
    page.press("n")
    assert page.text("#question").startswith("Where will next of node 2 (a) point?")
    page.press(Keys.UP, Keys.ENTER)
    assert page.text("#score") == "2 of 3 right"


def test_null_is_a_button_and_a_tap_near_the_word_counts_too(show):
    page = show(walk(), "#step=7", size=PHONE)
    assert not page.find("#answer-null").is_displayed()
    page.press("p")
    page.find("#answer-null").click()
    assert page.text("#score") == "1 of 1 right"
    page = show(walk(), "#step=7", size=PHONE)
    page.press("p")
    word = page.find(".end")
    ActionChains(page.driver).move_to_element_with_offset(word, 0, 16).click().perform()
    assert page.text("#score") == "1 of 1 right"


def test_an_open_question_hides_the_verdict_and_every_value_that_its_line_can_do_without(show):
    freed = change("b1", "node 1 (c) was freed", "Which box will be freed?", 1)
    page = show(recording(
        [picture({"list": linked("c")}, head=1)], steps=[step(0, globals=0), step(0, freed)],
        sources={"walk.cpp": ["drop(head, count);  // The first goes."]},
        frames=[frame("walk", 1, head="node 1 (c)", count="1", letter="'c'")],
        verdict=fault("node 1 (c) was freed.", 1, ("freed", "walk.cpp", 1))))
    page.press("p")
    assert page.texts(".variable") == ["head = (hidden)", "count = 1", "letter = (hidden)"] * 2
    assert not any(text in page.find("body").text for text in ["node 1", "The first goes"])
    assert page.run("return getComputedStyle(document.querySelector('[data-role]'), '::after')"
                    ".display") == "none"
    page.press("f")
    assert page.find("#banner").is_displayed()


def test_a_double_click_on_next_skips_no_question(show):
    page = show(walk())
    page.press("p", Keys.DOWN, Keys.ENTER)
    ActionChains(page.driver).double_click(page.find("#next-question")).perform()
    assert (page.step(), page.text("#next-label")) == (5, "Skip")


def test_predict_mode_on_the_last_step_offers_the_first_question(show):
    page = show(walk(), "#step=8")
    page.press("p")
    assert page.find("#first-question").text.startswith("Start from the first question")
    page.find("#first-question").click()
    assert (page.step(), page.text("#question")) == (2, "Where will current point?")
    page.press(Keys.DOWN, Keys.ENTER, "nnnn")
    assert (page.step(), page.text("#score")) == (2, "0 of 0 right")


def test_a_pointer_of_a_call_that_has_not_begun_makes_no_question(show):
    given = change("current", "current now points to node 1 (c)", "Where will current point?", 1)
    page = show(recording([picture({"list": linked("c")}), picture({"": linked("c")}, current=1)],
                          steps=[step(0), step(1, given, stack=[0, 0])]))
    page.press("p")
    assert page.step() == 2 and not page.find("#first-question").is_displayed()


def test_a_question_that_was_answered_or_skipped_is_not_asked_again(show):
    page = show(walk())
    page.press("p", Keys.DOWN, Keys.ENTER, Keys.LEFT)
    page.find(shape("b2")).click()
    assert (page.step(), page.text("#score")) == (2, "0 of 1 right")
    page.press("nn", Keys.HOME, "n")
    assert (page.step(), page.text("#score")) == (7, "0 of 1 right")


def test_no_question_has_an_answer_that_cannot_be_clicked(show):
    pictures = [picture({"list": linked("c")}, current=1),
                picture({"list": linked("ca")}, current=2),
                picture({"list": linked("ca")}, current="wild"),
                picture({"list": [box(1, ["c"], state="freed")]}, current="wild")]
    page = show(recording(pictures, steps=[
        step(0), step(1, change("current", "moved", "Where?", 2)),
        step(2, change("current", "moved", "Where?", "wild")), step(3, change("b1", "freed"))]))
    page.press("p")
    assert (page.step(), page.text("#question")) == (4, "No more questions lie ahead.")


def test_text_from_the_recording_stays_text(show):
    text = '</script><img src=x onerror="window.ran = 1"><!--'
    page = show(recording(
        [picture({text: [node(1, text, None)]}, [(text, "")], **{text: 1})],
        title=text, sources={"walk.cpp": [text]}, frames=[frame(text, 1, word=text)], output=text,
        steps=[step(0, change("b1", text), output=len(text), gap=text)],
        phases=[{"name": text, "step": 0}], verdict=fault(text, 0, (text, "walk.cpp", 1))))
    for place in ["#title", "#source", "#output", "#phases", "#banner-text", "#banner b", ".title",
                  ".value", ".label", "#notes .changed", "#notes li:last-child"]:
        assert page.text(place) == text
    assert page.text(".variable") == f"word = {text}"
    assert page.run("return [document.images.length, window.ran]") == [0, None]


def test_ten_thousand_steps_put_no_more_on_the_page_than_three(show):
    pictures = [picture({"list": linked("cat")}, current=each % 3 + 1) for each in range(10_000)]
    count = "return document.querySelectorAll('*').length"
    few = show(recording(pictures[:3]), "#step=2").run(count)
    page = show(recording(pictures), "#step=9998")
    assert page.run(count) == few
    page.press(Keys.END)
    assert page.text("#counter") == "10,000 / 10,000"
    assert page.run(TIPS)["current"] == "b1"
