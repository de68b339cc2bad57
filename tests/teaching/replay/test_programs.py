"""`make replay FILE=` on programs that are not Word Guess: their verdicts and their pictures."""

import shutil

import pytest

from tests.commands import flat, make
from tests.teaching.replay.drawing_faults import drawing_faults, steadiness_of
from tests.teaching.replay.recordings import (PAGE, PROGRAMS, alarms_in, boxes_in, pictures_in,
                                              places_in, replay)

NODE = "#include <cstdlib>\n#include <iostream>\nstruct Node { int data; Node* next; };\n"
pytest_plugins = ["tests.teaching.replay.page_fixtures"]


def written(folder, code):
    """`code` starts on line 4."""
    (folder / "mine.cpp").write_text(NODE + code)
    return f"FILE={folder}/mine.cpp"


def fullest(recording):
    return max(pictures_in(recording), key=lambda picture: len(boxes_in(picture)))


@pytest.mark.slow
@pytest.mark.parametrize("name, settings, shape, boxes", [
    ("tree.cpp", [], "tree", 7), ("owned.cpp", [], "table", 3), ("scratch.cpp", [], "chain", 2),
    ("ring.c", ["INPUT=4 8 15"], "chain", 3), ("josephus.c", ["ARGS=3 Ann Ben Cal"], "chain", 3),
    ("lab5", [], "chain", 6), ("autocomplete.cpp", [], "tree", 9), ("msort.cpp", [], "chain", 10),
    ("exprtree.cpp", [], "tree", 5)])
def test_a_right_program_raises_no_alarm_and_is_drawn_clearly(
        name, settings, shape, boxes, browser):
    recording = replay(f"FILE={PROGRAMS / name}", *settings)
    assert "\nThe program finished." in recording["said"]
    assert not recording["verdict"]["fault"] and alarms_in(pictures_in(recording)) == set()
    assert shape in [group["shape"] for group in fullest(recording)["groups"]]
    assert len(boxes_in(fullest(recording))) >= boxes
    assert drawing_faults(browser.open(PAGE)) == [] and browser.errors() == []
    assert steadiness_of(browser)["faults"] == []


@pytest.mark.slow
@pytest.mark.parametrize("name, settings, verdict, places", [
    ("plain.cpp", [], "A leak: the last pointer to node 1 (1)", "made 5, lost 8"),
    ("doubly.cpp", [], 'A use after free: node 3 ("mail") was read', "made 11, freed 14, used 15"),
    ("short.c", [], "A write past a block", "made 7, used 9"),
    ("buckets.cpp", [], "never set was followed: entry, a copy of buckets[2]",
     "made 7, followed 14"),
    ("wordcount.c", [], "all[7] was written to, but all has 7 places", "made 35, used 39"),
    ("bstmenu.cpp", [f"INPUT={PROGRAMS}/bstmenu.in"], "node 2 (30)", "made 10, lost 27"),
    ("folders.cpp", [], "shared_ptrs lead round in a cycle", "made 40, lost 61"),
    ("bankline.cpp", [], "was written to after it had been freed", "made 29, freed 42, used 31"),
    ("routes.cpp", [], "the local arrive, which was read after plan had returned",
     "made 48, used 63")])
def test_a_wrong_program_gets_its_kind_and_lines(name, settings, verdict, places, browser):
    recording = replay(f"FILE={PROGRAMS / name}", *settings)
    assert verdict in flat(recording["said"]) and places_in(recording) == places
    assert f"{name}:{places.split()[-1]} " in recording["said"] and recording["title"] == name
    assert drawing_faults(browser.open(PAGE)) == [] and browser.errors() == []
    assert steadiness_of(browser)["faults"] == []


