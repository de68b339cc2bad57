"""Compiles the tests once, and links them with any number of versions of the model."""

from __future__ import annotations

import hashlib
import os
import re
import shlex
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from teaching.grader.files import project_files
from teaching.grader.processes import Finish, run_limited
from teaching.grader.results import NotGraded
from teaching.grader.tasks import MODEL_HEADERS, STUDENT_FILES
from teaching.grader.work import Work, as_text, own_sources

MODEL_TESTS = [f"tests/{name}_test.cpp"
               for name in ("Node", "LinkedList", "SecretWord", "WordGuess")]
INCLUDED = ["tests/*.hpp", "support/*", "teaching/*/*.hpp"]
MEGABYTES = 600  # for one test
# Older sanitizers crash at random when a newer Linux chooses where the program lies.
FIXED_ADDRESS = ["-no-pie"] if sys.platform == "linux" else []
PROBE = "int* volatile kept; int main() { kept = new int; kept = nullptr; }\n"
OWN_MAIN = "ownMain"  # A student's main is given another name, which starts with this.
MACHINE_TROUBLE = re.compile(r"No space left.*|Killed signal.*|Cannot allocate memory|.*not found")


class CompileError(Exception):
    """The message is the compiler's."""


class Compiled(NamedTuple):
    object: str
    messages: str


def setting(name: str, default: str = "") -> list[str]:
    """One of the variables that grade.mk passes on from the Makefile."""
    return shlex.split(os.environ.get(name, default))


def headers_of(work: Work) -> Work:
    return {name: text for name, text in work.items() if name not in own_sources(work)}


