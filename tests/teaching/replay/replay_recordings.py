"""Small recordings, built by hand, for the tests of the replay page."""

SOURCE = ["void walk() {  // 1 < 2", '    Node* current = find("x");', "    visit(current);", "}"]


def key_of(target):
    """A number stands for the box with that number."""
    return f"b{target}" if isinstance(target, int) else target


def arrow(name, target, role="other", tag="", field=""):
    return {"name": name, "tag": tag, "role": role, "target": key_of(target), "field": field}


def box(number, values, *arrows, **fields):
    """Its key is like "b3", and those of its arrows like "b3.next"."""
    key = key_of(number)
    return {"key": key, "name": f"node {number} ({', '.join(values)})", "caption": f"#{number}",
            "values": values, "state": "live", "hasFlag": False, "filled": False, "kind": "node",
            "isOnHeap": False, "row": 0, "column": 0,
            "arrows": [{"key": f"{key}.{each['name']}", **each} for each in arrows], **fields}


def node(number, letter, following, **fields):
    return box(number, [letter], arrow("next", following, "next"), **fields)


def linked(word, shown=()):
    return [node(number, letter, number + 1 if number < len(word) else None, filled=number in shown)
            for number, letter in enumerate(word, 1)]


def group(title, boxes, shape="chain", homes=()):
    return {"title": title, "shape": shape, "boxes": boxes, "key": title, "homes": homes}


def label(name, target, field=""):
    return {"key": name, "name": name, "kind": "field" if name in ("head", "tail") else "local",
            "target": key_of(target), "field": field}


def note(text, unfinished, is_leak=False):
    return {"text": text, "unfinished": unfinished, "isLeak": is_leak}


def drawing(groups, labels=(), faults=(), cut=""):
    return {"groups": groups, "labels": list(labels), "cut": cut,
            "notes": [note(*each) for each in faults]}


def picture(chains, faults=(), **pointers):
    """The short way to write a drawing that has only chains."""
    return drawing([group(title, boxes) for title, boxes in chains.items()],
                   [label(name, target) for name, target in pointers.items()], faults)


def frame(function, line, **variables):
    return {"function": function, "file": "walk.cpp", "line": line, "call": 0,
            "locals": list(variables.items())}


def change(key, text, question="", answer=None):
    return {"key": key, "text": text, "question": question, "answer": key_of(answer)}


def step(index, *changes, stack=(0,), **fields):
    return {"stack": stack, "depth": len(stack), "globals": None, "picture": index, "output": 0,
            "changes": changes, "changedLocals": [], "localsWere": {}, "globalsWere": {}, "gap": "",
            **fields}


def fault(text, at, *places):
    return {"fault": True, "text": text, "step": at,
            "places": [{"role": role, "file": file, "line": line} for role, file, line in places]}


def recording(pictures, **fields):
    """One step for each picture, unless `steps` is given."""
    steps = fields.pop("steps", [step(index) for index in range(len(pictures))])
    return {"title": "cat", "sources": {"walk.cpp": SOURCE}, "output": "", "phases": [],
            "typed": [], "frames": [frame("walk", 2)], "pictures": pictures, "steps": steps,
            "verdict": {"fault": False, "text": "The program finished.", "step": len(steps) - 1,
                        "places": []}, **fields}


def walk():
    """Eight steps. 2 moves a pointer, 3 calls 4 and 5, 5 sets a flag, 7 cuts the list."""
    revealed = linked("cat", shown=[2])
    cut = [revealed[0], node(2, "a", None, filled=True)]
    pictures = [picture({"list": linked("cat")}, head=1, current=1),
                picture({"list": linked("cat")}, head=1, current=2),
                picture({"list": revealed}, head=1, current=2),
                picture({"list": cut, "leaked": [node(3, "t", None, state="leaked")]},
                        head=1, current=2)]
    frames = [frame("walk", 1), frame("walk", 2, count="0"), frame("walk", 3, count="1"),
              frame("visit", 1, letter="'a'")]
    moved = change("current", "current now points to node 2 (a)", "Where will current point?", 2)
    shown = change("b2", "node 2 (a) is now shown", "Which node's display flag will change?", 2)
    ended = change("b2.next", "next of node 2 (a) now points to null",
                   "Where will next of node 2 (a) point?")
    steps = [step(0), step(0, stack=[1]), step(1, moved, stack=[2], changedLocals=["count"]),
             step(1, stack=[3, 2]), step(1, stack=[3, 2], output=4),
             step(2, shown, stack=[2], output=4), step(2, stack=[2], output=4),
             step(3, ended, stack=[2], output=8)]
    return recording(pictures, frames=frames, output="one\ntwo\n", steps=steps,
                     phases=[{"name": "Sorting", "step": 2}, {"name": "Guess a", "step": 5}])


def broken():
    """Every fault at once, on the second and last step."""
    chains = {"list": [node(1, "c", 2), node(2, "a", 3), node(3, "t", 2)],
              "joins": [node(4, "j", 3)], "loop": [node(5, "o", 5)], "empty": [],
              "dangles": [node(6, "d", 7), box(7, ["f"], state="freed")],
              "strays": [node(8, "w", "wild")], "leaked": [node(9, "l", None, state="leaked")]}
    faults = [("the list is in pieces", "sort"), ("a leak", "")]
    return recording(
        [picture({"list": linked("cat")}, head=1, tail=3, current=1),
         picture(chains, faults, head=1, tail=None, previous=None, current="wild", next=7)],
        verdict=fault("The program crashed in walk.", 1))
