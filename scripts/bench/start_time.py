"""Times the game from start to exit against BSD hangman. Usage: start_time.py GAME"""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from measure import Command, finish, median_seconds, peak_kib, report

RUNS = 500


def main(game: str) -> None:
    hangman = shutil.which("hangman") or "/usr/games/hangman"
    # In an empty folder there is no words.txt, so the game uses its built-in words.
    with tempfile.TemporaryDirectory() as folder:
        # Each draws a word, shows its blanks, finds that the input has ended, and exits.
        commands = [
            Command([os.path.abspath(game)], Path(folder), r"(?s)Word: .*_.*The word was"),
            Command([hangman], Path(folder), r"(?s)Word: +-.*Guess:", {"TERM": "xterm"}),
        ]
        ours, theirs = median_seconds(commands, RUNS)
        our_peak, their_peak = map(peak_kib, commands)
    report("start to exit", ours / theirs, 1,
           f"{ours * 1000:.2f} ms, {our_peak:.0f} KiB; "
           f"hangman {theirs * 1000:.2f} ms, {their_peak:.0f} KiB")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
    finish()
