"""The text of a number, a character, a string or an array of them, from its bytes."""

from __future__ import annotations

import re
import struct
import sys
from array import array
from functools import cache
from typing import Callable, NamedTuple, Optional

from teaching.common.text import printable
from teaching.memory.program import WORD, Type, TypeKind
from teaching.memory.type_parts import Form, form_of, short_name

Read = Callable[[int, int], Optional[bytes]]  # from an address and a size

UNKNOWN = "?"
MOST_CHARACTERS = 60
MOST_SHOWN = 12  # elements
# What memory is filled with that has not been set: by AddressSanitizer, g++ and clang.
HEAP_FILLING = 0xbe
FILLINGS = (HEAP_FILLING, 0xfe, 0xaa)
NEVER_SET = {int.from_bytes(bytes([each]) * WORD, "little") for each in FILLINGS}
FILLED_NUMBERS = {int.from_bytes(bytes([each]) * size, "little", signed=True)
                  for each in FILLINGS for size in (4, 8)}
ENCODINGS = {1: "utf-8", 2: "utf-16", 4: "utf-32"}  # by the size of a character
ESCAPES = str.maketrans({"\n": r"\n", "\r": r"\r", "\t": r"\t"})
FLOAT_FORMATS = {4: "f", 8: "d"}


class Elements(NamedTuple):
    start: int  # address
    length: int


def is_filling(data: bytes) -> bool:
    return data[0] in FILLINGS and data.count(data[0]) == len(data)


def words_in(data: bytes) -> list[int]:
    return list(struct.unpack_from(f"{len(data) // WORD}Q", data))


# ---- Strings ----

def quoted(data: bytes | None, width: int) -> str:
    """`width` is the size of one character."""
    if data is None or width not in ENCODINGS:
        return UNKNOWN
    text = data.decode(ENCODINGS[width], errors="replace").split("\0")[0]
    if len(text) > MOST_CHARACTERS:
        text = text[:MOST_CHARACTERS] + "..."
    return f'"{printable(text.translate(ESCAPES))}"'


def characters_text(characters: Elements, width: int, read: Read) -> str:
    if characters.length == 0:
        return quoted(b"", width)
    length = min(characters.length, MOST_CHARACTERS + 1)
    return quoted(read(characters.start, length * width), width)


def is_llvms(standard: Type) -> bool:
    """LLVM's library lays strings out in another way than GNU's."""
    return bool(re.match(r"std::__\d", standard.name))


@cache
def has_data_first(part: Type) -> bool:
    """Of LLVM's two layouts for a string, True for that which starts with its characters."""
    if part.kind not in (TypeKind.STRUCT, TypeKind.UNION):
        return False
    for member in part.members:
        if member.offset == 0 and (member.name == "__data_" or has_data_first(member.type)):
            return True
    return False


def string_text(string: Type, data: bytes, read: Read) -> str:
    width = string.target.size
    words = words_in(data)
    if not is_llvms(string):
        return characters_text(Elements(words[0], words[1]), width, read)
    if has_data_first(string):  # as on a Mac
        is_long = data[-1] & 0x80
        characters = Elements(words[0], words[1])
        short = data[:data[-1] * width]  # A short string lies in the object itself.
    else:
        is_long = data[0] & 1
        characters = Elements(words[2], words[1])
        short = data[width:][:data[0] // 2 * width]
    if is_long:
        return characters_text(characters, width, read)
    return quoted(short, width)


def string_view_text(view: Type, data: bytes, read: Read) -> str:
    first, second = words_in(data)[:2]
    if is_llvms(view):
        return characters_text(Elements(first, second), view.target.size, read)
    return characters_text(Elements(second, first), view.target.size, read)


def c_string_text(pointer: Type, data: bytes, read: Read) -> str:
    address = words_in(data)[0]
    if address == 0:
        return "null"
    width = pointer.target.size
    characters = read(address, (MOST_CHARACTERS + 1) * width)
    if characters is None:  # It may lie at the very end of readable memory.
        characters = read(address, 16)
    return quoted(characters, width)


def character_array_text(characters: Type, data: bytes, _: Read) -> str:
    width = characters.target.size
    return quoted(data[:(MOST_CHARACTERS + 1) * width], width)


# ---- Arrays and vectors ----

def elements_of(vector: Type, data: bytes) -> Elements:
    """Nonsense gives none."""
    start, end, end_of_room = words_in(data)[:3]
    is_sound = start <= end <= end_of_room < start + (1 << 32)
    if not is_sound or vector.target.size == 0:
        return Elements(start, 0)
    return Elements(start, (end - start) // vector.target.size)


def elements_text(element: Type, data: bytes, count: int, read: Read) -> str:
    texts = []
    for index in range(min(count, MOST_SHOWN)):
        start = index * element.size
        texts.append(text_of(element, data[start:start + element.size], read))
    if count > MOST_SHOWN:
        texts.append("...")
    return "{" + ", ".join(texts) + "}"


def array_text(whole: Type, data: bytes, read: Read) -> str:
    count = whole.size // max(whole.target.size, 1)
    return elements_text(whole.target, data, count, read)


def vector_text(vector: Type, data: bytes, read: Read) -> str:
    start, count = elements_of(vector, data)
    if count == 0:
        return "{}"
    shown = read(start, min(count, MOST_SHOWN) * vector.target.size)
    if shown is None:
        return UNKNOWN
    return elements_text(vector.target, shown, count, read)


# ---- Numbers and the like ----

def float_text(data: bytes) -> str:
    """With the fewest digits that give this very number."""
    if len(data) not in FLOAT_FORMATS:
        return "(long double)"
    layout = FLOAT_FORMATS[len(data)]
    [number] = struct.unpack(layout, data)
    for digits in range(1, 18):
        rounded = float(f"{number:.{digits}g}")
        if array(layout, [rounded]).tobytes() == data:
            return repr(rounded).removesuffix(".0")
    return repr(number)


def character_text(code: int, size: int) -> str:
    highest = 127 if size == 1 else sys.maxunicode
    if code <= highest and chr(code).isprintable():
        return f"'{chr(code)}'"
    return f"'\\x{code:x}'"


def scalar_text(scalar: Type, data: bytes, _: Read) -> str:
    if scalar.kind is TypeKind.FLOAT:
        return float_text(data)
    number = int.from_bytes(data, sys.byteorder, signed=scalar.kind is TypeKind.SIGNED)
    if scalar.kind is TypeKind.BOOL:
        return {0: "false", 1: "true"}.get(number, UNKNOWN)
    if scalar.kind is TypeKind.CHAR:
        return character_text(number, scalar.size)
    return scalar.names.get(number, str(number))


WRITERS: dict[Form, Callable[[Type, bytes, Read], str]] = {
    Form.SCALAR: scalar_text, Form.ARRAY: array_text, Form.VECTOR: vector_text,
    Form.STRING: string_text, Form.STRING_VIEW: string_view_text, Form.C_STRING: c_string_text,
    Form.CHARACTERS: character_array_text}


def text_of(value_type: Type, data: bytes, read: Read) -> str:
    """`?` for what was never set, and the type's name in brackets for what is opaque."""
    write = WRITERS.get(form_of(value_type))
    if write is None or not data:
        return f"({short_name(value_type)})"
    if is_filling(data):
        return UNKNOWN
    return write(value_type, data, read)
