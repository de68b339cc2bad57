"""What object files tell of the functions in them, and how to choose between two versions."""

from __future__ import annotations

import re
import subprocess
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, Sequence

from teaching.common.cpp_names import bare_name
from teaching.common.errors import Refusal

NM_LINE = re.compile(r"^([\da-f ]{16}) (\w) (.+)", re.M)
DISASSEMBLED = re.compile(r"^[\da-f]+ <(.+)>:\n((?:.+\n)*)", re.M)
# The function that is called stands in a relocation, or if it is static, in the instruction.
CALL = re.compile(r"(?m)(?:PLT32|CALL26) +(.+?)(?:-0x\w+)?$|(?:call|bl) +[\da-f]+ <(.+\))>")
CONTAINER = re.compile(r"std::(?:\w+::)?(vector|list|forward_list|deque|stack|queue|priority_queue|"
                       r"(?:unordered_)?(?:multi)?(?:set|map))<")
FOR_A_CONTAINER = re.compile(rf"[\w:]+<[^(]*{CONTAINER.pattern}")


class SymbolKind(Enum):
    UNDEFINED = auto()
    FUNCTION = auto()
    STATIC_FUNCTION = auto()
    VARIABLE = auto()
    OTHER = auto()


NM_LETTERS = {"U": SymbolKind.UNDEFINED, "T": SymbolKind.FUNCTION, "t": SymbolKind.STATIC_FUNCTION,
              "B": SymbolKind.VARIABLE, "D": SymbolKind.VARIABLE, "R": SymbolKind.VARIABLE}


class Symbol(NamedTuple):
    mangled: str
    kind: SymbolKind
    name: str  # such as `LinkedList::add`
    signature: str  # It tells overloads apart. A constructor has two symbols with the same one.
    address: str  # In one object, functions lie in the order of their source.

    @property
    def is_defined(self) -> bool:
        return self.kind is not SymbolKind.UNDEFINED


def tool(*command: str) -> str:
    try:
        done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    except FileNotFoundError:
        raise Refusal(f"{command[0]} is missing. Install binutils.")
    if done.returncode != 0:
        raise Refusal(f"{command[0]} failed: {done.stderr.strip()[:200]}. Mend that first.")
    return done.stdout.replace("\t", " ")


def symbols_in(objects: list[str]) -> list[Symbol]:
    if not objects:
        return []
    as_mangled = NM_LINE.findall(tool("nm", "-p", *objects))
    as_written = NM_LINE.findall(tool("nm", "-pC", *objects))
    symbols = []
    for (address, letter, mangled), (_, _, signature) in zip(as_mangled, as_written):
        is_cpp = mangled.startswith(("_Z", "__Z"))
        name = bare_name(signature) if is_cpp else signature
        kind = NM_LETTERS.get(letter, SymbolKind.OTHER)
        symbols.append(Symbol(mangled, kind, name, signature, address))
    return symbols


def calls_in(objects: list[str], functions: list[Symbol]) -> dict[str, set[str]]:
    """By the name of each of these functions, the whole signatures of those that it calls.

    A template is left out where it is made for a standard container, since it then calls that.
    """
    defined = [function for function in functions if function.is_defined]
    names = {function.name for function in defined}
    if not names:  # objdump would fail.
        return {}
    # An inline function has a section to itself.
    sections = {"-j.text", *(f"-j.text.{function.mangled}" for function in defined)}
    listing = tool("objdump", "-drC", "--no-show-raw-insn", *sorted(sections), *objects)
    calls: dict[str, set[str]] = {}
    for signature, code in DISASSEMBLED.findall(listing):
        if bare_name(signature) in names and not FOR_A_CONTAINER.match(signature):
            called = calls.setdefault(bare_name(signature), set())
            called.update(relocated or static for relocated, static in CALL.findall(code))
    return calls


def yielding_copy(source: str, target: Path) -> str:
    """Of an object. All its symbols give way to those of another object."""
    tool("objcopy", "--weaken", source, str(target))
    return str(target)


def changed_copy(source: str, target: Path, giving_way: Sequence[Symbol] = (),
                 concealed: Sequence[Symbol] = ()) -> str:
    """Only some symbols give way, and some can be called only by the object itself."""
    flags = [f"-W{symbol.mangled}" for symbol in giving_way]
    flags += [f"-L{symbol.mangled}" for symbol in concealed]
    tool("objcopy", *flags, source, str(target))
    return str(target)
