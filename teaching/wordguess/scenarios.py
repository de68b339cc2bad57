"""What of the game can be stepped through or recorded: a round, a test or a lesson."""

from __future__ import annotations

import difflib
import json
from dataclasses import dataclass
from pathlib import Path

from teaching.common.errors import Refusal
from teaching.common.googletest import LIST_TESTS, function_of, tests_listed
from teaching.common.processes import run_limited
from teaching.debugger.invocation import Invocation
from teaching.debugger.orders import ADVICE, FirstStop
from teaching.faults.verdict import Subject
from teaching.replay.job import PAGE_DATA, Job
from teaching.wordguess import plug_in
from teaching.wordguess.plug_in import PROJECT, ROUND

LESSONS = PROJECT / "teaching/debugger/lessons.json"
USUAL_WORD = "yellow"
LONGEST_WORD = 200
ONLY_IN_GDB = "watch-flag 3   stop when node 3 is revealed     backwards   allow reverse-next\n"


@dataclass
class Scenario:
    program: Path
    arguments: list[str]
    stop_in: str  # a function
    guesses: list[str] | None  # None if the student is to type them
    word: str = ""
    test: str = ""
    page: str = ""  # the lesson's

    def invocation(self, scratch: Path) -> Invocation:
        invocation = Invocation(str(self.program.resolve()), str(PROJECT), self.arguments,
                                plug_in=plug_in.__name__)
        if self.guesses is not None:
            lines = "".join(guess + "\n" for guess in self.guesses)
            (scratch / "input").write_text(lines, encoding="utf-8")
            invocation.input_file = str(scratch / "input")
        return invocation

    def first_stop(self, is_gdb: bool) -> FirstStop:
        advice = ADVICE
        if self.page:
            advice = advice_to_follow(self.page)
        elif is_gdb:
            advice += ONLY_IN_GDB
        test_body = self.stop_in if self.test else ""
        return FirstStop(self.stop_in, advice, "WordGuess::WordGuess", test_body=test_body)

    def job(self, function: str, scratch: Path) -> Job:
        job = Job(self.invocation(scratch), [], PAGE_DATA, Subject.MUST_SUCCEED, ROUND, function,
                  typed=self.guesses or [])
        if self.test:
            job.subject = Subject.TEST
            job.outermost = self.stop_in
            job.tests_folder = str(PROJECT / "tests")
        return job

    def title(self) -> str:
        return self.test or f"{self.word}, guessing {' '.join(self.guesses or [])}"


def advice_to_follow(page: str) -> str:
    return f"Follow {page}."


def split_guesses(text: str) -> list[str]:
    """`lz` is two letters. With commas, as in `l,z,yellow`, a guess may be a whole word."""
    guesses = text.split(",") if "," in text else list(text)
    return [guess.strip() for guess in guesses if guess.strip()]


def whole_round(word: str) -> list[str]:
    """Guesses that win, with one miss among them."""
    letters = list(dict.fromkeys(filter(str.isalpha, word.lower())))
    misses = [each for each in "zqxj" if each not in letters]
    return letters[:1] + misses[:1] + letters[1:]


def for_round(game: Path, word: str, guesses: str, arguments: list[str]) -> Scenario:
    word = word or USUAL_WORD
    if len(word) > LONGEST_WORD or not any(map(str.isalpha, word)):
        raise Refusal(f"WORD needs at least one letter and at most {LONGEST_WORD} characters, as "
                      "in WORD=cat.")
    return Scenario(game, ["--view", "plain", "--word", word, *arguments], "SecretWord::update",
                    split_guesses(guesses) if guesses else None, word)


def for_test(tests: Path, name: str) -> Scenario:
    names = tests_listed(run_limited([str(tests), LIST_TESTS], 10, folder=PROJECT).output)
    if name not in names:
        near = [each for each in names if each.startswith(name.rstrip("*"))]
        near = near or difflib.get_close_matches(name, names, cutoff=0.3) or names[:3]
        raise Refusal(f"There is no test {name!r}. TEST needs one full name, such as:\n  "
                      + "\n  ".join(near[:20]))
    return Scenario(tests, [f"--gtest_filter={name}", "--gtest_print_time=0"], function_of(name),
                    [], test=name)


def for_lesson(game: Path, number: str, arguments: list[str]) -> Scenario:
    if not LESSONS.exists():
        raise Refusal("This copy has no lessons that show the solutions. A handout has only "
                      "LESSON=0.")
    lessons = json.loads(LESSONS.read_text(encoding="utf-8"))
    if number not in lessons:
        raise Refusal(f"There is no lesson {number!r}. LESSON needs a number from 0 to "
                      f"{len(lessons)}.")
    lesson = lessons[number]
    scenario = for_round(game, lesson["WORD"], lesson["GUESSES"], arguments)
    scenario.stop_in = lesson["stop_in"]
    scenario.page = lesson["page"]
    return scenario
