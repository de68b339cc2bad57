"""What one student or team has handed in."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import ClassVar

from teaching.common.errors import Refusal
from teaching.grader.archives import Entry, Sources, sources_in
from teaching.grader.course_files import Layout


@dataclass
class Submission:
    """A plain folder or zip file. Each course system has a subclass."""

    is_from_a_system: ClassVar[bool] = False
    when_anonymous: ClassVar[str] = ""  # what the instructor is then to do

    name: str  # in the gradebook
    person: str = ""  # the name that the system gives, and the id
    id: str = ""
    is_late: bool = False
    is_draft: bool = False
    is_anonymous: bool = False
    entries: list[Entry] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    sources: Sources = field(default_factory=dict)  # once they have been read
    why_not_graded: str = ""  # if that is known before its tests are run

    def read_sources(self, layout: Layout) -> None:
        try:
            self.sources = sources_in(self.entries, layout)
        except Refusal as refusal:
            self.why_not_graded = str(refusal)

    def names_in_download(self) -> list[str]:
        """They tell one upload from another of the same files."""
        return []

    def feedback_files(self, text: str) -> dict[str, bytes]:
        """Under names that its course system takes back."""
        return {f"{self.name}/feedback.txt": text.encode(errors="replace")}
