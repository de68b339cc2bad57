"""Chooses the next hint: first those for the cause, then for the failing test, then the rest."""

from __future__ import annotations

import json
import re
import textwrap
from pathlib import Path

from teaching.grader.tasks import Task

TEST_WORD = re.compile(r"^\((\w+)\) ")  # as in "(Itself) What does `list = list` do?"
FOR_KIND = {kind: hint for kinds, hint in {
    ("use after free", "double free"):
        "A deleted node can tell you nothing, not even what came after it. What must you read "
        "before the delete, and which pointers still lead to the node afterwards?",
    ("leak",): "Each `new` needs one `delete`. Before you overwrite a pointer, ask whether it is "
               "the last that leads to its node. A pointer for walking needs no node of its own.",
    ("mismatch",): "`new` goes with `delete`, and `malloc` with `free`.",
    ("null",): "Try the line on paper with an empty list, and at the first and the last node. "
               "Which pointer is null there?",
    ("unset", "bad pointer"): "A pointer holds garbage until you give it a value. Is there a way "
                              "to that line on which it never gets one?",
    ("ended",): "A local variable ends with its function. A node that is to outlive the call has "
                "to come from `new`.",
    ("past block", "past variable"): "A list can be of any length, and an array cannot.",
    ("loop", "slow"): "What has to change for the loop to end, and does every pass change it?",
    ("recursion",): "Each call takes room on the stack until it returns. Does every call come "
                    "closer to the base case, and could a loop do the work?",
    ("no return",): "Follow each way through the function, also the one on which the loop finds "
                    "nothing. What does it return there?",
    ("container",): "The nodes are already in a chain. Which arrows have to change?",
}.items() for kind in kinds}


def is_meant_for(hint: str, about: str) -> bool:
    match = TEST_WORD.match(hint)
    return match is not None and match[1].lower() in about.lower()


def print_next_hint(task: Task, kind: str, about: str, memory: Path) -> None:
    """`about` names the test and the functions. `memory` keeps the hints given so far."""
    given = json.loads(memory.read_text()) if memory.exists() else []
    hints = [FOR_KIND[kind]] if kind in FOR_KIND else []
    hints += sorted(task.section.bullets("hints"), key=lambda hint: not is_meant_for(hint, about))
    left = [hint for hint in hints if hint not in given]
    print(f"Task {task.name}: {task.title}")
    first_number = len(hints) - len(left) + 1 if left else 1
    for number, hint in enumerate(left[:1] or hints, first_number):
        print(textwrap.fill(f"Hint {number} of {len(hints)}: {TEST_WORD.sub('', hint)}", 80))
    if not left:
        print(f"There are no {'more ' * bool(hints)}hints. `make grade` gives the command that "
              "opens the debugger.")
    memory.write_text(json.dumps(given + left[:1]))
