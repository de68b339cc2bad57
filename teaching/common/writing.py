"""Writes files so that a full disk leaves what was there before, and no half of anything."""

from __future__ import annotations

import io
import os
import zipfile
from contextlib import contextmanager
from pathlib import Path
from typing import Collection, Iterator, Mapping


def part_of(path: Path) -> Path:
    """Where it is written first. Two commands may write the same file at once."""
    return path.with_name(f".{path.name}.{os.getpid()}.part")


@contextmanager
def replacing(files: Mapping[Path, bytes]) -> Iterator[None]:
    """The block runs once they are all on the disk. After it, they take the old files' places."""
    try:
        for path, content in files.items():
            try:
                part_of(path).write_bytes(content)
            except OSError as error:  # A failed write does not name its file.
                raise OSError(error.errno, error.strerror, str(path))
        yield
        for path in files:
            part_of(path).replace(path)
    finally:
        for path in files:
            part_of(path).unlink(missing_ok=True)


def write_together(files: Mapping[Path, bytes]) -> None:
    """All of them, or none."""
    with replacing(files):
        pass


def zipped(files: Mapping[str, bytes], programs: Collection[str] = ()) -> bytes:
    """The same files always give the same bytes. Those named in `programs` can be run."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name.encode(errors="replace").decode())
            mode = 0o100644
            if name in programs:
                mode = 0o100755
            entry.external_attr = mode << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
