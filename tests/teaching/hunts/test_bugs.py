"""The planted bugs, `make hunt`, `make mutants`, and the figures in the coverage lesson."""

import dataclasses
import json
import os
import re
import shlex
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from teaching.common.compiler import FIXED_ADDRESS
from teaching.common.errors import Refusal
from teaching.common.folders import write_files
from teaching.common.processes import run_limited
from teaching.faults.catalogue import Kind
from teaching.grader.compiled_tests import Builder
from teaching.grader.course_files import LAYOUT_FILE
from teaching.grader.grade import grade
from teaching.grader.results import Result, Shortfall
from teaching.grader.running_tests import SLOW_SECONDS, run_test
from teaching.grader.task_choice import with_test_names
from teaching.grader.tasks import read_tasks
from teaching.grader.toolchain import Toolchain
from teaching.grader.work import write_work
from teaching.hunts.bugs import BUGS_FILE, Ending, plant, read_bugs, read_model
from teaching.hunts.hunt_folder import debug_command
from teaching.hunts.model_tests import default_tests
from teaching.wordguess.scenarios import split_guesses
from teaching.hunts import mutants
from tests.commands import PROJECT, copy_project, run
from tests.teaching.courses import LAYOUT

ROOT = Path(".")
BUGS, REAL, TASKS = read_bugs(ROOT), read_model(ROOT), read_tasks(ROOT)
GAME = "./wordguess"
WEAK, SHARP = "teaching/coverage/weak_test.cpp", "teaching/coverage/sharp_test.cpp"
LESSON = Path("docs/coverage-lesson.md")
COMPILE = ["c++", "-std=c++17", "-O0", f"-I{PROJECT}"]
each_bug = pytest.mark.parametrize("bug", BUGS, ids=lambda bug: f"{bug.number} {bug.title}")


def ordinary_game(model, folder, finds_leaks):
    """As make builds it. The leak checker only replaces malloc, and changes none of the code."""
    changed = [name for name in LAYOUT.sources if model[name] != REAL[name]]
    kept = [Path(name).stem for name in LAYOUT.sources if name not in changed]
    objects = [Path.cwd() / f"build/objects/{name}.o"
               for name in ["main", "support", "wordlist", "ui", *kept]]
    run(*COMPILE, "-Wall", "-Wextra", "-Werror", *changed, *objects, "-o", "game",
        *(["-fsanitize=leak", *FIXED_ADDRESS] if finds_leaks else []), folder=folder)
    return folder / "game"


def play(game, bug):
    """The output, and how the game ended. It hangs if it uses up 2 s of processor time."""
    command = shlex.join([str(game), "--view", "plain", *bug.arguments])
    guesses = shlex.quote("".join(guess + "\n" for guess in bug.guesses))
    script = f"ulimit -S -t 2; exec {command} < <(printf %s {guesses})"
    finish = run_limited(["bash", "-c", script], 60, folder=ROOT,
                         megabytes=0 if bug.ending is Ending.LEAK else 300,
                         environment={"LSAN_OPTIONS": "use_stacks=0:use_registers=0:symbolize=0"})
    if finish.timed_out or finish.status < 0:
        return finish.output, Ending.HANG if finish.timed_out else Ending.CRASH
    return finish.output, Ending.LEAK if "detected memory leaks" in finish.output else Ending.WELL


@dataclasses.dataclass
class Trial:
    output: str
    ending: Ending
    failed_tests: list
    score: int
    weak_catches: bool
    both_catch: bool


@pytest.fixture(scope="module")
def builder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tests")
    shared = Builder(ROOT, folder, Toolchain(), [*LAYOUT.tests, WEAK, SHARP])
    shared.compile_once()
    return shared


@pytest.fixture(scope="module")
def trials(builder, tmp_path_factory):
    """Everything that needs a bug to be compiled, by its number. 0 is the real model."""
    scratch = tmp_path_factory.mktemp("bugs")
    named = [with_test_names(task, builder.test_names) for task in TASKS]

    def attempt(bug):
        model = plant(bug, REAL) if bug else REAL
        work, folder = mutants.work_with(model, builder), mutants.threads_folder(scratch)
        write_work(work, folder)
        output, ending = "", Ending.WELL
        if bug and bug.word:
            output, ending = play(ordinary_game(model, folder, bug.ending is Ending.LEAK), bug)
        # A bug must cost the points of the very task that it is in. The helper of the edit distance
        # is in no task's list, so it is tried on all of them.
        tasks = [dataclasses.replace(task, needs=[]) for task in named
                 if bug and bug.function in task.functions + task.helpers] or named
        result = grade(builder, tasks, work, folder, 1)
        assert not result.built.problems
        program = result.built.program_as_handed_in().path
        weak = not run_test(builder, program, "Weak.*", SLOW_SECONDS).passed
        both = weak or not run_test(builder, program, "Sharp.*", 1).passed
        return Trial(output, ending, [each.test for mark in result.marks for each in mark.failures],
                     100 - sum(task.points for task in tasks) + result.score, weak, both)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return dict(zip([0] + [bug.number for bug in BUGS], pool.map(attempt, [None, *BUGS])))


