"""Small recordings, built by hand, for the tests of the replay page."""

SOURCE = ["void walk() {  // 1 < 2", '    Node* current = find("x");', "    visit(current);", "}"]


def node(number, letter, following, shown=False, state="live"):
    return {"number": number, "letter": letter, "next": following, "shown": shown, "state": state}


def linked(word, shown=()):
    return [node(number, letter, number + 1 if number < len(word) else None, number in shown)
            for number, letter in enumerate(word, 1)]


def picture(chains, faults=(), **pointers):
    return {"chains": [{"title": title, "nodes": nodes} for title, nodes in chains.items()],
            "pointers": [{"key": name, "name": name, "target": target}
                         for name, target in pointers.items()],
            "faults": [{"text": text, "unfinished": function} for text, function in faults]}


def frame(function, line, **variables):
    return {"function": function, "file": "walk.cpp", "line": line,
            "locals": list(variables.items())}


def recording(pictures, **fields):
    """One step for each picture."""
    return {"title": "cat", "sources": {"walk.cpp": SOURCE}, "output": "", "phases": [],
            "frames": [frame("walk", 2)], "pictures": pictures,
            "steps": [{"stack": [0], "depth": 1, "picture": index, "output": 0}
                      for index in range(len(pictures))],
            "ending": {"fault": False, "text": "The program finished."}, **fields}


def walk():
    """Eight steps. 2 moves a pointer, 3 calls 4 and 5, 5 sets a flag, 7 cuts the list."""
    revealed = linked("cat", shown=[2])
    cut = [revealed[0], node(2, "a", None, shown=True)]
    pictures = [picture({"list": linked("cat")}, head=1, current=1),
                picture({"list": linked("cat")}, head=1, current=2),
                picture({"list": revealed}, head=1, current=2),
                picture({"list": cut, "leaked": revealed[2:]}, head=1, current=2)]
    frames = [frame("walk", 1), frame("walk", 2, count="0"), frame("walk", 3, count="1"),
              frame("visit", 1, letter="'a'")]
    steps = [([0], 0, 0), ([1], 0, 0), ([2], 1, 0), ([3, 2], 1, 0), ([3, 2], 1, 4),
             ([2], 2, 4), ([2], 2, 4), ([2], 3, 8)]
    return recording(
        pictures, frames=frames, output="one\ntwo\n",
        phases=[{"name": "Sorting", "step": 2}, {"name": "Guess a", "step": 5}],
        steps=[{"stack": stack, "depth": len(stack), "picture": index, "output": output}
               for stack, index, output in steps])


def broken():
    """Every fault at once, on the second and last step."""
    chains = {"list": [node(1, "c", 2), node(2, "a", 3), node(3, "t", 2)],
              "joins": [node(4, "j", 3)], "loop": [node(5, "o", 5)], "empty": [],
              "dangles": [node(6, "d", 7), node(7, "f", "wild", state="freed")],
              "strays": [node(8, "w", "wild")], "leaked": [node(9, "l", None)]}
    faults = [("the list is in pieces", "sort"), ("a leak", "")]
    return recording(
        [picture({"list": linked("cat")}, head=1, tail=3, current=1),
         picture(chains, faults, head=1, tail=None, previous=None, current="wild", next=7)],
        ending={"fault": True, "text": "The program crashed in walk."})
