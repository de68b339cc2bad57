"""Chooses the work among all that was handed in, or refuses where that would be a guess."""

from __future__ import annotations

import re
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from teaching.common.cpp_functions import functions_in, stubs_in
from teaching.common.cpp_tests import tests_in
from teaching.common.errors import Refusal
from teaching.grader.archives import Sources, is_source, is_supplied, leads_outside
from teaching.grader.course_files import SOLUTION, Layout, checksum, layout_of
from teaching.grader.tasks import Task
from teaching.grader.work import INCLUDE, Work, as_text

# What a browser or a course system adds to a name that is taken: `Node (1).cpp`, `Node-2.cpp`.
REPEAT = re.compile(r"(-\d{1,3}|-[\da-f]{8}-[\da-f-]{27}| ?\(\d+\))+(?=\.\w+$)")


class Taken(NamedTuple):
    work: Work
    notes: list[str]  # for the student


class OwnTests(NamedTuple):
    files: list[str]  # by their names in the work
    notes: list[str]


class Rank(NamedTuple):
    """Of several files with one name, the lowest is the likeliest to be meant."""

    depth: int
    stubs: int
    is_repeat: bool
    has_other_name: bool
    negated_numbers: list[int]  # in its name, so that the highest comes first
    path: PurePosixPath


def take_work(found: Sources, handout: Path, tasks: list[Task]) -> Taken:
    layout = layout_of(handout)
    found = without_supplied_tests(found, layout)
    tests = OwnTests([], [])
    if any(task.covers for task in tasks):
        tests = find_own_tests(found, handout, layout)
    if not tests.files and not any(candidates_for(name, found) for name in layout.model):
        raise Refusal(on_nothing_handed_in(layout))
    missing = [name for name in layout.to_hand_in if not candidates_for(name, found)]
    taken = take_files(layout.model + tests.files, found, handout, layout)
    for name in missing:
        require_no_other_name(name, found, taken.work, handout)
    on_missing = [f"{name} was not submitted, so the handout's was used." for name in missing]
    return Taken(taken.work, tests.notes + on_missing + taken.notes)


def on_nothing_handed_in(layout: Layout) -> str:
    if not layout.to_hand_in:
        return "It has no tests of your own. Hand in their files."
    if len(layout.to_hand_in) == 1:
        return f"It does not have {layout.to_hand_in[0]}. Hand in that."
    return f"It has none of {', '.join(layout.to_hand_in)}. Hand in those."


def without_supplied_tests(found: Sources, layout: Layout) -> Sources:
    """Or tests/chains.hpp could be taken for Chains.hpp."""
    supplied = {layout.checksums[name] for name in layout.checksums if name.startswith("tests/")}
    return {path: content for path, content in found.items() if checksum(content) not in supplied}


def take_files(names: list[str], found: Sources, handout: Path, layout: Layout) -> Taken:
    """And all that they include. The handout has those of the model that were not handed in."""
    work: Work = {}
    notes = []
    wanted = list(names)
    for name in wanted:  # The list grows by what each file includes.
        paths = candidates_for(name, found)
        if paths:
            require_one_version(paths, found)
            work[name] = as_text(name, found[paths[0]])
        elif name in layout.model:
            work[name] = as_text(name, (handout / name).read_bytes())
        else:
            continue
        if len(paths) > 1:
            notes.append(f"{len(paths)} files could be {name}; {paths[0]} was graded.")
        for helper in helpers_of(work[name], layout):
            if helper not in wanted and helper != "main.cpp":
                wanted.append(helper)
    return Taken(work, notes)


def helpers_of(source: str, layout: Layout) -> list[str]:
    """The headers that it includes and the student may have written, each with its .cpp file."""
    names = []
    for header in INCLUDE.findall(source):
        path = PurePosixPath(header)
        is_the_courses = f"tests/{path.name}" in layout.checksums or is_supplied(path, layout)
        if is_source(path) and not leads_outside(path) and not is_the_courses:
            names += [header, str(path.with_suffix(".cpp"))]
    return names


# ---- Which file is meant ----

def text_at(path: PurePosixPath, found: Sources) -> str:
    """For a look at it. It may be no text at all."""
    return found[path].decode("latin-1")


def count_stubs(path: PurePosixPath, found: Sources) -> int:
    return len(stubs_in(text_at(path, found)))


def is_called(path: PurePosixPath, file_name: str) -> bool:
    own_name = path.name.lower()
    return file_name.lower() in (own_name, REPEAT.sub("", own_name))


def rank_of(path: PurePosixPath, file_name: str, found: Sources) -> Rank:
    return Rank(depth=len(path.parts),
                stubs=count_stubs(path, found),
                is_repeat=bool(REPEAT.search(path.name)),
                has_other_name=path.name != file_name,
                negated_numbers=[-int(number) for number in re.findall(r"\d{1,9}", path.name)],
                path=path)


def candidates_for(name: str, found: Sources) -> list[PurePosixPath]:
    """The likeliest first."""
    file_name = Path(name).name
    paths = [path for path in found if is_called(path, file_name)]
    if len(paths) > 1:  # Ranking reads them, which takes time.
        paths.sort(key=lambda path: rank_of(path, file_name, found))
    return paths


def require_one_version(paths: list[PurePosixPath], found: Sources) -> None:
    """Nothing tells which is meant of two in folders side by side, if both are as far on."""
    first, *others = paths
    for other in others:
        is_beside = len(other.parts) == len(first.parts) and other.parent != first.parent
        is_as_far = count_stubs(other, found) == count_stubs(first, found)
        if is_beside and is_as_far and found[other] != found[first]:
            raise Refusal(f"{first} and {other} differ, and either could be the one that is "
                          "meant. Hand in only one.")


def written_in(source: str) -> set[str]:
    return {function.name for function in functions_in(source)} - set(stubs_in(source))


def require_no_other_name(missing: str, found: Sources, work: Work, handout: Path) -> None:
    """Work that is there under another name is not unwritten."""
    unwritten = set(stubs_in(as_text(missing, (handout / missing).read_bytes())))
    for text in work.values():
        unwritten -= written_in(text)
    for path in sorted(found):
        text = text_at(path, found)
        if unwritten & written_in(text) and not tests_in(text):
            raise Refusal(f"{missing} is missing, but {path} has its functions. Hand it in "
                          f"under the name {missing}.")


def find_own_tests(found: Sources, handout: Path, layout: Layout) -> OwnTests:
    """A supplied file is known by its tests, and not by its name alone."""
    files = set()
    notes = []
    for path in sorted(found):
        tests = tests_in(text_at(path, found))
        if not tests or path.suffix != ".cpp" or path.name in layout.model:
            continue
        name = f"tests/{REPEAT.sub('', path.name)}"
        supplied = set()
        if name in layout.tests:
            whole = handout / SOLUTION / name  # with its hidden tests
            file = whole if whole.exists() else handout / name
            supplied = tests_in(file.read_bytes().decode("latin-1"))
        if tests.isdisjoint(supplied):
            files.add(name)
        elif tests - supplied:
            notes.append(f"No test in {path} counts as your own, since that is a supplied file.")
    return OwnTests(sorted(files), notes)
