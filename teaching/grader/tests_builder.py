"""Compiles the tests once, and links them with any number of versions of the model."""

from __future__ import annotations

import codecs
import hashlib
import json
import os
import re
import shlex
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Sequence

from teaching.memory.source_lines import SOLUTION
from teaching.common.project_files import project_files
from teaching.grader.course_files import MODEL_TESTS, layout_of
from teaching.common.processes import Finish, run_limited
from teaching.grader.results import NotGraded
from teaching.grader.sandbox import Sandbox
from teaching.grader.work import INCLUDE, Work, as_text, headers_of

INCLUDED = ["tests/*.hpp", "support/*", "teaching/*/*.hpp"]
MEGABYTES = 400  # for one test
# Older sanitizers crash at random when a newer Linux chooses where the program lies.
FIXED_ADDRESS = ["-no-pie"] if sys.platform == "linux" else []
PROBE = "int* volatile kept; int main() { kept = new int; kept = nullptr; }\n"
OWN_MAIN = "ownMain"  # A student's main is given another name, which starts with this.
MACHINE_TROUBLE = re.compile(r"No space left.*|Disk quota.*|Killed signal.*|Cannot allocate memory|"
                             r".*not found|^(bwrap|setpriv): .*", re.M)

Unit = list[str]  # sources that are compiled as one file


class CompileError(Exception):
    """The message is the compiler's."""


class Compiled(NamedTuple):
    object: str
    messages: str


def setting(name: str, default: str = "") -> list[str]:
    """One of the variables that grade.mk passes on from the Makefile."""
    return shlex.split(os.environ.get(name, default))


