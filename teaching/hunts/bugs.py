"""Reads bugs.ini, and plants a bug in the text of the model."""

from __future__ import annotations

import re
import shlex
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from teaching.common.errors import Refusal
from teaching.common.folders import Files
from teaching.common.ini import Section, read_ini
from teaching.common.text import wrapped
from teaching.grader.course_files import layout_of
from teaching.grader.planted_bugs import edited_at, sites_of

BUGS_FILE = "teaching/bugs.ini"
NEEDED_KEYS = "title function find replace symptom hints explanation".split()
KEYS = NEEDED_KEYS + "hide_comment word options guesses test output ending".split()


class Ending(Enum):
    """Of the round that shows a bug. The value is as bugs.ini has it."""

    WELL = ""
    CRASH = "crash"
    HANG = "hang"
    LEAK = "leak"


@dataclass
class Bug:
    number: int
    title: str
    function: str
    find: str
    replace: str
    hide_comment: bool  # the one above the function
    symptom: str
    word: str  # empty if no round shows the bug, but only its test
    options: list[str]
    guesses: list[str]
    test: str  # to debug, in place of the round
    output: str  # a pattern that the plain view shows only with this bug
    ending: Ending
    hints: list[str]
    explanation: str

    @property
    def arguments(self) -> list[str]:
        return ["--word", self.word, *self.options]


def labelled(label: str, text: str) -> str:
    """A paragraph whose later lines start under its text."""
    return "\n".join(wrapped(label + text, 79, indent=" " * len(label)))


def symptom_line(bug: Bug) -> str:
    return labelled(f"{bug.number:3}  ", bug.symptom)


# ---- Reading ----

def read_bugs(root: Path) -> list[Bug]:
    return [as_bug(section) for section in read_ini(root / BUGS_FILE)]


def as_bug(section: Section) -> Bug:
    needed = list(NEEDED_KEYS)
    if not section.line("test"):
        needed.append("word")
    section.check_keys(KEYS, needed)
    if not re.fullmatch(r"[1-9][0-9]{0,3}", section.name):
        section.refuse("", "the name needs to be a whole number from 1")
    return Bug(number=int(section.name),
               title=section.line("title"),
               function=section.line("function"),
               find=section.line("find"),
               replace=section["replace"],
               ending=ending_in(section),
               options=options_in(section),
               hide_comment=section.is_yes("hide_comment"),
               symptom=section.line("symptom"),
               word=section.line("word"),
               guesses=section["guesses"].split(),
               test=section.line("test"),
               output=section["output"],
               hints=section.bullets("hints"),
               explanation=section.line("explanation"))


def ending_in(section: Section) -> Ending:
    """A round has to show the bug, by its output or by its ending."""
    written = section.line("ending")
    may_end_well = section.line("output") or not section.line("word")
    if not written and may_end_well:
        return Ending.WELL
    bad_endings = [ending.value for ending in Ending if ending is not Ending.WELL]
    if written not in bad_endings:
        section.refuse("ending", f"give an `output`, or an `ending` from {', '.join(bad_endings)}")
    return Ending(written)


def options_in(section: Section) -> list[str]:
    try:
        return shlex.split(section.line("options"))
    except ValueError:
        section.refuse("options", "close the quotation mark")


def read_model(root: Path) -> Files:
    try:
        sources = layout_of(root).sources
        return {name: (root / name).read_text(encoding="utf-8").encode() for name in sources}
    except (OSError, UnicodeError) as error:
        raise Refusal(f"Cannot read the model: {error}\nPut the file back, and save it as UTF-8.")


# ---- Planting ----

def plant(bug: Bug, model: Files) -> Files:
    """A copy of the model's files, with the bug in one of them."""
    sources = {name: content.decode() for name, content in model.items()}
    sites = sites_of(bug.find, bug.function, sources)
    if len(sites) != 1:
        raise Refusal(f"{BUGS_FILE}, bug [{bug.number}]: `{bug.find}` is in {bug.function} "
                      f"{len(sites)} times, and needs to be there once. Undo the change to that "
                      "function, or bring `function` and `find` up to date.")
    site = sites[0]
    source = edited_at(site, sources[site.file], bug.replace)
    if bug.hide_comment:
        source = source[:site.function.comment_start] + source[site.function.start:]
    return {**model, site.file: source.encode()}
