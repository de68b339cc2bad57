"""What object files tell of the functions in them, and how to choose between two versions."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple

from teaching.debugger.source import bare_name
from teaching.grader.processes import run_limited
from teaching.grader.results import NotGraded


class Symbol(NamedTuple):
    mangled: str
    kind: str  # nm's letter: U is undefined, T is a function, t a static one, W an inline one
    name: str  # such as `LinkedList::add`


def tool(*command: str) -> str:
    finish = run_limited(command, 60, folder=".", largest_file=1 << 28, most_output=1 << 28)
    if finish.status != 0:
        raise NotGraded(f"{command[0]} failed: {finish.output.strip()[:200]}. Install binutils.")
    return finish.output


def symbols_in(objects: list[str]) -> list[Symbol]:
    mangled, plain = (re.findall(r"^[\da-f ]{16} (\w) (.+)", tool("nm", how, *objects), re.M)
                      for how in ("-p", "-pC")) if objects else ([], [])
    return [Symbol(symbol, kind, bare_name(name) if re.match("__?Z", symbol) else name)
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


def yielding(source: str, target: Path, symbols: list[Symbol] | None = None) -> str:
    """A copy of an object whose symbols, or these ones, give way to those of another object."""
    flags = ["--weaken"] if symbols is None else [f"-W{each.mangled}" for each in symbols]
    tool("objcopy", *flags, source, str(target))
    return str(target)
