"""Fails if the project's layers are broken, as docs/maintaining.md describes them.

Run it from the project's folder.
"""

import ast
import re
import sys
from pathlib import Path
from typing import Iterator

# What each part of the game may include, besides itself.
MAY_INCLUDE: dict[str, list[str]] = {
    "support": [],
    "wordlist": ["support"],
    "Node": ["support"],
    "SecretWord": ["support", "Node"],
    "WordGuess": ["support", "Node", "SecretWord"],
    "ui": ["support", "wordlist", "Node", "SecretWord", "WordGuess"],
    "main": ["support", "wordlist", "ui", "Node", "SecretWord", "WordGuess"]}
# Each folder of teaching/ may import only from those before it.
INSTALLED = ["common", "memory", "faults", "picture", "debugger", "replay", "pointers"]
FOR_ANY_COURSE = ["coverage", "grader", "stepping", "update"]
TEACHING = [*INSTALLED, "puzzles", *FOR_ANY_COURSE, "wordguess", "hunts", "pool", "release",
            "gradebook"]
KNOWING_NO_GAME = [*INSTALLED, *FOR_ANY_COURSE]

THE_GAME = re.compile(r"Word ?Guess|wordguess|SecretWord|hangman")
READS_A_SETTING = r"os\.(environ\[|environ\.get\(|getenv\()['\"](?!PATH|TMPDIR)"
ONLY_IN_A_COMMAND = re.compile(rf"sys\.exit\(|import argparse|{READS_A_SETTING}")


def part_of(path: Path) -> str:
    return Path(path.parts[0]).stem


def wrong_includes() -> Iterator[str]:
    for path in sorted(Path(".").glob("**/*.[ch]pp")):
        part = part_of(path)
        if part not in MAY_INCLUDE:
            continue
        text = path.read_text(encoding="utf-8", errors="replace")
        for name in re.findall(r'^#include "(.+pp)"', text, re.M):
            if part_of(Path(name)) not in [part, *MAY_INCLUDE[part]]:
                yield f"{path} may not include {name}."


def is_command(module: Path) -> bool:
    return module.stem.endswith("_command")


def names_imported(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from [each.name for each in node.names]
        elif isinstance(node, ast.ImportFrom):
            yield str(node.module)
            yield from [f"{node.module}.{each.name}" for each in node.names]


def wrong_imports(path: Path, tree: ast.Module) -> Iterator[str]:
    allowed = TEACHING[:TEACHING.index(path.parent.name) + 1]
    for name in names_imported(tree):
        module = Path(name.replace(".", "/") + ".py")
        if not name.startswith("teaching.") or not module.is_file():
            continue
        if module.parent.name not in allowed:
            yield f"{path} may not import {module}, whose folder comes later."
        if is_command(module):
            yield f"{path} may not import {module}, which is a command."


def acts_when_imported(tree: ast.Module) -> bool:
    for statement in tree.body:
        if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
            return True
    return False


def faults_of_module(path: Path) -> Iterator[str]:
    text = path.read_text(encoding="utf-8")
    tree = ast.parse(text)
    yield from wrong_imports(path, tree)
    if acts_when_imported(tree):
        yield f"{path} may not call anything when it is imported."
    if path.parent.name in KNOWING_NO_GAME and THE_GAME.search(text):
        yield f"{path} may not name the game. That belongs in teaching/wordguess/."
    ends_commands = path == Path("teaching/common/commands.py")
    if not is_command(path) and not ends_commands and ONLY_IN_A_COMMAND.search(text):
        yield f"{path} may not exit or read a setting. Only a command may."


def faults() -> Iterator[str]:
    yield from wrong_includes()
    for folder in TEACHING:
        for path in sorted(Path("teaching", folder).glob("[a-z]*.py")):
            yield from faults_of_module(path)


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or 0)
