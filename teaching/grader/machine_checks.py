"""Finds out, before any mark is given, whether this machine can give right ones, and safely."""

from __future__ import annotations

import os
import tempfile
from pathlib import Path

from teaching.common.compiler import CompileError
from teaching.common.errors import Refusal
from teaching.common.processes import run_limited
from teaching.grader.course_files import SOLUTION
from teaching.coverage.gcov_tools import gcov_command
from teaching.grader.leak_probe import leaking_program, run_probe
from teaching.grader.sandbox import Sandbox
from teaching.grader.tasks import Task
from teaching.grader.compiled_tests import Builder

NEEDS_HEADERS = """\
#include "teaching/grader/stub.hpp"
#if !__has_include(<gtest/gtest.h>)
#error GoogleTest cannot be seen
#endif
"""


def require_sanitizer(builder: Builder) -> None:
    if not builder.has_sanitizer:
        raise Refusal("AddressSanitizer does not work with this compiler here, so a use after "
                      "free would cost nothing. Install its library (libasan, or libclang-rt-dev "
                      "for clang), or give another CXX.")


def require_gcov(builder: Builder, tasks: list[Task]) -> None:
    """Or its lack would be told once for each student, as if it were their work's."""
    if any(task.covers for task in tasks):
        gcov_command(builder.toolchain.compiler)


def confine(builder: Builder, sandbox: Sandbox) -> None:
    """Refuses unless code can be compiled and run in it, and cannot read the solution."""
    builder.sandbox = sandbox
    with tempfile.TemporaryDirectory() as scratch:
        os.chmod(scratch, 0o755)  # The compiler may run as another user.
        require_compiling(builder, Path(scratch, "work"))
        require_hidden_solution(builder, Path(scratch))
    require_running(builder)
    builder.finds_leaks = builder.has_leak_sanitizer()


def require_compiling(builder: Builder, folder: Path) -> None:
    folder.mkdir()
    (folder / "probe.cpp").write_text(NEEDS_HEADERS)
    try:
        builder.compile("probe.cpp", folder, folder / "objects", {})
    except CompileError as error:
        raise Refusal(str(error)[-300:])


def require_hidden_solution(builder: Builder, folder: Path) -> None:
    solution = builder.root / SOLUTION / builder.layout.model[0]
    finish = run_limited(["cat", str(solution)], 10, folder=folder,
                         sandbox=builder.confined(folder, [builder.root]))
    if finish.status == 0:
        raise Refusal("Code in the sandbox could read the solution.")


def require_running(builder: Builder) -> None:
    program = leaking_program(builder.compiler, builder.folder)
    finish = run_probe(program, builder.sandbox, finds_leaks=False)
    if finish.status != 0:
        raise Refusal(f"No program can run in the sandbox: {finish.output.strip()[-300:]}")
