"""Two commands at once in one folder, and a command that is killed."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.commands import make
from tests.teaching.classes import RIGHT, WRONG
from tests.teaching.courses import gradebook, put, score_in
from tests.teaching.debugger.debuggers import Debugger

PROGRAMS = {"right.cpp": "int main() {\n    int mine = 42;\n    return mine - 42;\n}\n",
            "leaks.cpp": "int main() {\n    new int;\n}\n",
            "waits.cpp": "#include <unistd.h>\nint main() {\n    pause();\n}\n"}


def at_once(*commands):
    """Each is a status and then make's arguments."""
    with ThreadPoolExecutor(len(commands)) as pool:
        return list(pool.map(lambda each: make(*each[1:], status=each[0]), commands))


def test_a_command_never_waits_for_itself(tmp_path):
    twice = ("import pathlib, sys; from teaching.common.locks import wait_for_turn; "
             "[wait_for_turn(pathlib.Path(sys.argv[1])) for _ in range(2)]")
    done = subprocess.run([sys.executable, "-B", "-c", twice, tmp_path / "work"],
                          capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")


def test_each_grade_is_right():
    outputs = at_once((0, "grade", "TASKS=1"), (0, "grade", "TASKS=2"), (0, "grade", "TASKS=3"))
    assert [score_in(each) for each in outputs] == [100] * 3
    assert "Waiting for another command" in "".join(outputs)


def test_each_gradebook_has_its_own_marks(tmp_path):
    put(RIGHT, tmp_path / "a/al")
    put(WRONG, tmp_path / "b/al")
    at_once(*[(0, "gradebook", "TASKS=1", f"SUBMISSIONS={tmp_path}/{name}",
               f"GRADES={tmp_path}/{name}-marks") for name in "ab"])
    assert [gradebook(tmp_path / f"{name}-marks")["al"]["score"] for name in "ab"] == ["100", "48"]


def test_each_recording_has_its_own_verdict(tmp_path):
    put(PROGRAMS, tmp_path)
    right, leaks = at_once((0, "replay", f"FILE={tmp_path}/right.cpp"),
                           (0, "replay", f"FILE={tmp_path}/leaks.cpp"))
    assert "The program finished" in right and "A leak" in leaks


def test_each_run_of_tests_has_its_own_verdict(tmp_path):
    test = "#include <gtest/gtest.h>\nTEST(A, B) {{ EXPECT_TRUE({}); }}\n"
    put({"true_test.cpp": test.format("true"), "false_test.cpp": test.format("false")}, tmp_path)
    passing, failing = at_once((0, "test", f"TESTS={tmp_path}/true_test.cpp"),
                               (2, "test", f"TESTS={tmp_path}/false_test.cpp"))
    assert "PASSED  ] 1 test" in passing and "FAILED" in failing


def test_an_open_debugger_keeps_its_program_and_holds_nothing_up(tmp_path):
    put(PROGRAMS, tmp_path)
    first = Debugger("gdb", tmp_path, FILE=f"{tmp_path}/right.cpp")
    first.started()
    second = Debugger("gdb", tmp_path, FILE=f"{tmp_path}/leaks.cpp")
    assert "new int" in second.started()
    assert "A leak" in make("replay", f"FILE={tmp_path}/leaks.cpp")
    assert "int mine = 42" in first.do("run")
    first.close()
    second.close()


def recorders(folder):
    """The command lines of gdb and of the program that it records, in that folder."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        try:
            command = (process / "cmdline").read_bytes()
            if b"/program" in command and (process / "cwd").samefile(folder):
                found.append(command)
        except OSError:
            pass  # It has just ended.
    return found


def wait_until(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("It never happened.")


@pytest.mark.parametrize("kill, how", [
    (os.kill, signal.SIGTERM), (os.kill, signal.SIGKILL), (os.killpg, signal.SIGKILL),
    (os.killpg, signal.SIGHUP)])
def test_a_killed_replay_leaves_nothing_running(kill, how, tmp_path):
    put(PROGRAMS, tmp_path)
    with subprocess.Popen(["make", "-s", "replay", f"FILE={tmp_path}/waits.cpp"],
                          env={"PATH": os.environ["PATH"]}, stdin=subprocess.DEVNULL,
                          start_new_session=True) as process:
        wait_until(lambda: any(each.endswith(b"/program\0") and not each.startswith(b"gdb")
                               for each in recorders(tmp_path)))
        kill(process.pid, how)
        wait_until(lambda: not recorders(tmp_path))
