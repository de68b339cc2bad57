"""Each program in samples/pictures shows what its first line says, and shows it steadily."""

import os
from functools import cache

import pytest

from tests.commands import SAMPLES, run
from tests.teaching.replay.browser import PHONE, PROJECTOR
from tests.teaching.replay.drawing_faults import drawing_faults, question_faults, steadiness_of
from tests.teaching.replay.recordings import boxes_in, pictures_in, recording_in, replay

pytest_plugins = ["tests.teaching.replay.page_fixtures"]

SOURCES = {path.stem: path for path in [*(SAMPLES / "pictures").iterdir(),
                                        SAMPLES / "programs/growing-stack.cpp"]}

PLACES = """goTo(arguments[0]);
    return Object.fromEntries([...document.querySelectorAll("#diagram .node")]
        .map(node => [node.dataset.key, node.getAttribute("transform")]));"""


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")

    @cache
    def record(source, *options):
        run(os.path.abspath("pointers"), "replay", SOURCES.get(source, source), *options,
            "-o", folder / "page.html")
        return recording_in(folder / "page.html")

    return record


def lines_of(group):
    """The texts of a table's boxes, a line each."""
    lines = {}
    for box in group["boxes"]:
        lines.setdefault(box["row"], []).append(" ".join(box["values"]) or box["caption"])
    return [" ".join(line) for line in lines.values()]


def tables_in(picture):
    return [" / ".join(lines_of(group)) for group in picture["groups"] if group["shape"] == "table"]


def all_tables(recording):
    return {table for picture in pictures_in(recording) for table in tables_in(picture)}


def targets_of(name, recording):
    """The boxes that a label stands at, each once for as long as it stays."""
    targets = []
    for picture in pictures_in(recording):
        names = {box["key"]: box["name"] for box in boxes_in(picture)}
        for label in picture["labels"]:
            target = names.get(label["target"])
            if label["name"] == name and target and [target] != targets[-1:]:
                targets.append(target)
    return targets


def pictures_on(code, recording):
    """Of the steps at which a line with that code runs next."""
    [lines] = recording["sources"].values()
    places = [recording["frames"][step["stack"][0]] for step in recording["steps"] if step["stack"]]
    steps = [at for at, place in enumerate(places) if code in lines[place["line"] - 1]]
    return pictures_in(recording, [recording["steps"][at] for at in steps])


def homes_in(recording):
    return {group["boxes"][0]["name"]: group["homes"] for picture in pictures_in(recording)
            for group in picture["groups"] if group["boxes"]}


@pytest.mark.parametrize("name, tables", [
    ("adjacency", ["block 2 / [0] 4 1 / [1] 3 2 0 / [2] 3 1 / [3] 4 2 1 / [4] 3 0",
                   "block 1 5 adj"]),
    ("containers", ["frontier 31", "trail 32", 'names "ash" "elm"']),
    ("growing-stack", ["block 4 10 20 30 40 50 60 70 80 90" + " ?" * 7]),
    ("nested-vectors", ["adj 0 1 / [0] 1 2 / [1] 2 / [2] 3 / [3] empty",
                        "lists / [0] 1 / [1] 2 / [2] empty"]),
    ("variable-length", ["heap 9 8 7"]),
    ("copies", ["main 3 7", "swap 7 3 3", "exchange 3"]),
    ("words", [r"line 't' 'o' '\0' 'b' 'e' '\0'"]),
    ("indexes", ["block 1 0 1 2 / [0] 60 61 62 / [1] 61 62 63"]),
    ("records", ['group name mark / [0] "Ada" 70 / [1] "Bo" 75', "seen 1 3", "line 'x' 'y'",
                 'marks 0 1 / ["Ada"] 70 / ["Bo"] 55 75', "best_first {2, 9} {1, 8}", "counts 1",
                 "done false true"]),
    ("vertices", ["waiting ->all[1] ('B') ->all[2] ('C')"])])
def test_a_table_shows_what_it_holds(recorded, name, tables):
    assert set(tables) <= all_tables(recorded(name))


@pytest.mark.parametrize("name, label, targets", [
    ("week-one", "it", [f"nums[{at}]" for at in range(5)]),
    ("week-one", "c", [f"word[{at}]" for at in range(6)]),
    ("week-one", "r", ["a (8)", "a (4)"]), ("week-one", "s", ["b (4)", "b (8)"]),
    ("fields", "py", ["pt.y"]), ("fields", "p", ["pt"]), ("fields", "lo", ["nums[0]"]),
    ("fields", "hi", ["nums[4]"]), ("fields", "end", ["the end of nums"]),
    ("ring-buffer", "front", [f"q.slots[{at}]" for at in range(5)]),
    ("ring-buffer", "back", [f"q.slots[{at % 6}]" for at in range(9)]),
    ("variable-length", "n", []),
    ("indexes", "mid", [f"squares[{at}]" for at in (49, 74, 61, 55, 58, 59, 60)]),
    ("indexes", "hi", [f"squares[{at}]" for at in (99, 73, 60)]),
    ("indexes", "c", [f"column {at % 3}" for at in range(6)]),
    ("records", "best", ["group[0]", "group[1]"]),
    ("records", "motto", ["[0] in a literal", "[1] in a literal"])])
