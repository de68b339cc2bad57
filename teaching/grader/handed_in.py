"""Chooses the work among all that was handed in, or refuses where that would be a guess."""

from __future__ import annotations

import re
from pathlib import Path, PurePosixPath

from teaching.grader.archives import Sources, is_source
from teaching.common.cpp_source import functions_in, stubs_in, tests_in
from teaching.grader.course_files import checksum, layout_of
from teaching.grader.results import NotGraded
from teaching.grader.tasks import Task
from teaching.grader.work import INCLUDE, Work, as_text

# What a browser or a course system adds to a name that is taken: `Node (1).cpp`, `Node-2.cpp`.
REPEAT = re.compile(r"(-\d{1,3}|-[\da-f]{8}-[\da-f-]{27}| ?\(\d+\))+(?=\.\w+$)")


def text_at(path: PurePosixPath, found: Sources) -> str:
    """For a look at it. It may be no text at all."""
    return found[path].decode("latin-1")


def candidates_for(name: str, found: Sources) -> list[PurePosixPath]:
    """The likeliest first: near the top, further on, with the very name or the highest number."""
    def rank(path: PurePosixPath) -> tuple[object, ...]:
        return (len(path.parts), len(stubs_in(text_at(path, found))),
                bool(REPEAT.search(path.name)), path.name != Path(name).name,
                [-int(each) for each in re.findall(r"\d{1,9}", path.name)], path)

    paths = [path for path in found
             if Path(name).name.lower() in (path.name.lower(), REPEAT.sub("", path.name.lower()))]
    return sorted(paths, key=rank) if len(paths) > 1 else paths


def require_one_version(paths: list[PurePosixPath], found: Sources) -> None:
    """Nothing tells which is meant of two in folders side by side, if both are as far on."""
    first = paths[0]
    for other in paths[1:]:
        is_beside = len(other.parts) == len(first.parts) and other.parent != first.parent
        is_as_far = len(stubs_in(text_at(other, found))) == len(stubs_in(text_at(first, found)))
        if is_beside and is_as_far and found[other] != found[first]:
            raise NotGraded(f"{first} and {other} differ, and either could be the one that is "
                            "meant. Hand in only one.")


def written_in(source: str) -> set[str]:
    return {each.name for each in functions_in(source)} - set(stubs_in(source))


def require_no_other_name(missing: str, found: Sources, work: Work, root: Path) -> None:
    """Work that is there under another name is not unwritten."""
    unwritten = set(stubs_in(as_text(missing, (root / missing).read_bytes())))
    for text in work.values():
        unwritten -= written_in(text)
    for path in sorted(found):
        text = text_at(path, found)
        if unwritten & written_in(text) and not tests_in(text):
            raise NotGraded(f"{missing} is missing, but {path} has its functions. Hand it in "
                            f"under the name {missing}.")


def find_own_tests(found: Sources, root: Path) -> tuple[list[str], list[str]]:
    """Their files' names in the work, and notes. A supplied file is known by its tests."""
    layout = layout_of(root)
    names, notes = set(), []
    for path in sorted(found):
        name = f"tests/{REPEAT.sub('', path.name)}"
        tests, supplied = tests_in(text_at(path, found)), set()
        if name in layout.tests:
            supplied = tests_in((root / name).read_bytes().decode("latin-1"))
        if not tests or path.suffix != ".cpp" or path.name in layout.sources:
            continue
        if not tests & supplied:
            names.add(name)
        elif tests - supplied:
            notes.append(f"No test in {path} counts as your own, since that is a supplied file.")
    return sorted(names), notes


def take_work(found: Sources, handout: Path, tasks: list[Task]) -> tuple[Work, list[str]]:
    """And notes for the student."""
    layout = layout_of(handout)
    # Or tests/chains.hpp could be taken for Chains.hpp.
    supplied = [it for name, it in layout.checksums.items() if name.startswith("tests/")]
    found = {path: content for path, content in found.items() if checksum(content) not in supplied}
    missing = [name for name in layout.sources if not candidates_for(name, found)]
    if missing == list(layout.sources):
        raise NotGraded(f"It has none of {', '.join(layout.sources)}. Hand in those.")
    work: Work = {}
    tests, notes = find_own_tests(found, handout) if any(it.covers for it in tasks) else ([], [])
    notes += [f"{name} was not submitted, so the handout's was used." for name in missing]
    wanted = [*layout.sources, *layout.headers, *tests]
    for name in wanted:  # The list grows by what each file includes.
        paths = candidates_for(name, found)
        if paths:
            require_one_version(paths, found)
            work[name] = as_text(name, found[paths[0]])
        elif name in [*layout.sources, *layout.headers]:
            work[name] = as_text(name, (handout / name).read_bytes())
        if len(paths) > 1:
            notes.append(f"{len(paths)} files could be {name}; {paths[0]} was graded.")
        for header in INCLUDE.findall(work.get(name, "")):
            path = PurePosixPath(header)
            if (is_source(path) and not path.is_absolute() and ".." not in path.parts
                    and f"tests/{path.name}" not in layout.checksums):
                wanted += {header, str(path.with_suffix(".cpp"))} - {*wanted, "main.cpp"}
    for name in missing:
        require_no_other_name(name, found, work, handout)
    return work, notes
