"""What makes a course's assignment the one it is, as the stamps in its handout record it."""

from __future__ import annotations

import os
from pathlib import Path

from teaching.common.writing import write_together
from teaching.grader.tests_builder import digest_of
from teaching.common.cpp_source import definitions
from teaching.grader.stamps import Assignment
from teaching.grader.tasks import Task
from teaching.release.course import Course
from teaching.release.assignment_sheet import declarations
from teaching.pool.variants import VARIANTS

# A stamp has only the name of a private folder, since students are not to learn where it lies.
KNOWN_FOLDERS = Path("build/course/folders")


def contracts_of(course: Course, task: Task) -> list[str]:
    found = []
    for function in sorted(task.functions):
        for name in course.layout.headers:
            found += [" ".join(each.split()) for each in declarations(course.text(name), function)]
    return found


def assignment_of(course: Course) -> Assignment:
    marked = [name for task in course.tasks for name in task.functions + task.covers]
    return Assignment(
        tasks=[task.name for task in course.tasks],
        may_be_part=bool(os.environ.get("TASKS")),
        seed=course.seed,
        variants=VARIANTS,
        course=course.folder.resolve().name if course.folder else "",
        functions={task.name: sorted(task.functions + task.covers)
                   for task in course.written + course.spare},
        contracts={task.name: contracts_of(course, task) for task in course.written},
        sources=[name for name in course.layout.sources
                 if any(definitions(course.text(name), each) for each in marked)])


def remember_folder(course: Course) -> None:
    if course.folder:
        folder = course.folder.resolve()
        KNOWN_FOLDERS.mkdir(parents=True, exist_ok=True)
        note = KNOWN_FOLDERS / digest_of([folder.name, assignment_of(course).stamp().functions])
        write_together({note: os.fsencode(folder)})


def folder_called(name: str, functions: str) -> str:
    """Where the course of a stamp lay when its handout was made, if that is still known."""
    note = KNOWN_FOLDERS / digest_of([name, functions])
    return os.fsdecode(note.read_bytes()) if note.exists() else f"path/to/{name}"
