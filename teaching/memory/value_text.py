"""The text of a number, a character, a string or an array of them, from its bytes."""

from __future__ import annotations

import re
import struct
import sys
from typing import Callable

from teaching.memory.program import WORD, Type
from teaching.memory.type_parts import form_of, short_name
from teaching.memory.source_lines import printable

Read = Callable[[int, int], "bytes | None"]

MOST_CHARACTERS = 60
MOST_SHOWN = 12  # elements
# What AddressSanitizer, g++ and clang fill memory with that has not been set.
FILLINGS = (0xbe, 0xfe, 0xaa)
NEVER_SET = {int.from_bytes(bytes([each]) * WORD, "little") for each in FILLINGS}
ENCODINGS = {1: "utf-8", 2: "utf-16", 4: "utf-32"}


def is_filling(data: bytes) -> bool:
    return data[0] in FILLINGS and data.count(data[0]) == len(data)


def words_in(data: bytes) -> list[int]:
    return list(struct.unpack_from(f"{len(data) // WORD}Q", data))


def quoted(data: bytes | None, width: int) -> str:
    if data is None or width not in ENCODINGS:
        return "?"
    text = data.decode(ENCODINGS[width], errors="replace").split("\0")[0]
    return f'"{printable(text[:MOST_CHARACTERS])}{"..." * (len(text) > MOST_CHARACTERS)}"'


def string_text(kind: Type, data: bytes, read: Read) -> str:
    width, words = kind.target.size, words_in(data)
    start, length = words[:2]
    if not re.match(r"std::__\d", kind.name):  # GNU's library
        start, length = (length, start) if form_of(kind) == "string view" else (start, length)
    elif form_of(kind) == "string":  # LLVM's keeps a short string in the object, and no pointer.
        if not data[0] & 1:
            return quoted(data[width:][:data[0] // 2 * width], width)
        start = words[2]
    return quoted(read(start, min(length, MOST_CHARACTERS + 1) * width) if length else b"", width)


def c_string_text(kind: Type, address: int, read: Read) -> str:
    if address == 0 or address in NEVER_SET:
        return "?" if address else "null"
    width = kind.target.size
    return quoted(read(address, (MOST_CHARACTERS + 1) * width) or read(address, 16), width)


def vector_extent(kind: Type, data: bytes) -> tuple[int, int]:
    """Where its elements start, and how many there are. Nonsense gives none."""
    start, end, room = words_in(data)[:3]
    is_sound = kind.target.size and start <= end <= room < start + (1 << 32)
    return start, (end - start) // kind.target.size if is_sound else 0


def elements_text(element: Type, data: bytes | None, count: int, read: Read) -> str:
    if data is None:
        return "?"
    texts = [text_of(element, data[at * element.size:(at + 1) * element.size], read)
             for at in range(min(count, MOST_SHOWN))]
    return "{" + ", ".join(texts + ["..."] * (count > MOST_SHOWN)) + "}"


def scalar_text(kind: Type, data: bytes) -> str:
    number = int.from_bytes(data, sys.byteorder, signed=kind.kind == "signed")
    if kind.kind == "float":
        code = {4: "f", 8: "d"}.get(kind.size)
        return f"{struct.unpack(code, data)[0]:g}" if code else "?"
    if kind.kind == "bool":
        return {0: "false", 1: "true"}.get(number, "?")
    if kind.kind == "char":
        is_letter = number < (128 if kind.size == 1 else 0x110000) and chr(number).isprintable()
        return f"'{chr(number)}'" if is_letter else f"'\\x{number:x}'"
    return kind.names.get(number, str(number))


def text_of(kind: Type, data: bytes, read: Read) -> str:
    """`?` for what was never set, and the type's name in brackets for what is opaque."""
    form = form_of(kind)
    if form in ("opaque", "container", "struct", "pointer") or not data:
        return f"({short_name(kind)})"
    if is_filling(data):
        return "?"
    if form in ("string", "string view"):
        return string_text(kind, data, read)
    if form == "c string":
        return c_string_text(kind, words_in(data)[0], read)
    if form == "characters":
        return quoted(data[:(MOST_CHARACTERS + 1) * kind.target.size], kind.target.size)
    if form == "array":
        return elements_text(kind.target, data, kind.size // (kind.target.size or 1), read)
    if form == "vector":
        start, count = vector_extent(kind, data)
        shown = read(start, min(count, MOST_SHOWN) * kind.target.size) if count else b""
        return elements_text(kind.target, shown, count, read)
    return scalar_text(kind, data)