def test_a_pointer_or_an_index_stands_at_its_cell(recorded, name, label, targets):
    assert targets_of(label, recorded(name)) == targets


def test_both_blocks_show_while_a_stack_grows(recorded):
    assert any({"block 2 10 20 30 40 end", "block 3 10 20 ? ? ? ? ? ?"} <= set(tables_in(picture))
               for picture in pictures_in(recorded("growing-stack")))


def test_it_is_said_where_each_thing_lies(recorded):
    assert homes_in(recorded("fields"))["pt"] == ["stack: main"]
    assert homes_in(recorded("fields"))["block 1"] == ["heap"]
    assert homes_in(recorded("records"))["seen"] == ["stack: main", "elements: heap"]
    assert homes_in(recorded("records"))["a literal"] == ["read-only"]
    assert homes_in(recorded("containers"))['stops[1] ("quay")'] == ["nodes: heap"]


def test_a_void_pointer_keeps_its_target_in_view(recorded):
    [picture, *_] = [each for each in pictures_in(recorded("void-pointer"))
                     if any((label["name"], label["target"]) == ("n", None)
                            for label in each["labels"])]
    values = {box["key"]: box["values"] for box in boxes_in(picture)}
    assert [values[arrow["target"]] for box in boxes_in(picture) for arrow in box["arrows"]
            if arrow["name"] == "item"] == [["4242"]]


def trees_in(recording):
    """By title: each version of a heap's tree, as every parent with its children."""
    trees = {}
    for picture in pictures_in(recording):
        values = {box["key"]: " ".join(box["values"]) for box in boxes_in(picture)}
        for group in picture["groups"]:
            families = [[box["key"], *(arrow["target"] for arrow in box["arrows"])]
                        for box in group["boxes"] if box["kind"] == "twin" and box["arrows"]]
            text = ", ".join(" ".join(map(values.get, family)) for family in families)
            trees.setdefault(group["title"], []).append(text)
    return trees


def test_a_heap_is_also_a_tree_of_the_cells_in_use(recorded):
    trees = trees_in(recorded("heap"))
    assert "5 20 15, 20 40 25, 15 30" in trees["heap, [1] to [6], as a tree"]
    assert trees["heap, [1] to [5], as a tree"][-1] == "15 20 30, 20 40 25"
    trees = trees_in(recorded("heapsort"))
    assert trees["a, [0] to [5], as a tree"][0] == "4 10 3, 10 5 1, 3 8"
    assert trees["a, [0] to [3], as a tree"][-1] == "5 4 3, 4 1"


def test_a_heapsorts_last_leaf_stays_in_the_tree_until_it_is_swapped_out(recorded):
    titles = [group["title"] for picture in pictures_on("std::swap(a[0]", recorded("heapsort"))
              for group in picture["groups"] if group["shape"] == "tree"]
    assert titles == [f"a, [0] to [{last}], as a tree" for last in (5, 4, 3, 2, 1)]


def test_a_sorted_array_is_no_heap_any_more(recorded):
    [*_, last] = pictures_on("}", recorded("heapsort"))
    assert [group["shape"] for group in last["groups"]] == ["table"]


def test_a_reference_is_told_from_a_pointer(recorded, show):
    page = show(recorded("week-one"))
    names = page.run("""return [...recording.steps.keys()].flatMap(step => {
        goTo(step);
        return [...document.querySelectorAll(".label .name")].map(each => each.textContent); })""")
    assert {"ref r", "it"} <= set(names) and "r" not in names


def test_a_second_index_of_one_integer_shows_only_on_a_line_that_uses_it(recorded):
    def names_on(code):
        return {label["name"] for picture in pictures_on(code, recorded("heap"))
                for label in picture["labels"]}

    assert names_on("heap[i / 2] > heap[i]") == {"i", "i/2", "size"}
    assert names_on("heap[child + 1] <") == {"i", "child", "child+1", "size"}
    assert names_on("heap[i] <= heap[child]") == {"i", "child", "size"}


@pytest.mark.parametrize("head", ["int x : v", "auto it = v.begin(); it != v.end(); ++it"])
def test_a_loop_that_moves_only_an_iterator_is_not_passed_over(recorded, head, tmp_path):
    (tmp_path / "a.cpp").write_text("#include <vector>\nint main() {\nstd::vector<int> v(6);\n"
                                    f"for ({head})\nv[0] = 0;\n}}\n")
    assert len(pictures_on("v[0] = 0", recorded(tmp_path / "a.cpp"))) == 6


def test_a_heaps_cell_can_be_chosen_in_its_tree(recorded, show):
    page = show(recorded("heap"))
    page.press("p")
    while page.text("#question") != "Which cell will change?":
        page.press("n")
    page.find('.is-twin[aria-label^="heap[1],"]').click()
    assert page.text("#question") == "✔ Right: heap[1] is now 20, not 0."