@pytest.mark.slow
def test_the_real_model_passes_everything(trials):
    assert (trials[0].score, trials[0].both_catch) == (100, False)


@pytest.mark.slow
@pytest.mark.parametrize("bug", [bug for bug in BUGS if bug.word], ids=lambda bug: bug.title)
def test_a_bug_shows_its_symptom_and_the_real_game_does_not(bug, trials, tmp_path):
    assert trials[bug.number].ending == bug.ending
    assert re.search(bug.output, trials[bug.number].output, re.M), trials[bug.number].output
    game = ordinary_game(REAL, tmp_path, True) if bug.ending is Ending.LEAK else GAME
    output, ending = play(game, bug)
    assert ending is Ending.WELL and f"The word was {bug.word}." in output
    assert bug.ending is not Ending.WELL or not re.search(bug.output, output, re.M)


@pytest.mark.slow
@each_bug
def test_a_bug_is_caught_and_loses_points(bug, trials):
    assert trials[bug.number].failed_tests and trials[bug.number].score < 100
    assert not bug.test or bug.test in trials[bug.number].failed_tests


@each_bug
def test_a_bug_is_laid_out_like_the_code_around_it(bug):
    (name, source), = plant(bug, REAL).items() - REAL.items()
    assert source == subprocess.run(["clang-format", f"--assume-filename={name}"], input=source,
                                    capture_output=True).stdout


@each_bug
def test_the_debug_command_plays_the_same_guesses(bug):
    settings = dict(word.split("=") for word in shlex.split(debug_command(bug))[2:])
    assert bug.test or split_guesses(settings.get("GUESSES", "")) == bug.guesses
    assert 2 <= len(bug.hints) <= 3


def test_a_comment_that_gives_the_bug_away_is_removed():
    for number, comment in [(14, b"overwrites this pointer"), (16, b"A deleted node cannot"),
                            (19, b"if an append throws"), (20, b"other.head -> null")]:
        assert comment in REAL["SecretWord.cpp"]
        assert comment not in plant(BUGS[number - 1], REAL)["SecretWord.cpp"]


def test_a_piece_is_found_whatever_its_spacing_but_only_once():
    assert plant(dataclasses.replace(BUGS[0], find="++ revealed ;"), REAL) == plant(BUGS[0], REAL)
    for piece, message in [("--revealed;", "0 times"), ("revealed", "3 times")]:
        with pytest.raises(Refusal, match=rf"bug \[1\].* SecretWord::update {message}"):
            plant(dataclasses.replace(BUGS[0], find=piece), REAL)


@pytest.mark.parametrize("old, new, message", [
    ("symptom =", "sympton =", "no key 'sympton'"), ("word = yellow", "", "add a line `word"),
    ("[1]", "[one]", "whole number"), ("ending = leak", "ending = fire", "crash, hang, leak")])
def test_a_wrong_catalogue_is_explained(old, new, message, tmp_path):
    write_files({BUGS_FILE: Path(BUGS_FILE).read_text().replace(old, new, 1).encode()}, tmp_path)
    with pytest.raises(Refusal, match=message):
        read_bugs(tmp_path)


# ---- make hunt ----

def hunt(*settings, status=0):
    return " ".join(run("make", "-s", "hunt", *settings, status=status).split())


def test_hunt_lists_symptoms_and_helps_only_when_asked():
    listing = hunt()
    assert all(bug.symptom in listing and bug.function not in listing for bug in BUGS)
    assert BUGS[1].hints[0] in hunt("BUG=2", "HINT=1")
    assert hunt("BUG=2", "HINT=2").endswith("make hunt BUG=2 ANSWER=1")
    assert BUGS[1].explanation in hunt("BUG=2", "ANSWER=1")


@pytest.mark.parametrize("settings, message", [
    ("BUG=99", "no bug '99'"), ("HINT=1", "HINT needs a bug"), ("BUG=1", "which folder"),
    ("BUG=1 HINT=9", "from 1 to 2"), ("BUG=1 ANSWER=0", "needs to be 1"),
    ("BUG=1 HINT=1 ANSWER=1", "do not go together"), ("BUG=1 DIR=docs", "not an empty folder")])
def test_hunt_explains_a_wrong_value(settings, message):
    assert message in hunt(*settings.split(), status=2)


