"""The folder that GRADES names. It keeps the marks, and what need not be graded again."""

from __future__ import annotations

import itertools
import os
import sys
from pathlib import Path

from teaching.common.locks import wait_for_turn
from teaching.common.writing import replacing, write_together
from teaching.gradebook.adjustments import COLUMNS
from teaching.gradebook.csv_tables import as_csv

WRITTEN = ["gradebook.csv", "import.csv", "feedback.zip", "report.txt"]
ADJUSTMENTS, EARLIER, GRADED = "adjustments.csv", "earlier", ".graded"


def grades_folder() -> Path:
    default = Path("grades", Path(os.environ["SUBMISSIONS"]).resolve().stem)
    folder = Path(os.path.expanduser(os.environ.get("GRADES") or default))
    if folder.resolve().is_relative_to(Path("build").resolve()):
        sys.exit("`make clean` would remove the marks from build/. Give GRADES another folder.")
    if folder.resolve().is_relative_to(Path(os.environ["SUBMISSIONS"]).expanduser().resolve()):
        sys.exit("GRADES would be taken for a submission. Put it outside SUBMISSIONS.")
    for name in [] if (folder / GRADED).is_dir() else [*WRITTEN, EARLIER]:
        if os.path.lexists(folder / name):
            sys.exit(f"{folder / name} was not written by the gradebook, and was left as it is. "
                     "Give GRADES another folder.")
    (folder / GRADED).mkdir(parents=True, exist_ok=True)
    wait_for_turn(folder / GRADED / "marks")
    if not (folder / ADJUSTMENTS).exists():
        write_together({folder / ADJUSTMENTS: as_csv([COLUMNS])})
    ignored = "".join(f"\n/{name}" for name in [*WRITTEN, ADJUSTMENTS, EARLIER, GRADED]) + "\n"
    with (folder / ".gitignore").open("a+", errors="replace") as file:
        file.seek(0)
        file.write("" if ignored in file.read() else ignored)
    for part in [*folder.glob(".*.part"), *folder.glob(f"{GRADED}/.*.part")]:
        part.unlink()
    return folder


def unused_beside(folder: Path) -> Path:
    """Such as `grades/submissions-2`."""
    names = (Path(f"{folder}-{number}") for number in itertools.count(2))
    return next(each for each in names if not os.path.lexists(each))


def keep(folder: Path, files: dict[str, bytes]) -> None:
    """All or none. An earlier run's file that differs is moved into earlier/, under a number."""
    number = next(each for each in itertools.count(1)
                  if not any(folder.glob(f"{EARLIER}/{each}-*")))
    with replacing({folder / name: content for name, content in files.items()}):
        for name in WRITTEN:
            path = folder / name
            if path.exists() and path.read_bytes() != files.get(name):
                (folder / EARLIER).mkdir(exist_ok=True)
                path.rename(folder / EARLIER / f"{number}-{name}")
