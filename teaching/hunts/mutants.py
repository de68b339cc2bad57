"""Plants each bug in a temporary copy of the model, and sees if the tests notice."""

from __future__ import annotations

import os
import tempfile
import threading
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from pathlib import Path

from teaching.common.compiler import CompileError
from teaching.common.errors import Refusal
from teaching.common.folders import Files
from teaching.faults.catalogue import Kind
from teaching.grader.compiled_tests import Builder
from teaching.grader.results import Result, Shortfall
from teaching.grader.running_tests import SLOW_SECONDS, run_test
from teaching.grader.work import Work, as_text, write_work
from teaching.hunts.bugs import BUGS_FILE, Bug, plant, symptom_line

MOST_AT_ONCE = 8
# The catalogue has the names of the other causes.
CAUSES = {Shortfall.CHECK: "a failed check",
          Shortfall.OUT_OF_TIME: "an endless loop",
          Shortfall.EARLY_EXIT: "an early exit",
          Shortfall.UNWRITTEN: "a function that is not written",
          Shortfall.NOT_RUN: "the test did not run"}


def work_with(model: Files, builder: Builder) -> Work:
    work = {name: as_text(name, content) for name, content in model.items()}
    work.update(builder.headers)
    return work


def threads_folder(scratch: Path) -> Path:
    """There, only the files that change from one bug to the next are compiled again."""
    return scratch / str(threading.get_ident())


def try_tests(builder: Builder, model: Files, scratch: Path) -> Result:
    work = work_with(model, builder)
    folder = threads_folder(scratch)
    write_work(work, folder)
    own = [builder.compile_own(name, work, folder).object for name in model]
    tests = builder.plain_objects() + builder.test_objects(work, folder)
    program = builder.link(tests + own, folder / "tests")
    return run_test(builder, program, "*", SLOW_SECONDS)


def require_passing(result: Result) -> None:
    """A test that always fails would seem to catch every bug."""
    if result.passed:
        return
    if result.kind is Shortfall.NOT_RUN:
        raise Refusal("No test ran. Write at least one TEST(Suite, Name) { ... }.")
    problem = result.text
    if result.failed_check:
        problem = f"Line {result.check_line}: {result.failed_check}"
    raise Refusal(f"The tests fail with no bug planted, so they can prove nothing yet.\n{problem}\n"
                  "Mend that first. `make test`, with the same TESTS, names each test that runs "
                  "into a failed check.")


def verdict(result: Result) -> str:
    if result.kind is None:
        return "SURVIVED"
    if result.failed_check:  # What went wrong after the check follows from that.
        cause = CAUSES[Shortfall.CHECK]
    elif isinstance(result.kind, Kind):
        cause = result.kind.value.name
    else:
        cause = CAUSES[result.kind]
    return f"caught ({cause})"


def result_for(bug: Bug, trial: Future[Result]) -> Result:
    try:
        return trial.result()
    except CompileError as error:
        raise Refusal(f"{BUGS_FILE}, bug [{bug.number}] does not compile. Mend its `replace`.\n"
                      f"{str(error)[:600]}")


def try_bugs(builder: Builder, bugs: list[Bug], model: Files, scratch: Path, pool: Executor
             ) -> list[Bug]:
    mutants = [plant(bug, model) for bug in bugs]
    try:
        builder.compile_once()
        require_passing(pool.submit(try_tests, builder, model, scratch).result())
    except CompileError as error:
        raise Refusal(f"The tests do not build with the real model. Mend this:\n{str(error)[:600]}")
    print("They pass on the real model. Planting the bugs.", flush=True)

    trials = [pool.submit(try_tests, builder, mutant, scratch) for mutant in mutants]
    survived = []
    for done, (bug, trial) in enumerate(zip(bugs, trials), 1):
        result = result_for(bug, trial)
        print(f"[{done:2}/{len(bugs)}] bug {bug.number}: {verdict(result)}", flush=True)
        if result.passed:
            survived.append(bug)
    return survived


def survivors(builder: Builder, bugs: list[Bug], model: Files) -> list[Bug]:
    """Tries the real model and then each bug, and prints each verdict as it comes."""
    with tempfile.TemporaryDirectory() as scratch:
        pool = ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_AT_ONCE))
        try:
            return try_bugs(builder, bugs, model, Path(scratch), pool)
        finally:
            pool.shutdown(cancel_futures=True)


def summary(bugs: list[Bug], survived: list[Bug]) -> str:
    lines = []
    if survived:
        lines += ["", "No test noticed these. Write one for each symptom:"]
        lines += map(symptom_line, survived)
    lines += ["", f"Caught {len(bugs) - len(survived)} of {len(bugs)}"]
    return "\n".join(lines)
