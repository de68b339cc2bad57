"""Compiles the tests once, and links them with any number of versions of the model."""

from __future__ import annotations

import hashlib
import os
import re
import shlex
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from teaching.grader.files import project_files
from teaching.grader.processes import Finish, run_limited
from teaching.grader.tasks import STUDENT_FILES

MODEL_TESTS = [f"tests/{name}_test.cpp"
               for name in ("Node", "LinkedList", "SecretWord", "WordGuess")]
INCLUDED = ["*.hpp", "tests/*.hpp", "support/*", "teaching/*/*.hpp"]
MEGABYTES = 600  # for one test
# Older sanitizers crash at random when a newer Linux chooses where the program lies.
FIXED_ADDRESS = ["-no-pie"] if sys.platform == "linux" else []
PROBE = "int* volatile kept; int main() { kept = new int; kept = nullptr; }\n"


class CompileError(Exception):
    """The message is the first error."""


def first_error(finish: Finish) -> str:
    if finish.timed_out:
        return "The compiler did not finish. Look for a wrong #include."
    if missing := re.search(r"undefined reference to [`'](.*)'", finish.output):
        return f"{missing[1]} has no definition. Put it back, even if only with an empty body."
    lines = (finish.output.strip() or "The compiler failed without a message.").split("\n")
    start = next((at for at, line in enumerate(lines) if re.search("error|multiple def", line)), 0)
    excerpt = [line for line in lines[start + 1:start + 3] if line.startswith(" ")]
    return "\n".join(line[:300] for line in [lines[start], *excerpt])


def setting(name: str, default: str = "") -> list[str]:
    """One of the variables that grade.mk passes on from the Makefile."""
    return shlex.split(os.environ.get(name, default))


def object_for(source: str, objects: Path) -> Path:
    return objects / (re.sub(r"\W", "_", source) + ".o")


class Builder:
    """`root` is a handout or the project, and `folder` keeps the objects from run to run."""

    def __init__(self, root: Path, folder: Path, tests: list[str] = MODEL_TESTS) -> None:
        self.root, self.folder = root.resolve(), folder.resolve()
        self.folder.mkdir(parents=True, exist_ok=True)
        self.tests = tests
        self.compiler = [*setting("GRADER_CXX", "c++"), "-std=c++17", "-O0", "-g"]
        shared = [path for each in INCLUDED for path in project_files(self.root, each)]
        self.shared_text = b"".join(path.read_bytes() for path in shared)
        self.has_sanitizer, self.finds_leaks = self.probe()
        self.compiler += ["-fsanitize=address", "-DSANITIZED"] if self.has_sanitizer else []
        self.objects: list[str] = []

    def probe(self) -> tuple[bool, bool]:
        """Some machines lack AddressSanitizer, and on some it cannot look for leaks."""
        program = self.folder / "probe"
        (self.folder / "probe.cpp").write_text(PROBE)
        try:
            self.run_compiler(["-fsanitize=address", *FIXED_ADDRESS, "probe.cpp", "-o", "probe"],
                              self.folder)
        except CompileError:
            return False, False
        without, with_leaks = (run_limited([str(program)], 10, folder=self.folder,
                                           environment=sanitizer_settings(leaks))
                               for leaks in (False, True))
        return without.status == 0, "detected memory leaks" in with_leaks.output

    def run_compiler(self, arguments: list[str], folder: Path) -> None:
        finish = run_limited([*self.compiler, *arguments], 120, folder=folder, megabytes=3000,
                             largest_file=1 << 28, environment={"LC_ALL": "C"})
        if finish.status != 0:
            raise CompileError(first_error(finish))

    def compile(self, source: str, source_folder: Path, objects: Path) -> str:
        """Returns the object file, which is kept until the source or a header changes."""
        target = object_for(source, objects)
        arguments = [f"-I{self.root}", *setting("GRADER_GTEST_FLAGS"),
                     "-c", source, "-o", str(target)]
        try:
            text = (source_folder / source).read_bytes()
        except OSError as error:
            raise CompileError(f"Cannot read {source}: {error.strerror}. Put it back.")
        digest = hashlib.sha256(repr(self.compiler + arguments).encode() + self.shared_text + text)
        stamp = target.with_suffix(".stamp")
        if not (target.exists() and stamp.exists() and stamp.read_text() == digest.hexdigest()):
            stamp.write_text("")
            self.run_compiler(arguments, source_folder)
            stamp.write_text(digest.hexdigest())
        return str(target)

    def compile_tests_once(self) -> None:
        if self.objects:
            return
        support = self.folder / "support.cpp"
        support.write_text("".join(f'#include "support/{path.name}"\n'
                                   for path in project_files(self.root, "support/*.cpp")))
        sources = [str(support), *self.tests,
                   "tests/allocations.cpp", "teaching/grader/listener.cpp"]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            self.objects = list(pool.map(
                lambda source: self.compile(source, self.root, self.folder), sources))

    def link(self, model: Path, objects: Path) -> Path:
        """The test program for the three files in the folder `model`. Compile the tests first."""
        objects.mkdir(parents=True, exist_ok=True)
        objects = objects.resolve()
        own = [self.compile(name, model, objects) for name in STUDENT_FILES]
        return self.linked(own, objects / "tests")

    def with_ledger(self, program: Path) -> Path:
        """The same program for the debugger kit, which has to know what is made and freed."""
        own = [str(object_for(name, program.parent)) for name in STUDENT_FILES]
        ledger = self.compile("teaching/debugger/ledger.cpp", self.root, self.folder)
        return self.linked([*own, ledger], program.with_name("traced-tests"))

    def linked(self, own: list[str], program: Path) -> Path:
        self.run_compiler([*FIXED_ADDRESS, *self.objects, *own, "-o", str(program),
                           *setting("GRADER_LIBS", "-lgtest_main -lgtest -pthread")], self.root)
        return program


def sanitizer_settings(finds_leaks: bool) -> dict[str, str]:
    return {"ASAN_OPTIONS": f"detect_leaks={int(finds_leaks)}:hard_rss_limit_mb={MEGABYTES}:"
                            f"max_allocation_size_mb={MEGABYTES}:quarantine_size_mb=16:symbolize=0:"
                            "detect_stack_use_after_return=0:detect_container_overflow=0:"
                            "malloc_context_size=2:abort_on_error=1",
            # Or a stale pointer on the stack would hide a leak.
            "LSAN_OPTIONS": "use_stacks=0:use_registers=0"}