@pytest.mark.slow
def test_a_hunt_builds_opens_in_the_debugger_and_holds_no_hint(tmp_path):
    bug, folder = BUGS[0], tmp_path / "a hunt"
    hunt("BUG=1", f"DIR={folder}")
    text = " ".join(word for path in folder.rglob("*") if path.is_file()
                    for word in path.read_text().split())
    assert not [secret for each in BUGS for secret in [each.explanation, *each.hints]
                if secret in text]
    assert [each for each in BUGS if each.symptom in text] == [bug] and bug.title not in text
    command = re.search(r"make debug.*", (folder / "HUNT.md").read_text())[0]
    assert "SecretWord::update" in run(*shlex.split(command), "-s", "OPTIMISE=", folder=folder)
    assert re.search(bug.output, play(folder / "wordguess", bug)[0], re.M)


# ---- make mutants ----

def test_mutants_uses_the_tests_of_the_model_and_a_students_own(tmp_path, monkeypatch):
    assert set(default_tests()) >= set(LAYOUT.tests)
    write_files({"SecretWord.hpp": b"", "ui/art.hpp": b"", LAYOUT_FILE: LAYOUT.as_file(),
                 "tests/lists.hpp": b'#include "SecretWord.hpp"',
                 "tests/my_test.cpp": b'#include "lists.hpp"', "tests/other_test.cpp": b"",
                 "tests/art_test.cpp": b'#include "ui/art.hpp"\n#include "SecretWord.hpp"'},
                tmp_path)
    monkeypatch.chdir(tmp_path)
    assert default_tests() == ["tests/my_test.cpp"]


@pytest.mark.parametrize("tests, message", [("missing.cpp", "no C++ file 'missing.cpp'"),
                                            ("tests/ui/art_test.cpp", "needs ui/art.hpp")])
def test_mutants_explains_a_wrong_file(tests, message):
    assert message in run("make", "-s", "mutants", f"TESTS={tests}", status=2)


@pytest.mark.slow
def test_mutants_counts_and_names_survivors_but_only_if_the_tests_pass(builder):
    weak, bugs = Builder(ROOT, builder.folder, Toolchain(), [WEAK]), [BUGS[0], BUGS[10]]
    output = mutants.summary(bugs, mutants.survivors(weak, bugs, read_model(ROOT)))
    assert BUGS[0].symptom in output and BUGS[10].symptom not in output
    assert output.endswith("\nCaught 1 of 2") and read_model(ROOT) == REAL
    with pytest.raises(Refusal, match="fail with no bug planted"):
        mutants.survivors(weak, bugs, plant(BUGS[11], REAL))


@pytest.mark.slow
def test_the_mutants_command_gives_a_verdict_on_each_bug(tmp_path):
    two_bugs = re.findall(r"(?ms)^\[(?:1|11)\].*?(?=^\[)", Path(BUGS_FILE).read_text())
    (copy_project(tmp_path) / BUGS_FILE).write_text("".join(two_bugs))
    output = run("make", "-s", "mutants", f"TESTS={WEAK}", folder=tmp_path)
    assert "bug 1: SURVIVED\n" in output and "bug 11: caught (" in output
    assert output.endswith("\nCaught 1 of 2\n")


@pytest.mark.parametrize("result, verdict", [
    (Result("*"), "SURVIVED"),
    (Result("*", Kind.USE_AFTER_FREE), "caught (a use after free)"),
    (Result("*", Kind.LEAK, failed_check="Value of: it"), "caught (a failed check)"),
    (Result("*", Shortfall.OUT_OF_TIME), "caught (an endless loop)")])
def test_a_verdict_names_the_first_cause(result, verdict):
    assert mutants.verdict(result) == verdict


# ---- The lesson ----

@pytest.mark.slow
def test_the_weak_tests_run_every_line(builder, tmp_path):
    for name in LAYOUT.sources:
        run(*COMPILE, "--coverage", "-c", name, "-o", tmp_path / f"{name}.o")
    weak, = builder.folder.glob("*weak_test_cpp.o")
    _, support, _ = builder.plain_objects()
    run(*COMPILE, "--coverage", "-fsanitize=address,undefined", *FIXED_ADDRESS, weak, support,
        *tmp_path.glob("*.o"), "-lgtest_main", "-lgtest", "-pthread", "-o", tmp_path / "weak")
    run(tmp_path / "weak")
    noncode = re.findall("--exclude-noncode-lines", run("gcovr", "--help"))[:1]
    run("gcovr", "--root", ".", tmp_path, *noncode,
        "--json-summary", tmp_path / "summary.json")
    files = {each["filename"]: each for each
             in json.loads((tmp_path / "summary.json").read_text())["files"]}
    for name in LAYOUT.sources:
        assert files[name]["line_covered"] == files[name]["line_total"] > 0, name


@pytest.mark.slow
def test_the_lessons_counts_are_true(trials):
    weak = sum(trials[bug.number].weak_catches for bug in BUGS)
    assert weak <= len(BUGS) // 2 and not trials[1].weak_catches
    assert [bug.number for bug in BUGS if not trials[bug.number].both_catch] == []
    assert re.findall(r"Caught (\d+) of (\d+)", LESSON.read_text()) == [
        (str(weak), str(len(BUGS))), (str(len(BUGS)), str(len(BUGS)))]
