"""What `make grade` notes of its first failure, so that a hint need not run the tests again."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from teaching.grader.feedback_text import in_brief
from teaching.grader.grade import Failure
from teaching.grader.hints import hints_for
from teaching.grader.results import Cause, Shortfall


@dataclass
class LastGrade:
    """Without a failure, it has only the digest."""

    digest: str  # of all that the grade rests on
    compile_error: str = ""
    task: str = ""
    title: str = ""
    hints: list[str] = field(default_factory=list)

    def note(self, failure: Failure, cause: Cause) -> None:
        if failure.result.kind is Shortfall.COMPILE:
            self.compile_error = in_brief(failure.result)
        elif failure.mark:
            task = failure.mark.task
            functions = [line.function for line in cause.result.lines]
            names = [failure.result.test, *functions, cause.function_drawn]
            self.task = task.name
            self.title = task.title
            self.hints = hints_for(task, cause.result.kind, names)

    def write(self, file: Path) -> None:
        file.write_text(json.dumps(asdict(self)))


def read_last_grade(file: Path, digest: str) -> LastGrade | None:
    """None unless it still holds."""
    if not file.exists():
        return None
    text = file.read_text()
    if digest not in text:
        return None
    return LastGrade(**json.loads(text))
