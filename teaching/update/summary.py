"""What the student is told of an update."""

from __future__ import annotations

from teaching.common.text import counted, listed, wrapped
from teaching.update.plan import Aside, Plan

WIDTH = 79
MOST_NAMES = 8
MOST_LINES = 12  # of a difference that is shown


def summary_of(plan: Plan) -> list[str]:
    lines = []
    if plan.brought_in:
        lines += wrapped(f"Brought in {in_brief(list(plan.brought_in))}.", WIDTH)
    if plan.removed:
        lines += wrapped(f"Removed {in_brief(plan.removed)}.", WIDTH)
    for copy in plan.copies:
        lines += wrapped(f"You had changed the supplied {copy.about}. Your version is now "
                         f"{copy.name}.", WIDTH)
    for difference in plan.differences:
        lines += ["", *on_difference(difference)]
    if not lines:
        return ["This folder is up to date already. Nothing was changed."]
    return [*lines, "", "Your own files are as you left them. Next: make grade"]


def in_brief(names: list[str]) -> str:
    """The tools mean little to a student, so they are only counted."""
    shown = [name for name in names if not name.startswith("teaching/")]
    tools = len(names) - len(shown)
    words = shown[:MOST_NAMES]
    if len(shown) > MOST_NAMES:
        words.append(counted(len(shown) - MOST_NAMES, "more file"))
    if tools:
        words.append(f"{counted(tools, 'file')} in teaching/")
    return listed(words)


def on_difference(difference: Aside) -> list[str]:
    lines = wrapped(f"Your instructor has changed {difference.about}, in which you have written. "
                    f"Make the same change yourself. It is in {difference.name}, where - marks an "
                    "old line and + a new one.", WIDTH)
    changes = difference.content.decode().splitlines()[2:]  # The first two name the file.
    if len(changes) <= MOST_LINES:
        lines += [f"  {line}" for line in changes]
    return lines
