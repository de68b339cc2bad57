"""The model as a library, for a program of one's own that includes one of its headers."""

from __future__ import annotations

from pathlib import Path

from teaching.common.digests import digest_of
from teaching.common.errors import Refusal
from teaching.common.processes import run_limited
from teaching.common.project_files import project_files
from teaching.common.writing import write_together
from teaching.grader.course_files import layout_of
from teaching.pointers.program_build import ProgramBuild
from teaching.stepping.plug_in import ROOT

KEPT = ROOT / "build/model"


def uses_model(build: ProgramBuild) -> bool:
    """A student's own header of the same name, in a folder of its own, is not the model's."""
    headers = {ROOT / name for name in layout_of(ROOT).headers}
    return any(unit.included & headers for unit in build.units)


def supporting_folders() -> list[str]:
    """Those of the supplied folders that the model cannot be linked without."""
    layout = layout_of(ROOT)
    return [folder for folder in layout.supplied_folders if f"{folder}/*.cpp" in layout.linked]


def model_library(build: ProgramBuild, sources: list[Path]) -> Path:
    """The linker takes from it only what the program lacks. It is kept until a file changes."""
    files = list(sources)
    for pattern in ["*.h*", *layout_of(ROOT).headers]:
        files += project_files(ROOT, pattern)
    for folder in supporting_folders():
        files += project_files(ROOT / folder, "*")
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
    supporting = []
    for folder in supporting_folders():
        joined = build.scratch / f"{folder}.cpp"  # As one file, it reads the standard headers once.
        names = [path.name for path in project_files(ROOT / folder, "*.cpp")]
        joined.write_text("".join(f'#include "{folder}/{name}"\n' for name in names))
        supporting.append(joined)
    objects = [str(unit.object) for unit in build.compile_all(supporting + sources)]
    finish = run_limited(["ar", "rcs", "model.a", *objects], 60, folder=build.scratch,
                         largest_file=1 << 28)
    if finish.status != 0:
        raise Refusal(f"ar could not pack the model: {finish.output.strip()[:200]}")
    return (build.scratch / "model.a").read_bytes()
