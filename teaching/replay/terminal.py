"""What the terminal shows of a recording: the program's output, the progress and the verdict."""

from __future__ import annotations

import codecs
import re
import sys
from functools import partial
from pathlib import Path
from typing import Callable

from teaching.common.text import counted, printable, wrapped
from teaching.faults.fault import quoted
from teaching.replay.further_runs import FurtherRuns
from teaching.replay.job import Answer, Job
from teaching.replay.launch import record_watched

WIDTH = 79
MOST_SHOWN = 100_000  # bytes of the program's output
COLOUR_OR_MOVE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
STEPS_BETWEEN_LINES = 1000  # of progress, where a line cannot be written over


class Terminal:
    """A Watcher. The progress stands on a line of its own, and gives way to the output."""

    def __init__(self, shows_output: bool, give_opinion: Callable[[bool], None]) -> None:
        self.give_opinion = give_opinion
        self.shows_output = shows_output
        self.decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        self.bytes_seen = 0
        self.is_line_open = False  # True if the program has not ended its last line.
        self.progress = ""  # that stands on the screen

    def on_steps(self, count: int) -> None:
        text = f"Recording: {count:,} steps"
        if sys.stdout.isatty():
            self.show_progress(text)
        elif count % STEPS_BETWEEN_LINES == 0 and not self.is_line_open:
            print(text, flush=True)

    def on_end(self, has_exited: bool) -> None:
        self.show_progress("Looking for values that were never set...")
        self.give_opinion(has_exited)

    def show_progress(self, text: str) -> None:
        if sys.stdout.isatty() and not self.is_line_open:
            self.clear_progress()
            self.progress = text
            print(text, end="\r", flush=True)

    def on_output(self, data: bytes) -> None:
        room = MOST_SHOWN - self.bytes_seen
        self.bytes_seen += len(data)
        if not self.shows_output or room < 0:
            return
        self.clear_progress()
        written = self.decoder.decode(data[:room]).replace("\r\n", "\n")
        if text := printable(COLOUR_OR_MOVE.sub("", written)):
            print(text, end="", flush=True)
            self.is_line_open = not text.endswith("\n")
        if len(data) > room:
            self.end_line()
            print(f"(The output after {MOST_SHOWN:,} bytes is not shown.)", flush=True)

    def on_pause(self) -> None:
        self.clear_progress()

    def clear_progress(self) -> None:
        if self.progress:
            print(" " * len(self.progress), end="\r", flush=True)
            self.progress = ""

    def end_line(self) -> None:
        self.clear_progress()
        if self.is_line_open:
            print()
            self.is_line_open = False


def record_in_terminal(job: Job, further: FurtherRuns, scratch: Path, shows_output: bool) -> Answer:
    """And prints the verdict."""
    terminal = Terminal(shows_output, partial(further.give_opinion, scratch))
    if job.reporter:
        print("Recording...", flush=True)
    try:
        job = further.first_job(job, scratch)
        answer = record_watched(job, scratch, terminal)
        if not job.takes_steps:
            terminal.show_progress("Looking for the lines behind the fault...")
            answer = further.with_steps(answer, job, scratch)
    finally:
        terminal.end_line()
    if shows_output and terminal.bytes_seen:
        print()
    if job.reporter:
        print(f"Recorded {counted(len(answer.details['steps']), 'step')}.")
    for line in wrapped(answer.text, WIDTH) + quoted(answer.sites):
        print(printable(line), flush=True)
    return answer
