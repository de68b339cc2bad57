"""Runs tests in a process of their own, and names the cause if they do not pass."""

from __future__ import annotations

import re
import secrets
import signal
import tempfile
from pathlib import Path
from typing import Sequence

from teaching.grader.builder import MEGABYTES, Builder, sanitizer_settings
from teaching.grader.processes import Finish, printable, run_limited
from teaching.grader.results import Line, Result
from teaching.grader.sanitizer import result_in

SECONDS = 0.5  # of processor time; a right solution needs a few thousandths
SLOW_SECONDS = 4.0
MOST_PRINTED = 1 << 16  # After that, printing fails, and so takes no time.


def ending_of(test: str, finish: Finish, records: list[str], counts: list[int], seconds: float
              ) -> Result:
    """Where the sanitizer has nothing to say. The counts are of tests passed and failed."""
    stubs = [each[5:] for each in records if each.startswith("stub ")] + re.findall(
        r"((?:\w+::)?[^\s(]+)(?:\(.{0,80})? is not written yet", finish.output)
    if stubs:
        text = f"{stubs[0]} is not written yet." if stubs[0] else (
            "It calls a function that is declared, but has no definition.")
        return Result(test, "unwritten", text, [Line("", "", 0, stubs[0])])
    if finish.timed_out or finish.status == -signal.SIGPROF:
        return Result(test, "loop", "An endless loop, or far too slow: it was still running after "
                                    f"{seconds:g} seconds of processor time.")
    if finish.status < 0:
        return Result(test, "crash", f"A crash: {signal.strsignal(-finish.status)}.")
    if not counts:
        return Result(test, "exit", "An early exit: the code called exit() during the test.")
    if counts[1]:
        return Result(test, "check")
    if counts[0] < len(test.split(":")):
        return Result(test, "not run", "The test did not run.")
    return Result(test)


def run_test(builder: Builder, program: Path, test: str, seconds: float, with_lines: bool = False,
             writable: Sequence[Path] = ()) -> Result:
    """`test` may be a pattern. The tests that match then share the process, up to a failure."""
    password = secrets.token_hex(16)
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as report:
        finish = run_limited(
            [str(program), f"--gtest_filter={test}"], 10 + 4 * seconds, folder=folder,
            megabytes=0 if builder.has_sanitizer else MEGABYTES, largest_file=MOST_PRINTED,
            environment={**sanitizer_settings(builder.finds_leaks, with_lines),
                         "GTEST_FAIL_FAST": "1", "GRADER_MILLISECONDS": str(int(seconds * 1000))},
            given=f"{report.fileno()} {password}".encode(), files=[report.fileno()],
            sandbox=builder.confined(Path(folder), [program], writable))
        report.seek(0)
        parts = report.read().decode(errors="replace").split("\0")
    records = parts[1::2]  # What lies between them is the sanitizer's.
    counts = [int(count) for each in records if each.startswith(f"finished {password} ")
              for count in each.split()[2:]]
    result = result_in("".join(parts[::2]), test, program.parent)
    # An exit leaves the test's lists undeleted, but the leak is not the cause.
    if not result or result.kind == "leak" and not counts:
        result = ending_of(test, Finish(0, finish.output, False) if result else finish, records,
                           counts, seconds)
    result.printed = re.sub(r"(?m)^(Running main\(\) from|={30}|AddressSanitizer:DEADLY|"
                            r"(Note: )?Google Test filter).*\n", "", finish.output)
    for record in records:
        if match := re.match(r"failure (-?\d+)\n", record):
            result.line, result.failure = int(match[1]), printable(record[match.end():])
            result.kind = result.kind or "check"
            break
    return result
