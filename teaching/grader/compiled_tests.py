"""Compiles the tests once, and links them with any number of versions of the model."""

from __future__ import annotations

import codecs
import json
import os
import re
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Callable, NamedTuple, Sequence

from teaching.common.compiler import (FIXED_ADDRESS, CompileError, checking_flags, has_sanitizer,
                                      messages_of, run_compiler)
from teaching.common.cpp_functions import stubs_in
from teaching.common.digests import digest_of
from teaching.common.errors import Refusal
from teaching.common.googletest import LIST_TESTS, tests_listed
from teaching.common.processes import run_limited
from teaching.common.project_files import project_files
from teaching.faults.sanitizer_report import sanitizer_settings
from teaching.grader.course_files import SOLUTION, Layout, layout_of
from teaching.grader.leak_probe import is_leak_found, leaking_program
from teaching.grader.sandbox import Sandbox
from teaching.grader.toolchain import Toolchain
from teaching.grader.work import INCLUDE, Work, as_text, headers_of, write_work

FLAGS = ["-std=c++17", "-O0", "-g", "-DGRADING"]  # notWritten.hpp looks for the last.
SUPPLIED = ["tests/*.h*", "teaching/*/*.hpp"]  # Any source may include them.
WARNINGS = ["-Wall", "-Wshadow", "-fno-diagnostics-color"]
DECLARES_STUBS = ["-include", "teaching/grader/stub.hpp"]
OWN_MAIN = "ownMain"  # A student's main is given another name, which starts with this.

Unit = list[str]  # sources that are compiled as one file


class Compiled(NamedTuple):
    object: str

    @property
    def messages(self) -> str:
        return Path(self.object).with_suffix(".stamp").read_text("utf-8").partition("\n")[2]


