"""Builds the program that make's FILE names, with the settings that builds.mk passes on."""

from __future__ import annotations

import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from teaching.debugger.gdb_start import make_in_turn
from teaching.memory.source_lines import printable

# Newer compilers refuse what older ones only warned of, and course code is full of it.
AS_C = ["-x", "c", *(f"-Wno-error={each}" for each in [
    "implicit-function-declaration", "implicit-int", "int-conversion",
    "incompatible-pointer-types"])]
AS_CPP = ["-x", "c++", "-std=gnu++17", "-fpermissive", "-Wno-error=narrowing"]


def setting(name: str) -> list[str]:
    return shlex.split(os.environ[name])


def run(command: list[str]) -> str:
    """Shows what the compiler has to say, and returns it."""
    if os.environ.get("V") == "1":
        print(shlex.join(command), flush=True)
    done = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, encoding="utf-8", errors="replace")
    for line in done.stdout.splitlines():
        print(printable(line.expandtabs()), file=sys.stderr)
    if done.returncode != 0:
        sys.exit("Name all of the program's sources, one of them with main: FILE='a.cpp b.cpp'."
                 if re.search("undefined (reference|symbol)", done.stdout, re.I)
                 else "The program did not build. Mend the first error above.")
    return done.stdout


def build_program(sources: list[Path], program: Path) -> str:
    """Returns the compiler's warnings."""
    traced = Path(os.environ["KIT_FOLDER"])
    trace = (traced / "flags").read_text().split()
    compiler, *flags = setting("KIT_COMPILE")
    objects = [program.with_name(f"{at}.o") for at in range(len(sources))]

    def compile_one(source: Path, target: Path) -> str:
        return run([compiler, *(AS_C if source.suffix == ".c" else AS_CPP), *flags, *trace,
                    "-iquote", ".", "-MMD", "-c", str(source), "-o", str(target)])

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        warnings = "".join(pool.map(compile_one, sources, objects))
    if any(uses_model(each.with_suffix(".d")) for each in objects):
        objects.append(traced / "model.a")
        if not make_in_turn(objects[-1], traced.parent):
            sys.exit(1)
    run([*setting("KIT_LINK"), *trace, *map(str, objects), str(traced / "ledger.o"),
         *setting("KIT_LIBS"), "-pthread", "-o", str(program)])
    return warnings


def uses_model(dependencies: Path) -> bool:
    """A student's own Node.hpp, in a folder of its own, is not the model's."""
    names = re.split(r"(?<!\\)\s+", dependencies.read_text(errors="replace"))
    model = {Path(each + ".hpp").resolve() for each in ("Node", "SecretWord", "WordGuess")}
    return any(Path(name.replace("\\ ", " ")).resolve() in model for name in names
               if name.endswith(".hpp"))
