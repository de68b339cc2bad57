"""Reads tasks.ini, bugs.ini and their like, and says on which line one is wrong."""

from __future__ import annotations

import configparser
import io
import re
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import NoReturn

from teaching.common.errors import Refusal


@dataclass
class Section:
    name: str
    values: dict[str, str]
    path: Path

    def __getitem__(self, key: str) -> str:
        return self.values.get(key, "")

    def refuse(self, key: str, remedy: str) -> NoReturn:
        """At the key's line, or without one at the section's first."""
        self.refuse_at(rf"[ \t]*{re.escape(key)} *[=:]", remedy)

    def refuse_at(self, pattern: str, remedy: str) -> NoReturn:
        raise Refusal(f"{self.path}:{self.number_of_line(pattern)}: in [{self.name}], {remedy}.")

    def number_of_line(self, pattern: str) -> int:
        """Of its first line that starts so, or else of its heading."""
        text = self.path.read_text(encoding="utf-8-sig")
        heading = rf"^[ \t]*\[{re.escape(self.name)}\]"
        within_the_section = r"(?:\n(?!\[)|.)*?"
        found = re.search(f"{heading}{within_the_section}^{pattern}", text, re.M | re.I)
        if not found:
            found = re.search(heading, text, re.M)
        if not found:
            return 1
        return text.count("\n", 0, found.end()) + 1

    def check_keys(self, known: list[str], needed: list[str]) -> None:
        for key in self.values:
            if key not in known:
                self.refuse(key, f"there is no key {key!r}; choose from {', '.join(known)}")
        for key in needed:
            if not self[key].strip():
                self.refuse(key, f"add a line `{key} = ...`")

    def line(self, key: str) -> str:
        return " ".join(self[key].split())

    def words(self, key: str) -> list[str]:
        return self[key].replace(",", " ").split()

    def bullets(self, key: str) -> list[str]:
        items = re.split(r"^- ", self[key], flags=re.M)
        return [" ".join(item.split()) for item in items if item.strip()]

    def is_yes(self, key: str) -> bool:
        if self[key].lower() not in ("yes", "no", ""):
            self.refuse(key, f"`{key}` needs to be yes or no")
        return self[key].lower() == "yes"

    def share(self, key: str, default: str = "0%") -> Fraction:
        match = re.fullmatch(r"(100|\d\d?) *%", self[key] or default)
        if not match:
            self.refuse(key, f"`{key}` needs a whole percentage, such as 40%")
        return Fraction(int(match[1]), 100)


def read_ini(path: Path) -> list[Section]:
    parser = configparser.ConfigParser(interpolation=None)
    try:
        parser.read_string(path.read_text(encoding="utf-8-sig"), str(path))
    except (OSError, UnicodeError, configparser.Error) as error:
        raise Refusal(f"Cannot read {path}: {error!s:.500}\nMend it, and save it as UTF-8.")
    if not parser.sections():
        raise Refusal(f"{path} is empty. Add a section such as [1].")
    return [Section(name, dict(parser[name]), path) for name in parser.sections()]


def as_ini(sections: dict[str, dict[str, str]]) -> bytes:
    parser = configparser.ConfigParser(interpolation=None)
    parser.read_dict(sections)
    text = io.StringIO()
    parser.write(text)
    return text.getvalue().encode()
