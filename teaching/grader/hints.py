"""The hint for each kind of failure, and the order in which it and a task's own are given."""

from __future__ import annotations

import json
import re
from pathlib import Path

from teaching.common.text import wrapped
from teaching.faults.catalogue import Kind
from teaching.grader.results import FailureKind, Shortfall
from teaching.grader.tasks import Task

# In tasks.ini, it says which tests or functions a hint is for: "(Itself) What does `a = a` do?"
KEYWORD = re.compile(r"^\((\w+)\) ")

ON_DELETED_NODES = ("A deleted node can tell you nothing, not even what came after it. What must "
                    "you read before the delete, and which pointers still lead to the node "
                    "afterwards?")
ON_GARBAGE = ("A pointer holds garbage until you give it a value. Is there a way to that line on "
              "which it never gets one?")
ON_LOCALS = ("A local variable ends with its function. A node that is to outlive the call has to "
             "come from `new`.")
ON_LEAKS = ("Each `new` needs one `delete`. Before you overwrite a pointer, ask whether it is the "
            "last that leads to its node. A pointer for walking needs no node of its own.")
ON_ARRAYS = "A list can be of any length, and an array cannot."
ON_LOOPS = "What has to change for the loop to end, and does every pass change it?"

FOR_KIND: dict[FailureKind, str] = {
    Kind.USE_AFTER_FREE: ON_DELETED_NODES,
    Kind.DOUBLE_FREE: ON_DELETED_NODES,
    Kind.LEAK: ON_LEAKS,
    Kind.NEVER_FREED: ON_LEAKS,
    Kind.MISMATCH: "`new` goes with `delete`, and `malloc` with `free`.",
    Kind.NULL_POINTER: "Try the line on paper with an empty list, and at the first and the last "
                       "node. Which pointer is null there?",
    Kind.UNSET_POINTER: ON_GARBAGE,
    Kind.WILD_POINTER: ON_GARBAGE,
    Kind.UNSET_VALUE: "A variable holds garbage until you give it a value. What should this one "
                      "start from?",
    Kind.ENDED_LOCAL: ON_LOCALS,
    Kind.RETURNED_LOCAL: ON_LOCALS,
    Kind.PAST_BLOCK: ON_ARRAYS,
    Kind.PAST_VARIABLE: ON_ARRAYS,
    Kind.BAD_INDEX: ON_ARRAYS,
    Kind.EMPTY_CONTAINER: "Is there a way to that line on which nothing has been put in yet, or "
                          "all has been taken out?",
    Kind.OVERFLOW: "Did the number start from the right value, and does its loop end in time?",
    Kind.ENDLESS_LOOP: ON_LOOPS,
    Kind.STILL_RUNNING: ON_LOOPS,
    Shortfall.OUT_OF_TIME: ON_LOOPS,
    Kind.RECURSION: "Each call takes room on the stack until it returns. Does every call come "
                    "closer to the base case, and could a loop do the work?",
    Kind.NO_RETURN: "Follow each way through the function, also the one on which the loop finds "
                    "nothing. What does it return there?",
    Shortfall.CONTAINER: "The nodes are already in a chain. Which arrows have to change?",
}


def is_meant_for(hint: str, names: list[str]) -> bool:
    keyword = KEYWORD.match(hint)
    if not keyword:
        return False
    spelled_out = " ".join(names).replace("~", "Destructor")
    return keyword[1].lower() in spelled_out.lower()


def hints_for(task: Task, kind: FailureKind | None, names: list[str]) -> list[str]:
    """In the order in which to give them. `names` are of the test and the functions concerned."""
    hints = []
    if kind in FOR_KIND:
        hints.append(FOR_KIND[kind])
    own = task.section.bullets("hints")
    hints += [hint for hint in own if is_meant_for(hint, names)]
    hints += [hint for hint in own if not is_meant_for(hint, names)]
    return hints


def numbered(hint: str, number: int, count: int) -> list[str]:
    return wrapped(f"Hint {number} of {count}: {KEYWORD.sub('', hint)}", 80)


def next_hint(hints: list[str], memory: Path) -> list[str]:
    """Its lines, or after the last, all of them again. `memory` keeps the hints given so far."""
    given = []
    if memory.exists():
        given = json.loads(memory.read_text())
    left = [hint for hint in hints if hint not in given]
    if left:
        memory.write_text(json.dumps([*given, left[0]]))
        return numbered(left[0], len(hints) - len(left) + 1, len(hints))
    lines = []
    for number, hint in enumerate(hints, 1):
        lines += numbered(hint, number, len(hints))
    none = "no more hints" if hints else "no hints"
    lines.append(f"There are {none}. `make grade` gives the command that opens the debugger.")
    return lines
