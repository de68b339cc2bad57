"""Makes text fit to be shown: printable, shortened, wrapped, counted or listed."""

from __future__ import annotations

import textwrap
from typing import Sequence


def printable(text: str) -> str:
    """Somebody else's text, with nothing in it that a terminal would obey but lines and tabs."""
    if text.replace("\n", "").isprintable():
        return text
    return "".join(map(printable_character, text))


def printable_character(character: str) -> str:
    if character.isprintable() or character in "\n\t":
        return character
    if character.isspace():
        return " "
    return "?"


def shortened(text: str, length: int) -> str:
    if len(text) <= length:
        return text
    return text[:length - 3] + "..."


def wrapped(text: str, width: int, indent: str = "") -> list[str]:
    """Its lines. All but the first start with the indent."""
    return textwrap.wrap(text, width, subsequent_indent=indent, break_on_hyphens=False)


def counted(count: int, noun: str) -> str:
    """`1 node`, or `1,200 nodes`."""
    if count == 1:
        return f"1 {noun}"
    return f"{count:,} {noun}s"


def listed(words: Sequence[str]) -> str:
    """`a`, `a and b`, or `a, b and c`."""
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} and {words[-1]}"