@pytest.mark.parametrize("code, verdict, places", [
    ("int main() {\nNode* a = new Node;\nNode* b = a;\ndelete a;\ndelete b;\n}",
     "A double free", "made 5, freed 7, freed again 8"),
    ("int main() {\nNode* a = new Node;\nfree(a);\n}",
     "made with new, so it needs delete.", "made 5, freed 6"),
    ("int main() {\nNode* a = new Node{1, nullptr};\na = a->next;\nreturn a->data;\n}",
     "A null pointer was followed: a.", "set 6, followed 7"),
    ("int main() {\nNode* a;\na->data = 1;\n}", "never set was followed: a.",
     "made 5, followed 6"),
    ("Node* make() {\nNode local{1, nullptr};\nreturn &local;\n}\n"
     "int main() {\nNode* a = make();\nreturn a->data;\n}",
     "A pointer to a local that has ended", "returned 6, set 9, followed 10"),
    ("int length(Node* a) {\nreturn 1 + length(a);\n}\nint main() { return length(nullptr); }",
     "recursion: the stack overflowed in length", "called again 5"),
    ("int main() {\nNode a{1, nullptr};\nNode* at = &a;\nwhile (at) {\nat->data++;\n}\n}",
     "An endless loop in main: at never changes", "loop 7"),
    ("int main() {\nint choice = 1;\nwhile (choice != 9) {\nstd::cout << 1;\nstd::cin >> choice;\n"
     "}\n}", "The input has run out", "loop 6, read 8"),
    ("void push(Node* head) {\nhead = new Node{1, head};\n}\nint main() {\npush(nullptr);\n}",
     "A leak", "made 5, lost 6")])
def test_each_kind_of_fault_is_named(code, verdict, places, tmp_path):
    recording = replay(written(tmp_path, code))
    assert verdict in flat(recording["said"]) and places_in(recording) == places


def test_what_only_a_container_or_a_hook_holds_is_no_leak(tmp_path):
    recording = replay(written(tmp_path, """#include <queue>
        struct Hook { Hook* next; };
        struct Job : Hook { int id; };
        std::queue<Node*> waiting;
        Hook* jobs;
        int main() {
            waiting.push(new Node{1, nullptr});
            jobs = new Job{{jobs}, 7};
            return 3;
        }"""))
    assert recording["verdict"]["text"] == "The program finished with status 3."
    assert sorted(box["values"] for box in boxes_in(fullest(recording))) == [
        ["->node 1", "(1)"], ["1"], ["7"], ["waiting"]]


def test_a_large_structure_is_cut_and_a_long_loop_passed_over(tmp_path):
    recording = replay(written(tmp_path, """Node* head;
        int main() {
            for (int at = 0; at < 5000; ++at) {
                head = new Node{at, head};
            }
            head->data = 0;
        }"""))
    assert not recording["verdict"]["fault"] and len(recording["steps"]) < 200
    assert "long loop in main" in "".join(step["gap"] for step in recording["steps"])
    assert "Only the 60 boxes nearest" in pictures_in(recording)[-1]["cut"]


def test_a_tree_has_left_on_the_left_and_a_pointer_to_a_field():
    recording = replay(f"FILE={PROGRAMS}/tree.cpp")
    boxes = max(([box for box in boxes_in(each) if box["kind"] == "node"]
                 for each in pictures_in(recording)), key=len)
    assert [int(box["values"][0]) for box in sorted(boxes, key=lambda box: box["column"])] == [
        20, 30, 35, 40, 50, 70, 80]
    assert {label["field"] for picture in pictures_in(recording) for label in picture["labels"]
            if label["name"] == "slot"} == {"", "left", "right"}


@pytest.mark.slow
def test_it_works_in_a_handout_under_a_folder_named_cpp_with_piped_input(tmp_path):
    handout = tmp_path / "c++/it's here"
    make("assignment", f"DIR={handout}")
    shutil.copy(PROGRAMS / "ring.c", handout / "my ring.c")
    recording = replay("FILE=my ring.c", folder=handout, typed="4 8 15")
    assert len(boxes_in(fullest(recording))) == 3 and not recording["verdict"]["fault"]
    stepped = make("debug", "FILE=~/my ring.c", "INPUT=4", folder=handout, HOME=str(handout),
                   typed="step\n" * 5)
    assert "|  4   |=>node 1" in stepped
