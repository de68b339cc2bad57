"""Reads and writes CSV files as spreadsheets and course systems save them."""

from __future__ import annotations

import csv
import io
import re
import sys
from pathlib import Path
from typing import Iterable, NamedTuple, Sequence

from teaching.grader.processes import printable

LARGEST = 20 << 20


class Table(NamedTuple):
    header: list[str]
    rows: dict[int, list[str]]  # by line; none is empty, and none shorter than the header
    delimiter: str

    def column(self, *names: str) -> int | None:
        titles = [each.strip().casefold() for each in self.header]
        return next((titles.index(name) for name in names if name in titles), None)


def table_in(text: str, delimiter: str) -> Table:
    """The header is the first row with several cells, since a title may stand above it."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
    header = next((row for row in reader if sum(bool(each.strip()) for each in row) > 2), [""])
    return Table(header, {reader.line_num: row + [""] * (len(header) - len(row))
                          for row in reader if "".join(row).strip()}, delimiter)


def read_table(path: Path) -> Table:
    try:
        if not path.is_file() or path.stat().st_size > LARGEST:
            sys.exit(f"{str(path)!r} is not a file of at most {LARGEST >> 20} MB. Name a CSV file.")
        text = path.read_bytes().decode("utf-8-sig")
        table = max((table_in(text, each) for each in ",;\t"), key=lambda each: len(each.header))
    except (OSError, UnicodeError, csv.Error) as error:
        sys.exit(f"Cannot read {str(path)!r}: {error}. Save it as CSV in UTF-8.")
    if table.header == [""]:
        sys.exit(f"{str(path)!r} has no header of three or more columns. Save it as CSV.")
    return table


def number_in(cell: str) -> float | None:
    text = cell.strip().replace(",", ".").replace("\N{MINUS SIGN}", "-")
    return float(text) if re.fullmatch(r"[-+]?([0-9]{1,6}(\.[0-9]*)?|\.[0-9]+)", text) else None


def as_cell(text: str) -> str:
    """On one line, and with a ' in front if a spreadsheet would run it as a formula."""
    text = " ".join(printable(text).split())
    return "'" + text if text.startswith(("=", "+", "-", "@")) else text


def as_csv(rows: Iterable[Sequence[object]], delimiter: str = ",", quote_text: bool = False
           ) -> bytes:
    """The mark at the start tells Excel that it is UTF-8."""
    text = io.StringIO(newline="")
    csv.writer(text, delimiter=delimiter,
               quoting=csv.QUOTE_NONNUMERIC if quote_text else csv.QUOTE_MINIMAL).writerows(rows)
    return text.getvalue().encode("utf-8-sig")
