"""Reads bugs.ini, and plants a bug in the text of the model."""

from __future__ import annotations

import re
import shlex
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path

from teaching.wordguess.game_copy import Files
from teaching.common.cpp_source import definitions, only_code, without_comments
from teaching.common.ini import Section, read_ini
from teaching.grader.course_files import STUDENT_FILES

BUGS_FILE = "teaching/bugs.ini"
NEEDED_KEYS = "title function find replace symptom hints explanation".split()
KEYS = NEEDED_KEYS + "hide_comment word options guesses test output ending".split()
ENDINGS = ("crash", "hang", "leak")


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
    ending: str  # one of ENDINGS, or empty if the game ends well
    hints: list[str]
    explanation: str

    @property
    def arguments(self) -> list[str]:
        return ["--word", self.word, *self.options]


def as_bug(section: Section) -> Bug:
    line = section.line
    section.check_keys(KEYS, NEEDED_KEYS + ["word"] * (not line("test")))
    if not re.fullmatch(r"[1-9][0-9]{0,3}", section.name):
        section.refuse("", "the name needs to be a whole number from 1")
    if line("ending") not in (ENDINGS + ("",) if line("output") or not line("word") else ENDINGS):
        section.refuse("ending", f"give an `output`, or an `ending` from {', '.join(ENDINGS)}")
    try:
        options = shlex.split(line("options"))
    except ValueError:
        section.refuse("options", "close the quotation mark")
    return Bug(int(section.name), line("title"), line("function"), line("find"), section["replace"],
               section.is_yes("hide_comment"), line("symptom"), line("word"), options,
               line("guesses").split(), line("test"), section["output"], line("ending"),
               section.bullets("hints"), line("explanation"))


def read_bugs(root: Path) -> list[Bug]:
    return [as_bug(section) for section in read_ini(root / BUGS_FILE)]


def wrapped(text: str, label: str = "") -> str:
    return textwrap.fill(text, 79, initial_indent=label, subsequent_indent=" " * len(label),
                         break_on_hyphens=False, break_long_words=False)


def symptom_line(bug: Bug) -> str:
    return wrapped(bug.symptom, f"{bug.number:3}  ")


def read_model(root: Path) -> Files:
    try:
        return {name: (root / name).read_text(encoding="utf-8").encode() for name in STUDENT_FILES}
    except (OSError, UnicodeError) as error:
        sys.exit(f"Cannot read the model: {error}\nPut the file back, and save it as UTF-8.")


def depth_after(source: str) -> int:
    code = only_code(source)
    return code.count("{") - code.count("}")


def replaced(source: str, start: int, end: int, replacement: str) -> str:
    """The lines that change are indented by their braces, and lose their comments."""
    code = without_comments(source)
    first, last = code.rfind("\n", 0, start) + 1, (code + "\n").index("\n", end)
    result = source[:first]
    for line in (code[first:start] + replacement.strip() + code[end:last]).split("\n"):
        line = line.strip()
        result += "    " * (depth_after(result) - line.startswith("}")) + line + "\n"
    return result + source[last + 1:]


def plant(bug: Bug, model: Files) -> Files:
    """A copy of the model's files, with the bug in one of them."""
    piece = re.compile(r"\s*".join(map(re.escape, re.findall(r"\w+|\S", bug.find))))
    sources = {name: content.decode() for name, content in model.items()}
    places = [(name, function, match) for name, source in sources.items()
              for function in definitions(source, bug.function)
              for match in piece.finditer(without_comments(source), function.body_start,
                                          function.end)]
    if len(places) != 1:
        sys.exit(f"{BUGS_FILE}, bug [{bug.number}]: `{bug.find}` is in {bug.function} "
                 f"{len(places)} times, and needs to be there once. "
                 "Undo the change to that function, or bring `function` and `find` up to date.")
    name, function, match = places[0]
    source = replaced(sources[name], match.start(), match.end(), bug.replace)
    if bug.hide_comment:
        source = source[:function.comment_start] + source[function.start:]
    return {**model, name: source.encode()}
