"""Puts a class's code in the sandbox, or stops with the remedy."""

from __future__ import annotations

import os
import sys
from pathlib import Path

from teaching.memory.source_lines import SOLUTION
from teaching.grader.tests_builder import Builder, setting
from teaching.grader.machine_checks import confine
from teaching.grader.results import NotGraded
from teaching.grader.sandbox import Sandbox, tool_folders

REMEDY = """\
Nothing was graded. Without a sandbox, students' code could read the roster, the solution and all
your files. It needs Linux and bubblewrap 0.7 or later, and that does not work here:
  {cause}
On Debian 12 or Ubuntu 24.04 and later:
  sudo apt-get install bubblewrap
Ubuntu also has to allow it user namespaces:
  echo 'abi <abi/4.0>, profile bwrap /usr/bin/bwrap flags=(unconfined) {{ userns, }}' |
      sudo tee /etc/apparmor.d/bwrap && sudo systemctl reload apparmor
Ubuntu 22.04's is too old, so take conda-forge's there.
On a machine that holds nothing private, you can add SANDBOX=no."""


def wants_sandbox() -> bool:
    answer = os.environ.get("SANDBOX", "").strip().lower()
    if answer not in ("", "yes", "no"):
        sys.exit(f"SANDBOX needs to be yes or no, not {answer!r}.")
    return answer != "no"


def require_sandbox(builder: Builder, grades: Path) -> None:
    """The private paths are named in case they lie among the system's, as in /usr/src."""
    named = [os.environ.get(each) for each in ("SUBMISSIONS", "ROSTER", "COURSE")]
    private = [Path(each).expanduser().resolve() for each in named if each]
    private += [Path.cwd(), grades.resolve(), builder.root / SOLUTION]
    tools = [*setting("GRADER_CXX", "c++"), *setting("GRADER_LIBS"), *builder.gtest_flags]
    try:
        confine(builder, Sandbox(private, tool_folders([*tools, "gdb", "gcovr"])))
    except NotGraded as trouble:
        sys.exit(REMEDY.format(cause=" ".join(str(trouble).split())))
