"""What object files tell of the functions in them, and how to choose between two versions."""

from __future__ import annotations

import re
import subprocess
from pathlib import Path
from typing import NamedTuple, Sequence

from teaching.memory.source_lines import bare_name
from teaching.grader.results import NotGraded


class Symbol(NamedTuple):
    mangled: str
    kind: str  # nm's letter: U is undefined, T a function, t a static one, B, D or R a variable
    name: str  # such as `LinkedList::add`
    signature: str  # It tells overloads apart. A constructor has two symbols with the same one.


def tool(*command: str) -> str:
    try:
        done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    except FileNotFoundError:
        raise NotGraded(f"{command[0]} is missing. Install binutils.")
    if done.returncode != 0:
        raise NotGraded(f"{command[0]} failed: {done.stderr.strip()[:200]}. Mend that first.")
    return done.stdout.replace("\t", " ")


def symbols_in(objects: list[str]) -> list[Symbol]:
    mangled, plain = (re.findall(r"^[\da-f ]{16} (\w) (.+)", tool("nm", how, *objects), re.M)
                      for how in ("-p", "-pC")) if objects else ([], [])
    return [Symbol(symbol, kind, bare_name(name) if re.match("__?Z", symbol) else name, name)
            for (kind, symbol), (_, name) in zip(mangled, plain)]


def calls_in(objects: list[str]) -> dict[str, set[str]]:
    """By each function's name, the whole signatures of those that it calls."""
    calls: dict[str, set[str]] = {}
    for each in objects:
        listing = tool("objdump", "-drC", "--no-show-raw-insn", "-j", ".text", each)
        for name, code in re.findall(r"^[\da-f]+ <(.+)>:\n((?:.+\n)*)", listing, re.M):
            called = re.findall(r"(?:PLT32|CALL26) +(.+)|(?:call|bl) +[\da-f]+ <(.+\))>", code)
            calls.setdefault(bare_name(name), set()).update(map("".join, called))
    return calls


def yielding(source: str, target: Path) -> str:
    """A copy of an object whose symbols all give way to those of another object."""
    tool("objcopy", "--weaken", source, str(target))
    return str(target)


def changed(source: str, target: Path, giving_way: Sequence[Symbol] = (),
            concealed: Sequence[Symbol] = ()) -> str:
    """A copy in which only some give way, and some can be called only by the object itself."""
    flags = [f"-W{each.mangled}" for each in giving_way]
    flags += [f"-L{each.mangled}" for each in concealed]
    tool("objcopy", *flags, source, str(target))
    return str(target)
