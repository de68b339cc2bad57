"""A picture of each kind of structure that the replay page must draw clearly."""

import random

from tests.teaching.replay.replay_recordings import (arrow, box, drawing, group, label, linked,
                                                     node, picture)


def mid_sort():
    return picture(
        {"list": [node(1, "e", 2), node(2, "l", 3), node(3, "y", None)],
         "from current": [node(4, "l", 5), node(5, "o", 6), node(6, "w", None)],
         "from spare": [node(7, "x", 2)]},
        head=1, tail=6, sorted=1, before=1, after=2, next=5, previous=None, last=None,
        **{"current(sort)": 4, "current(insert)": 1, "node": 4})


def doubly_linked():
    def link(number):
        return box(number, [str(number * 10)],
                   arrow("prev", number - 1 or None, "back"),
                   arrow("next", number + 1 if number < 8 else None, "next"))

    fresh = box(9, ["35"], arrow("prev", 3, "back"), arrow("next", 4, "next"))
    return picture({"list": [link(number) for number in range(1, 9)], "": [fresh]},
                   head=1, tail=8, fresh=9)


def ring():
    alone = box(5, ["0"], arrow("prev", 5, "back"), arrow("next", 5, "next"), caption="dummy")
    return picture({"ring": [node(number, str(number), number % 4 + 1) for number in range(1, 5)],
                    "empty ring": [alone]}, head=1, tail=4, walker=1)


def pointer_to_pointer():
    head = box("head slot", [], arrow("head", 1, "next"), kind="slot", caption="head")
    return drawing([group("", [head]), group("list", linked("abc"))],
                   [label("first", "head slot"), label("link", 2, "next")])


