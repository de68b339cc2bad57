"""Takes the hidden tests out of a course's files, and all that only they have used."""

from __future__ import annotations

import re
from pathlib import PurePosixPath

from teaching.common.cpp_source import blanked, comment_start, comments_in, only_code, start_of_line
from teaching.common.cpp_tests import test_in, tests_in
from teaching.common.folders import Files
from teaching.common.googletest import without_parameters
from teaching.grader.work import INCLUDE
from teaching.release.course import Course
from teaching.release.declarations import Declaration, declarations_in, unreached, with_its_comments

SUPPLIED_HEADERS = ["tests/lists.hpp", "tests/allocations.hpp"]  # Students' tests use them.
ALL_HIDDEN = "// The tests of this file are your instructor's.\n"
MACRO = re.compile(r"^[ \t]*#\s*define\s+(\w+)(?:.*\\\n)*.*", re.M)


def without_hidden_tests(course: Course) -> Files:
    """A header of the course's own that only they have included goes too."""
    files = {**course.files, **visible_tests(course)}
    tests = list(course.layout.tests)
    for name in included_by(course.files, tests) - included_by(files, tests):
        if name in course.origins and name not in SUPPLIED_HEADERS:
            del files[name]
    return files


def included_by(files: Files, sources: list[str]) -> set[str]:
    """The headers in tests/, directly or not."""
    found = list(sources)
    for name in found:  # The list grows.
        for header in INCLUDE.findall(files[name].decode(errors="replace")):
            path = f"tests/{PurePosixPath(header).name}"
            if path in files and path not in found:
                found.append(path)
    return set(found) - set(sources)


def visible_tests(course: Course, keeps_lines: bool = False) -> Files:
    return {name: visible_text(course, name, keeps_lines).encode() for name in course.layout.tests}


def visible_text(course: Course, name: str, keeps_lines: bool) -> str:
    text = course.text(name)
    secrets = secrets_in(course, name)
    if secrets and not tests_in(blanked(text, secrets)):
        return ALL_HIDDEN
    if keeps_lines:
        return re.sub(r"(?m) +$", "", blanked(text, secrets))
    for secret in reversed(secrets):
        text = text[:secret.start] + text[secret.stop:].lstrip("\n")
    return text


def is_removable(course: Course, test: str) -> bool:
    """False if the handout would still hold this hidden test."""
    return any(parts_of(test, course, course.text(name)) for name in course.layout.tests)


# ---- What is secret ----

def secrets_in(course: Course, name: str) -> list[range]:
    """In the order of the file."""
    text = course.text(name)
    parts = set()
    for test in course.hidden_tests:
        parts.update(parts_of(test, course, text))
    if not parts:
        return []
    elsewhere = " ".join(course.text(other) for other in course.layout.tests if other != name)
    parts.update(helpers_of(list(parts), only_code(text), only_code(elsewhere)))
    secrets = [with_its_comments(text, part) for part in parts]
    secrets += loose_comments(blanked(text, secrets))
    return sorted(secrets, key=lambda secret: secret.start)


def suite_of(test: str) -> str:
    return test.partition(".")[0]


def parts_of(test: str, course: Course, text: str) -> list[Declaration]:
    """Its body and its list of parameters, each unless a visible test needs it too."""
    visible = [name for name in course.test_names if name not in course.hidden_tests]
    parts = []
    body = test_in(text, test)
    if body and without_parameters(test) not in map(without_parameters, visible):
        parts.append(Declaration("", body.start, body.end))
    if suite_of(test) not in map(suite_of, visible):
        parts += instantiations_of(suite_of(test), only_code(text))
    return parts


def instantiations_of(suite: str, code: str) -> list[Declaration]:
    prefix, _, name = suite.rpartition("/")
    head = re.compile(rf"INSTANTIATE_TEST_\w+\s*\(\s*{prefix}\s*,\s*{name}\s*,")
    return [found for found in declarations_in(code) if head.match(code, found.start)]


def possible_helpers(code: str) -> list[Declaration]:
    helpers = [Declaration(macro[1], macro.start(), macro.end()) for macro in MACRO.finditer(code)]
    for declaration in declarations_in(code):
        is_alias = code.startswith(("using", "typedef"), declaration.start)
        if "TEST" not in declaration.name and not is_alias:
            helpers.append(declaration)
    return helpers


def helpers_of(parts: list[Declaration], code: str, elsewhere: str) -> list[Declaration]:
    """The fixtures, functions, tables and macros that only these parts lead to."""
    helpers = possible_helpers(code)
    code_of_parts = " ".join(part.text_in(code) for part in parts)
    not_theirs = unreached(helpers, code, code_of_parts)
    theirs = [helper for helper in helpers if helper not in not_theirs]
    rest = blanked(code, [range(part.start, part.end) for part in parts + theirs])
    return unreached(theirs, code, rest + elsewhere)


def loose_comments(text: str) -> list[range]:
    """Those that belong to no declaration, or hold an old test. They may tell of a hidden one."""
    kept = []
    for declaration in declarations_in(only_code(text)):
        start = comment_start(text, start_of_line(text, declaration.start))
        if "TEST" in text[start:declaration.start]:
            start = declaration.start
        kept.append(range(start, declaration.end))
    loose = []
    for next_line, start in comments_in(text).items():
        if not any(start in span for span in kept):
            loose.append(range(start, next_line - 1))
    return loose
