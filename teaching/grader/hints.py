"""The hint for each kind of failure, and the order in which it and a task's own are given."""

from __future__ import annotations

import json
import re
from pathlib import Path

from teaching.common.cpp_names import unqualified
from teaching.common.text import wrapped
from teaching.faults.catalogue import Kind
from teaching.grader.results import FailureKind, Shortfall
from teaching.grader.tasks import Task

# In tasks.ini, it says which tests or functions a hint is for: "(Add|Append) Is it empty?"
KEYWORDS = re.compile(r"^\(([\w|]+)\) ")

ON_DELETED_NODES = ("A deleted node can tell you nothing, nor can a deleted array. What must you "
                    "read before the delete, and which pointers still lead there afterwards?")
ON_GARBAGE = ("A pointer holds garbage until you give it a value. Is there a way to that line on "
              "which it never gets one?")
ON_LOCALS = ("A local variable ends with its function. Whatever is to outlive the call has to "
             "come from `new`.")
ON_LEAKS = ("Each `new` needs one `delete`. Before you overwrite a pointer, ask whether it is the "
            "last that leads there. A pointer for walking needs no `new` of its own.")
ON_ARRAYS = ("An array has a fixed number of places, counted from 0. How far can the index get on "
             "that line, and is there always room?")
ON_LOOPS = "What has to change for the loop to end, and does every pass change it?"

FOR_KIND: dict[FailureKind, str] = {
    Kind.USE_AFTER_FREE: ON_DELETED_NODES,
    Kind.DOUBLE_FREE: ON_DELETED_NODES,
    Kind.LEAK: ON_LEAKS,
    Kind.NEVER_FREED: ON_LEAKS,
    Kind.MISMATCH: "`new` goes with `delete`, `new[]` with `delete[]`, and `malloc` with `free`.",
    Kind.NULL_POINTER: "Try the line on paper when nothing is stored yet, and where the links come "
                       "to an end. Which pointer is null there?",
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
    Shortfall.CONTAINER: "The nodes are linked already. Which arrows have to change?",
}


def spelled_out(function: str) -> str:
    return unqualified(function).replace("~", "Destructor").lower()


def is_meant_for(hint: str, task: Task, test: str, function: str) -> bool:
    """A word from the name of one of the task's functions is not looked for in the test's name."""
    keywords = KEYWORDS.match(hint)
    if not keywords:
        return False
    for keyword in keywords[1].lower().split("|"):
        names_a_function = any(keyword in spelled_out(each) for each in task.stubs)
        if keyword in spelled_out(function):
            return True
        if keyword in test.lower() and not (function and names_a_function):
            return True
    return False


def hints_for(task: Task, kind: FailureKind | None, test: str, function: str) -> list[str]:
    """In the order in which to give them. One for other tests or functions is left out."""
    hints = []
    if kind in FOR_KIND:
        hints.append(FOR_KIND[kind])
    own = task.section.bullets("hints")
    hints += [hint for hint in own if is_meant_for(hint, task, test, function)]
    hints += [hint for hint in own if not KEYWORDS.match(hint)]
    return hints


def numbered(hint: str, number: int, count: int) -> list[str]:
    return wrapped(f"Hint {number} of {count}: {KEYWORDS.sub('', hint)}", 80)


def next_hint(hints: list[str], failure: str, memory: Path) -> list[str]:
    """Its lines, or after the last, all of them again.

    `memory` keeps how many have been given, for as long as the failure stays the same.
    """
    given = 0
    if memory.exists():
        given = json.loads(memory.read_text()).get(failure, 0)
    memory.write_text(json.dumps({failure: given + 1}))
    if given < len(hints):
        return numbered(hints[given], given + 1, len(hints))
    lines = []
    for number, hint in enumerate(hints, 1):
        lines += numbered(hint, number, len(hints))
    none = "no more hints" if hints else "no hints"
    lines.append(f"There are {none}. `make grade` gives the command that opens the debugger.")
    return lines
