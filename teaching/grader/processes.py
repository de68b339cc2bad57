"""Runs a program that cannot be trusted to end, or to be brief."""

from __future__ import annotations

import contextlib
import math
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from dataclasses import dataclass
from typing import Callable, Mapping, Sequence

from teaching.grader.results import NotGraded

MOST_OUTPUT = 1 << 20
PATIENCE = 60  # seconds on the clock, beyond what the processor time allows
interrupted = threading.Event()


@dataclass
class Finish:
    status: int  # minus the signal's number, if one ended it
    output: str
    timed_out: bool  # by its processor time


def printable(text: str) -> str:
    """Somebody else's text, with nothing in it that a terminal would obey."""
    return text if text.replace("\n", "").isprintable() else "".join(
        each if each.isprintable() or each == "\n" else " " for each in text)


def run_limited(command: Sequence[str], seconds: float, *, folder: str | os.PathLike[str],
                environment: Mapping[str, str] | None = None, megabytes: int = 0,
                largest_file: int = MOST_OUTPUT, most_output: int = MOST_OUTPUT) -> Finish:
    """With no input, and no core file. Whatever the program has started ends with it.

    The seconds are of processor time. What it writes beyond `largest_file` is dropped.
    """
    limits = (f"ulimit -c 0; trap '' XFSZ; ulimit -f {largest_file // 512}; "
              f"ulimit -S -t {math.ceil(seconds)}; ")
    if megabytes:
        limits += f"ulimit -v {megabytes * 1024} 2>/dev/null; "
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(
            ["sh", "-c", limits + 'exec "$@"', "sh", *command], cwd=folder, start_new_session=True,
            env={**os.environ, **(environment or {})}, stdin=subprocess.DEVNULL, stdout=output,
            stderr=output)
        try:
            wait_for(process, PATIENCE + 4 * seconds)
        finally:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            status = process.wait()
        output.seek(0)
        text = output.read(most_output).decode(errors="replace")
    return Finish(status, printable(text), status == -signal.SIGXCPU)


def wait_for(process: subprocess.Popen[bytes], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while process.poll() is None:
        if interrupted.wait(0.004):
            raise KeyboardInterrupt
        if time.monotonic() > deadline:
            raise NotGraded(f"A program got too little processor time in {seconds:.0f} seconds. "
                            "The machine is too busy, or the code waits or sleeps. Try again.")


def quietly(main: Callable[[], None], message: str = "Stopped.") -> None:
    """Runs a command, so that Ctrl-C ends all its threads' programs with no traceback."""
    def interrupt(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        interrupted.set()
        raise KeyboardInterrupt

    signal.signal(signal.SIGINT, interrupt)
    try:
        main()
    except KeyboardInterrupt:
        sys.exit("\n" + message)
    except NotGraded as trouble:
        sys.exit(str(trouble))
