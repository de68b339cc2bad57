"""The bugs of a bugs.ini, each of which is one small edit of a function."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Mapping, NamedTuple

from teaching.common.cpp_functions import Definition, definitions
from teaching.common.cpp_source import only_code, open_braces_in, start_of_line, without_comments
from teaching.common.ini import Section, read_ini
from teaching.grader.course_files import SOLUTION
from teaching.grader.tasks import functions_under
from teaching.grader.work import Work

BUGS_OF_TASKS = f"{SOLUTION}/bugs.ini"


class PlantedBug(NamedTuple):
    name: str
    function: str
    find: str
    replace: str
    symptom: str
    section: Section


class Site(NamedTuple):
    """Where the code stands that a bug replaces."""

    file: str
    function: Definition
    start: int
    end: int


def planted_bugs_in(path: Path) -> dict[str, PlantedBug]:
    """By name. A section may have further keys, as that of a hunt does."""
    bugs = {}
    for section in read_ini(path):
        section.check_keys(list(section.values), ["function", "find", "symptom"])
        if "replace" not in section.values:
            section.refuse("", "add a line `replace = ...`, or `replace =` to take the code out")
        function = " ".join(functions_under("function", section))
        name = section.name.strip().lower()
        bugs[name] = PlantedBug(name, function, section.line("find"), section["replace"],
                                section.line("symptom"), section)
    return bugs


def sites_of(find: str, function_name: str, sources: Mapping[str, str]) -> list[Site]:
    """The code is found whatever its spacing."""
    tokens = re.findall(r"\w+|\S", find)
    pattern = re.compile(r"\s*".join(map(re.escape, tokens)))
    sites = []
    for file, source in sources.items():
        code = without_comments(source)
        for function in definitions(source, function_name):
            for match in pattern.finditer(code, function.signature_end, function.end):
                sites.append(Site(file, function, match.start(), match.end()))
    return sites


def edited_at(site: Site, source: str, replacement: str) -> str:
    """The lines that change are indented by their braces, and lose their comments."""
    code = without_comments(source)
    lines_start = start_of_line(code, site.start)
    lines_end = (code + "\n").index("\n", site.end)
    changed = code[lines_start:site.start] + replacement.strip() + code[site.end:lines_end]
    result = source[:lines_start]
    for line in map(str.strip, changed.split("\n")):
        depth = open_braces_in(only_code(result))
        if line.startswith("}"):
            depth -= 1
        result += "    " * depth + line + "\n"
    return result + source[lines_end + 1:]


def with_bug(bug: PlantedBug, model: Work) -> Work:
    sites = sites_of(as_in_work(bug.find), bug.function, model)
    if len(sites) != 1:
        bug.section.refuse("find", f"`{bug.find}` is in {bug.function} {len(sites)} times, and "
                                   "needs to be there once")
    [site] = sites
    return {**model, site.file: edited_at(site, model[site.file], as_in_work(bug.replace))}


def as_in_work(text: str) -> str:
    return text.encode().decode("latin-1")
