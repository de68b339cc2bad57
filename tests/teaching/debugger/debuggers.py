"""Starts the kit as `make debug` does, and talks to the debugger on a pseudo-terminal."""

import os
import re
import sys

import pexpect

GAME = "./wordguess"
BROKEN_LISTS = "build/objects/broken-lists"


def environment(**settings):
    return {"PATH": os.environ["PATH"], "TERM": "dumb", "LANG": "C.UTF-8", **settings}


class Debugger:
    def __init__(self, name, home, columns=80, **settings):
        self.name = name
        command = [sys.executable, "-B", "-m", "teaching.debugger.launch", name, GAME, BROKEN_LISTS]
        if "FILE" in settings:
            command = ["make", "-s", "debug", f"DEBUGGER={name}"]
        self.child = pexpect.spawn(
            command[0], command[1:], env=environment(HOME=str(home), **settings),
            dimensions=(50, columns), timeout=60, encoding="utf-8")
        self.child.delaybeforesend = None

    def read_until(self, pattern):
        self.child.expect(pattern)
        text = re.sub(r"\x1b\[[0-9;?]*[A-Za-z]|\r", "", self.child.before)
        assert "Traceback" not in text and "Python Exception" not in text, text
        return text

    def started(self):
        if self.name == "gdb":
            return self.read_until(r"\(gdb\) ")
        # lldb shows its prompt while the program still runs, so it is told to wait for each stop.
        return self.read_until(r"launched") + self.do("script lldb.debugger.SetAsync(False)")

    def do(self, command):
        if self.name == "gdb":
            self.child.sendline(command)
            return self.read_until(r"\(gdb\) ")
        self.child.sendline(command)
        self.child.sendline("script print('fini' + 'shed.')")
        return self.read_until(r"finished\.\r")

    def run_to(self, function):
        self.do(f"b {function}")
        return self.do("continue")

    def close(self):
        self.child.close(force=True)
