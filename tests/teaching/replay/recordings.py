"""Runs `make replay`, and reads the page that it writes."""

import json
import re
from pathlib import Path

from tests.commands import SAMPLES, make

PROGRAMS = SAMPLES / "programs"
PAGE = Path("build/replay.html")
BROKEN = "TESTS=tests/teaching/debugger/broken_lists.cpp"


def replay(*settings, folder=".", **options):
    """The recording, with what the terminal showed under `said`."""
    said = make("replay", *settings, folder=folder, **options)
    return {**recording_in(folder / PAGE), "said": said}


def recording_in(page):
    data = re.search(r'type="application/json">(.*?)</script>', page.read_text())[1]
    assert "<" not in data, "text from the program could end the script"
    return json.loads(data)


def places_in(recording):
    """The verdict's lines, as in `made 5, lost 8`."""
    return ", ".join(f"{each['role']} {each['line']}" for each in recording["verdict"]["places"])


def pictures_in(recording, steps=None):
    return [recording["pictures"][step["picture"]] for step in steps or recording["steps"]]


def alarms_in(pictures):
    return {fault["text"] for picture in pictures for fault in picture["notes"]
            if not fault["unfinished"]}


def boxes_in(picture):
    return [box for group in picture["groups"] for box in group["boxes"]]
