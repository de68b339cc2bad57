"""Records a run and writes the page. Usage: python3 -m teaching.replay.make_page GAME TESTS"""

from __future__ import annotations

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from teaching.debugger.commands import gdb_command, require_python_in_gdb
from teaching.debugger.scenario import Scenario, from_environment
from teaching.replay.one_file import page_for
from teaching.replay.recording import Json

FOLDER = Path("build/replay")
PAGE = Path("build/replay.html")


def whole_round(word: str) -> list[str]:
    """Guesses that win, with one miss among them."""
    letters = list(dict.fromkeys(each for each in word.lower() if each.isalpha()))
    misses = [each for each in "zqxj" if each not in letters]
    return letters[:1] + misses[:1] + letters[1:]


def gdb_commands(scenario: Scenario, job: Path) -> list[str]:
    unbuffered = ["set exec-wrapper stdbuf -o0"] if shutil.which("stdbuf") else []
    # Node's one-line functions would double the steps, and hide the line that asks for the change.
    skips = [] if scenario.test.startswith("Node.") else ["skip -rfu ^Node::"]
    return [f"set args {shlex.join(scenario.arguments)} < {FOLDER}/guesses > {FOLDER}/output 2>&1",
            *unbuffered, *skips,
            f"python from teaching.replay.gdb_recorder import record; record({str(job)!r})"]


def record(scenario: Scenario) -> Json:
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir(parents=True)
    scenario.write_guesses(FOLDER / "guesses")
    job, result, log = FOLDER / "job.json", FOLDER / "recording.json", FOLDER / "gdb.log"
    job.write_text(json.dumps({
        "function": scenario.stop_in if scenario.test else "useOneWord",
        "guesses": scenario.guesses, "output": str(FOLDER / "output"),
        "recording": str(result)}), encoding="utf-8")
    command = gdb_command(scenario.program, "teaching/debugger/settings.gdb",
                          gdb_commands(scenario, job))
    reading, writing = os.pipe()
    with log.open("w") as gdb_output, open(reading) as progress, subprocess.Popen(
            [*command, "-batch"], stdin=subprocess.DEVNULL, stdout=gdb_output, stderr=gdb_output,
            pass_fds=[writing], env={**os.environ, "PROGRESS_PIPE": str(writing)}):
        os.close(writing)
        for steps in map(int, progress):
            if sys.stdout.isatty() or steps % 1000 == 0:
                print(f"Recording: {steps:,} steps", end="\r" if sys.stdout.isatty() else "\n",
                      flush=True)
    recording: Json = json.loads(result.read_text(encoding="utf-8")) if result.exists() else {}
    if not recording.get("steps"):
        sys.exit(f"gdb could not record the program. See why in {log} and {FOLDER}/output.")
    return recording


def main(game: str, tests: str) -> None:
    require_python_in_gdb()
    scenario = from_environment(game, tests)
    if scenario.guesses is None:
        scenario.guesses = whole_round(scenario.word)
    os.environ["WORDGUESS"] = game
    print("Recording...", flush=True)
    recording = record(scenario)
    recording["title"] = scenario.test or f"{scenario.word}, guessing {' '.join(scenario.guesses)}"
    PAGE.write_text(page_for(recording), encoding="utf-8")
    print(f"Recorded {len(recording['steps']):,} steps. {recording['ending']['text']}")
    print(f"Open {PAGE} in a browser.")


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("\nStopped. No page was written.")
