"""Finds the project's own files among those that a file manager leaves beside them."""

import re
from pathlib import Path

LEFT_BEHIND = re.compile(r"[ ()]|(^|/)\._")  # `text copy.cpp`, `text(1).cpp`, `._text.cpp`


def project_files(root: Path, pattern: str) -> list[Path]:
    found = []
    for path in sorted(root.glob(pattern)):
        if path.is_file() and not LEFT_BEHIND.search(str(path.relative_to(root))):
            found.append(path)
    return found
