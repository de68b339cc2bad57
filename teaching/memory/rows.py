"""A row is whatever has elements: an array, a string, a vector, or any other container."""

from __future__ import annotations

from typing import NamedTuple, Sequence

from teaching.memory.program import Type, TypeKind

ARRAY = ""  # as the name of a container
STRING = "basic_string"
NUMBERED = (ARRAY, STRING, "vector", "deque")
MAPS = ("map", "multimap", "unordered_map", "unordered_multimap")
TERMINATOR = r"'\0'"
MOST_IN_A_LINE = 12  # elements


class Row(NamedTuple):
    """Its elements are plain values, which it has as `cells`, or else parts of its object."""

    container: str  # the standard's name for it
    element: Type
    length: int
    addresses: Sequence[int] = ()  # of the elements that were read; a vector<bool> has none
    cells: tuple[str, ...] = ()
    keys: tuple[str, ...] = ()  # of a map
    has_more: bool = False  # True if it goes on, and its length is not known.

    @property
    def read(self) -> int:
        """How many of its first elements are known."""
        return max(len(self.addresses), len(self.cells))

    @property
    def is_whole(self) -> bool:
        return self.read == self.length and not self.has_more

    @property
    def is_indexed(self) -> bool:
        """True if the program can name an element in brackets."""
        return self.container in NUMBERED or bool(self.keys)

    @property
    def is_text(self) -> bool:
        return self.element.kind is TypeKind.CHAR and self.container in (ARRAY, STRING)

    def index_at(self, position: int) -> str:
        """What stands in the brackets."""
        if self.keys:
            return self.keys[position]
        return str(position)

    def position_for(self, index: str) -> int | None:
        """It may lie beyond the end."""
        if index in self.keys:
            return self.keys.index(index)
        if index.isdecimal() and not self.keys:
            return int(index)
        return None

    def way_to(self, position: int, own_way: str) -> str:
        return f"{own_way}[{self.index_at(position)}]"

    def ends_at(self, address: int) -> bool:
        if not isinstance(self.addresses, range):
            return False
        return address == self.addresses.start + self.length * self.element.size

    def position_of(self, address: int) -> int | None:
        """Of the element that holds the address. That of an array may lie beyond those read."""
        size = self.element.size
        if isinstance(self.addresses, range):
            position = (address - self.addresses.start) // size
            return position if 0 <= position < self.length else None
        for position, start in enumerate(self.addresses):
            if start <= address < start + size:
                return position
        return None

    def on_one_line(self, texts: Sequence[str]) -> str:
        """From the texts of its first elements."""
        shown = list(texts[:MOST_IN_A_LINE])
        if self.keys:
            shown = [f"{key}: {text}" for key, text in zip(self.keys, shown)]
        if len(shown) < self.length or self.has_more:
            shown.append("...")
        return "{" + ", ".join(shown) + "}"
