"""Each of the pool's contracts has a solution that passes its own tests, and no other's."""

import re
from pathlib import Path

import pytest

from teaching.common.folders import write_files
from teaching.common.processes import run_limited
from teaching.grader.tasks import Marking
from teaching.pool.variants import VARIANTS, pool_files, pool_tasks
from tests.commands import PROJECT, run

COMPILE = ["c++", "-std=c++17", "-Wall", "-Werror", f"-I{PROJECT}", "-I."]
# A typical slip in each task, as an edit of its solution for the first contract.
SLIPS = {
    "insert": ("head == nullptr || nodesBefore <= 0", "head == nullptr"),
    "remove-all": ("delete current;", "delete current; break;"),
    "rotate": ("last->setNext(nullptr);\n    return head;", "return head;"),
    "split": ("previous->setNext(nullptr);", ""),
    "merge": ("one <= two", "one < two"),
    "duplicates": ("holds(kept.getNext(), letter)", "last->getData() == letter"),
    "middle": ("fast != nullptr && fast->getNext() != nullptr", "fast->getNext() != nullptr"),
    "cycle": ("start != slow", "false"),
    "from-end": ("nodesBefore < 0 ? nullptr : head", "head"),
    "groups": ("before = first;", ""),
    "interleave": ("first != nullptr && second != nullptr; ++turn", "first != nullptr; ++turn"),
    "partition": ("backLast->setNext(nullptr);", "")}


@pytest.fixture(scope="module")
def tasks():
    return [task for task in pool_tasks(Marking()) if task.functions]


@pytest.fixture(scope="module")
def variants(tasks, tmp_path_factory):
    folders = [tmp_path_factory.mktemp("variant") for _ in range(VARIANTS)]
    for seed, folder in enumerate(folders):
        write_files(pool_files(tasks, seed), folder)
        run(*COMPILE, "-c", "Chains.cpp", "tests/Chains_test.cpp", folder=folder)
    return folders


def passing(tasks, solution, tests):
    run("c++", solution / "Chains.o", tests / "Chains_test.o", "build/objects/Node.o",
        "-lgtest_main", "-lgtest", "-pthread", "-o", tests / "run")
    return {task.name for task in tasks if run_limited(
        ["./run", f"--gtest_filter={task.tests[0]}"], 1, folder=tests).status == 0}


@pytest.mark.parametrize("solution", range(VARIANTS))
@pytest.mark.parametrize("tests", range(VARIANTS))
def test_a_solution_passes_only_the_tests_of_its_contract(tasks, variants, solution, tests):
    assert passing(tasks, variants[solution], variants[tests]) == (
        set(SLIPS) if solution == tests else set())


def test_a_typical_slip_fails_each_task(tasks, variants, tmp_path):
    source = (variants[0] / "Chains.cpp").read_text()
    for task in tasks:
        start = source.index(f" {task.functions[0]}(")
        assert SLIPS[task.name][0] in source[start:]
        source = source[:start] + source[start:].replace(*SLIPS[task.name], 1)
    (tmp_path / "Chains.cpp").write_text(source)
    run(*COMPILE, "-w", f"-I{variants[0]}", "-c", "Chains.cpp", folder=tmp_path)
    assert passing(tasks, tmp_path, variants[0]) == set()


def test_the_text_follows_the_seed_and_the_same_seed_gives_the_same_files(tasks):
    assert pool_files(tasks, 2027) == pool_files(tasks, 2027)
    for task in tasks:
        headers = {pool_files([task], seed)["Chains.hpp"].decode() for seed in (2026, 2027, 2028)}
        assert len(headers) == VARIANTS and not any(re.search("VARIANT", it) for it in headers)
        assert f"`{task.name}`" in Path("docs/courses.md").read_text()
