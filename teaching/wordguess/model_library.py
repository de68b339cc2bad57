"""The model as a library, for a program of one's own that includes one of its headers."""

from __future__ import annotations

from pathlib import Path

from teaching.common.digests import digest_of
from teaching.common.errors import Refusal
from teaching.common.processes import run_limited
from teaching.common.project_files import project_files
from teaching.common.writing import write_together
from teaching.pointers.program_build import ProgramBuild
from teaching.wordguess.plug_in import PROJECT

HEADERS = {PROJECT / "Node.hpp", PROJECT / "SecretWord.hpp", PROJECT / "WordGuess.hpp"}
KEPT = PROJECT / "build/model"


def uses_model(build: ProgramBuild) -> bool:
    """A student's own Node.hpp, in a folder of its own, is not the model's."""
    return any(unit.included & HEADERS for unit in build.units)


def model_library(build: ProgramBuild, sources: list[Path]) -> Path:
    """The linker takes from it only what the program lacks. It is kept until a file changes."""
    files = [*sources, *project_files(PROJECT, "*.h*"), *project_files(PROJECT, "support/*")]
    settings = [build.settings.compiler, build.settings.flags, build.checks]
    purpose = build.purpose.name.lower()
    library = KEPT / f"{purpose}-{digest_of(settings, *map(Path.read_bytes, files))[:16]}.a"
    if not library.exists():
        print("Compiling the model...", flush=True)
        content = archive_of(build, sources)
        KEPT.mkdir(parents=True, exist_ok=True)
        for old in KEPT.glob(f"{purpose}-*.a"):
            old.unlink(missing_ok=True)
        write_together({library: content})
    return library


def archive_of(build: ProgramBuild, sources: list[Path]) -> bytes:
    support = build.scratch / "support.cpp"  # As one file, it reads the standard headers once.
    names = [path.name for path in project_files(PROJECT, "support/*.cpp")]
    support.write_text("".join(f'#include "support/{name}"\n' for name in names))
    objects = [str(unit.object) for unit in build.compile_all([support, *sources])]
    finish = run_limited(["ar", "rcs", "model.a", *objects], 60, folder=build.scratch,
                         largest_file=1 << 28)
    if finish.status != 0:
        raise Refusal(f"ar could not pack the model: {finish.output.strip()[:200]}")
    return (build.scratch / "model.a").read_bytes()