class Builder:
    """`root` is a handout or the project, and `folder` keeps the objects from run to run."""

    def __init__(self, root: Path, folder: Path, tests: Sequence[str] = ()) -> None:
        self.root, self.folder, self.layout = root.resolve(), folder.resolve(), layout_of(root)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.tests = tests or self.layout.tests
        self.has_solution = (self.root / SOLUTION).is_dir()
        self.compiler = [*setting("GRADER_CXX", "c++"), "-std=c++17", "-O0", "-g"]
        shared = [path for each in INCLUDED for path in project_files(self.root, each)]
        self.shared_text = b"".join(path.read_bytes() for path in shared)
        self.headers = {name: as_text(name, (self.root / name).read_bytes())
                        for name in self.layout.headers}
        self.lock = threading.Lock()  # for what all versions share
        self.sandbox: Sandbox | None = None
        self.workers, self.compilers_megabytes = os.cpu_count(), 3000
        self.gtest_flags = [os.path.abspath(each) if os.path.isdir(each) else each
                            for each in setting("GRADER_GTEST_FLAGS")]
        self.has_sanitizer = self.can_use("-fsanitize=address", "-DSANITIZED")
        self.finds_leaks = self.has_leak_sanitizer()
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

    def has_leak_sanitizer(self) -> bool:
        return self.has_sanitizer and "detected memory leaks" in self.probe(True).output

    def probe(self, finds_leaks: bool) -> Finish:
        program = self.folder / f"probe-{digest_of(self.compiler)[:8]}"
        if not program.exists():
            (self.folder / "probe.cpp").write_text(PROBE)
            self.run_compiler([*FIXED_ADDRESS, "probe.cpp", "-o", program.name], self.folder)
        with tempfile.TemporaryDirectory() as folder:
            return run_limited([str(program)], 10, folder=folder,
                               environment=sanitizer_settings(finds_leaks),
                               sandbox=self.confined(Path(folder), [program]))

    def confined(self, folder: Path, readable: Sequence[Path], writable: Sequence[Path] = (),
                 is_compiler: bool = False) -> list[str]:
        """What goes before a command that handles a student's code."""
        return self.sandbox.prefix(folder, readable, writable, is_compiler) if self.sandbox else []

    def run_compiler(self, arguments: list[str], folder: Path, sandbox: Sequence[str] = (),
                     given: bytes = b"") -> str:
        finish = run_limited([*self.compiler, *arguments], 60, folder=folder, largest_file=1 << 28,
                             megabytes=self.compilers_megabytes, sandbox=sandbox, given=given,
                             environment={"LC_ALL": "C", "CCACHE_DISABLE": "1"})
        trouble = finish.status != 0 and MACHINE_TROUBLE.search(finish.output)
        if trouble and not re.search(r":\d+:\d+: (fatal )?error: (?!error writing)", finish.output):
            raise NotGraded(f"The compiler could not do its work: {trouble[0]}. Mend that, and "
                            "try again.")
        if finish.status != 0:
            raise CompileError(finish.output.strip() or "The compiler did not finish.")
        return finish.output

    def compile(self, source: str, folder: Path, objects: Path, headers: Work,
                flags: Sequence[str] = (), given: bytes = b"") -> Compiled:
        """From the folder. The object is kept until the source or one of the headers changes.

        If its text is given, the source is only a name.
        """
        objects.mkdir(parents=True, exist_ok=True)
        target = objects / (re.sub(r"\W", "_", source)[-80:] + ".o")
        text = given or (folder / source).read_bytes()
        named = ["-x", "c++", "-"] if given else [source]
        arguments = [*flags, f"-I{self.root}", *self.gtest_flags, "-c", *named, "-o", str(target)]
        digest = digest_of([self.compiler, arguments, headers], self.shared_text, text)
        stamp = target.with_suffix(".stamp")
        if not (target.exists() and stamp.exists() and stamp.read_text("utf-8").startswith(digest)):
            stamp.write_text("")
            sandbox = [] if objects == self.folder else self.confined(
                folder, [self.root, self.folder, folder], [objects], is_compiler=True)
            stamp.write_text(digest + self.run_compiler(arguments, folder, sandbox, given), "utf-8")
        return Compiled(str(target), stamp.read_text("utf-8")[len(digest):])

    def compile_own(self, source: str, work: Work, folder: Path, counted: bool = False) -> Compiled:
        """One of the files of the work, which has been written into the folder."""
        objects = folder / ("counted" if counted else "objects")
        return self.compile(source, folder, objects, headers_of(work), [
            "-Wall", "-Wshadow", "-fno-diagnostics-color", "-I.", f"-I{self.root}/tests",
            f"-Dmain={OWN_MAIN}{list(work).index(source)}", *["--coverage"] * counted,
            "-include", "teaching/grader/stub.hpp"])

    def text_of(self, source: str) -> bytes:
        """The solution's folder has the whole of a test file whose hidden tests the root lacks."""
        path = self.root / source
        if (self.root / SOLUTION / source).is_file():
            text = (self.root / SOLUTION / source).read_bytes()
        else:
            text = path.read_bytes()
        name = f"{path}.piped" if SOLUTION in source else str(path)  # Or gdb finds its namesake.
        start = f"#line 1 {json.dumps(name, ensure_ascii=False)}\n"
        return os.fsencode(start) + text.removeprefix(codecs.BOM_UTF8) + b"\n"

    def compile_units(self, units: Sequence[Unit], folder: Path, objects: Path, headers: Work
                      ) -> list[str]:
        """They are piped in, so that no header of a student's can find a secret one as a file."""
        def compile_unit(unit: Unit) -> str:
            beside = (self.root / unit[0]).parent
            flags = ["-I."] if SOLUTION in unit[0] else ["-I.", f"-iquote{beside}"]
            name = unit[0] if len(unit) == 1 else f"{unit[0]} and others"
            text = b"".join(map(self.text_of, unit))
            return self.compile(name, folder, objects, headers, flags, text).object

        with ThreadPoolExecutor(self.workers) as pool:
            return list(pool.map(compile_unit, units))

    def compile_ours(self, units: Sequence[Unit], work: Work, folder: Path) -> list[str]:
        """Against the work's headers. With the root's own, it is done only once."""
        headers = {name: work[name] for name in self.headers}
        included = {name for text in headers.values() for name in INCLUDE.findall(text)}
        if headers != self.headers or included & work.keys() - headers.keys():
            return self.compile_units(units, folder, folder / "ours", headers_of(work))
        with self.lock:
            return self.compile_units(units, self.root, self.folder, headers)

    def plain_objects(self) -> list[str]:
        """What any tests need, and that does not depend on the model."""
        support = [f"support/{path.name}" for path in project_files(self.root, "support/*.cpp")]
        listening = ["teaching/grader/listener.cpp", "tests/allocations.cpp"]
        with self.lock:
            return self.compile_units([support, listening], self.root, self.folder, {})

    def test_objects(self, work: Work, folder: Path) -> list[str]:
        """The model's tests take a third of the time as one file, unless their names clash."""
        units = [[each] for each in self.tests if each not in MODEL_TESTS]
        if joined := [each for each in self.tests if each in MODEL_TESTS]:
            units.insert(0, joined)
        try:
            objects = self.compile_ours(units, work, folder)
        except CompileError:
            objects = self.compile_ours([[each] for each in self.tests], work, folder)
        return self.plain_objects() + objects

    def solution_objects(self, work: Work, folder: Path) -> list[str]:
        """A student's header may lack what the solution needs. The original is then used."""
        units = [[f"{SOLUTION}/{name}"] for name in self.layout.sources if self.has_solution]
        try:
            return self.compile_ours(units, work, folder)
        except CompileError:
            return self.compile_ours(units, self.headers, folder)

    def compile_once(self) -> list[str]:
        """All that does not depend on the work."""
        return (self.test_objects(self.headers, self.folder)
                + self.solution_objects(self.headers, self.folder))

    @cached_property
    def test_names(self) -> list[str]:
        """Only for a root that has the whole model. A handout's tasks name their tests."""
        objects = self.compile_once()
        if not self.has_solution:
            units = [[name] for name in self.layout.sources]
            objects += self.compile_ours(units, self.headers, self.folder)
        return self.tests_in(self.link(objects, self.folder / "list-tests"))

    def tests_in(self, program: Path) -> list[str]:
        finish = run_limited([str(program), "--gtest_list_tests"], 10, folder=program.parent,
                             environment=sanitizer_settings(False),
                             sandbox=self.confined(program.parent, [program.parent]))
        if finish.status != 0:
            raise NotGraded("The tests could not be listed. Look for code that runs outside any "
                            "TEST and does not finish.")
        suites = re.findall(r"^(\S+\.)(?: .*)?\n((?:  .*\n)+)", finish.output, re.M)
        return [suite + name for suite, tests in suites
                for name in re.findall(r"^  (\S+)", tests, re.M) if "DISABLED_" not in suite + name]

    def ledger_object(self) -> str:
        """What the debugger kit needs inside a program."""
        with self.lock:
            return self.compile("teaching/memory/ledger.cpp", self.root, self.folder, {}).object

    def link(self, objects: list[str], program: Path, missing: Sequence[str] = ()) -> Path:
        """`objects` may hold flags too."""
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
