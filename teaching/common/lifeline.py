"""Ends a program in a session of its own when the command that started it is killed."""

from __future__ import annotations

import os
import signal
import subprocess
import threading
import time
from contextlib import contextmanager, suppress
from typing import Iterator


@contextmanager
def on_lifeline(process: subprocess.Popen[bytes]) -> Iterator[None]:
    """Nothing is written to the watcher, so it reads until the block fails or this process ends.

    It asks first, since a gdb that is killed just as it starts a program leaves that running.
    """
    script = f"read -r _; kill -TERM {process.pid}; sleep 5; kill -KILL -{process.pid}"
    with subprocess.Popen(["sh", "-c", script], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL,
                          stderr=subprocess.DEVNULL, start_new_session=True) as watcher:
        try:
            yield
        except BaseException:
            assert watcher.stdin
            watcher.stdin.close()
            raise
        finally:
            process.wait()
            with suppress(ProcessLookupError):
                os.killpg(watcher.pid, signal.SIGKILL)


def end_with_parent() -> None:
    """A make that is killed outright cannot pass the signal on."""
    parent = os.getppid()

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
        os.kill(os.getpid(), signal.SIGTERM)

    threading.Thread(target=watch, daemon=True).start()
