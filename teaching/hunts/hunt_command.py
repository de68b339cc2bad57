"""`make hunt`: lists the symptoms, writes a copy of the game with one bug, or helps to find it."""

import argparse
from pathlib import Path

from teaching.common.commands import run_command
from teaching.common.errors import Refusal
from teaching.hunts.bugs import Bug, read_bugs
from teaching.hunts.hunt_replies import answer_for, hint_for, start_hunt, symptoms_of


def chosen_bug(bugs: list[Bug], number: str, asked: list[str]) -> Bug:
    for bug in bugs:
        if str(bug.number) == number:
            return bug
    problem = f"There is no bug {number!r}." if number else f"{asked[0]} needs a bug."
    raise Refusal(f"{problem} Give BUG one of the numbers that `make hunt` lists, "
                  f"as in BUG={bugs[0].number}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for option in ["--bug", "--dir", "--hint", "--answer"]:
        parser.add_argument(option, default="")
    given = parser.parse_args()
    requests = {"DIR": given.dir, "HINT": given.hint, "ANSWER": given.answer}
    asked = [name for name, value in requests.items() if value]

    bugs = read_bugs(Path("."))
    if not given.bug and not asked:
        print(symptoms_of(bugs))
        return
    bug = chosen_bug(bugs, given.bug, asked)
    if len(asked) > 1:
        raise Refusal(f"{' and '.join(asked)} do not go together. Give one of them.")
    if given.hint:
        print(hint_for(bug, given.hint))
    elif given.answer:
        print(answer_for(bug, given.answer))
    else:
        print(start_hunt(bug, given.dir))


if __name__ == "__main__":
    run_command(main)
