"""Proves that a course is fit to be released, or stops with the place that is wrong."""

from __future__ import annotations

import os
import re
import sys
from dataclasses import replace
from itertools import accumulate
from typing import Iterator

from teaching.grader.tests_builder import Builder, CompileError, digest_of
from teaching.grader.failure_details import cause_of
from teaching.grader.tests_task import coverage_by
from teaching.common.cpp_source import definitions, functions_in, line_of, only_code, test_in
from teaching.grader.task_runs import grade
from teaching.grader.feedback_text import in_brief
from teaching.grader.tasks import Task
from teaching.grader.work import as_text, write_work
from teaching.wordguess.game_copy import Files
from teaching.release.course import Course
from teaching.release.handout import FOLDER, first_error, graders_files, work_in
from teaching.release.stubs import is_called

SHORTEST_SECRET = 60  # characters; a shorter body may well occur by chance


def place_of_test(course: Course, test: str) -> str:
    return next((course.place(name, line_of(course.text(name), found.start))
                 for name in course.layout.tests if (found := test_in(course.text(name), test))),
                test)


def faults_of_solution(course: Course, builder: Builder) -> Iterator[str]:
    """For a task that asks for tests, the course's own stand in for a student's."""
    work = work_in(course.files, course)
    tasks = [replace(task, tests=task.tests + task.hidden_tests, hidden_tests=[])
             for task in course.tasks if not task.covers]  # The instructor is told of them all.
    result = grade(builder, tasks, work, FOLDER / "solution", os.cpu_count() or 1)
    for mark, failure in result.failures[:1]:
        lines = [it for it in cause_of(result.build, mark, failure).result.lines if it.number]
        places = [place_of_test(course, failure.test)] * bool(failure.test) + [
            course.place(each.file, each.number) for each in lines[-1:]]
        yield (f"{' and '.join(places) or 'tasks.ini'}: the solution does not score 100. "
               f"{in_brief(failure)}")
    for task in [each for each in course.tasks if each.covers]:
        for name in result.build.undefined(task):
            task.section.refuse("covers", f"the solution has no function {name}")
        share, [*_, short] = coverage_by(result.build, task,
                                         builder.test_objects(work, result.build.folder))
        if share < 1:
            task.section.refuse("covers", "the course's own tests do not earn these points on the "
                                          f"solution; add some, or lower `coverage`. {short.text}")


def faults_of_stubs(course: Course, builder: Builder, handout: Files) -> Iterator[str]:
    folder = FOLDER.resolve() / "stubs"
    result = grade(builder, course.tasks, work_in(handout, course), folder, os.cpu_count() or 1)
    for problem in result.build.problems:
        if problem.kind == "compile":
            yield (f"{course.origins.get(problem.lines[0].file, problem.lines[0].file)}: with its "
                   f"solutions taken out, it does not compile. {problem.text}")
    for mark in result.marks:
        if mark.points:
            mark.task.section.refuse("tests", f"the untouched handout earns {mark.points} points; "
                                              "name tests that need this task's functions")
    for name in course.layout.tests:
        if handout[name] != course.files[name]:
            write_work({name: as_text(name, handout[name])}, folder)
            try:
                builder.compile(name, folder, folder / "visible", builder.headers)
            except CompileError as error:
                yield f"Without its hidden tests: {first_error(course, str(error))}"


def stubs_of(tasks: list[Task]) -> list[str]:
    return [name for task in tasks for name in task.stubs]


def squeezed(code: str) -> str:
    return re.sub(r"//|/\*|\*/|\s", "", code)


def copies_left(course: Course, handout: Files, stubbed: list[Task]) -> Iterator[str]:
    """Of a solution's whole body, also in a comment."""
    bodies = {squeezed(only_code(text)[found.body_start + 1:found.end - 1]): name
              for name in stubs_of(stubbed) for text in map(course.text, course.layout.sources)
              for found in definitions(text, name)}
    for file in [*course.layout.sources, *course.layout.headers, *course.layout.tests]:
        lines = handout[file].decode().split("\n")
        for body, name in bodies.items():
            at = squeezed("\n".join(lines)).find(body) if len(body) > SHORTEST_SECRET else -1
            if at >= 0:
                line = next(each for each, end in zip(
                    lines, accumulate(len(squeezed(it)) for it in lines)) if end > at)
                number = line_of(course.text(file), course.text(file).find(f"\n{line}\n") + 1)
                yield (f"{course.place(file, number)}: the handout would hold a copy of {name}. "
                       "Take that out.")


def helpers_left(course: Course, handout: Files, stubbed: list[Task]) -> Iterator[str]:
    """Private functions that nothing but a solution calls."""
    files = [*course.layout.sources, *course.layout.headers]
    private = " ".join(re.findall(r"(?sm)\bprivate:(.*?)(?:public:|^\};)",
                                  only_code("\n".join(map(course.text, course.layout.headers)))))
    for file in files:
        for found in functions_in(course.text(file)):
            if (re.search(rf"\b{re.escape(found.name.split('::')[-1])}\s*\(", private)
                    and found.name not in stubs_of(stubbed)
                    and not is_called(found.name, [handout[each].decode() for each in files])):
                yield (f"{course.place(file, line_of(course.text(file), found.start))}: only the "
                       f"solution needs {found.name}, but the handout would hold it. "
                       + "Move its body into a .cpp file. " * (file in course.layout.headers)
                       + "Add it to its task's `helpers`.")


def prove(course: Course, builder: Builder, handout: Files, stubbed: list[Task]) -> None:
    """`stubbed` are the tasks whose solutions the handout must not hold."""
    digest = digest_of([builder.compiler, graders_files(course), handout])
    stamp = FOLDER / "proven"
    if not stamp.exists() or stamp.read_text() != digest:
        print("Checking that the solution scores 100, and the handout 0...", flush=True)
        for faults in (copies_left(course, handout, stubbed),
                       helpers_left(course, handout, stubbed),
                       faults_of_solution(course, builder),
                       faults_of_stubs(course, builder, handout)):
            if found := list(faults):
                sys.exit("\n".join([*found, "Nothing was written."]))
        stamp.write_text(digest)
    if not builder.has_sanitizer:
        print("Not checked: whether the solution uses freed memory, since this compiler has no "
              "AddressSanitizer.")
