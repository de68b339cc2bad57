"""The sources of the program that make's FILE names."""

from __future__ import annotations

import glob
import os
import re
import sys
from pathlib import Path

SOURCE = r"\.(?:c|cc|cpp|cxx|c\+\+|C|CPP)"
HEADER = r"\.(?:h|hh|hpp|tpp)"


def own_sources() -> list[Path]:
    """A name may hold spaces, so the list is split after each extension."""
    sources = []
    for name in re.sub(f"({SOURCE}|{HEADER}) +", "\\1\0", os.environ["FILE"].strip()).split("\0"):
        name = os.path.expanduser(name)
        found = [name] if os.path.isfile(name) else sorted(
            glob.glob(glob.escape(name) + "/*" if os.path.isdir(name) else name))
        if not found:
            sys.exit(f"There is no file {name!r}. FILE needs a path from {os.getcwd()!r}, or a "
                     "whole one.")
        sources += [Path(each).resolve() for each in found if re.search(SOURCE + "$", each)]
    if not sources:
        sys.exit("FILE names no source. It needs one that ends in .cpp or .c, as in FILE=mine.cpp.")
    return list(dict.fromkeys(sources))
