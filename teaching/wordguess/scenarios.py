"""What to run under a debugger, from make's WORD, GUESSES, TEST, LESSON, FILE, ARGS and INPUT."""

from __future__ import annotations

import difflib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

from teaching.pointers.program_build import build_program
from teaching.pointers.sources import own_sources

LESSONS = Path(__file__).with_name("lessons.json")
WARM_UP = "docs/lessons/0-warm-up.md"


@dataclass
class Scenario:
    program: str
    arguments: list[str]
    stop_in: str  # a function's name
    word: str = ""
    guesses: list[str] | None = None
    test: str = ""
    page: str = ""  # the lesson's
    sources: list[Path] = field(default_factory=list)  # of a program of the student's own
    typed: bytes | None = None  # what INPUT gives
    warnings: str = ""  # the compiler's, on the student's own program

    def input_file(self, folder: Path) -> Path | None:
        """Writes what the program is to read, unless the student is to type it."""
        if self.guesses is not None:
            self.typed = "".join(guess + "\n" for guess in self.guesses).encode()
        if self.typed is None:
            return None
        (folder / "input.txt").write_bytes(self.typed)
        return folder / "input.txt"


def split_guesses(text: str) -> list[str]:
    """`lz` is two letters. With commas, as in `l,z,yellow`, a guess may be a whole word."""
    guesses = text.split(",") if "," in text else list(text)
    return [guess.strip() for guess in guesses if guess.strip()]


def test_names(tests: str) -> list[str]:
    listing = subprocess.run([tests, "--gtest_list_tests"], capture_output=True, text=True).stdout
    return [suite + name for suite, names in re.findall(r"^(\w+\.)\n((?:  .*\n)+)", listing, re.M)
            for name in names.split()]


def for_test(tests: str, name: str) -> Scenario:
    names = test_names(tests)
    if name not in names:
        near = ([each for each in names if each.startswith(name.rstrip("*"))]
                or difflib.get_close_matches(name, names, cutoff=0.3) or names[:3])
        sys.exit(f"There is no test {name!r}. TEST needs one full name, such as:\n  "
                 + "\n  ".join(near[:20]))
    return Scenario(tests, [f"--gtest_filter={name}"], name.replace(".", "_") + "_Test::TestBody",
                    guesses=[], test=name)


def lesson_settings(number: str) -> dict[str, str]:
    if not LESSONS.exists():
        sys.exit("This copy has no lessons that show the solutions. A handout has only LESSON=0.")
    lessons: dict[str, dict[str, str]] = json.loads(LESSONS.read_text(encoding="utf-8"))
    if number not in lessons:
        sys.exit(f"There is no lesson {number!r}. LESSON needs a number from 0 to {len(lessons)}.")
    return lessons[number]


def arguments_in(text: str) -> list[str]:
    try:
        return [os.path.expanduser(each) for each in shlex.split(text)]
    except ValueError:
        sys.exit("ARGS has a quotation mark that is not closed. Close it, or put \\ before it.")


def input_in(text: str) -> bytes:
    """The file of that name, or else the text itself, in which \\n starts a new line."""
    path = os.path.expanduser(text)
    try:
        if os.path.isfile(path) or re.fullmatch(r"\S+\.(txt|in|dat|csv)", path):
            return Path(path).read_bytes()
    except OSError as error:
        sys.exit(f"Cannot read {path!r}: {error.strerror}. INPUT needs a file, or the text itself.")
    return os.fsencode(text.replace("\\n", "\n") + "\n")


def for_own_program(arguments: list[str], folder: Path) -> Scenario:
    sources = own_sources()
    typed = input_in(os.environ["INPUT"]) if os.environ.get("INPUT") else None
    is_puzzle = Path("puzzles", sources[0].name).resolve() in sources
    program = folder / "program"
    warnings = build_program(sources, program)
    return Scenario(str(program), arguments, "solve" if is_puzzle else "main", sources=sources,
                    typed=typed, warnings=warnings)


def from_environment(game: str, tests: str, folder: Path) -> Scenario:
    """Make passes the variables of its command line on in the environment, untouched by a shell.

    The folder is this command's alone. It is emptied, and a program of one's own is built in it.
    """
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    settings = {name: os.environ[name] for name in ("WORD", "GUESSES", "TEST", "LESSON", "FILE")
                if os.environ.get(name)}
    is_warm_up = settings.get("LESSON") == "0"
    if is_warm_up:  # The Makefile has named its program as FILE.
        del settings["LESSON"]
    if len(settings) > 1 and settings.keys() & {"TEST", "LESSON", "FILE"}:
        sys.exit(f"{' and '.join(settings)} do not go together. "
                 "Give TEST, or LESSON, or FILE, or WORD and GUESSES.")
    arguments = arguments_in(os.environ.get("ARGS", ""))
    if "FILE" in settings:
        scenario = for_own_program(arguments, folder)
        if is_warm_up:
            scenario.page = WARM_UP
        return scenario
    if "LESSON" in settings:
        settings = lesson_settings(settings["LESSON"])
    for name, value in settings.items():
        if not value.isprintable():
            sys.exit(f"{name} has a control character or is not UTF-8. Type it again.")
    if "TEST" in settings:
        scenario = for_test(tests, settings["TEST"])
    else:
        word = settings.get("WORD", "yellow")
        if not any(character.isalpha() for character in word) or len(word) > 200:
            sys.exit("WORD needs at least one letter and at most 200 characters, as in WORD=cat.")
        scenario = Scenario(game, ["--view", "plain", "--word", word, *arguments],
                            "SecretWord::update", word,
                            split_guesses(settings["GUESSES"]) if "GUESSES" in settings else None)
    scenario.stop_in = settings.get("stop_in", scenario.stop_in)
    scenario.page = settings.get("page", "")
    return scenario
