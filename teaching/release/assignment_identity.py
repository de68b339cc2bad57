"""What makes a course's assignment the one it is, as the stamps in its handout record it."""

from __future__ import annotations

import os
from pathlib import Path

from teaching.common.digests import digest_of
from teaching.common.writing import write_together
from teaching.grader.stamps import Assignment
from teaching.grader.tasks import Task, marked_functions_of, names_of
from teaching.pool.variants import VARIANTS
from teaching.release.contracts import contracts_of
from teaching.release.course import Course

# A stamp has only the name of a private folder, since students are not to learn where it lies.
KNOWN_FOLDERS = Path("build/course/folders")


def assignment_of(course: Course) -> Assignment:
    folder_name = course.folder.resolve().name if course.folder else ""
    every_task = course.written + course.spare
    return Assignment(tasks=names_of(course.tasks),
                      may_be_part=course.tasks_were_named,
                      seed=course.seed,
                      variants=VARIANTS,
                      course=folder_name,
                      functions={task.name: sorted(task.marked_functions) for task in every_task},
                      contracts={task.name: wording_of(course, task) for task in course.written},
                      sources=course.files_defining(marked_functions_of(course.tasks)))


def wording_of(course: Course, task: Task) -> list[str]:
    """Its contracts, whatever their spacing."""
    contracts = []
    for function in sorted(task.functions):
        contracts += contracts_of(course, function, task)
    return [" ".join(contract.split()) for contract in contracts]


def note_on_folder(name: str, functions: str) -> Path:
    return KNOWN_FOLDERS / digest_of([name, functions])


def remember_folder(course: Course) -> None:
    if course.folder:
        stamp = assignment_of(course).stamp()
        KNOWN_FOLDERS.mkdir(parents=True, exist_ok=True)
        note = note_on_folder(stamp.course, stamp.functions)
        write_together({note: os.fsencode(course.folder.resolve())})


def folder_called(name: str, functions: str) -> str:
    """Where the course of a stamp lay when its handout was made, if that is still known."""
    note = note_on_folder(name, functions)
    if not note.exists():
        return f"path/to/{name}"
    return os.fsdecode(note.read_bytes())
