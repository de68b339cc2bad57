"""A few lines of source, with an arrow on the one that runs next."""

from __future__ import annotations

import textwrap

from teaching.common.text import printable, shortened, wrapped
from teaching.memory.program import Place
from teaching.memory.source_lines import source_lines

ARROW = "=>"
TAB = 4


def source_around(place: Place, lines_around: int, width: int) -> list[str]:
    """The arrow's line is wrapped if it is too long, unless it stands alone. Others are cut."""
    file = source_lines(place.file)
    numbers = range(max(place.line - lines_around, 1), place.line + lines_around + 1)
    texts = [printable(line).expandtabs(TAB).rstrip()
             for line in file[numbers.start - 1:numbers.stop - 1]]
    digits = len(str(numbers[-1]))
    margin = len(f"{ARROW} {numbers[-1]}  ")
    if any(margin + len(text) > width for text in texts):
        texts = textwrap.dedent("\n".join(texts)).split("\n")
    lines = []
    for number, text in zip(numbers, texts):
        mark = ""
        if number == place.line:
            mark = ARROW
        line = f"{mark:{len(ARROW)}} {number:{digits}}  {text}"
        if number == place.line and lines_around:
            lines += wrapped(line, width, " " * (margin + TAB))
        elif text:
            lines.append(shortened(line, width))
    return lines
