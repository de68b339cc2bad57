"""Runs inside gdb: keeps its own lines at a stop brief, and tells how many rows they leave."""

from __future__ import annotations

import os
import re
from pathlib import Path

import gdb

from teaching.debugger.screen import TYPED_AND_PROMPT, fresh_line, rows_of, terminal_rows

# At a stop, a frame is only its function's name. The kit shows the line itself.
BRIEF = {"print frame-info": "short-location", "print frame-arguments": "presence"}
STYLE = re.compile(r"\x1b\[[0-9;]*m")


class Console:
    """gdb has already printed when it tells of a stop. What it has printed is read in its log."""

    def __init__(self, scratch: str) -> None:
        self.is_brief = True
        self.usual: dict[str, str] = {}  # the settings, while the brief ones hold
        self.log = Path(scratch, "log")
        self.start = 0  # of what has been printed for this stop
        self.log.touch()
        gdb.execute(f"set logging file {self.log}")
        # launch.py runs this command. A log that Python has started lacks the lines of a stop.
        is_old = int(gdb.convenience_variable("_gdb_major")) < 12
        switch = "on" if is_old else "enabled on"
        gdb.execute(f"define start-log\nset logging {switch}\nend")
        gdb.events.before_prompt.connect(self.start_afresh)
        gdb.events.new_objfile.connect(self.pass_over_log)
        # These run before gdb prints a frame, which `finish` does before it goes on.
        gdb.execute(f"define hook-stop\npython {__name__}.console.before_stop()\nend")
        gdb.execute(f"define hook-finish\npython {__name__}.console.be_brief()\nend")

    def before_stop(self) -> None:
        os.write(1, fresh_line().encode())
        self.be_brief()

    def be_brief(self) -> None:
        if self.usual or not self.is_brief:
            return
        for setting, value in BRIEF.items():
            self.usual[setting] = gdb.parameter(setting)
            gdb.execute(f"set {setting} {value}")

    def start_afresh(self) -> None:
        """So `backtrace` and `up` tell as much as ever."""
        while self.usual:
            setting, value = self.usual.popitem()
            gdb.execute(f"set {setting} {value}")
        self.pass_over_log()

    def pass_over_log(self, _: object = None) -> None:
        gdb.flush()
        self.start = self.log.stat().st_size

    def room(self, columns: int) -> int | None:
        """None without a terminal."""
        rows = terminal_rows()
        if not rows:
            return None
        gdb.flush()
        with self.log.open("rb") as log:
            log.seek(self.start)
            printed = STYLE.sub("", log.read().decode(errors="replace")).expandtabs()
        return rows - rows_of(printed.splitlines(), columns) - TYPED_AND_PROMPT


console: Console  # The hooks find it by this name.


def open_console(scratch: str) -> Console:
    global console
    console = Console(scratch)
    return console
