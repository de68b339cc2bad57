"""What `make hunt` says: the list of symptoms, how to start, a hint, or the answer."""

from __future__ import annotations

import shlex

from teaching.common.errors import Refusal
from teaching.common.folders import empty_folder, write_files
from teaching.hunts.bugs import Bug, labelled, symptom_line
from teaching.hunts.hunt_folder import debug_command, hunt_files


def hunt_command_for(bug: Bug) -> str:
    return f"make hunt BUG={bug.number} DIR=../hunt-{bug.number}"


def symptoms_of(bugs: list[Bug]) -> str:
    symptoms = "\n".join(map(symptom_line, bugs))
    return f"{symptoms}\n\nTo hunt one: {hunt_command_for(bugs[0])}"


def start_hunt(bug: Bug, typed_folder: str) -> str:
    example = f"{hunt_command_for(bug)}\nOr, in place of DIR, give HINT=1 or ANSWER=1."
    folder = empty_folder(typed_folder, "DIR", example)
    write_files(hunt_files(bug), folder)
    return (f"{labelled('', bug.symptom)}\n\n"
            "Wrote a copy of the game with that bug. HUNT.md there says how to see it.\n"
            f"Start:  cd {shlex.quote(str(folder))} && {debug_command(bug)}\n"
            f"Stuck?  Back here: make hunt BUG={bug.number} HINT=1")


def hint_for(bug: Bug, wanted: str) -> str:
    count = len(bug.hints)
    if wanted not in map(str, range(1, count + 1)):
        raise Refusal(f"HINT needs a number from 1 to {count} for bug {bug.number}, "
                      f"not {wanted!r}.")
    number = int(wanted)
    hint = labelled(f"Hint {number} of {count}: ", bug.hints[number - 1])
    following = f"HINT={number + 1}" if number < count else "ANSWER=1"
    return f"{hint}\nStill stuck? make hunt BUG={bug.number} {following}"


def answer_for(bug: Bug, wanted: str) -> str:
    if wanted != "1":
        raise Refusal(f"ANSWER needs to be 1, not {wanted!r}. Leave it out to keep hunting.")
    return f"{bug.title}, in {bug.function}.\n{labelled('', bug.explanation)}"
