"""`make hunt`: lists the symptoms, writes a copy of the game with one bug, or helps to find it."""

from __future__ import annotations

import os
import shlex
import sys
import textwrap
from pathlib import Path

from teaching.hunts.bugs import Bug, plant, read_bugs, read_model, symptom_line, wrapped
from teaching.wordguess.game_copy import GAME, Files, chosen_folder, files_matching, write_files

PAGE = """\
# Bug hunt {number}

A {user} reports:

{symptom}

To see it, run this{guesses}:

{commands}

The bug is one small edit in Node.cpp, SecretWord.cpp or WordGuess.cpp. Find it with:

    {debug}

{advice}Ctrl-C stops a program that hangs. You are done when the symptom is gone and `make test`
passes.
"""
IN_A_ROUND = """\
There, `continue` goes on to the next guess. To watch from the start, type
`break WordGuess::WordGuess` and then `run`.

"""


def debug_command(bug: Bug) -> str:
    if bug.test:
        return shlex.join(["make", "debug", f"TEST={bug.test}"])
    # Without a comma, a whole word would be read as its letters.
    guesses = ",".join(bug.guesses) + "," * (len(bug.guesses) == 1 and len(bug.guesses[0]) > 1)
    return shlex.join(["make", "debug", f"WORD={bug.word}"]
                      + ([f"GUESSES={guesses}"] if guesses else [])
                      + ([f"ARGS={shlex.join(bug.options)}"] if bug.options else []))


def page(bug: Bug) -> str:
    guesses = ", then ".join(f"`{guess}`" for guess in bug.guesses)
    commands = (["make", shlex.join(["./wordguess", *bug.arguments])] if bug.word
                else [shlex.join(["make", "test", f"TEST={bug.test}"])])
    return PAGE.format(number=bug.number, user="player" if bug.word else "programmer",
                       symptom=textwrap.indent(wrapped(bug.symptom), "> "),
                       guesses=f" and guess {guesses}" if guesses else "",
                       commands=textwrap.indent("\n".join(commands), "    "),
                       debug=debug_command(bug), advice="" if bug.test else IN_A_ROUND)


def hunt_files(bug: Bug) -> Files:
    return {**files_matching(GAME), **plant(bug, read_model(Path("."))),
            "HUNT.md": page(bug).encode()}


def list_symptoms(bugs: list[Bug]) -> None:
    print("\n".join(map(symptom_line, bugs)))
    print(f"\nTo hunt one: make hunt BUG={bugs[0].number} DIR=../hunt-{bugs[0].number}")


def write_hunt(bug: Bug) -> None:
    folder = chosen_folder(f"make hunt BUG={bug.number} DIR=../hunt-{bug.number}\n"
                           "Or, in place of DIR, give HINT=1 or ANSWER=1.")
    write_files(hunt_files(bug), folder)
    print(f"{wrapped(bug.symptom)}\n\nWrote a copy of the game with that bug. "
          f"HUNT.md there says how to see it.\n"
          f"Start:  cd {shlex.quote(str(folder))} && {debug_command(bug)}\n"
          f"Stuck?  Back here: make hunt BUG={bug.number} HINT=1")


def give_hint(bug: Bug, wanted: str) -> None:
    count = len(bug.hints)
    if wanted not in map(str, range(1, count + 1)):
        sys.exit(f"HINT needs a number from 1 to {count} for bug {bug.number}, not {wanted!r}.")
    number = int(wanted)
    print(wrapped(bug.hints[number - 1], f"Hint {number} of {count}: "))
    following = f"HINT={number + 1}" if number < count else "ANSWER=1"
    print(f"Still stuck? make hunt BUG={bug.number} {following}")


def give_answer(bug: Bug, wanted: str) -> None:
    if wanted != "1":
        sys.exit(f"ANSWER needs to be 1, not {wanted!r}. Leave it out to keep hunting.")
    print(f"{bug.title}, in {bug.function}.\n{wrapped(bug.explanation)}")


def main() -> None:
    bugs = {str(bug.number): bug for bug in read_bugs(Path("."))}
    number = os.environ.get("BUG", "")
    asked = [name for name in ("DIR", "HINT", "ANSWER") if os.environ.get(name)]
    if not number and not asked:
        list_symptoms(list(bugs.values()))
    elif number not in bugs:
        problem = f"There is no bug {number!r}." if number else f"{asked[0]} needs a bug."
        sys.exit(f"{problem} Give BUG one of the numbers that `make hunt` lists, "
                 f"as in BUG={next(iter(bugs))}.")
    elif len(asked) > 1:
        sys.exit(f"{' and '.join(asked)} do not go together. Give one of them.")
    elif asked == ["HINT"]:
        give_hint(bugs[number], os.environ["HINT"])
    elif asked == ["ANSWER"]:
        give_answer(bugs[number], os.environ["ANSWER"])
    else:
        write_hunt(bugs[number])


if __name__ == "__main__":
    main()
