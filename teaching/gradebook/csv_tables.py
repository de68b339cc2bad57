"""Reads and writes CSV files as spreadsheets and course systems save them."""

from __future__ import annotations

import csv
import io
import re
import sys
from pathlib import Path
from typing import Iterable, NamedTuple, Sequence

from teaching.common.processes import printable

LARGEST = 20 << 20
OPEN_QUOTE = ("a cell starts with a quotation mark but does not end with one. Close it, or take "
              "it out.")
GROUPED = re.compile(r"[0-9]{1,3}(?P<sign>[,.'\s])[0-9]{3}(?!(?P=sign))[.,][0-9]+")


class Table(NamedTuple):
    header: list[str]
    rows: dict[int, list[str]]  # by line; none is empty, and none shorter than the header
    delimiter: str

    def column(self, *names: str) -> int | None:
        titles = [each.strip().casefold() for each in self.header]
        return next((titles.index(name) for name in names if name in titles), None)


def is_header(row: list[str]) -> bool:
    """It is the first row with several cells, since a title may stand above it."""
    return sum(bool(each.strip()) for each in row) > 2


def header_in(text: str, delimiter: str) -> list[str]:
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
    return next(filter(is_header, rows), [])


def rows_in(text: str, delimiter: str, path: Path) -> dict[int, list[str]]:
    """By the line on which each starts."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True)
    rows, line = {}, 1
    try:
        for row in reader:
            rows[line] = row
            line = reader.line_num + 1
    except csv.Error:
        sys.exit(f"{path}:{line}: {OPEN_QUOTE}")
    return rows


def read_table(path: Path) -> Table:
    try:
        if not path.is_file() or path.stat().st_size > LARGEST:
            sys.exit(f"{str(path)!r} is not a file of at most {LARGEST >> 20} MB. Name a CSV file.")
        text = path.read_bytes().decode("utf-8-sig")
        delimiter = max(",;\t", key=lambda each: len(header_in(text, each)))
    except (OSError, UnicodeError, csv.Error) as error:
        sys.exit(f"Cannot read {str(path)!r}: {error}. Save it as CSV in UTF-8.")
    table = Table([], {}, delimiter)
    for line, row in rows_in(text, delimiter, path).items():
        if table.header and "".join(row).strip():
            table.rows[line] = row + [""] * (len(table.header) - len(row))
        elif is_header(row):
            table.header.extend(row)
    if not table.header:
        sys.exit(f"{str(path)!r} has no header of three or more columns. Save it as CSV.")
    return table


def number_in(cell: str) -> float | None:
    """With a decimal point or comma. Of two different signs, the first groups the thousands."""
    text = cell.strip().replace("\N{MINUS SIGN}", "-")
    if grouped := GROUPED.fullmatch(text):
        text = text.replace(grouped["sign"], "")
    text = text.replace(",", ".")
    return float(text) if re.fullmatch(r"[-+]?([0-9]{1,6}(\.[0-9]*)?|\.[0-9]+)", text) else None


def as_number(value: float) -> str:
    """With at most two decimals."""
    return f"{value:.2f}".rstrip("0").rstrip(".")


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
