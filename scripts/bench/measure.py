"""What the benchmarks share: timing commands, finding their peak memory, and printing a ratio."""

import os
import re
import shlex
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Callable, NamedTuple, NoReturn, Optional, Sequence

TIME_LIMIT = 900  # Seconds, after which a command counts as hung.


@dataclass
class Command:
    """A program to measure. Its input is empty, and it must exit with status 0."""

    arguments: list[str]
    folder: Optional[Path] = None
    expect: str = ""  # A pattern that its output matches only if it really did the work.
    environment: dict[str, str] = field(default_factory=dict)  # Added to this script's own.
    prepare: Optional[Callable[[], object]] = None  # Called before every run, and not timed.


class Run(NamedTuple):
    seconds: float  # from start to exit
    output: str


def time_out(*_: object) -> NoReturn:
    raise TimeoutError(f"it had not ended after {TIME_LIMIT} s")


def run(command: Command, wrapper: Sequence[str] = ()) -> Run:
    """Exits if the command fails."""
    if command.prepare:
        command.prepare()
    environment = {**os.environ, **command.environment}
    failure = f"Cannot measure `{shlex.join(command.arguments)}`"
    # subprocess's own timeout polls, and its naps would be counted as the command's time.
    signal.signal(signal.SIGALRM, time_out)
    signal.alarm(TIME_LIMIT)
    try:
        start = time.perf_counter()
        done = subprocess.run([*wrapper, *command.arguments], cwd=command.folder, env=environment,
                              stdin=subprocess.DEVNULL, capture_output=True)
        seconds = time.perf_counter() - start
    except OSError as error:
        sys.exit(f"{failure}: {error}. Make it work by itself first.")
    finally:
        signal.alarm(0)
    output = done.stdout.decode(errors="replace")
    if done.returncode != 0:
        sys.exit(f"{failure}: it exited with status {done.returncode}. Mend what it reports:\n"
                 + done.stderr.decode(errors="replace"))
    if not re.search(command.expect, output):
        sys.exit(f"{failure}: its output should match {command.expect!r}, but is {output[:500]!r}.")
    return Run(seconds, output)


def median_seconds(commands: Sequence[Command], runs: int) -> list[float]:
    """Each command's median time. They take turns, so that a busy moment slows them all."""
    times: list[list[float]] = [[] for _ in commands]
    for _ in range(runs):
        for command, own_times in zip(commands, times):
            own_times.append(run(command).seconds)
    return [statistics.median(own_times) for own_times in times]


def peak_kib(command: Command, runs: int = 5) -> float:
    """The median of the command's peak resident memory.

    A child's peak starts at the size of the process that forked it, which for Python is more than
    the whole game. So GNU time, which is tiny, forks the command, in runs that are not timed.
    """
    peaks = []
    with tempfile.TemporaryDirectory() as folder:
        figure = Path(folder, "peak")
        for _ in range(runs):
            run(command, ["time", "-f", "%M", "-o", str(figure)])
            peaks.append(int(figure.read_text()))
    return statistics.median(peaks)


missed: list[str] = []


def report(name: str, ratio: float, target: float, figures: str) -> None:
    """Prints one result."""
    if ratio > target:
        missed.append(name)
    verdict = "met" if ratio <= target else "MISSED"
    print(f"{name:<26}{ratio:7.2f}x  target {target:>3g}x  {verdict:<6}  {figures}", flush=True)


def finish() -> NoReturn:
    """Ends a benchmark, as a failure if it has missed a target."""
    if missed:
        sys.exit(f"Missed: {'; '.join(missed)}.")
    sys.exit(0)
