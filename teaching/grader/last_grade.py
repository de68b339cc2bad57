"""What `make grade` notes of its first failure, so that a hint need not run the tests again."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from teaching.grader.feedback_text import in_brief
from teaching.grader.grade import Failure
from teaching.grader.hints import hints_for
from teaching.grader.results import Cause, Shortfall
from teaching.grader.tasks import Task


@dataclass
class LastGrade:
    """Without a failure, it has only the digest."""

    digest: str  # of all that the grade rests on
    compile_error: str = ""
    task: str = ""
    title: str = ""
    failure: str = ""  # It is the same for as long as the same thing goes wrong.
    hints: list[str] = field(default_factory=list)

    def note(self, failure: Failure, cause: Cause, tasks: list[Task]) -> None:
        """The hints are from the task that has the function concerned."""
        result = cause.result
        if result.kind is Shortfall.COMPILE:
            self.compile_error = in_brief(result)
        elif failure.mark:
            owners = [task for task in tasks if cause.function in task.stubs]
            task = failure.mark.task
            if owners:
                task = owners[0]
            self.task = task.name
            self.title = task.title
            self.failure = f"{result.test} {result.kind} {cause.function}"
            test = result.test
            if failure.mark.share_of_tests() < 0.5:  # Then the slip is not about this one's case.
                test = ""
            self.hints = hints_for(task, result.kind, test, cause.function)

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
