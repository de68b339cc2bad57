"""What a handout held when it was made, so that an update can tell who has changed a file."""

from __future__ import annotations

import json
from pathlib import Path, PurePosixPath
from typing import Collection, NamedTuple

from teaching.common.errors import Refusal
from teaching.common.folders import Files
from teaching.grader.archives import leads_outside
from teaching.grader.course_files import checksum
from teaching.grader.stamps import Stamp, stamp_in

RECORD_FILE = "teaching/handed_out.json"


class Record(NamedTuple):
    stamp: Stamp
    checksums: dict[str, str]  # of all its other files
    originals: dict[str, str]  # the text of those that are the student's own once they are changed

    def as_file(self) -> bytes:
        fields = self._asdict()
        fields["stamp"] = str(self.stamp)
        return json.dumps(fields, indent=1).encode()

    def has(self, name: str, content: bytes) -> bool:
        return self.checksums.get(name) == checksum(content)


def record_of(files: Files, stamp: Stamp, model: Collection[str]) -> Record:
    checksums = {}
    originals = {}
    for name, content in files.items():
        checksums[name] = checksum(content)
        if name in model or name == "main.cpp":
            originals[name] = content.decode(errors="replace")
    return Record(stamp, checksums, originals)


def read_record(folder: Path) -> Record:
    path = folder / RECORD_FILE
    damaged = Refusal(f"{str(path)!r} is missing or damaged. Copy it from that handout as it was "
                      "sent to you.")
    try:
        fields = json.loads(path.read_bytes())
        stamp = stamp_in(fields["stamp"])
        checksums = dict(fields["checksums"])
        originals = dict(fields["originals"])
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        raise damaged
    if stamp is None or any(leads_outside(PurePosixPath(name)) for name in checksums):
        raise damaged
    return Record(stamp, checksums, originals)
