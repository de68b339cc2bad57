"""Reads AddressSanitizer's report: the kind of fault, and the student's lines in it."""

from __future__ import annotations

import re
from pathlib import Path

from teaching.memory.source_lines import bare_name
from teaching.grader.tests_builder import MEGABYTES
from teaching.grader.results import Line, Result

LEAK = "A leak: something made with `new` was never deleted."
# The first pattern that the report has decides. The roles are those of its stacks, in order.
KINDS: list[tuple[str, str, list[str], str]] = [
    ("heap-use-after-free", "use after free", ["used", "freed", "made"],
     "A use after free: the code used a node that had already been deleted."),
    ("double.free", "double free", ["freed again", "freed", "made"],
     "A double free: one node was deleted twice."),
    ("bad-free|not malloc", "bad free", ["freed"],
     "A crash: the code deleted what `new` had not made."),
    ("alloc-dealloc-mismatch", "mismatch", ["freed"],
     "The wrong way to free: what `new` has made needs `delete`."),
    ("stack-overflow", "recursion", ["called again"],
     "An endless or very deep recursion: the stack overflowed."),
    ("rss limit|allocation-size-too-big|out.of.memory", "memory", [],
     f"It ran out of memory: it took over {MEGABYTES} MB, perhaps in an endless loop."),
    ("zero page", "null", ["followed"], "A crash: the code followed a null pointer."),
    ("SEGV|BUS", "bad pointer", ["followed"],
     "A crash: the code followed a wild pointer, perhaps one that was never set."),
    ("stack-use-after", "ended", ["used"],
     "A crash: the code followed a pointer to a local variable that had ended."),
    ("buffer-(over|under)flow", "past block", ["used"],
     "A crash: the code used memory outside its array."),
    ("detected memory leaks", "leak", ["made"], LEAK),
    ("ABRT", "abort", ["stopped"],
     "A crash: an assert failed, or an exception was thrown where none may be."),
]
FRAME = re.compile(r"#\d+ 0x\w+ in (.+) (\S.*?):(\d+)(?::\d+)?$", re.M)


def result_in(report: str, test: str, own_folder: Path) -> Result | None:
    """It has lines only if the sanitizer was asked for them."""
    for pattern, kind, roles, text in KINDS:
        if re.search(pattern, report):
            stacks = report.replace(str(own_folder), "OWN").split("#0 ")[1:]
            lines = []
            for role, stack in zip(roles, stacks):
                own = [Line(role, re.sub(r"^OWN/(\./)?", "", file), int(number), bare_name(name))
                       for name, file, number in FRAME.findall("#0 " + stack)
                       if re.match(r"OWN/|(\./)?[^/]+$", file)
                       and not re.search("operator (new|delete)", name)]
                # Node's one-line functions are only where a bad pointer is first used.
                lines += ([each for each in own if each.file != "Node.cpp"] or own)[:1]
            return Result(test, kind, text, lines[::-1])
    return None
