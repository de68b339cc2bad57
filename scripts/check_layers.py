"""Fails if an include or an import runs the wrong way. Run it from the project's folder."""

import ast
import re
import sys
from pathlib import Path
from typing import Iterator

MODEL = ["Node", "SecretWord", "WordGuess"]
# What each part may include, besides itself.
MAY_INCLUDE: dict[str, list[str]] = {
    "support": [], "wordlist": ["support"],
    **{name: ["support", *MODEL[:at]] for at, name in enumerate(MODEL)},
    "ui": ["support", "wordlist", *MODEL], "main": ["support", "wordlist", "ui", *MODEL]}
# Each folder of teaching/ may import only from those before it.
TEACHING = ["common", "debugger", "replay", "grader", "puzzles", "hunts", "pool", "instructor"]


def part_of(path: Path) -> str:
    return Path(path.parts[0]).stem


def wrong_includes() -> Iterator[str]:
    for path in sorted(Path(".").glob("**/*.[ch]pp")):
        part = part_of(path)
        if part in MAY_INCLUDE:
            text = path.read_text(encoding="utf-8", errors="replace")
            for name in re.findall(r'^#include "(.+pp)"', text, re.M):
                if part_of(Path(name)) not in [part, *MAY_INCLUDE[part]]:
                    yield f"{path} may not include {name}."


def imports_of(path: Path) -> Iterator[Path]:
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            package = getattr(node, "module", None) or ""
            for name in [package, *(f"{package}.{each.name}".lstrip(".") for each in node.names)]:
                module = Path(name.replace(".", "/") + ".py")
                if name.startswith("teaching.") and module.is_file():
                    yield module


def wrong_imports() -> Iterator[str]:
    for at, folder in enumerate(TEACHING):
        for path in sorted(Path("teaching", folder).glob("[a-z]*.py")):
            for module in imports_of(path):
                if module.parts[1] not in TEACHING[:at + 1]:
                    yield f"{path} may not import {module}, whose folder comes later."
                if '__name__ == "__main__"' in module.read_text(encoding="utf-8"):
                    yield f"{path} may not import {module}, which is a command's entry."


if __name__ == "__main__":
    sys.exit("\n".join([*wrong_includes(), *wrong_imports()]) or 0)
