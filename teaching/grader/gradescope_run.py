"""Grades one submission on Gradescope's machine."""

from __future__ import annotations

import json
import os
import tempfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from teaching.common.errors import Refusal
from teaching.grader.archives import Sources, entries_in, sources_in
from teaching.grader.compiled_tests import Builder
from teaching.grader.course_files import SOLUTION, layout_of
from teaching.grader.grade import grade
from teaching.grader.gradescope_results import (briefly, fully, not_graded, results_for,
                                                write_results)
from teaching.grader.handed_in import take_work
from teaching.grader.machine_checks import confine, require_sanitizer
from teaching.grader.sandbox import Sandbox
from teaching.grader.stamps import ASSIGNMENT_FILE, Assignment
from teaching.grader.tasks import Task, read_tasks
from teaching.grader.toolchain import Toolchain

ROOT = Path(".")


def compile_tests() -> Builder:
    """What is compiled is kept, so this takes long only while the image is being built."""
    builder = Builder(ROOT, Path("build/grade"), Toolchain())
    # Gradescope gives 768 MB in all.
    builder.workers = 1
    builder.compilers_megabytes = 700
    require_sanitizer(builder)
    builder.compile_once()
    builder.ledger_object()
    return builder


def answer_for(submission: Path, target: Path) -> None:
    """Whatever was uploaded, Gradescope needs results."""
    tasks = read_tasks(ROOT / SOLUTION)
    try:
        with tempfile.TemporaryDirectory() as folder:
            os.chmod(folder, 0o755)  # The work runs as another user.
            grade_submission(submission, tasks, target, Path(folder, "work"))
    except Refusal as refusal:
        write_results(not_graded(str(refusal)), target)
    except Exception as error:
        cause = f"The grader went wrong: {error!r}. Tell your instructor."
        write_results(not_graded(cause), target)


def grade_submission(submission: Path, tasks: list[Task], target: Path, folder: Path) -> None:
    found = sources_in(entries_in(submission), layout_of(ROOT))
    require_this_handout(found)
    work, notes = take_work(found, ROOT, tasks)
    builder = compile_tests()
    if os.geteuid() == 0:
        (ROOT / SOLUTION).chmod(0o700)
        target.parent.chmod(0o700)
        confine(builder, Sandbox([], has_walls=False))

    visible = [replace(task, hidden_tests=[]) for task in tasks]
    shown = grade(builder, visible, work, folder, workers=1)
    final = shown
    if visible != tasks:
        final = grade(builder, tasks, work, folder, workers=1)
    # The mark is written before the failures are explained, in case the time runs out.
    write_results(results_for(final, shown, notes, briefly), target)
    with suppress(Exception):  # The mark stands without it.
        write_results(results_for(final, shown, notes, fully), target)


def require_this_handout(found: Sources) -> None:
    assignment = Assignment(**json.loads((ROOT / ASSIGNMENT_FILE).read_bytes()))
    if other := assignment.other_handout_in(found):
        raise Refusal(assignment.refusal(other))
