"""Tells which calls have been running since the last stop, and which only look like those."""

from __future__ import annotations

from teaching.memory.program import Call, Place
from teaching.memory.source_lines import is_loop_head


def count_lasting(calls: list[Call], earlier: list[Place], has_stepped: bool) -> int:
    """They are the outermost ones. Both lists start with the innermost."""
    count = 0
    for call, place in zip(reversed(calls), reversed(earlier)):
        if call.place.function != place.function:
            break
        if not has_stepped and has_begun_again(call, place, call is calls[0]):
            break
        count += 1
        if call.place.line != place.line:  # So all that it had called has returned.
            break
    return count


def has_begun_again(call: Call, earlier: Place, is_innermost: bool) -> bool:
    """Only a loop brings one call back to a line. A caller may also have stayed on it."""
    line = call.place.line
    if line > earlier.line or (line == earlier.line and not is_innermost):
        return False
    lines_above = range(call.first_line, line)
    return not any(is_loop_head(call.place._replace(line=each)) for each in lines_above)
