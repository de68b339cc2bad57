"""Finds out all that can be told of a failure, by running its test again."""

from __future__ import annotations

import json
import re
import shutil
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

from teaching.grader.built_work import Build, Program
from teaching.grader.tests_builder import CompileError
from teaching.common.cpp_source import test_lines
from teaching.grader.task_runs import seconds_for
from teaching.grader.marking_rule import Mark
from teaching.common.processes import run_limited
from teaching.grader.results import Cause, Line, NotGraded, Result
from teaching.grader.running_tests import run_test
from teaching.grader.work import own_sources
from teaching.replay.job import Job

HAS_NO_SCENE = ("unwritten", "compile", "not run")


def scene_of(build: Build, program: Program, test: str, seconds: float) -> dict[str, Any]:
    """What gdb_scene.py finds, or nothing."""
    builder = build.builder
    if not shutil.which("gdb") or not builder.has_sanitizer:
        return {}
    with tempfile.TemporaryDirectory() as folder:
        job = Job([f"{build.folder.name}/{each}" for each in own_sources(build.work)],
                  re.sub(r"^\w+/|/\w+$", "", test).replace(".", "_") + "_Test::TestBody", "",
                  test, [], f"{folder}/output", "", 0, str(build.folder))
        try:
            traced = builder.link([*program.objects, builder.ledger_object()],
                                  build.folder / "traced-tests", program.missing)
            finish = run_limited(
                ["gdb", "-nx", "-batch", f"--cd={builder.root}",
                 "-x", "teaching/debugger/settings.gdb", "-x", "teaching/replay/settings.gdb",
                 "-ex", f"set cwd {folder}", "-ex",
                 f"set args --gtest_filter={test} --gtest_break_on_failure > output 2>&1",
                 "-ex", "python from teaching.grader.gdb_scene import print_scene; "
                        f"print_scene({json.dumps(vars(job))!r})", str(traced)],
                60, folder=folder, largest_file=1 << 25,
                environment={"SHELL": "/bin/sh", "GRADER_MILLISECONDS": str(int(seconds * 1000))},
                sandbox=builder.confined(Path(folder), [builder.root, build.folder]))
        except (CompileError, NotGraded):
            return {}  # The mark stands without it.
    printed = re.search(r"^scene (.*)", finish.output, re.M)
    return dict(json.loads(printed[1])) if printed else {}


def steps_of(build: Build, test: str, last_line: int) -> list[str]:
    """The test's source up to the line that went wrong, which is marked."""
    for name in build.builder.tests:
        if lines := test_lines((build.builder.root / name).read_text(encoding="utf-8"), test):
            return [f"What was done, in {name}:"] + [
                ("  > " if number == last_line else "    ") + text.removeprefix("    ")
                for number, text in lines.items() if number <= last_line or last_line not in lines]
    return []


def own_lines(build: Build, places: list[tuple[str, str, int, str]]) -> list[Line]:
    """A line of the tests or of the solution is left out."""
    return [Line(role, str(Path(file).relative_to(build.folder)), number, function)
            for role, file, number, function in places if Path(file).is_relative_to(build.folder)]


def cause_of(build: Build, mark: Mark | None, result: Result) -> Cause:
    cause = Cause(result)
    has_test = bool(result.test) and not result.is_hidden
    if mark and has_test and result.kind not in HAS_NO_SCENE:
        program = build.program(mark.task if mark.is_alone else None)
        seconds = seconds_for(mark.task, result.test)
        scene = scene_of(build, program, result.test, seconds)
        lines = own_lines(build, scene.get("places", []))
        if scene.get("kind") and lines:
            result = replace(result, kind=scene["kind"], text=scene["text"], lines=lines)
        elif scene and result.failure:  # What went wrong after the check follows from that.
            result = replace(result, kind="check", text="", lines=lines)
        elif result.kind not in ("check", "loop", "exit"):
            again = run_test(build.builder, program.path, result.test, seconds, with_lines=True)
            result = replace(result, lines=again.lines if again.kind == result.kind else [])
        suspects = set(build.functions_of(mark.task)) | {each.function for each in result.lines}
        ran = suspects & set(scene.get("functions", suspects))
        cause = Cause(result, [each for each in build.warnings if each.lines[0].function in ran],
                      steps_of(build, result.test, result.line or scene.get("test_line", 0)),
                      drawings=scene.get("drawings", {}))
    elif has_test and result.kind == "unwritten":
        cause.steps = steps_of(build, result.test, 0)
    for line in [each for found in [*cause.warnings, result] for each in found.lines]:
        text = build.work.get(line.file, "").encode("latin-1").decode(errors="replace")
        cause.code[line] = "".join(text.split("\n")[line.number - 1:line.number]).strip()
    return cause
