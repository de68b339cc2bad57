"""Reads and writes CSV files as spreadsheets and course systems save them."""

from __future__ import annotations

import csv
import io
import re
from pathlib import Path
from typing import Iterable, NamedTuple, Sequence

from teaching.common.errors import Refusal
from teaching.common.text import printable

LARGEST = 20 << 20
DELIMITERS = ",;\t"
NUMBER = re.compile(r"[-+]?([0-9]{1,6}(\.[0-9]*)?|\.[0-9]+)")
OPEN_QUOTE = ("a cell starts with a quotation mark but does not end with one. Close it, or take "
              "it out.")
# Such as 1,000.00 or 1.000,00.
GROUPED = re.compile(r"[0-9]{1,3}(?P<sign>[,.'\s])[0-9]{3}(?!(?P=sign))[.,][0-9]+")


class Table(NamedTuple):
    header: list[str]
    rows: dict[int, list[str]]  # by line; none is empty, and none shorter than the header
    delimiter: str

    def column(self, title: str) -> int | None:
        """The title is in lower case."""
        titles = [cell.strip().casefold() for cell in self.header]
        if title not in titles:
            return None
        return titles.index(title)

    def cell(self, line: int, title: str) -> str:
        """Empty if there is no such column."""
        column = self.column(title)
        if column is None:
            return ""
        return self.rows[line][column].strip()


# ---- Reading ----

def read_table(path: Path) -> Table:
    try:
        if not path.is_file() or path.stat().st_size > LARGEST:
            raise Refusal(f"{str(path)!r} is not a file of at most {LARGEST >> 20} MB. Name a CSV "
                          "file.")
        text = path.read_bytes().decode("utf-8-sig")
        delimiter = max(DELIMITERS, key=lambda delimiter: len(header_in(text, delimiter)))
    except (OSError, UnicodeError, csv.Error) as error:
        raise Refusal(f"Cannot read {str(path)!r}: {error}. Save it as CSV in UTF-8.")
    header: list[str] = []
    rows = {}
    for line, row in rows_in(text, delimiter, path).items():
        if header and "".join(row).strip():
            rows[line] = row + [""] * (len(header) - len(row))
        elif is_header(row):
            header = row
    if not header:
        raise Refusal(f"{str(path)!r} has no header of three or more columns. Save it as CSV.")
    return Table(header, rows, delimiter)


def is_header(row: list[str]) -> bool:
    """It is the first row with several cells, since a title may stand above it."""
    return len([cell for cell in row if cell.strip()]) > 2


def header_in(text: str, delimiter: str) -> list[str]:
    for row in csv.reader(io.StringIO(text, newline=""), delimiter=delimiter):
        if is_header(row):
            return row
    return []


def rows_in(text: str, delimiter: str, path: Path) -> dict[int, list[str]]:
    """By the line on which each starts."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True)
    rows = {}
    line = 1
    try:
        for row in reader:
            rows[line] = row
            line = reader.line_num + 1
    except csv.Error:
        raise Refusal(f"{path}:{line}: {OPEN_QUOTE}")
    return rows


def number_in(cell: str) -> float | None:
    """With a decimal point or comma. Of two different signs, the first groups the thousands."""
    text = cell.strip().replace("\N{MINUS SIGN}", "-")
    if grouped := GROUPED.fullmatch(text):
        text = text.replace(grouped["sign"], "")
    text = text.replace(",", ".")
    if not NUMBER.fullmatch(text):
        return None
    return float(text)


# ---- Writing ----

def as_number(value: float) -> str:
    """With at most two decimals."""
    return f"{value:.2f}".rstrip("0").rstrip(".")


def as_cell(text: str) -> str:
    """On one line, and with a ' in front if a spreadsheet would run it as a formula."""
    text = " ".join(printable(text).split())
    if text.startswith(("=", "+", "-", "@")):
        return "'" + text
    return text


def as_csv(rows: Iterable[Sequence[object]], delimiter: str = ",", quote_text: bool = False
           ) -> bytes:
    """The mark at the start tells Excel that it is UTF-8."""
    text = io.StringIO(newline="")
    quoting = csv.QUOTE_NONNUMERIC if quote_text else csv.QUOTE_MINIMAL
    csv.writer(text, delimiter=delimiter, quoting=quoting).writerows(rows)
    return text.getvalue().encode("utf-8-sig")
