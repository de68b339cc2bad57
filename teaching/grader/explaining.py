"""Puts a failed test in plain words: what was done, what was expected, and what happened."""

from __future__ import annotations

import json
import re
import shutil
import tempfile
import textwrap
from pathlib import Path
from typing import Any

from teaching.grader.builder import Builder, sanitizer_settings
from teaching.grader.cpp import test_lines
from teaching.grader.processes import printable, run_limited
from teaching.grader.running import Result
from teaching.grader.tasks import STUDENT_FILES

PLAIN_NAMES = [(r"contentsOf\((.*)\)", r"the letters in \1"),
               (r"shownIn\((.*)\)", r"what \1 shows (_ is a hidden node)"),
               (r"progressOf\((.*)\)", r"what \1.printProgress writes")]


def as_sentence(test: str) -> str:
    """`ListRemove.RemovesTheHead` is `Removes the head`."""
    return re.sub(r"(?<=.)([A-Z])", r" \1", test.partition(".")[2]).capitalize()


def plain_name(expression: str) -> str:
    for pattern, name in PLAIN_NAMES:
        expression = re.sub(f"^{pattern}$", name, expression)
    return expression


def plain_value(lines: str) -> str:
    """GoogleTest gives an expression, then perhaps its value, then perhaps that as UTF-8."""
    value = re.split(r"\n\s+(?:Which is|As Text): ", lines)[-1]
    value = re.sub(r"^U\+([0-9A-F]{4})$", lambda match: repr(chr(int(match[1], 16))), value)
    return re.sub(r"^(NULL|\(nullptr\))$", "null", value)[:300]


def expected_and_actual(failure: str) -> tuple[str, str]:
    side = r"  (\S.*(?:\n    .*)*)\n?"
    if match := re.match(rf"Expected equality of these values:\n{side}{side}((?s:.*))", failure):
        name = plain_name(match[1].split("\n")[0])
        return (f"{name} should be {plain_value(match[2])}.",
                f"It was {plain_value(match[1])}. {match[3]}")
    if match := re.match(r"Value of: (.*)\n  Actual: (.*)\nExpected: (.*)((?s:.*))", failure):
        return f"{match[1]} should be {match[3]}.", f"It was {match[2]}. {match[4]}"
    if match := re.match(r"Expected: (.*)\n  Actual: i((?s:.*))", failure):
        return match[1].replace(" throws ", " should throw "), "I" + match[2]
    if match := re.match(r"Expected: \((.*)\) != \((.*)\), actual", failure):
        return f"{match[1]} should differ from {match[2]}.", "They were the same."
    if match := re.match(r'C\+\+ exception with description (".*") thrown', failure):
        return "The test should run to its end.", f"The code threw an exception: {match[1]}."
    return "The marked check should hold.", failure[:500]


def scene_of(builder: Builder, program: Path, result: Result) -> dict[str, Any]:
    """Runs the test again under gdb, for the calls and the drawing at the moment it goes wrong."""
    with tempfile.TemporaryDirectory() as folder:
        scene = Path(folder, "scene.json")
        if shutil.which("gdb") and not result.is_stub:
            run_limited(["gdb", "-nx", "-batch", "-x", "teaching/debugger/settings.gdb",
                         "-ex", f"set cwd {folder}",
                         "-ex", "python import teaching.grader.gdb_scene",
                         "--args", str(builder.with_ledger(program)),
                         f"--gtest_filter={result.test}",
                         "--gtest_break_on_failure"], 4, folder=builder.root,
                        environment={**sanitizer_settings(False), "SHELL": "/bin/sh",
                                     "GRADER_SCENE": str(scene), "GRADER_MILLISECONDS": "200"})
        found: dict[str, Any] = json.loads(scene.read_text()) if scene.exists() else {}
    return found


def labelled(label: str, text: str) -> list[str]:
    return textwrap.wrap(f"{label} {text}", 80, subsequent_indent="    ", break_on_hyphens=False)


def steps_of(builder: Builder, test: str, last_line: int) -> list[str]:
    """The test's source up to the line that went wrong, which is marked."""
    for name in builder.tests:
        if lines := test_lines((builder.root / name).read_text(encoding="utf-8"), test):
            return [f"What was done, in {name}:"] + [
                ("  > " if number == last_line else "    ") + text[4:]
                for number, text in lines.items() if number <= last_line or last_line not in lines]
    return []


def explain(builder: Builder, program: Path, result: Result) -> list[str]:
    if not result.test:
        return [result.cause]
    scene = scene_of(builder, program, result)
    calls = scene.get("calls", [])
    line = next((line for function, _, line in calls if function.endswith("TestBody")), 0)
    expected, happened = (expected_and_actual(result.failure) if result.failure
                          else ("The test should run to its end, and delete all that it made.", ""))
    place = next((f"That was in {function}, at {file}:{line}." for function, file, line in calls
                  if file in STUDENT_FILES and not result.failure), "")
    if result.cause:
        happened = f"{happened.strip()} Then: {result.cause}" if result.failure else result.cause
    if result.is_stub and not result.failure:
        return [result.cause, "",
                f"Then the test `{as_sentence(result.test)}` can run:",
                *steps_of(builder, result.test, 0)[1:], "",
                f"Step through it: make debug TEST={result.test}"]
    lines = [f"The test: {as_sentence(result.test)}.", "",
             *steps_of(builder, result.test, result.line or line),
             *labelled("What was expected:", expected),
             *labelled("What happened:", f"{happened} {place}")]
    if scene.get("drawing"):
        lines += ["", "The nodes at that moment:", *("    " + each for each in scene["drawing"])]
    elif not shutil.which("gdb"):
        lines += ["", "With gdb installed (make setup), the list would be drawn here."]
    lines += ["", f"Step through it: make debug TEST={result.test}"]
    return [printable(each) for each in lines]


def in_brief(result: Result) -> str:
    if not result.failure:
        return f"{result.test}: {result.cause}".lstrip(": ")
    expected, happened = expected_and_actual(result.failure)
    return " ".join(f"{result.test}: {expected} {happened} {result.cause}".split())
