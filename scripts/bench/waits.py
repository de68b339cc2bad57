"""What the measurements of a student's waits share: a copy of the project, and the yardstick."""

import os
import shlex
import shutil
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from typing import Callable, Iterator, NamedTuple

from measure import Command, finish, median_seconds, report, run

PROJECT = Path(__file__).resolve().parents[2]
SOURCES = ("Node.cpp", "SecretWord.cpp", "WordGuess.cpp")
HELLO = '#include <iostream>\nint main() { std::cout << "Hello, world!\\n"; }\n'
# An outer make's -j and variables must not reach the builds, nor may a cache shorten them.
PLAIN = {"MAKEFLAGS": "", "GNUMAKEFLAGS": "", "MAKELEVEL": "0", "CCACHE_DISABLE": "1"}


class Wait(NamedTuple):
    name: str
    command: Command
    target: float  # counted in compiles of a hello-world


@contextmanager
def fresh_copy() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "project")
        shutil.copytree(PROJECT, copy, ignore=shutil.ignore_patterns(".*", "build", "grades"))
        (copy / "wordguess").unlink(missing_ok=True)
        yield copy


def make(copy: Path, *arguments: str, expect: str = "") -> Command:
    return Command(["make", *arguments], copy, expect, PLAIN)


def edit(source: Path) -> None:
    time.sleep(1)  # Make 3.81 compares whole seconds.
    with source.open("a") as file:
        file.write("// An edit.\n")


def hello_world(copy: Path) -> Command:
    (copy.parent / "hello.cpp").write_text(HELLO)
    hello = Command([*shlex.split(os.environ.get("CXX", "g++")), "-std=c++17", "hello.cpp",
                     "-o", "hello"], copy.parent, environment=PLAIN)
    run(hello)  # Reads the compiler from disk, which would make the yardstick look slow.
    return hello


def report_waits(copy: Path, waits: list[Wait], runs: int) -> None:
    """A hello-world goes before each command, and is set against that one."""
    hello = hello_world(copy)
    commands = []
    for wait in waits:
        commands += [hello, wait.command]
    times = median_seconds(commands, runs)
    for wait, yardstick, seconds in zip(waits, times[::2], times[1::2]):
        report(wait.name, seconds / yardstick, wait.target,
               f"{seconds:.2f} s; hello-world {yardstick:.2f} s")


def measure_with_runs(main: Callable[[int], None]) -> None:
    """The command's one argument is the number of runs."""
    if len(sys.argv) != 2 or not sys.argv[1].isdecimal() or int(sys.argv[1]) < 1:
        sys.exit(f"Usage: {sys.argv[0]} RUNS (1 or more)")
    main(int(sys.argv[1]))
    finish()
