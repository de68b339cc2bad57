"""Has gcovr write its page, and the same counts as XML."""

from __future__ import annotations

import json
import shutil
from pathlib import Path

from teaching.coverage.counts import Counts
from teaching.coverage.measurement import run_tool

# gcovr 5 colours a line green whichever ways it went, and only the line numbers yellow.
MORE_STYLE = """
tr:has(.notTakenBranch) > td.coveredLine { background-color: #F9FD63 !important; }
td.lineno { background-color: #EEEEEE; border-right-color: gray; }
"""


def write_page(counts: Counts, folder: Path, title: str) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    tracefile = folder / "counts.json"
    xml = folder / "coverage.xml"
    tracefile.write_text(json.dumps(counts), encoding="utf-8")
    run_tool(["gcovr", "--root", ".", "--add-tracefile", str(tracefile), f"--xml={xml}",
              f"--html-details={folder / 'index.html'}", "--html-title", title], Path("."))
    tracefile.unlink()
    with (folder / "index.css").open("a", encoding="utf-8") as style:
        style.write(MORE_STYLE)