def test_a_node_shows_of_its_text_only_what_is_set_and_not_freed(recorded):
    keys = [box["values"][0] for picture in pictures_in(recorded("words"))
            for box in boxes_in(picture) if box["kind"] == "node" and box["state"] == "live"]
    assert list(dict.fromkeys(keys)) == ["null", "?", '"b"?', '"be"', "freed text"]


def test_a_graph_is_not_forced_into_a_tree(recorded):
    shapes = {group["shape"] for picture in pictures_in(recorded("vertices"))
              for group in picture["groups"]}
    assert shapes == {"graph", "table"}


def test_a_recursions_pointers_and_calls_are_told_apart(recorded):
    recording = recorded("rotation")
    for picture in pictures_in(recording):
        names = [label["name"] for label in picture["labels"]]
        assert len(set(names)) == len(names)
    assert targets_of("n(call 2)", recording)
    assert {frame["call"] for frame in recording["frames"] if frame["function"] == "main"} == {0}


def test_a_changed_number_gives_its_old_value(recorded):
    steps = recorded("week-one")["steps"]
    assert [step["localsWere"]["sum"] for step in steps if "sum" in step["localsWere"]] == [
        "was 0", "was 10", "was 30", "was 60", "was 100"]
    assert "a is now 4, not 3" in [change["text"] for step in steps for change in step["changes"]]


def test_predict_mode_asks_about_cells_and_indexes(recorded, show):
    page = show(recorded("ring-buffer"))
    page.press("p")
    assert page.text("#question") == "Which cell will change?"
    page.find('[aria-label^="q.slots[0],"]').click()
    assert page.text("#question") == "✔ Right: q.slots[0] is now 11, not 0."
    page.press("n")
    assert page.text("#question") == "Which cell will back mark?"
    page.find('[aria-label^="q.slots[1],"]').click()
    assert page.text("#score") == "2 of 2 right"


def test_what_was_typed_stands_where_it_was_read(recorded, show):
    recording = recorded(SAMPLES / "values/menu.cpp", "--input", SAMPLES / "values/menu.in")
    page = show(recording, "#step=999")
    assert "Choice: 1\nName: green tea\nQty and price: 3 2.5\n1) Add" in page.text("#output")
    assert page.texts(".typed") == ["1\n", "green tea\n", "3 2.5\n", "2\n", "0\n"]
    assert show(recording, "#step=3").text("#output").endswith("Choice: ")
    assert show(recording, "#step=4").text("#output").endswith("Choice: 1\n")


def test_input_and_output_within_one_line_keep_their_order(recorded, show, tmp_path):
    (tmp_path / "a.c").write_text(
        '#include <stdio.h>\nint main() {\nint n;\nprintf("a"); scanf("%d", &n); printf("b"); '
        'scanf("%d", &n); scanf("%d", &n); printf("c");\n}\n')
    page = show(recorded(tmp_path / "a.c", "--input", r"1\n2 3\nunread\n"), "#step=99")
    assert page.text("#output") == "a1\nb2 3\nc"


@pytest.mark.parametrize("size", [PROJECTOR, PHONE])
@pytest.mark.parametrize("name", sorted(SOURCES))
def test_a_whole_recording_is_clear_and_steady(recorded, show, name, size):
    page = show(recorded(name), size=size)
    assert drawing_faults(page) == []
    assert steadiness_of(page)["faults"] == []
    assert question_faults(page, size)["faults"] == []


@pytest.mark.parametrize("name", sorted(SOURCES))
def test_on_a_projector_no_sample_scrolls(recorded, show, name):
    assert show(recorded(name)).run("""
        return [...recording.steps.keys()].filter(step => {
            goTo(step);
            const {scrollWidth, clientWidth, scrollHeight, clientHeight} = byId("canvas");
            return scrollWidth > clientWidth || scrollHeight > clientHeight;
        });""") == []


def test_during_a_rotation_no_node_moves_until_the_root_does(recorded, show):
    recording = recorded("rotation")
    steps = [at for at, step in enumerate(recording["steps"])
             if recording["frames"][step["stack"][0]]["function"] == "Tree::rotateLeft"]
    page = show(recording)
    places = [page.run(PLACES, step) for step in steps]
    assert len(places[0]) == 9 and places[:-1] == [places[0]] * 4 and places[-1] != places[0]


def test_a_reversal_is_four_boxes_in_a_row_whose_arrows_turn(show):
    recording = replay("TEST=ListOrder.ReverseRelinksTheSameNodes", "FUNCTION=reverse")
    page = show(recording)
    places = [page.run(PLACES, step) for step in range(len(recording["steps"]))]
    assert places == [places[0]] * len(places)
    assert len(places[0]) == 4 and len({place.split()[1] for place in places[0].values()}) == 1


def test_the_check_of_steadiness_notices_a_stray_box_and_small_text(recorded, show):
    page = show(recorded("week-one"))
    page.run("const usual = Diagram.prototype.place; steadyPlan.scale = 0.8;"
             "Diagram.prototype.place = ({group, now}) => usual("
             "    {group, now: [now[0] + current, ...now.slice(1)]});")
    faults = " ".join(steadiness_of(page)["faults"])
    assert "nums[0] moves without cause" in faults and '"nums" is too small' in faults
