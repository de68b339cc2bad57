"""The folder that GRADES names. It keeps the marks, and what need not be graded again."""

from __future__ import annotations

import os
from pathlib import Path

from teaching.common.errors import Refusal
from teaching.common.locks import wait_for_turn
from teaching.common.writing import replacing, write_together
from teaching.gradebook.adjustments import COLUMNS
from teaching.gradebook.csv_tables import as_csv
from teaching.gradebook.settings import Settings

WRITTEN = ["gradebook.csv", "import.csv", "feedback.zip", "report.txt"]
ADJUSTMENTS = "adjustments.csv"
EARLIER = "earlier"
GRADED = ".graded"


def grades_folder(settings: Settings) -> Path:
    """Made ready, and from then on this command's."""
    default = Path("grades", Path(settings.submissions).resolve().stem)
    folder = Path(os.path.expanduser(settings.grades or default))
    require_safe_place(folder, Path(settings.submissions).expanduser())
    require_nothing_in_the_way(folder)
    (folder / GRADED).mkdir(parents=True, exist_ok=True)
    wait_for_turn(folder / GRADED / "marks")
    if not (folder / ADJUSTMENTS).exists():
        write_together({folder / ADJUSTMENTS: as_csv([COLUMNS])})
    keep_out_of_git(folder)
    for half_written in [*folder.glob(".*.part"), *folder.glob(f"{GRADED}/.*.part")]:
        half_written.unlink()
    return folder


def require_safe_place(folder: Path, submissions: Path) -> None:
    if folder.resolve().is_relative_to(Path("build").resolve()):
        raise Refusal("`make clean` would remove the marks from build/. Give GRADES another "
                      "folder.")
    if folder.resolve().is_relative_to(submissions.resolve()):
        raise Refusal("GRADES would be taken for a submission. Put it outside SUBMISSIONS.")


def require_nothing_in_the_way(folder: Path) -> None:
    if (folder / GRADED).is_dir():  # So it is the gradebook's own.
        return
    for name in [*WRITTEN, EARLIER]:
        if os.path.lexists(folder / name):
            raise Refusal(f"{folder / name} was not written by the gradebook, and was left as it "
                          "is. Give GRADES another folder.")


def keep_out_of_git(folder: Path) -> None:
    rules = "".join(f"\n/{name}" for name in [*WRITTEN, ADJUSTMENTS, EARLIER, GRADED]) + "\n"
    with (folder / ".gitignore").open("a+", errors="replace") as file:
        file.seek(0)
        if rules not in file.read():
            file.write(rules)


def unused_beside(folder: Path) -> Path:
    """Such as `grades/submissions-2`."""
    number = 2
    while os.path.lexists(f"{folder}-{number}"):
        number += 1
    return Path(f"{folder}-{number}")


def keep(folder: Path, files: dict[str, bytes]) -> None:
    """All or none. An earlier run's file that differs is moved into earlier/, under a number."""
    number = 1
    while any(folder.glob(f"{EARLIER}/{number}-*")):
        number += 1
    with replacing({folder / name: content for name, content in files.items()}):
        for name in WRITTEN:
            path = folder / name
            if path.exists() and path.read_bytes() != files.get(name):
                (folder / EARLIER).mkdir(exist_ok=True)
                path.rename(folder / EARLIER / f"{number}-{name}")
