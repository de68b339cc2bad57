"""Reads make's FILE, which is one string for any number of paths and patterns."""

from __future__ import annotations

import glob
import os
import re
from pathlib import Path

from teaching.pointers.sources import HEADER_SUFFIXES, SUFFIXES

ENDINGS = "|".join(map(re.escape, [*SUFFIXES, *HEADER_SUFFIXES]))


def paths_in(setting: str) -> list[Path]:
    """A name may hold spaces, so the string is split only after an extension."""
    paths = []
    for name in re.sub(f"({ENDINGS}) +", "\\1\0", setting.strip()).split("\0"):
        name = os.path.expanduser(name)
        matches = [] if os.path.exists(name) else sorted(glob.glob(name))
        paths += [Path(each) for each in matches or [name]]
    return paths
