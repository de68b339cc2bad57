"""Ends a program in a session of its own when the command that started it is killed."""

from __future__ import annotations

import os
import signal
import subprocess
import threading
import time
from contextlib import contextmanager
from typing import Iterator


@contextmanager
def on_lifeline(leader: int) -> Iterator[None]:
    """Nothing is written to the watcher, so it reads until the block or this process has ended."""
    with subprocess.Popen(["sh", "-c", f"read -r _; kill -KILL -{leader}"], stdin=subprocess.PIPE,
                          stderr=subprocess.DEVNULL, start_new_session=True):
        yield


def end_with_parent() -> None:
    """A make that is killed outright cannot pass the signal on."""
    parent = os.getppid()

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
        os.kill(os.getpid(), signal.SIGTERM)

    threading.Thread(target=watch, daemon=True).start()
