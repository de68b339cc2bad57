"""Each student's feedback, under a name that their course system takes back."""

from __future__ import annotations

import re

from teaching.common.writing import zipped
from teaching.grader.archives import LARGEST_SOURCE, SOURCE, UNREADABLE
from teaching.gradebook.downloads import Submission


def with_comments(source: bytes, text: str) -> bytes:
    """Every line keeps the number that the feedback gives it."""
    source = b"" if b"\0" in source else source  # Comments cannot be added to UTF-16.
    first, _, rest = source.replace(b"\r\n", b"\n").partition(b"\n")
    return (first + b"  // Your feedback is at the end of this file.\n" + rest + b"\n\n"
            + re.sub(r"(?m)^", "// ", text.rstrip()).encode(errors="replace") + b"\n")


def files_for(work: Submission, text: str) -> dict[str, bytes]:
    """Canvas returns it as one of the student's own files, so it has to be of that file's kind."""
    plain = text.encode(errors="replace")
    if work.system != "Canvas":
        return {work.names.get("", work.name + "/") + "feedback.txt": plain}
    for entry in sorted(work.entries, key=lambda each: (
            f"{each.path}:" not in text, each.path.suffix.lower() != ".cpp", each.path)):
        name = work.names[str(entry.path)]
        if name.lower().endswith(".zip"):
            return {name: zipped({"feedback.txt": plain})}
        try:
            if SOURCE.search(name):
                return {name: with_comments(entry.read(LARGEST_SOURCE), text)}
        except UNREADABLE:
            return {name: with_comments(b"", text)}
    return {}
