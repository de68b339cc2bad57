"""Reads tasks.ini."""

from __future__ import annotations

import configparser
import re
import sys
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

STUDENT_FILES = ("Node.cpp", "SecretWord.cpp", "WordGuess.cpp")
MODEL_HEADERS = ("Node.hpp", "SecretWord.hpp", "WordGuess.hpp")
TASKS_FILE = "teaching/tasks.ini"
KEYS = ("title points needs functions helpers tests slow_tests structure example about diagram "
        "hints").split()
MARKING = "marking"  # the one section that is no task


@dataclass
class Marking:
    """Without a [marking] section, a task earns all its points or none."""

    partial_credit: bool = False
    together: Fraction = Fraction(0)  # of each task's points, for passing as handed in


@dataclass
class Task:
    number: int
    title: str
    points: int
    needs: list[int]
    functions: list[str]
    helpers: list[str]  # private functions, which a solution may use or leave unwritten
    tests: list[str]  # patterns
    slow_tests: list[str]
    structure: Fraction  # of its points, lost if a standard container stands in for the list
    example: str
    about: str
    diagram: list[str]
    hints: list[str]
    marking: Marking


def read_ini(path: Path) -> configparser.ConfigParser:
    parser = configparser.ConfigParser(interpolation=None)
    try:
        parser.read_string(path.read_text(encoding="utf-8-sig"), str(path))
    except (OSError, UnicodeError, configparser.Error) as error:
        sys.exit(f"Cannot read {path}: {error}\nMend it, and save it as UTF-8.")
    return parser


def bullets(text: str) -> list[str]:
    return [" ".join(each.split()) for each in re.split(r"^- ", text, flags=re.M) if each.strip()]


def words(text: str) -> list[str]:
    return text.replace(",", " ").split()


def check_keys(section: configparser.SectionProxy, known: list[str], needed: list[str]) -> None:
    """Raises ValueError, with the remedy, for a key that is unknown or missing."""
    for key in section:
        if key not in known:
            raise ValueError(f"there is no key {key!r}; choose from {', '.join(known)}")
    for key in needed:
        if not section.get(key, "").strip():
            raise ValueError(f"add a line `{key} = ...`")


def share_in(section: configparser.SectionProxy, key: str) -> Fraction:
    match = re.fullmatch(r"(100|\d\d?) *%", section.get(key, "0%"))
    if not match:
        raise ValueError(f"`{key}` needs a whole percentage, such as 40%")
    return Fraction(int(match[1]), 100)


def as_marking(section: configparser.SectionProxy) -> Marking:
    check_keys(section, ["partial_credit", "together"], ["partial_credit"])
    if section["partial_credit"].lower() not in ("yes", "no"):
        raise ValueError("`partial_credit` needs to be yes or no")
    return Marking(section["partial_credit"].lower() == "yes", share_in(section, "together"))


def as_task(name: str, section: configparser.SectionProxy, earlier: list[int],
            marking: Marking) -> Task:
    """Raises ValueError, with the remedy, if the section is wrong."""
    check_keys(section, KEYS, ["title", "points", "functions", "tests"])
    if not name.isdecimal() or not section["points"].isdecimal() or int(section["points"]) == 0:
        raise ValueError("its name and its points need to be whole numbers from 1")
    needs = words(section.get("needs", ""))
    if not all(each.isdecimal() and int(each) in earlier for each in needs):
        raise ValueError("`needs` may list only the numbers of tasks above it")
    return Task(int(name), section["title"], int(section["points"]), list(map(int, needs)),
                words(section["functions"]), words(section.get("helpers", "")),
                words(section["tests"]), words(section.get("slow_tests", "")),
                share_in(section, "structure"), section.get("example", ""),
                section.get("about", ""),
                [line[2:] for line in section.get("diagram", "").split("\n") if line],
                bullets(section.get("hints", "")), marking)


def read_tasks(root: Path) -> list[Task]:
    parser = read_ini(root / TASKS_FILE)
    tasks: list[Task] = []
    marking = Marking()
    for name in sorted(parser.sections(), key=lambda name: name.lower() != MARKING):
        try:
            if name.lower() == MARKING:
                marking = as_marking(parser[name])
            else:
                tasks.append(as_task(name, parser[name], [each.number for each in tasks], marking))
        except ValueError as error:
            sys.exit(f"{TASKS_FILE}, {'task ' * name.isdecimal()}[{name}]: {error}.")
    if not tasks:
        sys.exit(f"{TASKS_FILE} has no task. Add a section such as [1].")
    share_out_100(tasks)
    return tasks


def share_out_100(tasks: list[Task]) -> None:
    """Scales the points so that they add up to 100."""
    total = sum(task.points for task in tasks)
    for task, points in zip(tasks, rounded([Fraction(100 * each.points, total) for each in tasks])):
        task.points = points


def rounded(shares: list[Fraction]) -> list[int]:
    """Whole numbers with the same sum, rounded down. The largest remainders are rounded up."""
    whole = [int(each) for each in shares]
    by_remainder = sorted(range(len(shares)), key=lambda at: whole[at] - shares[at])
    for at in by_remainder[:int(sum(shares)) - sum(whole)]:
        whole[at] += 1
    return whole