class Builder:
    """`root` is a handout or the project, and `folder` keeps the objects from run to run."""

    def __init__(self, root: Path, folder: Path, tests: list[str] = MODEL_TESTS,
                 solution: Path | None = None) -> None:
        self.root, self.folder = root.resolve(), folder.resolve()
        self.folder.mkdir(parents=True, exist_ok=True)
        self.tests, self.solution = tests, solution and solution.resolve()
        self.compiler = [*setting("GRADER_CXX", "c++"), "-std=c++17", "-O0", "-g"]
        shared = [path for each in INCLUDED for path in project_files(self.root, each)]
        self.shared_text = b"".join(path.read_bytes() for path in shared)
        self.headers = {name: as_text(name, (self.root / name).read_bytes())
                        for name in MODEL_HEADERS}
        self.lock = threading.Lock()  # for what all versions share
        self.has_sanitizer = self.can_use("-fsanitize=address", "-DSANITIZED")
        self.finds_leaks = self.has_sanitizer and "detected memory leaks" in self.probe(True).output
        self.can_use("-ftrivial-auto-var-init=pattern")  # What was never set then always shows.

    def can_use(self, *flags: str) -> bool:
        """Adds the flags, if this machine can build and run with them."""
        self.compiler += flags
        try:
            if self.probe(False).status == 0:
                return True
        except CompileError:
            pass
        del self.compiler[-len(flags):]
        return False

    def probe(self, finds_leaks: bool) -> Finish:
        program = self.folder / f"probe-{digest_of(self.compiler)[:8]}"
        if not program.exists():
            (self.folder / "probe.cpp").write_text(PROBE)
            self.run_compiler([*FIXED_ADDRESS, "probe.cpp", "-o", program.name], self.folder)
        return run_limited([str(program)], 10, folder=self.folder,
                           environment=sanitizer_settings(finds_leaks))

    def run_compiler(self, arguments: list[str], folder: Path) -> str:
        finish = run_limited([*self.compiler, *arguments], 60, folder=folder, megabytes=3000,
                             largest_file=1 << 28, environment={"LC_ALL": "C"})
        trouble = finish.status != 0 and MACHINE_TROUBLE.search(finish.output)
        if trouble and not re.search(r":\d+:\d+: (fatal )?error: (?!error writing)", finish.output):
            raise NotGraded(f"The compiler could not do its work: {trouble[0]}. Mend that, and "
                            "try again.")
        if finish.status != 0:
            raise CompileError(finish.output.strip() or "The compiler did not finish.")
        return finish.output

    def compile(self, source: str, folder: Path, objects: Path, headers: Work,
                flags: list[str] = []) -> Compiled:
        """From the folder. The object is kept until the source or one of the headers changes."""
        objects.mkdir(parents=True, exist_ok=True)
        target = objects / (re.sub(r"\W", "_", source)[-80:] + ".o")
        arguments = [*flags, f"-I{self.root}", *setting("GRADER_GTEST_FLAGS"),
                     "-c", source, "-o", str(target)]
        digest = digest_of([self.compiler, arguments, headers], self.shared_text,
                           (folder / source).read_bytes())
        stamp = target.with_suffix(".stamp")
        if not (target.exists() and stamp.exists() and stamp.read_text("utf-8").startswith(digest)):
            stamp.write_text("")
            stamp.write_text(digest + self.run_compiler(arguments, folder), "utf-8")
        return Compiled(str(target), stamp.read_text("utf-8")[len(digest):])

    def compile_own(self, source: str, work: Work, folder: Path) -> Compiled:
        """One of the files of the work, which has been written into the folder."""
        return self.compile(source, folder, folder / "objects", headers_of(work), [
            "-Wall", "-Wshadow", "-fno-diagnostics-color", "-I.",
            f"-Dmain={OWN_MAIN}{own_sources(work).index(source)}",
            "-include", "teaching/grader/stub.hpp"])

    def compile_ours(self, sources: list[str], work: Work, folder: Path) -> list[str]:
        """Against the work's headers. With the root's own, it is done only once."""
        headers = {name: work[name] for name in MODEL_HEADERS}
        if headers == self.headers and not any(
                re.search(r'#\s*include\s*"(?!Node|SecretWord|support/)', each)
                for each in headers.values()):
            lock, objects, flags = self.lock, self.folder, []
        else:
            lock, objects, flags = threading.Lock(), folder / "ours", [f"-I{folder}"]
            headers = headers_of(work)
        with lock, ThreadPoolExecutor(os.cpu_count()) as pool:
            return list(pool.map(
                lambda source: self.compile(source, self.root, objects, headers, flags).object,
                sources))

    def test_objects(self, work: Work, folder: Path) -> list[str]:
        support = self.folder / "support.cpp"
        with self.lock:
            support.write_text("".join(f'#include "support/{path.name}"\n'
                                       for path in project_files(self.root, "support/*.cpp")))
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                plain = list(pool.map(
                    lambda source: self.compile(source, self.root, self.folder, {}).object,
                    [str(support), "tests/allocations.cpp", "teaching/grader/listener.cpp"]))
        return plain + self.compile_ours(self.tests, work, folder)

    def solution_objects(self, work: Work, folder: Path) -> list[str]:
        """A student's header may lack what the solution needs. The original is then used."""
        sources = [str(self.solution / name) for name in STUDENT_FILES] if self.solution else []
        try:
            return self.compile_ours(sources, work, folder)
        except CompileError:
            return self.compile_ours(sources, self.headers, folder)

    def compile_once(self) -> None:
        """All that does not depend on the work."""
        self.test_objects(self.headers, self.folder)
        self.solution_objects(self.headers, self.folder)

    def ledger_object(self) -> str:
        """What the debugger kit needs inside a program."""
        with self.lock:
            return self.compile("teaching/debugger/ledger.cpp", self.root, self.folder, {}).object

    def link(self, objects: list[str], program: Path, missing: list[str] = []) -> Path:
        self.run_compiler([*FIXED_ADDRESS, *objects, "-o", str(program),
                           *(f"-Wl,--defsym={each}=graderMissing" for each in missing),
                           *setting("GRADER_LIBS", "-lgtest_main -lgtest -pthread")], self.root)
        return program


def digest_of(settings: object, *contents: bytes) -> str:
    return hashlib.sha256(repr(settings).encode() + b"".join(contents)).hexdigest()


def sanitizer_settings(finds_leaks: bool, with_lines: bool = False) -> dict[str, str]:
    return {"ASAN_OPTIONS": f"detect_leaks={int(finds_leaks)}:hard_rss_limit_mb={MEGABYTES}:"
                            f"max_allocation_size_mb={MEGABYTES}:quarantine_size_mb=16:"
                            f"symbolize={int(with_lines)}:detect_stack_use_after_return=1:"
                            "detect_container_overflow=0:detect_odr_violation=0:handle_abort=1:"
                            f"malloc_context_size={12 if with_lines else 2}:abort_on_error=1",
            # Or a stale pointer on the stack would hide a leak.
            "LSAN_OPTIONS": "use_stacks=0:use_registers=0"}
