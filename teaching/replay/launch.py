"""Records a run and writes the page. Usage: python3 -m teaching.replay.launch GAME TESTS"""

from __future__ import annotations

import json
import os
import shlex
import signal
import subprocess
import sys
import textwrap
from contextlib import suppress
from pathlib import Path
from typing import Any, Iterable

from teaching.common.lifeline import end_with_parent, on_lifeline
from teaching.common.locks import wait_for_turn
from teaching.common.writing import explained, write_together
from teaching.debugger.gdb_start import gdb_command, require_python_in_gdb
from teaching.wordguess.scenarios import Scenario, from_environment
from teaching.memory.source_lines import printable
from teaching.replay.job import LESSON, Job
from teaching.replay.page_file import page_for

FOLDER = Path("build/replay")
PAGE = Path("build/replay.html")
LOG = FOLDER / "gdb.log"


def whole_round(word: str) -> list[str]:
    """Guesses that win, with one miss among them."""
    letters = list(dict.fromkeys(each for each in word.lower() if each.isalpha()))
    misses = [each for each in "zqxj" if each not in letters]
    return letters[:1] + misses[:1] + letters[1:]


def job_for(scenario: Scenario, pipe: int) -> Job:
    outermost = "" if scenario.sources else scenario.stop_in if scenario.test else "useOneWord"
    return Job([each.name for each in scenario.sources] + LESSON, outermost,
               os.environ.get("FUNCTION", "").strip().removesuffix("()"), scenario.test,
               scenario.guesses or [], str(FOLDER / "output"), str(FOLDER / "recording.json"), pipe,
               warnings=scenario.warnings)


def follow(reports: Iterable[str]) -> dict[str, Any]:
    """Shows the recorder's progress, and returns all that it has said. Ctrl-C ends the run."""
    news: dict[str, Any] = {}

    def interrupt(*_: object) -> None:
        if "process" not in news:
            raise KeyboardInterrupt
        with suppress(ProcessLookupError):
            os.kill(news["process"], signal.SIGINT)

    signal.signal(signal.SIGINT, interrupt)
    for report in map(json.loads, reports):
        news.update(report)
        if "steps" in report and (sys.stdout.isatty() or report["steps"] % 1000 == 0):
            print(f"Recording: {report['steps']:,} steps", flush=True,
                  end="\r" if sys.stdout.isatty() else "\n")
    return news


def record(scenario: Scenario) -> tuple[dict[str, Any], list[str]]:
    """The recording, and the lines of its verdict."""
    reading, writing = os.pipe()
    job, job_file = job_for(scenario, writing), FOLDER / "job.json"
    job_file.write_text(json.dumps(vars(job)), encoding="utf-8")
    typed = scenario.input_file(FOLDER)
    command = gdb_command(scenario.program, "teaching/debugger/settings.gdb", [
        f"set args {shlex.join(scenario.arguments)} {f'< {typed}' if typed else ''} "
        f"> {job.output} 2>&1", "source teaching/replay/settings.gdb",
        "set environment ASAN_OPTIONS=log_path=build/replay/sanitizer",
        f"python from teaching.replay.gdb_recorder import record; record({str(job_file)!r})"])
    # In a session of its own, gdb does not get the terminal's Ctrl-C.
    with LOG.open("w") as log, open(reading) as reports, subprocess.Popen(
            [*command, "-batch"], stdin=subprocess.DEVNULL if os.isatty(0) else None, stdout=log,
            stderr=log, pass_fds=[writing], start_new_session=True) as gdb, on_lifeline(gdb.pid):
        os.close(writing)
        news = follow(reports)
    if "verdict" not in news:
        sys.exit(news.get("refusal", f"gdb could not record the program. See why in {LOG}."))
    return json.loads(Path(job.recording).read_text(encoding="utf-8")), news["verdict"]


def title_of(scenario: Scenario) -> str:
    return printable(", ".join(each.name for each in scenario.sources) or scenario.test
                     or f"{scenario.word}, guessing {' '.join(scenario.guesses or [])}")


def main(game: str, tests: str) -> None:
    end_with_parent()
    require_python_in_gdb()
    wait_for_turn(FOLDER)
    scenario = from_environment(game, tests, FOLDER)
    if scenario.word and scenario.guesses is None:
        scenario.guesses = whole_round(scenario.word)
    os.environ["WORDGUESS"] = game
    print("Recording...", flush=True)
    recording, (verdict, *places) = record(scenario)
    print(f"Recorded {len(recording['steps']):,} steps. ")
    print("\n".join([*textwrap.wrap(verdict, 79), *places]))
    if not recording["steps"]:
        sys.exit(f"{os.environ.get('FUNCTION') or 'Your code'} never ran, so no page was written. "
                 "Choose a TEST, WORD or FILE that calls it.")
    write_together({PAGE: page_for({**recording, "title": title_of(scenario)}).encode()})
    print(f"Open {PAGE} in a browser.")


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("\nStopped. No page was written.")
    except OSError as error:
        sys.exit(explained(error))
