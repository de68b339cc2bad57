"""Which cells of a long row are shown: its start, and those that something is happening at."""

from __future__ import annotations

from typing import Iterable, NamedTuple

from teaching.memory.rows import TERMINATOR, Row

MOST_UNCUT = 20  # cells
LONGEST_START = 16  # If more cells are in use, half as many are shown.
LONGEST_TEXT = 32  # The same, for a text, which is read as a whole.
BLOCK = 4  # Cells come and go so many at a time, so that a walk seldom changes the cut.


class Stretch(NamedTuple):
    """One cell, or those that are left out between two that are shown."""

    position: int
    left_out: int = 0


def cells_in_use(row: Row) -> int:
    """Up to the end of its text, or to where all the rest are alike."""
    if row.is_text and TERMINATOR in row.cells:
        return row.cells.index(TERMINATOR) + 1
    used = row.read
    while row.cells and used > 0 and row.cells[used - 1] == row.cells[-1]:
        used -= 1
    return used


def stretches_of(rows: list[Row], wanted: Iterable[int]) -> list[Stretch]:
    """The same for all these rows, which stand one above the other."""
    length = max(row.length for row in rows)
    read = max(row.read for row in rows)
    shown = set(range(min(read, MOST_UNCUT)))
    if length > MOST_UNCUT:
        start = max(map(cells_in_use, rows)) + 1
        longest = LONGEST_TEXT if rows[0].is_text else LONGEST_START
        if start > longest:
            start = LONGEST_START // 2
        blocks = {position // BLOCK for position in [*range(start), *wanted]}
        shown = {block * BLOCK + each for block in blocks for each in range(BLOCK)}
    stretches = []
    following = 0
    for position in sorted(shown.intersection(range(read))):
        if position > following:
            stretches.append(Stretch(following, position - following))
        stretches.append(Stretch(position))
        following = position + 1
    if following < length:
        stretches.append(Stretch(following, length - following))
    return stretches
