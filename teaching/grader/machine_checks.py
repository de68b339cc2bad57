"""Finds out, before any mark is given, whether this machine can give right ones, and safely."""

from __future__ import annotations

import os
import tempfile
from pathlib import Path

from teaching.memory.source_lines import SOLUTION
from teaching.grader.tests_builder import Builder, CompileError
from teaching.common.processes import run_limited
from teaching.grader.results import NotGraded
from teaching.grader.sandbox import Sandbox

PROBE = """\
#include "Node.hpp"
#if !__has_include(<gtest/gtest.h>)
#error GoogleTest cannot be seen
#endif
"""


def require_sanitizer(builder: Builder) -> None:
    if not builder.has_sanitizer:
        raise NotGraded("AddressSanitizer does not work with this compiler here, so a use after "
                        "free would cost nothing. Install its library (libasan, or libclang-rt-dev "
                        "for clang), or give another CXX.")


def confine(builder: Builder, sandbox: Sandbox) -> None:
    """Raises NotGraded unless code can be compiled and run in it, and cannot read the solution."""
    builder.sandbox = sandbox
    with tempfile.TemporaryDirectory() as name:
        os.chmod(name, 0o755)  # The compiler may run as another user.
        folder = Path(name, "work")
        folder.mkdir()
        (folder / "probe.cpp").write_text(PROBE)
        try:
            builder.compile("probe.cpp", folder, folder / "objects", {})
        except CompileError as error:
            raise NotGraded(str(error)[-300:])
        solution = builder.root / SOLUTION / builder.layout.sources[0]
        reading = run_limited(["cat", str(solution)], 10, folder=name,
                              sandbox=builder.confined(Path(name), [builder.root]))
    if reading.status == 0:
        raise NotGraded("Code in the sandbox could read the solution.")
    running = builder.probe(False)
    if running.status != 0:
        raise NotGraded(f"No program can run in the sandbox: {running.output.strip()[-300:]}")
    builder.finds_leaks = builder.has_leak_sanitizer()
