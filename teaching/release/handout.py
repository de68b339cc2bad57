"""What a course gives its students, and what it gives its own grader."""

from __future__ import annotations

from dataclasses import replace
from typing import Collection

from teaching.common.folders import Files
from teaching.common.ini import as_ini
from teaching.grader.course_files import LAYOUT_FILE, SOLUTION, checksum
from teaching.grader.planted_bugs import BUGS_OF_TASKS
from teaching.grader.tasks import MARKING, TASKS_FILE, Task
from teaching.release.assignment_identity import assignment_of
from teaching.release.assignment_sheet import assignment_sheet
from teaching.release.course import Course
from teaching.release.hidden_tests import visible_tests, without_hidden_tests
from teaching.release.makefiles import makefiles
from teaching.release.stubs import strip_solutions
from teaching.release.supplied_code import supplied_code
from teaching.release.task_bugs import bugs_file

STAMP = "\n\n// Keep the next line. It tells the grader which handout this is.\n// {}\n"


def handout_files(course: Course, given: Collection[str] = ()) -> Files:
    """Only the tasks that are given come solved."""
    handout = with_stubs(course, stubbed_tasks(course, given))
    handout.files = without_hidden_tests(handout)
    stamp = STAMP.format(assignment_of(course).stamp()).encode()
    for name in {*course.layout.sources, *course.files_to_write_in}:
        handout.files[name] = handout.files[name].rstrip() + stamp
    left_out = [task for task in course.others if task.name not in given and task.functions]
    files = {**handout.files,
             LAYOUT_FILE: layout_file(handout, supplied_code(handout)),
             TASKS_FILE: tasks_file([as_students_see_it(task) for task in course.tasks]),
             "ASSIGNMENT.md": assignment_sheet(handout, left_out).encode()}
    return {**files, **makefiles(course)}


def graders_files(course: Course) -> Files:
    """Students' code can read all but the solution's folder, so whatever is secret lies there.

    The stubs stand in for a file that is not handed in.
    """
    stubs = with_stubs(course, stubbed_tasks(course))
    files = dict(stubs.files)
    files.update(visible_tests(course, keeps_lines=True))
    for name in [*course.layout.model, *course.layout.tests]:
        files[f"{SOLUTION}/{name}"] = course.files[name]
    files[f"{SOLUTION}/{TASKS_FILE}"] = tasks_file(course.tasks)
    files[BUGS_OF_TASKS] = bugs_file(course)
    files[LAYOUT_FILE] = layout_file(stubs, supplied={})
    return files


def stubbed_tasks(course: Course, given: Collection[str] = ()) -> list[Task]:
    return [task for task in course.others if task.name not in given] + course.tasks


def with_stubs(course: Course, tasks: list[Task]) -> Course:
    files = dict(course.files)
    for name, text in strip_solutions(course, tasks).items():
        files[name] = text.encode()
    return replace(course, files=files)


def as_students_see_it(task: Task) -> Task:
    slow = [test for test in task.slow_tests if test not in task.hidden_tests]
    return replace(task, hidden_tests=[], slow_tests=slow, bugs=[])


def tasks_file(tasks: list[Task]) -> bytes:
    marking = tasks[0].marking
    sections = {}
    sections[MARKING] = {"partial_credit": "yes" if marking.partial_credit else "no",
                         "together": f"{marking.together * 100}%"}
    for task in tasks:
        values = dict(task.section.values)
        values.update(points=str(task.points),
                      needs=" ".join(task.needs),
                      functions=task.functions_as_written,
                      helpers=" ".join(task.helpers),
                      covers=" ".join(task.covers),
                      bugs=" ".join(task.bugs),
                      tests="\n".join(task.tests),
                      hidden_tests="\n".join(task.hidden_tests),
                      slow_tests="\n".join(task.slow_tests))
        sections[task.name] = {key: value for key, value in values.items() if value}
    return as_ini(sections)


def layout_file(course: Course, supplied: dict[str, list[str]]) -> bytes:
    layout = course.layout
    supplied_folders = ["tests", *layout.supplied_folders]
    checksums = {}
    for name, content in course.files.items():
        if name in layout.headers or name.partition("/")[0] in supplied_folders:
            checksums[name] = checksum(content)
    return layout._replace(to_hand_in=course.files_to_write_in, checksums=checksums,
                           supplied=supplied).as_file()
