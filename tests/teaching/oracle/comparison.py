"""Holds each step of a page against the moments of the program that it shows."""

import re

from tests.teaching.replay.recordings import boxes_in


def is_true(text, fact, at_a_brace):
    """There the block's variables may have given way to those that they hid."""
    if text == fact.text or (fact.is_pointer and text.startswith(f"{fact.text} (")):
        return True
    return at_a_brace and fact.outer and is_true(text, fact.outer, at_a_brace)


def wrong_variables(shown, facts, at_a_brace=False, may_leave_out=False):
    for name, text in shown.items():
        if name not in facts:
            yield f"{name} is shown as {text}, but does not exist"
        elif not is_true(text, facts[name], at_a_brace):
            yield f"{name} is shown as {text}, but is {facts[name].text}"
    if not at_a_brace and not may_leave_out:
        for name in facts.keys() - shown.keys():
            yield f"{name} is not shown"


def wrong_frames(frames, moment):
    is_ending = moment.is_optional or "~" in frames[0]["function"]
    if [frame["function"] for frame in frames] != [call[0] for call in moment.stack]:
        yield "the calls are others"
    for frame, (function, line, facts) in zip(frames, moment.stack):
        if frame["line"] != line and (frame is frames[0] or not is_ending):
            yield f"{function} is shown at line {frame['line']}, but is at line {line}"
        yield from wrong_variables(dict(frame["locals"]), facts, is_ending,
                                   may_leave_out=function.startswith("one_line"))


def number_of(box):
    found = re.match(r"node (\d+)", box["name"])
    return found and int(found[1])


def wrong_boxes(picture, moment):
    numbers = {box["key"]: number_of(box) for box in boxes_in(picture)}
    for box in boxes_in(picture):
        number = number_of(box)
        if not number:
            if box["state"] != "live":
                yield f"{box['name']} is shown as {box['state']}"
            continue
        if number not in moment.nodes:
            yield f"{box['name']} is drawn, but does not exist"
            continue
        data, following, is_freed = moment.nodes[number]
        state = "freed" if is_freed else "live"
        if (box["name"], box["state"]) != (f"node {number} ({data})", state):
            yield f"{box['name']} is shown as {box['state']}, but is {state} and holds {data}"
        if not is_freed and numbers.get(box["arrows"][0]["target"]) != following:
            yield f"{box['name']} does not point to {following}"
    for number, (_, _, is_freed) in moment.nodes.items():
        if not is_freed and number not in numbers.values():
            yield f"node {number} is not drawn"


def cells_in(facts):
    """The text of each element and field, by the name that its cell should have."""
    cells = {}
    for name, fact in facts.items():
        inside = fact.text[1:-1].split(", ") if fact.text.startswith("{") else []
        for position, text in enumerate(inside):
            field, _, value = text.rpartition(" = ")
            cell = f"{name}.{field}" if field else f"{name}[{position}]"
            for title in (cell, f"the {field} of unnamed"):  # as it is in its destructor
                cells.setdefault(title, set()).add(value)
        for hidden_name, texts in cells_in({name: fact.outer} if fact.outer else {}).items():
            cells.setdefault(hidden_name, set()).update(texts)
    return cells


def wrong_cells(picture, moment):
    """In a recursion, one name stands for a cell in each call."""
    of_calls = [cells_in(facts) for _, _, facts in moment.stack]
    drawn = [box for box in boxes_in(picture) if box["kind"] == "cell"]
    for box in drawn:
        if not any(box["values"][0] in cells.get(box["name"], ()) for cells in of_calls):
            yield f"the cell {box['name']} is shown as {box['values'][0]}"


def has_changed(name, before, now):
    """In any call, or among the globals."""
    scopes_before = [before.globals] + [facts for _, _, facts in before.stack[::-1]]
    scopes_now = [now.globals] + [facts for _, _, facts in now.stack[::-1]]
    for old, new in zip(scopes_before + [{}], scopes_now):
        if name in new and (name not in old or old[name].identity != new[name].identity):
            return True
    return False


def wrong_changes(step, picture, before, now):
    names = list(step["changedLocals"])
    labels = {label["key"]: re.match(r"\w+", label["name"])[0] for label in picture["labels"]}
    boxes = {box["key"]: box for box in boxes_in(picture)}
    for change in step["changes"]:
        number = change["key"] in boxes and number_of(boxes[change["key"]])
        if change["key"] in labels:
            names.append(labels[change["key"]])
        elif number and before.nodes.get(number) == now.nodes[number]:
            yield f"it is not so that {change['text']}"
    for name in names:
        if not has_changed(name, before, now):
            yield f"{name} is said to have changed"


def untruths(page, step, before, moment):
    picture = page["pictures"][step["picture"]]
    yield from wrong_frames([page["frames"][each] for each in step["stack"]], moment)
    yield from wrong_variables(dict(page["frames"][step["globals"]]["locals"]), moment.globals)
    yield from wrong_boxes(picture, moment)
    yield from wrong_cells(picture, moment)
    if page["output"][:step["output"]] != moment.output:
        yield "the output so far is another"
    if before:
        yield from wrong_changes(step, picture, before, moment)


def first_untruth(page, moments):
    """Nothing if every step is true, and every line that ran has its step or a told gap."""
    position = 0
    before = None
    for number, step in enumerate(page["steps"], 1):
        line = page["frames"][step["stack"][0]]["line"]
        complaint = "that line did not run"
        while True:
            if position == len(moments):
                return f"step {number}, line {line}: {complaint}"
            moment = moments[position]
            position += 1
            found = list(untruths(page, step, before, moment))
            if not found:
                break
            if moment.stack[0][1] == line:
                complaint = found[0]
            if not moment.is_optional and not step["gap"]:
                return f"step {number}, line {line} for line {moment.stack[0][1]}: {complaint}"
        before = moment
    if not all(moment.is_optional for moment in moments[position:]):
        return "the last lines have no steps"
    return ""
