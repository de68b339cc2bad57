"""Words the gaps and the figures for a terminal of 80 columns and 24 rows."""

from __future__ import annotations

from teaching.common.text import counted, printable, shortened, wrapped
from teaching.coverage.counts import CountedLine
from teaching.coverage.gaps import Gap
from teaching.picture.text_parts import width_of

WIDTH = 80
LONGEST_NAME = 36
# The others are for the totals, a verdict, what make says to a failure, and the prompt.
ROWS_FOR_GAPS = 15


def fitted(row: str) -> str:
    row = printable(row)
    length = WIDTH
    while width_of(shortened(row, length)) > WIDTH:
        length -= 1
    return shortened(row, length)


def figures(lines: list[CountedLine]) -> str:
    text = f"{count_run(lines)} of {counted(len(lines), 'line')}"
    if branches := sum(line.branches for line in lines):
        taken = sum(line.branches_taken for line in lines)
        text += f", {taken} of {branches} branches"
    return text


def count_run(lines: list[CountedLine]) -> int:
    return len([line for line in lines if line.ran])


def what_to_test(gaps: list[Gap]) -> list[str]:
    """Each function has a row before any has a second."""
    chosen: list[Gap] = []
    for gap in sorted(gaps, key=lambda gap: gap.rank):
        if len(rows_of_gaps([*chosen, gap])) > ROWS_FOR_GAPS:
            break
        chosen.append(gap)
    rows = rows_of_gaps(chosen)
    if left := len(gaps) - len(chosen):
        rows.append(f"... and {counted(left, 'more place')}, which the page shows.")
    return rows


def rows_of_gaps(gaps: list[Gap]) -> list[str]:
    place_width = max((len(place_of(gap)) for gap in gaps), default=0)
    name_width = max((len(name_of(gap)) for gap in gaps), default=0)
    rows = []
    file = ""
    for gap in sorted(gaps, key=lambda gap: (gap.file, gap.first_line)):
        if gap.file != file:
            file = gap.file
            rows.append(f"To test next in {file}:")
        place = f"  line {place_of(gap):<{place_width}}  "
        rows += with_quote(f"{place}{name_of(gap):<{name_width}}  {gap.lack.value}", gap.quote,
                           indent=len(place) + 2)
    return [fitted(row) for row in rows]


def place_of(gap: Gap) -> str:
    if gap.last_line == gap.first_line:
        return str(gap.first_line)
    return f"{gap.first_line}-{gap.last_line}"


def name_of(gap: Gap) -> str:
    return shortened(gap.function, LONGEST_NAME)


def with_quote(row: str, code: str, indent: int) -> list[str]:
    """Code that does not fit beside the row goes below it, in two rows at most."""
    quote = " ".join(code.split())
    if not quote:
        return [row]
    if width_of(f"{row}: {quote}") <= WIDTH:
        return [f"{row}: {quote}"]
    first, *rest = wrapped(quote, WIDTH - indent)
    rows = [f"{row}:", " " * indent + first]
    if rest:
        rows.append(" " * indent + " ".join(rest))
    return rows
