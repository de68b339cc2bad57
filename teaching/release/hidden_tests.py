"""Takes the hidden tests out of a course's files, and all that only they have used."""

from __future__ import annotations

import re
from pathlib import PurePosixPath

from teaching.common.cpp_source import comment_start, comments_in, only_code, test_in, tests_in
from teaching.grader.work import INCLUDE
from teaching.wordguess.game_copy import Files
from teaching.release.course import Course
from teaching.release.stubs import Declaration, declarations_in, unreached, with_its_comments

SUPPLIED_HEADERS = ["tests/lists.hpp", "tests/allocations.hpp"]  # Students' tests use them.
ALL_HIDDEN = "// The tests of this file are your instructor's.\n"
MACRO = re.compile(r"^[ \t]*#\s*define\s+(\w+)(?:.*\\\n)*.*", re.M)


def body_of(test: str) -> str:
    """`Short/Lengths.AreCounted/0` runs the body `Lengths.AreCounted`."""
    return re.sub(r"^\w+/|/\w+$", "", test)


def suite_of(test: str) -> str:
    return test.partition(".")[0]


def parts_for(course: Course, text: str, test: str) -> list[Declaration]:
    """Its body and its list of parameters, each unless a visible test needs it too."""
    visible = [each for each in course.test_names if each not in course.hidden_tests]
    parts = []
    body = test_in(text, test)
    if body and body_of(test) not in map(body_of, visible):
        parts.append(Declaration("", body.start, body.end))
    if suite_of(test) not in map(suite_of, visible):
        code = only_code(text)
        prefix, _, suite = suite_of(test).rpartition("/")
        head = re.compile(rf"INSTANTIATE_TEST_\w+\s*\(\s*{prefix}\s*,\s*{suite}\s*,")
        parts += [each for each in declarations_in(code) if head.match(code, each.start)]
    return parts


def blanked(text: str, parts: list[range]) -> str:
    """Every position and every line stays where it is."""
    for part in parts:
        spaces = re.sub(r"[^\n]", " ", text[part.start:part.stop])
        text = text[:part.start] + spaces + text[part.stop:]
    return text


def helpers_of(parts: list[Declaration], code: str, elsewhere: str) -> list[Declaration]:
    """The fixtures, functions, tables and macros that only these parts lead to."""
    helpers = [each for each in declarations_in(code) if "TEST" not in each.name
               and not code.startswith(("using", "typedef"), each.start)]
    helpers += [Declaration(each[1], each.start(), each.end()) for each in MACRO.finditer(code)]
    not_theirs = unreached(helpers, code, " ".join(code[each.start:each.end] for each in parts))
    theirs = [each for each in helpers if each not in not_theirs]
    rest = blanked(code, [range(each.start, each.end) for each in parts + theirs])
    return unreached(theirs, code, rest + elsewhere)


def loose_comments(text: str) -> list[range]:
    """Those that belong to no declaration, or hold an old test. They may tell of a hidden one."""
    kept = []
    for each in declarations_in(only_code(text)):
        above = comment_start(text, text.rfind("\n", 0, each.start) + 1)
        holds_a_test = "TEST" in text[above:each.start]
        kept.append(range(each.start if holds_a_test else above, each.end))
    return [range(start, end - 1) for end, start in comments_in(text).items()
            if not any(start in each for each in kept)]


def secrets_in(course: Course, name: str) -> list[range]:
    """In the order of the file."""
    text = course.text(name)
    parts = list({part for test in course.hidden_tests for part in parts_for(course, text, test)})
    if not parts:
        return []
    elsewhere = " ".join(course.text(each) for each in course.layout.tests if each != name)
    parts += helpers_of(parts, only_code(text), only_code(elsewhere))
    secrets = [with_its_comments(text, each) for each in parts]
    secrets += loose_comments(blanked(text, secrets))
    return sorted(secrets, key=lambda each: each.start)


def visible_text(course: Course, name: str, keeps_lines: bool) -> str:
    text, secrets = course.text(name), secrets_in(course, name)
    if secrets and not tests_in(blanked(text, secrets)):
        return ALL_HIDDEN
    if keeps_lines:
        return re.sub(r"(?m) +$", "", blanked(text, secrets))
    for secret in reversed(secrets):
        text = text[:secret.start] + text[secret.stop:].lstrip("\n")
    return text


def visible_tests(course: Course, keeps_lines: bool = False) -> Files:
    return {name: visible_text(course, name, keeps_lines).encode() for name in course.layout.tests}


def included_by(files: Files, sources: list[str]) -> set[str]:
    """The headers in tests/, directly or not."""
    found = list(sources)
    for name in found:  # The list grows.
        for header in INCLUDE.findall(files[name].decode(errors="replace")):
            path = f"tests/{PurePosixPath(header).name}"
            if path in files and path not in found:
                found.append(path)
    return set(found) - set(sources)


def without_hidden_tests(course: Course) -> Files:
    """A header of the course's own that only they have included goes too."""
    files, tests = {**course.files, **visible_tests(course)}, list(course.layout.tests)
    for name in included_by(course.files, tests) - included_by(files, tests):
        if name in course.origins and name not in SUPPLIED_HEADERS:
            del files[name]
    return files


def not_removable(course: Course) -> list[str]:
    """The hidden tests that the handout would still hold."""
    texts = [course.text(name) for name in course.layout.tests]
    return [test for test in sorted(course.hidden_tests)
            if not any(parts_for(course, text, test) for text in texts)]
