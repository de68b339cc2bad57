"""Compares people's names, however they are written."""

from __future__ import annotations

import re
import unicodedata


def words_in(name: str) -> list[str]:
    """In lower case, and without accents."""
    decomposed = unicodedata.normalize("NFKD", name.casefold())
    bare = "".join(character for character in decomposed if not unicodedata.combining(character))
    return re.findall(r"[^\W_]+", bare)


def spelling(name: str) -> str:
    """The same for `Pérez, Ana` and `ana-perez`."""
    return " ".join(sorted(words_in(name)))
