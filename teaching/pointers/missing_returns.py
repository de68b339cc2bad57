"""Makes a C function tell the ledger when it comes to its end without a `return`.

No sanitizer does that for C, but the compiler warns of each closing brace where it may happen.
"""

from __future__ import annotations

import os
import re
from pathlib import Path

from teaching.common.cpp_source import only_code

WARNING = re.compile(r"^(.+?):(\d+):\d+: warning: (?:control reaches end of non-void|no return "
                     r"statement in|non-void function does not return a value)", re.M)
LINE_MARKER = re.compile(r'# (\d+) "(.*)"')
TELLING = ("{ void kitEndsWithoutValue(const void*); "
           "kitEndsWithoutValue(__builtin_return_address(0)); }")


def places_warned_of(messages: str) -> set[tuple[str, int]]:
    """Each as a file and a line."""
    return {(file, int(line)) for file, line in WARNING.findall(messages)}


def add_telling(preprocessed: Path, places: set[tuple[str, int]]) -> None:
    """Puts a call before the last brace of those lines, which may be a header's."""
    lines = os.fsdecode(preprocessed.read_bytes()).split("\n")
    last_with_a_brace = {}  # The preprocessor may break one line into several.
    file, number = "", 0
    for position, line in enumerate(lines):
        if marker := LINE_MARKER.match(line):
            file, number = unescaped(marker[2]), int(marker[1])
            continue
        if (file, number) in places and "}" in only_code(line):
            last_with_a_brace[file, number] = position
        number += 1
    for position in last_with_a_brace.values():
        line = lines[position]
        brace = only_code(line).rindex("}")
        lines[position] = line[:brace] + TELLING + line[brace:]
    preprocessed.write_bytes(os.fsencode("\n".join(lines)))


def unescaped(name: str) -> str:
    """A marker spells its file's name as a C string."""
    return os.fsdecode(os.fsencode(name).decode("unicode_escape").encode("latin-1"))
