"""Finds out all that can be told of a failure, by running its test again."""

from __future__ import annotations

import shutil
import tempfile
from dataclasses import replace
from pathlib import Path

from teaching.common.compiler import CompileError
from teaching.common.cpp_source import test_lines
from teaching.common.errors import Refusal
from teaching.grader.built_work import BuiltWork, LinkedProgram
from teaching.grader.grade import Failure
from teaching.grader.marking_rule import Mark
from teaching.grader.results import Cause, Line, Result, Shortfall
from teaching.grader.running_tests import run_test, seconds_for
from teaching.grader.scene import Scene, scene_of
from teaching.grader.work import own_sources

HAS_NO_SCENE = (Shortfall.UNWRITTEN, Shortfall.COMPILE, Shortfall.NOT_RUN)
NOT_THE_SANITIZERS = (Shortfall.CHECK, Shortfall.OUT_OF_TIME, Shortfall.EARLY_EXIT)


def cause_of(built: BuiltWork, failure: Failure) -> Cause:
    mark, result = failure
    has_test = bool(result.test) and not result.is_hidden
    if mark and has_test and result.kind not in HAS_NO_SCENE:
        cause = cause_from_running_again(built, mark, result)
    elif has_test and result.kind is Shortfall.UNWRITTEN:
        cause = Cause(result, steps=steps_of(built, result.test, last_line=0))
    else:
        cause = Cause(result)
    for line in [warning.line for warning in cause.warnings] + cause.result.lines:
        cause.code[line] = code_on(built, line)
    return cause


def cause_from_running_again(built: BuiltWork, mark: Mark, result: Result) -> Cause:
    program = built.program_for(mark.task, mark.is_alone)
    seconds = seconds_for(mark.task, result.test)
    scene = scene_in_debugger(built, program, result.test, seconds)
    if scene and (seen := as_the_scene_shows(built, result, scene)):
        result = seen
    elif result.kind not in NOT_THE_SANITIZERS:
        result = with_sanitizers_lines(built, program, result, seconds)

    cause = Cause(result)
    suspects = {*built.functions_of(mark.task), *(line.function for line in result.lines)}
    last_line = result.check_line
    if scene:
        suspects &= set(scene.functions)
        last_line = last_line or scene.test_line
        cause.drawings = scene.drawings
        cause.function_drawn = scene.function_called
    cause.warnings = [warning for warning in built.warnings if warning.line.function in suspects]
    cause.steps = steps_of(built, result.test, last_line)
    return cause


def scene_in_debugger(built: BuiltWork, program: LinkedProgram, test: str, seconds: float
                      ) -> Scene | None:
    builder = built.builder
    if not shutil.which("gdb") or not builder.has_sanitizer:
        return None
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        try:
            traced = builder.link([*program.objects, builder.ledger_object()],
                                  built.folder / "traced-tests", program.missing)
            sandbox = builder.confined(folder, [builder.root, built.folder])
            return scene_of(traced, test, seconds, built.folder, own_sources(built.work),
                            builder.root, folder, sandbox)
        except (CompileError, Refusal):
            return None  # The mark stands without it.


def as_the_scene_shows(built: BuiltWork, result: Result, scene: Scene) -> Result | None:
    """None if the scene adds nothing."""
    lines = own_lines(built, scene)
    if scene.kind and lines:
        return replace(result, kind=scene.kind, text=scene.sentence, lines=lines)
    if result.failed_check:  # What went wrong after the check follows from that.
        return replace(result, kind=Shortfall.CHECK, text="", lines=lines)
    return None


def own_lines(built: BuiltWork, scene: Scene) -> list[Line]:
    """A line of the tests or of the solution is left out."""
    lines = []
    for role, place, subject in scene.lines:
        path = Path(place.file)
        if path.is_relative_to(built.folder):
            file = str(path.relative_to(built.folder))
            lines.append(Line(file, place.line, place.function, role, subject))
    return lines


def with_sanitizers_lines(built: BuiltWork, program: LinkedProgram, result: Result, seconds: float
                          ) -> Result:
    again = run_test(built.builder, program.path, result.test, seconds, with_lines=True)
    if again.kind is not result.kind:
        return replace(result, lines=[])
    return replace(result, lines=again.lines)


def steps_of(built: BuiltWork, test: str, last_line: int) -> list[str]:
    """The test's source up to the line that went wrong, which is marked."""
    for name in built.builder.tests:
        source = (built.builder.root / name).read_text(encoding="utf-8")
        if lines := test_lines(source, test):
            return [f"What was done, in {name}:", *quoted_up_to(lines, last_line)]
    return []


def quoted_up_to(lines: dict[int, str], last_line: int) -> list[str]:
    quoted = []
    for number, text in lines.items():
        code = text.removeprefix("    ")
        if number == last_line:
            quoted.append("  > " + code)
            break
        quoted.append("    " + code)
    return quoted


def code_on(built: BuiltWork, line: Line) -> str:
    source = built.work.get(line.file, "").encode("latin-1").decode(errors="replace")
    lines = source.split("\n")
    if not 1 <= line.number <= len(lines):
        return ""
    return lines[line.number - 1].strip()
