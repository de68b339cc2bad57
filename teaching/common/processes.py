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
from typing import IO, Callable, Iterator, Mapping, Sequence

from teaching.common.writing import explained
from teaching.grader.results import NotGraded

MOST_OUTPUT = 1 << 20
RESERVED = 1 << 16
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


@contextlib.contextmanager
def file_for_output() -> Iterator[IO[bytes]]:
    """It has room from the start, so that a full disk cannot swallow what a program says."""
    with tempfile.TemporaryFile() as file:
        file.write(bytes(RESERVED))
        file.flush()
        file.seek(0)
        yield file


def written_to(file: IO[bytes], most: int = MOST_OUTPUT) -> str:
    size = os.lseek(file.fileno(), 0, os.SEEK_CUR)
    return os.pread(file.fileno(), min(size, most), 0).decode(errors="replace")


def run_limited(command: Sequence[str], seconds: float, *, folder: str | os.PathLike[str],
                environment: Mapping[str, str] | None = None, megabytes: int = 0,
                largest_file: int = MOST_OUTPUT, most_output: int = MOST_OUTPUT,
                given: bytes = b"", files: Sequence[int] = (), sandbox: Sequence[str] = ()
                ) -> Finish:
    """With `given` as its input, and no core file. Whatever the program has started ends with it.

    The seconds are of processor time. What it writes beyond `largest_file` is dropped.
    """
    limits = (f"ulimit -c 0; trap '' XFSZ; ulimit -f {largest_file // 512}; "
              f"ulimit -S -t {math.ceil(seconds)}; ulimit -H -t {math.ceil(seconds) + 2}; ")
    if megabytes:
        limits += f"ulimit -v {megabytes * 1024} 2>/dev/null; "
    inherited = {name: value for name, value in os.environ.items()
                 if not sandbox or name in ("PATH", "LD_LIBRARY_PATH")}
    with file_for_output() as output:
        process = subprocess.Popen(
            ["sh", "-c", limits + 'exec "$@"', "sh", *sandbox, *command], cwd=folder, bufsize=0,
            start_new_session=True, env={**inherited, **(environment or {})}, pass_fds=files,
            stdin=subprocess.PIPE, stdout=output, stderr=output)
        try:
            assert process.stdin
            with contextlib.suppress(BrokenPipeError), process.stdin:
                process.stdin.write(given)
            wait_for(process, PATIENCE + 4 * seconds)
        finally:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            status = process.wait()
        text = written_to(output, most_output)
    if sandbox and 128 < status < 128 + signal.NSIG:  # as bubblewrap tells of a signal
        status = 128 - status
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
        if not interrupted.is_set():
            interrupted.set()
            raise KeyboardInterrupt

    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, interrupt)
    try:
        main()
    except KeyboardInterrupt:
        sys.exit("\n" + message)
    except NotGraded as trouble:
        sys.exit(str(trouble))
    except OSError as error:
        sys.exit(explained(error))
