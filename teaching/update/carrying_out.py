"""Changes the files as a plan says, in an order in which a stop at any point loses nothing."""

from __future__ import annotations

from pathlib import Path

from teaching.common.errors import Refusal, explained
from teaching.common.writing import replacing, write_together
from teaching.update.plan import Plan
from teaching.update.record import RECORD_FILE, Record


def carry_out(plan: Plan, record: Record) -> None:
    """The new record comes last, so a second run finishes what the first has left."""
    try:
        with replacing({Path(RECORD_FILE): record.as_file()}):
            write_new_files(plan)
            for name in plan.removed:
                Path(name).unlink()
    except OSError as error:
        raise Refusal(f"The update is not finished, but nothing of yours is lost. "
                      f"{explained(error)}")


def write_new_files(plan: Plan) -> None:
    """None takes its place until all are on the disk, and the student's copies go first."""
    files = {}
    for aside in plan.copies + plan.differences:
        files[Path(aside.name)] = aside.content
    for name, content in plan.brought_in.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        files[Path(name)] = content
    write_together(files)
    for path, content in files.items():
        if content.startswith(b"#!"):
            path.chmod(path.stat().st_mode | 0o111)
