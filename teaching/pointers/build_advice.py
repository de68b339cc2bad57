"""What to change in a program that does not build, where the compiler's own words do not say."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Callable

from teaching.pointers.sources import code_of

WITHOUT_CONIO = ("conio.h exists only for DOS and Windows. Take out its #include and any clrscr(), "
                 "and write getchar() for getch().")


def advice_on(sources: list[Path], messages: str, compiles_as_c: Callable[[Path], bool]
              ) -> list[str]:
    """The sources are those that may be at fault."""
    advice = []
    if re.search(r"error: '?conio\.h", messages, re.I):
        advice.append(WITHOUT_CONIO)
    for source in sources:
        if source.suffix == ".C" and compiles_as_c(source):
            advice.append(f"{source.name} is C, but a capital .C means C++. Rename it to "
                          f"{source.stem}.c.")
        elif source.suffix != ".c" and re.search(r"\bvoid\s+main\s*\(", code_of(source)):
            advice.append(f"In C++, main has to return int. In {source.name}, change `void main` "
                          "to `int main`.")
    return advice or [general_advice_on(messages)]


def general_advice_on(messages: str) -> str:
    if re.search(r"undefined (reference|symbol)", messages, re.I):
        return ("Something is used but not defined. Name all of the program's sources, one of them "
                "with main, or their folder.")
    if re.search(r"multiple definition|duplicate symbol", messages):
        return ("Something is defined twice. If a file is a copy, or belongs to another program, "
                "name only this program's sources.")
    return "Mend the first error above."
