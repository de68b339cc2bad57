"""Notes which code a handout supplies, so that the student's `make coverage` can leave it out."""

from __future__ import annotations

from teaching.coverage.own_code import supplied_keys
from teaching.grader.tested_functions import functions_to_test
from teaching.release.course import Course


def supplied_code(handout: Course) -> dict[str, list[str]]:
    """By file. The handout has its stubs already."""
    model = {name: handout.text(name) for name in handout.layout.model}
    to_be_tested = []
    for task in handout.tasks:
        to_be_tested += functions_to_test(task, handout.tasks, model)
    return {name: supplied_keys(text, to_be_tested) for name, text in model.items()}