def tree(has_parents=False):
    def branch(number, row, column, left=None, right=None):
        parent = [arrow("parent", number // 2 or None, "back")] if has_parents else []
        return box(number, [str(number * 7)], arrow("left", left, "child"),
                   arrow("right", right, "child"), *parent, row=row, column=column)

    boxes = [branch(1, 0, 1.5, 2, 3), branch(2, 1, 0.5, 4, 5), branch(3, 1, 2.5, 6),
             branch(4, 2, 0), branch(5, 2, 1, "unset", "wild"), branch(6, 2, 2, "beyond")]
    return drawing([group("tree", boxes, "tree")],
                   [label("root", 1), label("node(insert)", 1), label("slot", 3, "right"),
                    label("parent", 3), label("leaf", 5), label("fresh", "unset")])


def trie():
    def branch(number, row, column, **children):
        return box(number, [f"isWord {str(not children).lower()}"], row=row, column=column,
                   *[arrow(f"children[{tag}]", to, "child", tag) for tag, to in children.items()])

    boxes = [branch(1, 0, 2, a=2, c=3, d=4, t=5), branch(2, 1, 0), branch(3, 1, 1.5, a=6, u=7),
             branch(4, 1, 3), branch(5, 1, 4), branch(6, 2, 1), branch(7, 2, 2)]
    return drawing([group("trie", boxes, "tree")], [label("root", 1), label("at", 3)])


def table():
    boxes = []
    for row, chain in enumerate([[1, 2], [], [3], [], [4, 5, 6]]):
        links = [*chain, None]
        boxes.append(box(f"s{row}", [], arrow("slot", links[0], "next"), kind="slot",
                         caption=f"[{row}]", row=row))
        boxes += [box(number, [f"key {number}", "name Ann"], arrow("next", links[column], "next"),
                      row=row, column=column) for column, number in enumerate(chain, 1)]
    return drawing([group("buckets", boxes, "table"), group("", [node(7, "new", 3)])],
                   [label("link", "s1"), label("first", "s1"), label("entry", 5), label("old", 5)])


def graph():
    def vertex(number, row, column, children, others):
        return box(number, ["ABCDEF"[number - 1]], row=row, column=column,
                   *[arrow(f"to {to}", to, "child") for to in children],
                   *[arrow(f"to {to}", to, tag=f"[{index}]") for index, to in enumerate(others)])

    boxes = [vertex(1, 0, 1, [2, 3, 4], [6]), vertex(2, 1, 0, [5], [4, 1]),
             vertex(3, 1, 1, [3, 5], [2]), vertex(4, 1, 2, [6], []), vertex(5, 2, 0, [1], [6]),
             vertex(6, 2, 2, [], [1, None])]
    return drawing([group("graph", boxes, "tree")], [label("start", 1), label("seen", 3)])


def dead_and_lost():
    return picture(
        {"list": [node(1, "a", 2), box(2, ["b"], state="freed")],
         "locals": [node(3, "c", 4), box(4, ["d"], state="ended", caption="dummy")],
         "leaked": [node(5, "e", 6, state="leaked"), node(6, "f", 2, state="leaked")],
         "odd": [node(7, " ", "unset"), box(8, [], arrow("data", 1, field="value")),
                 node(9, "g", "beyond")]},
        head=1, doomed=2, tail=4, lost="wild", far="beyond", fresh="unset")


def long_texts():
    values = ["name Wolfeschlegelsteinh…", "city 東京都千代田区丸の内一丁目", "age 41", "x 1", "y 2"]
    boxes = [box(number, values[:number + 2], arrow("next", number % 3 + 1, "next"),
                 arrow("manager", 1, tag="manager")) for number in range(1, 4)]
    names = [f"departments[{index}].firstEmployee" for index in range(9)]
    return drawing([group("the employees of departments[0], by seniority", boxes)],
                   map(label, names, [1, 1, 2, 3, 3, None, None, None, None]))


def crowded():
    return drawing([group("list", linked("abc"))], [label(f"p{each}", 2) for each in range(9)])


def two_way_ring(size):
    boxes = [box(number, [str(number)], arrow("prev", (number - 1) % size, "back"),
                 arrow("next", (number + 1) % size, "next")) for number in range(size)]
    return picture({"ring": boxes}, head=0, current=size // 2)


def full_tree(height=6):
    def branch(number):
        row = number.bit_length() - 1
        children = [2 * number, 2 * number + 1] if row + 1 < height else [None, None]
        return box(number, [str(number)], *map(arrow, ["left", "right"], children, ["child"] * 2),
                   row=row, column=(number - 2 ** row + 0.5) * 2 ** (height - 1 - row))

    return drawing([group("tree", [branch(number) for number in range(1, 2 ** height)], "tree")],
                   [label("root", 1), label("node", 11)])


def large_graph(size=60):
    pick = random.Random(size)
    boxes = [box(number, [str(number)],
                 *[arrow(tag, pick.randrange(size), tag=tag) for tag in "ab"])
             for number in range(size)]
    return picture({"graph": boxes}, start=0)


def tangle(seed):
    """Boxes of every shape, with pointers to anywhere."""
    pick = random.Random(seed)
    targets = [*range(12), *range(12), None, None, "wild", "unset", "beyond", "not a key"]

    def any_box(number):
        arrows = [arrow(f"f{index}", pick.choice(targets),
                        pick.choice(["next", "back", "child", "other"]),
                        pick.choice(["", "", "a", "owner"])) for index in range(pick.randrange(4))]
        return box(number, ["x" * pick.randint(1, 9) for _ in range(pick.randrange(4))], *arrows,
                   row=number % 4 // 2, column=number % 2,
                   kind="slot" if number in (8, 10) else "node")

    groups = [group(pick.choice(["", "a title"]), [any_box(first + each) for each in range(4)],
                    shape) for first, shape in [(0, "chain"), (4, "tree"), (8, "table")]]
    pick.shuffle(groups)
    return drawing(groups, [label("p" * length, pick.choice(targets)) for length in range(1, 11)])


STRUCTURES = {
    "a list in pieces": mid_sort(), "a doubly linked list": doubly_linked(), "rings": ring(),
    "a tree": tree(), "a tree with parents": tree(has_parents=True), "a trie": trie(),
    "a table": table(), "a graph": graph(), "dead and lost boxes": dead_and_lost(),
    "long texts": long_texts(), "many labels on a box": crowded(), "nothing": drawing([]),
    "empty groups": drawing([group("t", [], "tree"), group("", [], "table"), group("c", [])]),
    "a long ring": two_way_ring(60), "a full tree": full_tree(), "a large graph": large_graph(),
    "a two-way ring": two_way_ring(4), "a pointer to a pointer": pointer_to_pointer()}
