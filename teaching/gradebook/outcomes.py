"""Grades a class's work on every processor, and no piece of it twice."""

from __future__ import annotations

import json
import os
import shutil
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import asdict, dataclass, field
from pathlib import Path

from teaching.common.writing import write_together
from teaching.grader.archives import Sources
from teaching.grader.tests_builder import Builder, digest_of
from teaching.grader.handed_in import take_work
from teaching.grader.task_runs import grade
from teaching.common.processes import printable
from teaching.grader.feedback_text import feedback, in_brief
from teaching.grader.results import NotGraded
from teaching.grader.work import Work
from teaching.release.course import Course
from teaching.gradebook.downloads import Submission
from teaching.release.handout import graders_files


@dataclass
class Outcome:
    points: list[int] = field(default_factory=list)  # for each task; empty if it was not graded
    notes: list[str] = field(default_factory=list)
    feedback: str = ""
    causes: list[str] = field(default_factory=list)  # of the tasks that failed


def not_graded(reason: object) -> Outcome:
    return Outcome(notes=[f"Not graded. {reason}"])


def outcome_of(work: Work, builder: Builder, course: Course, kept: Path) -> Outcome:
    try:
        with tempfile.TemporaryDirectory() as folder:
            result = grade(builder, course.tasks, work, Path(folder, "work"), workers=1)
            text = feedback(result)
    except NotGraded as trouble:
        return not_graded(trouble)
    except Exception as error:  # One broken submission must not stop the rest.
        return not_graded(f"The grader went wrong: {error!r}. Look at it by hand.")
    outcome = Outcome(
        [mark.points for mark in result.marks],
        result.notes + [in_brief(each) for _, each in result.failures[:1]], text,
        [f"task {mark.task.name}: {each.test if each.kind == 'check' else each.kind}"
         for mark in result.marks for each in mark.failures[:1]])
    write_together({kept: json.dumps(asdict(outcome)).encode()})
    return outcome


def work_of(submission: Submission, found: Sources, builder: Builder, course: Course
            ) -> Work | Outcome:
    """It adds to the submission's notes."""
    try:
        work, notes = take_work(found, builder.root, course.tasks)
    except NotGraded as trouble:
        return not_graded(trouble)
    submission.notes += notes
    return work


def grade_all(works: dict[str, Work | Outcome], builder: Builder, course: Course, store: Path
              ) -> dict[str, Outcome]:
    """By the submissions' names. `store` keeps each outcome under a digest of all it rests on."""
    grader = digest_of([builder.compiler, builder.finds_leaks, bool(shutil.which("gdb")),
                        bool(builder.sandbox), graders_files(course)])
    outcomes = {name: each for name, each in works.items() if isinstance(each, Outcome)}
    waiting: dict[Path, tuple[Work, list[str]]] = {}
    for name, work in works.items():
        if not isinstance(work, Outcome):
            kept = store / digest_of([grader, work])
            if kept.exists():
                outcomes[name] = Outcome(**json.loads(kept.read_bytes()))
            else:
                waiting.setdefault(kept, (work, []))[1].append(name)
    if unchanged := sum(bool(each.points) for each in outcomes.values()):
        print(f"{unchanged} of {len(works)} have not changed since they were graded.")
    pool, start = ThreadPoolExecutor(os.cpu_count()), time.monotonic()
    try:
        jobs = {pool.submit(outcome_of, work, builder, course, kept): names
                for kept, (work, names) in waiting.items()}
        for done, job in enumerate(as_completed(jobs), 1):
            left = (time.monotonic() - start) / max(done, os.cpu_count() or 1) * (len(jobs) - done)
            for name in jobs[job]:
                outcome = outcomes[name] = job.result()
                print(printable(f"[{len(outcomes)}/{len(works)}] {name}: "
                                f"{sum(outcome.points) if outcome.points else 'not graded'}")
                      + f", about {left // 60 + 1:.0f} min left" * bool(left))
            sys.stdout.flush()
    finally:
        pool.shutdown(cancel_futures=True)
    return outcomes
