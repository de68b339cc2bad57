"""Keeps two commands out of one folder. The system frees a lock however its command ends."""

from __future__ import annotations

import fcntl
import functools
import os
import sys
from pathlib import Path


def open_lock(folder: Path) -> int:
    """It lies beside the folder, which may thus be emptied. It stays open until the exit."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    return os.open(f"{folder}.lock", os.O_WRONLY | os.O_CREAT, 0o666)


def try_to_take(lock: int) -> bool:
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


@functools.cache  # Asking again for the same folder would wait for this very process.
def wait_for_turn(folder: Path) -> None:
    """From then on, the folder is this command's."""
    lock = open_lock(folder)
    if not try_to_take(lock):
        print(f"Waiting for another command that is at work in {folder}...", file=sys.stderr)
        fcntl.flock(lock, fcntl.LOCK_EX)
