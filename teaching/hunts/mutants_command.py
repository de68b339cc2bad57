"""`make mutants`: plants each bug in a temporary copy of the model, and sees if the tests notice.

Usage: python3 -m teaching.hunts.mutants_command FOLDER_FOR_THE_COMPILED_TESTS
"""

from __future__ import annotations

import os
import re
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from teaching.common.locks import wait_for_turn
from teaching.hunts.bugs import BUGS_FILE, Bug, plant, read_bugs, read_model, symptom_line
from teaching.wordguess.game_copy import Files
from teaching.grader.tests_builder import Builder, CompileError
from teaching.common.project_files import project_files
from teaching.grader.course_files import MODEL_HEADERS
from teaching.common.processes import quietly
from teaching.grader.results import Result
from teaching.grader.running_tests import SLOW_SECONDS, run_test
from teaching.grader.work import Work, as_text, write_work

ALLOCATIONS = "tests/allocations.cpp"  # The builder always links it.


def headers_of(source: str) -> set[str]:
    """The project's headers that a file includes, directly or not."""
    found: set[str] = set()
    unread = [Path(source)]
    while unread:
        path = unread.pop()
        for name in re.findall(r'^\s*#\s*include\s*"(.+?)"',
                               path.read_text(encoding="utf-8", errors="replace"), re.M):
            header = next((os.path.relpath(each) for each in (path.parent / name, Path(name))
                           if each.is_file()), "")
            if header and header not in found:
                found.add(header)
                unread.append(Path(header))
    return found


def beyond_the_model(headers: set[str]) -> list[str]:
    """Those headers whose code is not linked with the model's tests."""
    return sorted(each for each in headers if each.startswith(("ui/", "wordlist/")) or (
        each.startswith("tests/") and each != "tests/allocations.hpp"
        and Path(each).with_suffix(".cpp").exists()))


def default_tests() -> list[str]:
    headers = {str(path): headers_of(str(path))
               for path in project_files(Path("."), "tests/*_test.cpp")}
    return [name for name, included in headers.items()
            if included & set(MODEL_HEADERS) and not beyond_the_model(included)]


def chosen_tests() -> list[str]:
    names = [os.path.expanduser(each) for each
             in re.split(r"(?<=\.cpp) +", os.environ.get("TESTS", "").strip()) if each]
    for name in names:
        if not name.endswith(".cpp") or not Path(name).is_file():
            sys.exit(f"There is no C++ file {name!r}. TESTS needs paths from the project's "
                     "folder, as in TESTS='tests/Node_test.cpp tests/my_test.cpp'.")
        if beyond := beyond_the_model(headers_of(name)):
            sys.exit(f"{name!r} needs {beyond[0]}, but the bugs are tried on tests of the model "
                     "alone. Leave it out of TESTS.")
    tests = sorted(set(map(os.path.relpath, names)) - {ALLOCATIONS}) if names else default_tests()
    if not tests:
        sys.exit("There is no test of the model. Name a file, as in TESTS=tests/my_test.cpp.")
    return tests


def workbench(builder: Builder, scratch: Path, model: Files) -> tuple[Work, Path]:
    """This thread's folder, with the model in it. There, only files that change are recompiled."""
    work = {**{name: as_text(name, each) for name, each in model.items()}, **builder.headers}
    folder = scratch / str(threading.get_ident())
    write_work(work, folder)
    return work, folder


def try_tests(builder: Builder, model: Files, scratch: Path) -> Result:
    work, folder = workbench(builder, scratch, model)
    own = [builder.compile_own(name, work, folder).object for name in model]
    program = builder.link(builder.test_objects(work, folder) + own, folder / "tests")
    return run_test(builder, program, "*", SLOW_SECONDS)


def require_passing(result: Result) -> None:
    """A test that always fails would seem to catch every bug."""
    if result.kind == "not run":
        sys.exit("No test ran. Write at least one TEST(Suite, Name) { ... }.")
    if not result.passed:
        problem = f"Line {result.line}: {result.failure}" if result.failure else result.text
        sys.exit(f"The tests fail with no bug planted, so they can prove nothing yet.\n{problem}\n"
                 "Mend that first. `make test`, with the same TESTS, names each test that runs "
                 "into a failed check.")


def verdict(result: Result) -> str:
    if result.passed:
        return "SURVIVED"
    cause = "A failed check" if result.failure else re.split(r"[:,.]", result.text)[0]
    return f"caught ({cause[0].lower()}{cause[1:]})"


def survivors(builder: Builder, bugs: list[Bug], model: Files, scratch: Path) -> list[Bug]:
    """Tries the real model and then each bug, and prints each verdict as it comes."""
    planted = [plant(bug, model) for bug in bugs]
    builder.compile_once()
    survived = []
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, 8))
    try:
        require_passing(pool.submit(try_tests, builder, model, scratch).result())
        print("They pass on the real model. Planting the bugs.", flush=True)
        trials = [pool.submit(try_tests, builder, each, scratch) for each in planted]
        for done, (bug, trial) in enumerate(zip(bugs, trials), 1):
            try:
                result = trial.result()
            except CompileError as error:
                sys.exit(f"{BUGS_FILE}, bug [{bug.number}] does not compile. Mend its `replace`.\n"
                         f"{str(error)[:600]}")
            print(f"[{done:2}/{len(bugs)}] bug {bug.number}: {verdict(result)}", flush=True)
            survived += [bug] if result.passed else []
    finally:
        pool.shutdown(cancel_futures=True)
    return survived


def main(objects: str) -> None:
    root = Path(".")
    bugs, tests = read_bugs(root), chosen_tests()
    wait_for_turn(Path(objects))
    print(f"Compiling {', '.join(tests)}", flush=True)
    builder = Builder(root, Path(objects), tests)
    if not builder.has_sanitizer:
        print("AddressSanitizer is missing here, so more may survive.")
    try:
        with tempfile.TemporaryDirectory() as scratch:
            survived = survivors(builder, bugs, read_model(root), Path(scratch))
    except CompileError as error:
        sys.exit(f"The tests do not build with the real model. Mend this:\n{str(error)[:600]}")
    if survived:
        print("\nNo test noticed these. Write one for each symptom:")
        print("\n".join(map(symptom_line, survived)))
    print(f"\nCaught {len(bugs) - len(survived)} of {len(bugs)}")


if __name__ == "__main__":
    quietly(lambda: main(*sys.argv[1:]))
