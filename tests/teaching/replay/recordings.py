"""Runs `make replay`, and reads the page that it writes."""

import json
import re
from pathlib import Path

from teaching.replay.page_file import page_for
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
    recording = json.loads(data)
    for group in groups_in(recording):
        group["boxes"] = [recording["boxes"][number] for number in group["boxes"]]
    return recording


def groups_in(recording):
    return [group for picture in recording["pictures"] for group in picture["groups"]]


def page_of(recording):
    """From one whose groups hold their boxes themselves, as all do in these tests."""
    stored = json.loads(json.dumps({**recording, "boxes": []}))
    for group in groups_in(stored):
        first = len(stored["boxes"])
        stored["boxes"] += group["boxes"]
        group["boxes"] = list(range(first, len(stored["boxes"])))
    return page_for(stored)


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
