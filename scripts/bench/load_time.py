"""Times the game on large word files against `sort -fu`. Usage: load_time.py GAME"""

import os
import sys
import tempfile
from pathlib import Path

from measure import Command, finish, median_seconds, peak_kib, report

DICTIONARY = Path("/usr/share/dict/american-english")


def compare(name: str, game: str, words: Path, runs: int) -> None:
    commands = [
        Command([os.path.abspath(game), str(words)], expect=r"(?s)Word: .*_.*The word was"),
        Command(["sort", "-fu", "-o", os.devnull, str(words)], environment={"LC_ALL": "C"}),
    ]
    ours, theirs = median_seconds(commands, runs)
    report(f"load {name}", ours / theirs, 2, f"{ours * 1000:.0f} ms; sort {theirs * 1000:.0f} ms")
    peak = peak_kib(commands[0]) * 1024
    allowed = 10e6 + 10 * words.stat().st_size
    report(f"memory, {name}", peak / allowed, 1,
           f"{peak / 1e6:.1f} MB; allowed {allowed / 1e6:.1f} MB")


def main(game: str) -> None:
    compare("the dictionary", game, DICTIONARY, 41)
    words = DICTIONARY.read_text(encoding="utf-8").split()
    with tempfile.TemporaryDirectory() as folder:
        large = Path(folder, "large.txt")
        with large.open("w", encoding="utf-8") as file:
            for letter in "abcdefghij":
                file.writelines(f"{letter}{word}\n" for word in words)
        compare("ten times that", game, large, 11)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
    finish()
