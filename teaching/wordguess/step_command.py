"""`make debug` and `make replay` for the game, which adds its rounds and lessons to stepping/."""

from __future__ import annotations

import argparse
from pathlib import Path

from teaching.common.commands import run_command
from teaching.common.errors import Refusal
from teaching.common.lifeline import end_with_parent
from teaching.stepping.file_program import run_file
from teaching.stepping.scenario import run_scenario
from teaching.stepping.settings import STEP_OPTIONS, Action, require_printable, settings_from
from teaching.wordguess.scenarios import (WARM_UP, Game, for_file_or_puzzle, for_games_test,
                                          for_lesson, for_round, for_warm_up)

WHAT_TO_RUN = ["word", "guesses", "test", "lesson", "file"]


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", type=Action)
    for option in [*STEP_OPTIONS, "--word", "--guesses", "--lesson", "--game", "--plain-game"]:
        parser.add_argument(option, default="")
    given = parser.parse_args()
    named = [name for name in WHAT_TO_RUN if getattr(given, name)]
    if len(named) > 1 and named != ["word", "guesses"]:
        raise Refusal(f"{' and '.join(map(str.upper, named))} do not go together. "
                      "Give TEST, or LESSON, or FILE, or WORD and GUESSES.")
    for name in ["word", "guesses", "lesson"]:
        require_printable(name.upper(), getattr(given, name))
    return given


def main() -> None:
    given = parse()
    settings = settings_from(given.action, vars(given))
    game = Game(Path(given.game), Path(given.plain_game))

    end_with_parent()
    if given.file:
        run_file(for_file_or_puzzle(given.file, settings), settings)
    elif given.lesson == WARM_UP:
        run_file(for_warm_up(settings), settings)
    elif given.lesson:
        run_scenario(for_lesson(game, given.lesson, settings), settings)
    elif given.test:
        run_scenario(for_games_test(given.test, settings), settings)
    else:
        run_scenario(for_round(game, given.word, given.guesses, settings), settings)


if __name__ == "__main__":
    run_command(main)
