"""Runs inside gdb: takes a failing test up to its failure, and writes down the scene."""

from __future__ import annotations

import json
import os
from pathlib import Path

import gdb

from teaching.debugger.gdb_program import GdbProgram
from teaching.debugger.session import Session

session = Session(GdbProgram())
for command in ["handle SIGPROF SIGXFSZ stop print", "break exit", "run"]:
    gdb.execute(command)
# Node's one-line functions are seldom to blame, and their `this` would only confuse the drawing.
calls = [each for each in session.program.calls() if not each.place.function.startswith("Node::")]
session.on_stop(calls, None, has_stepped=False)
Path(os.environ["GRADER_SCENE"]).write_text(json.dumps({
    "calls": [[each.place.function, Path(each.place.file).name, each.place.line] for each in calls],
    "drawing": session.drawing(76)}))
