"""Asks SIM which students have written much the same. It never changes a mark."""

from __future__ import annotations

import re
import shutil
import tempfile
from pathlib import Path

from teaching.common.cpp_source import functions_in, without_comments
from teaching.common.processes import run_limited
from teaching.grader.work import Work

LEAST_PERCENT = 80
SHORTEST_RUN = 40  # tokens
LEAST_WRITTEN = 1000  # characters; any two answers to one small task are alike


def bodies_in(work: Work) -> list[str]:
    return [" ".join(code[each.body_start:each.end].split())
            for code in map(without_comments, work.values()) for each in functions_in(code)]


def likely_copies(works: dict[str, Work], handout: Work) -> list[str]:
    """Lines for the report. Only the bodies of functions that differ from the handout's count."""
    if not shutil.which("sim_c++"):
        return ["Copies were not looked for. For that, install SIM (similarity-tester on Debian)."]
    given = {body.replace(" ", "") for body in bodies_in(handout)}
    authors: dict[str, list[str]] = {}
    for name, work in works.items():
        text = "\n".join(each for each in bodies_in(work)
                         if each.replace(" ", "") not in given and "notWritten" not in each)
        if len(text) >= LEAST_WRITTEN:
            authors.setdefault(text, []).append(name)
    groups = list(authors.values())
    pairs = [(100, first, other) for first, *others in groups for other in others]
    with tempfile.TemporaryDirectory() as folder:
        for at, text in enumerate(authors):
            Path(folder, str(at)).write_bytes(text.encode("latin-1"))
        finish = run_limited(["sim_c++", "-peFsTi", f"-r{SHORTEST_RUN}", f"-t{LEAST_PERCENT}"], 600,
                             folder=folder, largest_file=1 << 28, most_output=1 << 28,
                             given="".join(f"{at}\n" for at in range(len(groups))).encode())
    if finish.status != 0 and groups:
        return [f"Copies were not looked for, since SIM failed: {finish.output[-200:]}"]
    pairs += [(int(percent), groups[int(one)][0], groups[int(other)][0]) for one, percent, other
              in re.findall(r"(\d+) consists for (\d+) % of (\d+) material", finish.output)]
    return [f"{one} and {other}: {percent}% alike"
            for percent, one, other in sorted(pairs, key=lambda each: (-each[0], each[1:]))]
