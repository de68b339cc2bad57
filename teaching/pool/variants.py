"""Makes a course's files from the pool. NAME.cpp has a task's contract, solution and tests.

Wherever they differ between its three contracts, it says VARIANT(first, second, third).
"""

from __future__ import annotations

import re
import textwrap
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from teaching.common.cpp_functions import definitions
from teaching.common.cpp_source import after_closing, only_code
from teaching.common.folders import Files
from teaching.grader.tasks import Marking, Task, tasks_in

POOL = Path("teaching/pool")
SOURCE = "Chains.cpp"
HEADER = "Chains.hpp"
TESTS = "tests/Chains_test.cpp"
VARIANTS = 3
HEADER_START = """\
// Functions on a bare chain of nodes, which has no size and no tail. An empty chain is nullptr.
// They move nodes by changing pointers, and never change a node's letter.

#pragma once

#include "Node.hpp"
"""
TESTS_START = '#include <gtest/gtest.h>\n\n#include "Chains.hpp"\n#include "tests/chains.hpp"\n'


class TaskText(NamedTuple):
    """What one task adds to each file."""

    header: str
    source: str
    tests: str


def pool_tasks(marking: Marking) -> list[Task]:
    return [replace(task, marking=marking) for task in tasks_in(POOL / "pool.ini")]


def with_variant(text: str, variant: int) -> str:
    """A choice may have commas only inside brackets."""
    while "VARIANT(" in text:
        start = text.index("VARIANT(")
        opening = start + len("VARIANT")
        end = after_closing(text, opening)
        on_one_line = re.sub(r"\n\s*(//)?", " ", text[opening + 1:end - 1])
        choices = re.split(r",(?![^()]*\))", on_one_line)
        text = text[:start] + " ".join(choices[variant].split()) + text[end:]
    return text


def refilled(comment: str) -> str:
    """Its prose is wrapped anew. The drawing, which starts at `before:`, is kept."""
    prose, drawing_start, drawing = comment.partition("// before:")
    words = " ".join(prose.replace("//", "").split())
    lines = textwrap.fill(words, 100, initial_indent="// ", subsequent_indent="// ")
    return lines + "\n" + drawing_start + drawing


def text_for(task: Task, seed: int) -> TaskText:
    """Its file has an introduction, any helpers, the contract, the solution, and the tests."""
    text = with_variant((POOL / f"{task.name}.cpp").read_text("utf-8"), seed % VARIANTS)
    [function] = definitions(text, task.functions[0])
    after_introduction = text.index("\n\n") + 2
    first_test = only_code(text).index("TEST(")

    helpers = text[after_introduction:function.comment_start]
    contract = refilled(text[function.comment_start:function.start])
    signature = text[function.start:function.signature_end]
    solution = text[function.start:first_test - 1]
    return TaskText(f"{contract}{signature};\n", helpers + solution, text[first_test:])


def shared_helper() -> str:
    text = (POOL / "variant.hpp").read_text(encoding="utf-8")
    [function] = definitions(text, "lengthOf")
    return text[function.start:function.end] + "\n"


def pool_files(tasks: list[Task], seed: int) -> Files:
    header = [HEADER_START]
    source = [f'#include "{HEADER}"\n', shared_helper()]
    tests = [TESTS_START]
    for task in tasks:
        text = text_for(task, seed)
        header.append(text.header)
        source.append(text.source)
        tests.append(text.tests)
    return {HEADER: "\n".join(header).encode(),
            SOURCE: "\n".join(source).encode(),
            TESTS: "\n".join(tests).encode(),
            "tests/chains.hpp": (POOL / "chains.hpp").read_bytes()}
