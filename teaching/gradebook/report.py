"""What an instructor is told at the end of a run."""

from __future__ import annotations

import statistics
from collections import Counter

from teaching.common.processes import printable
from teaching.gradebook.class_list import Import, Record
from teaching.gradebook.roster import Roster

Lists = dict[str, list[str]]  # by heading


def spread(records: list[Record]) -> str:
    marks = sorted(each.mark for each in records if each.mark is not None)
    if not marks:
        return "No marks."
    bands = Counter(min(int(each // 20), 4) for each in marks)
    return (f"{len(marks)} marks, from {marks[0]:g} to {marks[-1]:g}, with a median of "
            f"{statistics.median(marks):g}. " + ", ".join(
                f"{20 * band}-{20 * band + 19 + (band == 4)}: {bands[band]}" for band in range(5)))


def unusual_statuses(records: list[Record]) -> list[str]:
    """Lateness and drafts can be told by name only in English."""
    counts = Counter(each.status for each in records if each.status)
    usual = [status for status, count in counts.items() if 2 * count > sum(counts.values()) > 1]
    return [f"{each.name}: {each.status}" for each in records
            if each.status and each.status not in usual]


def findings_on_import(records: list[Record], roster: Roster, entries: Import) -> Lists:
    lists = {
        "Entered by hand, and kept; to replace one, `set` it in adjustments.csv": [
            f"{roster.name_of(line)}: {roster.entered(line)}, where the work earns {points:g}"
            for line, points in entries.withheld.items()],
        "Not graded this time, so the roster's mark stands": [
            f"{roster.name_of(line)}: {roster.entered(line)}" for each in records
            for line in each.students if each.submission and roster.entered(line)
            and line not in entries.points and line not in entries.withheld
            and not roster.is_excused(line)],
        "Over full marks": [f"{roster.name_of(line)}: {points:g} of {roster.points:g}"
                            for line, points in entries.points.items() if points > roster.points]}
    if not roster.is_in_english():
        lists["Perhaps late or a draft, by the status"] = unusual_statuses(records)
    return lists


def findings(records: list[Record], roster: Roster | None) -> Lists:
    handed_in = [each for each in records if each.submission]
    causes = Counter(cause for each in handed_in for cause in each.outcome.causes)
    owners = Counter(line for each in records for line in each.students)
    return {
        "Commonest causes": [f"{cause} ({count})" for cause, count in causes.most_common()],
        "Not graded, so look at these by hand": [
            f"{each.name}: {' '.join(each.outcome.notes).removeprefix('Not graded. ')}"
            for each in handed_in if each.mark is None],
        "Matching no student, so not in import.csv": [
            f"{each.name}: {each.mark}" for each in handed_in if roster and not each.students],
        "Several from one student, of which the best counts": [
            each.name for each in handed_in if any(owners[line] > 1 for line in each.students)],
        "Excused, and left so": [each.name for each in handed_in
                                 if roster and any(map(roster.is_excused, each.students))],
        "A file was missing, or there was a choice": [
            f"{each.name}: {each.submission.notes[0]}" for each in handed_in
            if each.submission and each.submission.notes],
        "Late": [it.name for it in handed_in if it.submission and it.submission.is_late],
        "Drafts, which were marked but never submitted": [
            each.name for each in handed_in if each.submission and each.submission.is_draft],
        "Nothing handed in": [each.name for each in records if not each.submission],
        "Adjusted": [f"{it.student}: {it}" for each in records for it in each.adjustments]}


def report(records: list[Record], lists: Lists, most: int | None = None) -> str:
    lines = [spread(records)]
    for heading, items in lists.items():
        lines += [f"{heading} ({len(items)}):"] * bool(items)
        lines += ["  " + " ".join(each.split())[:most and 150] for each in items[:most]]
    return printable("\n".join(lines)) + "\n"
