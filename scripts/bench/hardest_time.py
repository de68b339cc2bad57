"""Times the ranking of the system dictionary on two threads. Usage: hardest_time.py HARDEST"""

import os
import re
import sys
import tempfile
from pathlib import Path

from load_time import DICTIONARY
from measure import Command, finish, report, run

GAMES = 1000
TARGET = 4e6  # games a second


def main(hardest: str) -> None:
    words = re.findall(r"^[a-z]{3,}$", DICTIONARY.read_text(encoding="utf-8"), re.M)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "words").write_text("\n".join(words))
        seconds, _ = run(Command([os.path.abspath(hardest), "--misses", "8", "--games", str(GAMES),
                                  "--threads", "2", "--top", "10", "words"],
                                 Path(folder), "jazz\t"))
    speed = len(words) * GAMES / seconds
    report("hardest, time allowed", TARGET / speed, 1,
           f"{speed / 1e6:.1f} million games a second, in {seconds:.1f} s; 4 million is the target")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
    finish()
