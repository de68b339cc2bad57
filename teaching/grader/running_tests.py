"""Runs tests in a process of their own, and names the cause if they do not pass."""

from __future__ import annotations

import re
import secrets
import signal
import tempfile
from pathlib import Path
from typing import NamedTuple, Sequence

from teaching.grader.tests_builder import MEGABYTES, Builder, sanitizer_settings
from teaching.common.processes import Finish, file_for_output, printable, run_limited, written_to
from teaching.grader.results import Line, NotGraded, Result
from teaching.faults.sanitizer_report import LEAK, result_in

SECONDS = 0.5  # of processor time; a right solution needs a few thousandths
SLOW_SECONDS = 4.0
MOST_PRINTED = 1 << 16  # After that, printing fails, and so takes no time.
LARGEST_COUNTS = 1 << 23  # a file that a run for coverage writes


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


class Report(NamedTuple):
    """Of one process."""

    finish: Finish
    records: list[str]  # the listener's
    sanitizers: str
    counts: list[int]  # of the tests that passed and failed; empty if they did not finish

    @property
    def memory_in_use(self) -> int:
        """At the very end."""
        found = [re.fullmatch(r"in use (\d+)", each) for each in self.records]
        return max((int(each[1]) for each in found if each), default=0)


def run_process(builder: Builder, program: Path, test: str, seconds: float, rounds: int = 1,
                with_lines: bool = False, writable: Sequence[Path] = ()) -> Report:
    password = secrets.token_hex(16)
    with tempfile.TemporaryDirectory() as folder, file_for_output() as file:
        finish = run_limited(
            [str(program), f"--gtest_filter={test}", f"--gtest_repeat={rounds}"],
            rounds * (10 + 4 * seconds), folder=folder,
            megabytes=0 if builder.has_sanitizer else MEGABYTES,
            largest_file=LARGEST_COUNTS if writable else MOST_PRINTED,
            environment={**sanitizer_settings(builder.finds_leaks, with_lines),
                         "GTEST_FAIL_FAST": "1", "GRADER_MILLISECONDS": str(int(seconds * 1000))},
            given=f"{file.fileno()} {password}".encode(), files=[file.fileno()],
            sandbox=builder.confined(Path(folder), [program], writable))
        parts = written_to(file).split("\0")
    records = parts[1::2]  # What lies between them is the sanitizer's.
    if "started" not in records:
        raise NotGraded(f"The tests could not be started: {finish.output.strip()[-200:]}. "
                        "Mend that, and try again.")
    if finish.status == -signal.SIGKILL:
        raise NotGraded("The system killed a test, perhaps for lack of memory. Try again.")
    counts = [int(count) for each in records if each.startswith(f"finished {password} ")
              for count in each.split()[2:]]
    return Report(finish, records, "".join(parts[::2]), counts)


def result_of(report: Report, program: Path, test: str, seconds: float) -> Result:
    finish, records, counts = report.finish, report.records, report.counts
    result = result_in(report.sanitizers, test, program.parent)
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


def run_test(builder: Builder, program: Path, test: str, seconds: float, with_lines: bool = False
             ) -> Result:
    """`test` may be a pattern. The tests that match then share the process, up to a failure."""
    once = run_process(builder, program, test, seconds, with_lines=with_lines)
    result = result_of(once, program, test, seconds)
    if result.passed and not builder.finds_leaks:
        # What is made only once, such as a static table, is no leak. So two rounds are compared.
        twice = run_process(builder, program, test, seconds, rounds=2)
        if twice.counts == once.counts and twice.memory_in_use > once.memory_in_use:
            return Result(test, "leak", LEAK, printed=result.printed)
    return result
