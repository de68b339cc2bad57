"""The text of a number, a character or a string, and where a vector has its elements."""

from __future__ import annotations

import re
import struct
import sys
from array import array
from functools import cache
from typing import Callable, NamedTuple, Optional

from teaching.common.text import printable
from teaching.memory.program import WORD, Located, Type, TypeKind
from teaching.memory.type_parts import Form, form_of, short_name

Read = Callable[[int, int], Optional[bytes]]  # from an address and a size

UNKNOWN = "?"
FREED_TEXT = "freed text"
MOST_CHARACTERS = 60
BYTES_OF_A_TEXT = 4 * (MOST_CHARACTERS + 1)  # They hold one more than that, in any encoding.
# What memory is filled with that has not been set: by AddressSanitizer, g++ and clang.
HEAP_FILLING = 0xbe
FILLINGS = (HEAP_FILLING, 0xfe, 0xaa)
NEVER_SET = {int.from_bytes(bytes([each]) * WORD, "little") for each in FILLINGS}
FILLED_NUMBERS = {int.from_bytes(bytes([each]) * size, "little", signed=True)
                  for each in FILLINGS for size in (4, 8)}
ENCODINGS = {1: "utf-8", 2: "utf-16", 4: "utf-32"}  # by the size of a character
ESCAPES = str.maketrans({"\n": r"\n", "\r": r"\r", "\t": r"\t"})
NAMED_CHARACTERS = {0: r"\0", **ESCAPES}
HEX_ESCAPE = r"\x{:x}"
FLOAT_FORMATS = {4: "f", 8: "d"}


class Elements(NamedTuple):
    start: int  # address
    length: int


def is_filling(data: bytes) -> bool:
    return data[0] in FILLINGS and data.count(data[0]) == len(data)


def words_in(data: bytes) -> list[int]:
    return list(struct.unpack_from(f"{len(data) // WORD}Q", data))


# ---- Strings ----

def before_filling(text: bytes) -> bytes | None:
    """What has been set of it, if it has no end yet. A filling is no start of a UTF-8 character."""
    try:
        text.partition(b"\0")[0].decode()
    except UnicodeDecodeError as error:
        if is_filling(text[error.start:error.start + 2]):
            return text[:error.start]
    return None


def quoted(data: bytes | None, width: int) -> str:
    """`width` is the size of one character."""
    if data is None or width not in ENCODINGS:
        return UNKNOWN
    start = before_filling(data) if width == 1 else None
    if start == b"":
        return UNKNOWN
    if start:
        return quoted(start, width) + UNKNOWN
    text = data.decode(ENCODINGS[width], errors="replace").split("\0")[0]
    if len(text) > MOST_CHARACTERS:
        text = text[:MOST_CHARACTERS] + "..."
    return f'"{printable(text.translate(ESCAPES))}"'


def characters_text(characters: Elements, width: int, read: Read) -> str:
    if characters.length == 0:
        return quoted(b"", width)
    return quoted(read(characters.start, min(characters.length * width, BYTES_OF_A_TEXT)), width)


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


def characters_of(string: Located, data: bytes) -> Elements:
    """A short string has them in itself."""
    words = words_in(data)
    if not is_llvms(string.type):
        return Elements(words[0], words[1])
    if has_data_first(string.type):  # as on a Mac
        is_long = data[-1] & 0x80
        return Elements(words[0], words[1]) if is_long else Elements(string.address, data[-1])
    is_long = data[0] & 1
    if is_long:
        return Elements(words[2], words[1])
    return Elements(string.address + string.type.target.size, data[0] // 2)


def string_text(string: Located, data: bytes, read: Read) -> str:
    return characters_text(characters_of(string, data), string.type.target.size, read)


def characters_in_view(view: Type, data: bytes) -> Elements:
    first, second = words_in(data)[:2]
    if is_llvms(view):
        return Elements(first, second)
    return Elements(second, first)


def string_view_text(view: Located, data: bytes, read: Read) -> str:
    return characters_text(characters_in_view(view.type, data), view.type.target.size, read)


def borrowed_address(text: Type, data: bytes) -> int:
    """Of the characters of a C string or a string_view. 0 for anything else."""
    if data and form_of(text) is Form.C_STRING:
        return words_in(data)[0]
    if data and form_of(text) is Form.STRING_VIEW:
        return characters_in_view(text, data).start
    return 0


def c_string_text(pointer: Located, data: bytes, read: Read) -> str:
    address = words_in(data)[0]
    if address == 0:
        return "null"
    width = pointer.type.target.size
    characters = read(address, BYTES_OF_A_TEXT)
    if characters is None:  # It may lie at the very end of readable memory.
        characters = read(address, 16)
    return quoted(characters, width)


def character_array_text(characters: Located, data: bytes, _: Read) -> str:
    width = characters.type.target.size
    return quoted(data[:BYTES_OF_A_TEXT], width)


# ---- Vectors ----

def elements_of(vector: Type, data: bytes) -> Elements:
    """Nonsense gives none."""
    start, end, end_of_room = words_in(data)[:3]
    is_sound = start <= end <= end_of_room < start + (1 << 32)
    if not is_sound or vector.target.size == 0:
        return Elements(start, 0)
    return Elements(start, (end - start) // vector.target.size)


def bits_of(vector: Type, data: bytes) -> Elements:
    """Of a vector<bool>."""
    words = words_in(data)
    if is_llvms(vector):
        return Elements(words[0], words[1])
    start, _, last_word, bits_in_it = words[:4]
    return Elements(start, (last_word - start) * 8 + bits_in_it % (1 << 32))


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
    return f"'{NAMED_CHARACTERS.get(code) or HEX_ESCAPE.format(code)}'"


def scalar_text(scalar: Type, data: bytes) -> str:
    if is_filling(data):
        return UNKNOWN
    if scalar.kind is TypeKind.FLOAT:
        return float_text(data)
    number = int.from_bytes(data, sys.byteorder, signed=scalar.kind is TypeKind.SIGNED)
    if scalar.kind is TypeKind.BOOL:
        return {0: "false", 1: "true"}.get(number, UNKNOWN)
    if scalar.kind is TypeKind.CHAR:
        return character_text(number, scalar.size)
    return scalar.names.get(number, str(number))


STRING_WRITERS: dict[Form, Callable[[Located, bytes, Read], str]] = {
    Form.STRING: string_text, Form.STRING_VIEW: string_view_text, Form.C_STRING: c_string_text,
    Form.ARRAY: character_array_text}


def text_of(value: Located, data: bytes, read: Read) -> str:
    """`?` for what was never set, and the type's name in brackets for what is opaque."""
    form = form_of(value.type)
    if data and form is Form.SCALAR:
        return scalar_text(value.type, data)
    if data and form is not Form.OPAQUE and is_filling(data):
        return UNKNOWN
    if data and form in STRING_WRITERS and value.type.target.kind is TypeKind.CHAR:
        return STRING_WRITERS[form](value, data, read)
    return f"({short_name(value.type)})"