class Builder:
    """`root` is a handout or the project, and `folder` keeps the objects from run to run."""

    def __init__(self, root: Path, folder: Path, toolchain: Toolchain, tests: Sequence[str] = ()
                 ) -> None:
        self.root = root.resolve()
        self.folder = folder.resolve()
        self.folder.mkdir(parents=True, exist_ok=True)
        self.layout = layout_of(root)
        self.tests = tests or self.layout.tests
        self.has_solution = (self.root / SOLUTION).is_dir()
        self.supplied_text = supplied_text_in(self.root, self.layout)
        self.headers: Work = {}
        for name in self.layout.headers:
            self.headers[name] = as_text(name, (self.root / name).read_bytes())
        self.solution: Work = {}
        if self.has_solution:
            for name in self.layout.model:
                self.solution[name] = as_text(name, (self.root / SOLUTION / name).read_bytes())
        self.headers_with_tasks = []  # whether they are set or not
        for name, text in self.headers.items():
            if name in self.layout.to_hand_in or stubs_in(text):
                self.headers_with_tasks.append(name)

        self.lock = threading.Lock()  # for what all versions share
        self.sandbox: Sandbox | None = None
        self.workers = os.cpu_count()
        self.compilers_megabytes = 3000

        self.toolchain = toolchain
        self.compiler = [*toolchain.compiler, *FLAGS]
        self.compiler += checking_flags(self.compiler, self.folder)
        # A lab keeps tests/allocations.hpp among its tools.
        self.search_flags = [f"-I{self.root}", f"-iquote{self.root}/teaching",
                             *toolchain.gtest_flags]
        self.has_sanitizer = has_sanitizer(self.compiler)
        self.finds_leaks = self.has_leak_sanitizer()

    def has_leak_sanitizer(self) -> bool:
        if not self.has_sanitizer:
            return False
        return is_leak_found(leaking_program(self.compiler, self.folder), self.sandbox)

    def confined(self, folder: Path, readable: Sequence[Path], writable: Sequence[Path] = (),
                 is_compiler: bool = False) -> list[str]:
        """What goes before a command that handles a student's code."""
        if not self.sandbox:
            return []
        return self.sandbox.prefix(folder, readable, writable, is_compiler)

    # ---- One file ----

    def compile(self, source: str, folder: Path, objects: Path, headers: Work,
                flags: Sequence[str] = (), piped: bytes = b"", is_unseen: bool = False) -> Compiled:
        """From the folder. The object is kept until the source or one of the headers changes.

        If its text is piped in, the source is only a name. Unseen headers are not in the folder.
        """
        objects.mkdir(parents=True, exist_ok=True)
        target = objects / (re.sub(r"\W", "_", source)[-80:] + ".o")
        command = [*self.compiler, *flags, *self.search_flags]
        text = piped or (folder / source).read_bytes()
        digest = digest_of([command, source, headers], self.supplied_text, text)
        note = target.with_suffix(".stamp")  # the digest, and then the compiler's messages
        is_kept = target.exists() and note.exists() and note.read_text("utf-8").startswith(digest)
        if not is_kept:
            note.write_text("")
            if is_unseen:
                piped = self.preprocessed(command, piped, headers)
                command += ["-x", "c++-cpp-output", "-"]
            elif piped:
                command += ["-x", "c++", "-"]
            else:
                command.append(source)
            finish = run_compiler([*command, "-c", "-o", str(target)], folder,
                                  self.compilers_megabytes, self.compilers_sandbox(folder, objects),
                                  piped)
            note.write_text(f"{digest}\n{messages_of(finish)}", "utf-8")
        return Compiled(str(target))

    def preprocessed(self, command: list[str], text: bytes, headers: Work) -> bytes:
        """The headers are gone before the assembler runs, which could take them in as data."""
        with tempfile.TemporaryDirectory() as name:
            scratch = Path(name)
            write_work(headers, scratch)
            output = scratch / "preprocessed.ii"
            command = [*command, "-E", "-fno-working-directory", "-o", output.name,
                       "-x", "c++", "-"]
            sandbox = self.confined(scratch, [self.root], [scratch], is_compiler=True)
            messages_of(run_compiler(command, scratch, self.compilers_megabytes, sandbox, text))
            return output.read_bytes()

    def compilers_sandbox(self, folder: Path, objects: Path) -> list[str]:
        if objects == self.folder:  # Nothing of a student's goes into those.
            return []
        return self.confined(folder, [self.root, self.folder, folder], [objects], is_compiler=True)

    def compile_own(self, source: str, work: Work, folder: Path) -> Compiled:
        """One of the files of the work, which has been written into the folder."""
        flags = [*WARNINGS, *self.flags_for_own(source)]
        return self.compile(source, folder, folder / "objects", headers_of(work), flags)

    def compile_unseen(self, source: str, files: Work, folder: Path, objects: Path,
                       flags: Sequence[str] = ()) -> str:
        """One of these files, which may hold the solution. It sees only itself and the headers."""
        seen = {**headers_of(files), source: files[source]}
        return self.compile(source, folder, objects, seen, [*flags, *self.flags_for_own(source)],
                            f'#include "{source}"\n'.encode(), is_unseen=True).object

    def flags_for_own(self, source: str) -> list[str]:
        main = f"-Dmain={OWN_MAIN}{digest_of(source)[:8]}"
        return ["-I.", f"-I{self.root}/tests", main, *DECLARES_STUBS]

    # ---- The course's files ----

    def text_of(self, source: str) -> bytes:
        """The solution's folder has the whole of a test file whose hidden tests the root lacks."""
        path = self.root / SOLUTION / source
        if not path.is_file():
            path = self.root / source
        name = str(self.root / source)
        if SOLUTION in source:
            name += ".piped"  # Or gdb would take it for its namesake in the work.
        line_marker = f"#line 1 {json.dumps(name, ensure_ascii=False)}\n"
        return os.fsencode(line_marker) + path.read_bytes().removeprefix(codecs.BOM_UTF8) + b"\n"

    def compile_unit(self, unit: Unit, folder: Path, objects: Path, headers: Work,
                     is_unseen: bool = False) -> str:
        """It is piped in, so that no header of a student's can find a secret source as a file."""
        name = unit[0]
        flags = ["-I.", *DECLARES_STUBS]
        if self.headers_with_tasks:  # Only here does the compiler look into a template.
            flags += WARNINGS
        if SOLUTION not in name:
            flags.append(f"-iquote{(self.root / name).parent}")
        if len(unit) > 1:
            name += " and others"
        text = b"".join(map(self.text_of, unit))
        return self.compile(name, folder, objects, headers, flags, text, is_unseen).object

    def compile_units(self, units: Sequence[Unit], folder: Path, objects: Path, headers: Work,
                      is_unseen: bool = False) -> list[str]:
        def compile_one(unit: Unit) -> str:
            return self.compile_unit(unit, folder, objects, headers, is_unseen)

        with ThreadPoolExecutor(self.workers) as pool:
            return list(pool.map(compile_one, units))

    def has_usual_headers(self, work: Work) -> bool:
        """True if they are the root's, and have no code of the student's."""
        if self.headers_with_tasks:
            return False
        for name, original in self.headers.items():
            if work[name] != original:
                return False
            for included in INCLUDE.findall(original):
                if included in work and included not in self.headers:
                    return False
        return True

    def compile_ours(self, units: Sequence[Unit], work: Work, folder: Path) -> list[str]:
        """Against the work's headers. With the root's own, it is done only once."""
        if not self.has_usual_headers(work):
            return self.compile_units(units, folder, folder / "ours", headers_of(work))
        with self.lock:
            return self.compile_units(units, self.root, self.folder, self.headers)

    def plain_objects(self) -> list[str]:
        """What any tests need, and that does not depend on the model."""
        units = [["teaching/grader/listener.cpp"]]
        for pattern in self.layout.linked:
            paths = project_files(self.root, pattern)
            units.append([str(path.relative_to(self.root)) for path in paths])
        with self.lock:
            return self.compile_units(units, self.root, self.folder, {})

    def test_objects(self, work: Work, folder: Path) -> list[str]:
        return self.compile_tests(lambda units: self.compile_ours(units, work, folder))

    def compile_tests(self, compile_units: Callable[[list[Unit]], list[str]]) -> list[str]:
        """They take a third of the time as one file, unless their names clash."""
        joined = [name for name in self.tests if name in self.layout.joined_tests]
        units = [[name] for name in self.tests if name not in joined]
        if len(joined) > 1:
            with suppress(CompileError):
                return compile_units([joined, *units])
        return compile_units([[name] for name in self.tests])

    @property
    def solution_units(self) -> list[Unit]:
        if not self.has_solution:
            return []
        return [[f"{SOLUTION}/{name}"] for name in self.layout.sources]

    def solution_objects(self, work: Work, folder: Path) -> list[str]:
        """A student's header may lack what the solution needs. The original is then used."""
        try:
            return self.compile_ours(self.solution_units, work, folder)
        except CompileError:
            return self.compile_ours(self.solution_units, self.headers, folder)

    def ledger_object(self) -> str:
        """What the debugger kit needs inside a program."""
        with self.lock:
            return self.compile("teaching/memory/ledger.cpp", self.root, self.folder, {}).object

    def compile_once(self) -> list[str]:
        """All that does not depend on the work."""
        tests = self.plain_objects() + self.test_objects(self.headers, self.folder)
        return tests + self.solution_objects(self.headers, self.folder)

    # ---- Programs ----

    def link(self, objects: list[str], program: Path, missing: Sequence[str] = ()) -> Path:
        """`objects` may hold flags too. A call of a `missing` symbol goes to the listener."""
        stand_ins = [f"-Wl,--defsym={symbol}=graderMissing" for symbol in missing]
        command = [*self.compiler, *FIXED_ADDRESS, *objects, "-o", str(program), *stand_ins,
                   *self.toolchain.libraries]
        messages_of(run_compiler(command, self.root, self.compilers_megabytes))
        return program

    def tests_in(self, program: Path) -> list[str]:
        finish = run_limited([str(program), LIST_TESTS], 10, folder=program.parent,
                             environment=sanitizer_settings(finds_leaks=False),
                             sandbox=self.confined(program.parent, [program.parent]))
        if finish.status != 0:
            raise Refusal("The tests could not be listed. Look for code that runs outside any "
                          "TEST and does not finish.")
        return tests_listed(finish.output)

    @cached_property
    def test_names(self) -> list[str]:
        """Only for a root that has the whole model. A handout's tasks name their tests."""
        objects = self.compile_once()
        if not self.has_solution:
            units = [[name] for name in self.layout.sources]
            objects += self.compile_ours(units, self.headers, self.folder)
        return self.tests_in(self.link(objects, self.folder / "list-tests"))


def supplied_text_in(root: Path, layout: Layout) -> bytes:
    text = b""
    for pattern in SUPPLIED + [f"{folder}/*.h*" for folder in layout.supplied_folders]:
        for path in project_files(root, pattern):
            text += path.read_bytes()
    return text
