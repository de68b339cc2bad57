"""Makes a course's files from the pool. NAME.cpp has a task's contract, solution and tests.

Wherever they differ between its three contracts, it says VARIANT(first, second, third).
"""

from __future__ import annotations

import re
import textwrap
from dataclasses import replace
from pathlib import Path

from teaching.common.cpp_source import after_closing, definitions, only_code
from teaching.grader.tasks import Marking, Task, tasks_in
from teaching.wordguess.game_copy import Files

POOL = Path("teaching/pool")
SOURCE, HEADER, TESTS = "Chains.cpp", "Chains.hpp", "tests/Chains_test.cpp"
VARIANTS = 3
HEADER_START = """\
// Functions on a bare chain of nodes, which has no size and no tail. An empty chain is nullptr.
// They move nodes by changing pointers, and never change a node's letter.

#pragma once

#include "Node.hpp"
"""
TESTS_START = '#include <gtest/gtest.h>\n\n#include "Chains.hpp"\n#include "tests/chains.hpp"\n'


def pool_tasks(marking: Marking) -> list[Task]:
    return [replace(task, marking=marking) for task in tasks_in(POOL / "pool.ini")]


def with_variant(text: str, variant: int) -> str:
    """A choice may have commas only inside brackets."""
    while (start := text.find("VARIANT(")) >= 0:
        end = after_closing(text, start + len("VARIANT"))
        inside = re.sub(r"\n\s*(//)?", " ", text[start + len("VARIANT("):end - 1])
        choices = re.split(r",(?![^()]*\))", inside)
        text = text[:start] + " ".join(choices[variant].split()) + text[end:]
    return text


def refilled(comment: str) -> str:
    """Its prose is wrapped anew. The drawing, which starts at `before:`, is kept."""
    prose, before, drawing = comment.partition("// before:")
    return textwrap.fill(" ".join(prose.replace("//", "").split()), 100, initial_indent="// ",
                         subsequent_indent="// ") + "\n" + before + drawing


def pool_files(tasks: list[Task], seed: int) -> Files:
    shared = (POOL / "variant.hpp").read_text(encoding="utf-8")
    [length] = definitions(shared, "lengthOf")
    header, tests = [HEADER_START], [TESTS_START]
    source = [f'#include "{HEADER}"\n', shared[length.start:length.end] + "\n"]
    for task in tasks:
        text = with_variant((POOL / f"{task.name}.cpp").read_text("utf-8"), seed % VARIANTS)
        [found] = definitions(text, task.functions[0])
        first_test = only_code(text).index("TEST(")
        header.append(refilled(text[found.comment_start:found.start])
                      + text[found.start:found.signature_end] + ";\n")
        source.append(text[text.index("\n\n") + 2:found.comment_start]
                      + text[found.start:first_test - 1])
        tests.append(text[first_test:])
    return {HEADER: "\n".join(header).encode(), SOURCE: "\n".join(source).encode(),
            TESTS: "\n".join(tests).encode(),
            "tests/chains.hpp": (POOL / "chains.hpp").read_bytes()}
