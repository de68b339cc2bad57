"""A mark is the same on any machine, or it is withheld."""

import os
import shutil
from pathlib import Path

import pytest

from teaching.common.errors import Refusal
from teaching.grader.grade import grade
from teaching.grader.running_tests import run_test
from teaching.grader.task_choice import chosen_from, with_test_names
from teaching.grader.tasks import read_tasks
from teaching.grader.compiled_tests import Builder
from teaching.grader.toolchain import Toolchain
from tests.commands import PROJECT, make, tool
from tests.teaching.classes import RIGHT
from tests.teaching.courses import REAL, edited, put

SEARCH = "bool LinkedList::search(Letter letter) const {\n"


@pytest.fixture(scope="module")
def builder():
    return Builder(Path("."), Path("build/machines"), Toolchain())


@pytest.mark.parametrize("code, leaks", [
    ("new Node('x', nullptr);", True), ("new char[3];", True), ("(void)!malloc(1);", True),
    ("static Node* kept = new Node('x', nullptr); (void)kept;", False),
    ("static std::string log; log += std::string(99, 'x');", False)])
def test_a_leak_costs_the_same_without_leak_sanitizer(builder, code, leaks, tmp_path):
    [task] = chosen_from(read_tasks(PROJECT), "2")
    tasks = [with_test_names(task, builder.test_names)]
    work = {name: text.encode().decode("latin-1")
            for name, text in edited(SEARCH, SEARCH + code, REAL).items()}
    outcomes = []
    for finds_leaks in (True, False):
        builder.finds_leaks = finds_leaks
        result = grade(builder, tasks, {**work, **builder.headers}, tmp_path, 2)
        outcomes.append((result.score, [(each.test, each.kind) for _, each in result.failures]))
    assert outcomes[0] == outcomes[1] and (outcomes[0][0] < 100) == leaks


@pytest.mark.parametrize("script, cause", [
    ("echo cannot load; exit 127", "could not be started: cannot load"),
    ("read -r file _; printf '\\0started\\0' >&$file; kill -9 $$", "killed a test")])
def test_a_test_that_the_machine_does_not_run_is_no_failure(builder, script, cause, tmp_path):
    program = put({"tests": f"#!/bin/bash\n{script}\n"}, tmp_path) / "tests"
    program.chmod(0o755)
    with pytest.raises(Refusal, match=cause):
        run_test(builder, program, "A.B", 1)


@pytest.mark.slow
def test_without_address_sanitizer_the_gradebook_gives_no_marks(tmp_path):
    compiler = f'case "$*" in *sanitize*) exit 1;; esac\nexec {shutil.which("g++")} "$@"'
    tool(tmp_path, "compiler", compiler)
    put(RIGHT, tmp_path / "class/al")
    output = make("gradebook", f"SUBMISSIONS={tmp_path}/class", f"GRADES={tmp_path}/grades",
                  f"CXX={tmp_path}/compiler", status=2)
    assert "AddressSanitizer does not work" in output
    assert "gradebook.csv" not in os.listdir(tmp_path / "grades")
