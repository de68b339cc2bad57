"""Runs the project's commands as a user types them, and looks at how they end."""

import os
import shutil
import subprocess
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
# The tests run in this copy. Processes that run side by side have one each.
COPY = PROJECT / "build/check" / os.environ.get("PYTEST_XDIST_WORKER", "project")
SAMPLES = PROJECT / "tests/teaching/samples"
NOT_SOURCE = {".git", "build", "grades", "__pycache__"}


def run(*command, folder=".", status=0, typed="", **settings):
    """Both outputs together. An outer make's flags do not reach the command."""
    environment = {name: value for name, value in os.environ.items()
                   if "MAKE" not in name and name != "MFLAGS"}
    done = subprocess.run(command, cwd=folder, env={**environment, **settings}, input=typed,
                          encoding="utf-8", errors="replace", timeout=900,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    assert done.returncode == status and "Traceback" not in done.stdout, done.stdout
    return done.stdout


def make(*arguments, **options):
    return run("make", "-s", *arguments, **options)


def tool(folder, name, script):
    """A stand-in for a program. Returns the PATH that finds it first."""
    (folder / name).write_text(f"#!/bin/sh\n{script}\n")
    (folder / name).chmod(0o755)
    return f"{folder}:{os.environ['PATH']}"


def flat(text):
    return " ".join(text.split())


def copy_project(target, source=PROJECT):
    """Brings the copy up to date, and leaves alone what is the same, for make's sake."""
    target.mkdir(parents=True, exist_ok=True)
    left_out = NOT_SOURCE
    if source == PROJECT:  # There it is the game, but teaching/ has a folder of that name.
        left_out = NOT_SOURCE | {"wordguess"}
    wanted = set(os.listdir(source)) - left_out
    for name in set(os.listdir(target)) - wanted - left_out:
        (shutil.rmtree if (target / name).is_dir() else os.remove)(target / name)
    for name in wanted:
        original, copy = source / name, target / name
        if original.is_dir():
            copy_project(copy, original)
        elif not copy.exists() or copy.read_bytes() != original.read_bytes():
            shutil.copy(original, copy)
    return target
