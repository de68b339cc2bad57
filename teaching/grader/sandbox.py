"""Keeps a stranger's code, while it is compiled and run, away from all that is not its own."""

from __future__ import annotations

import itertools
import os
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Sequence

SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"]
MOST_PROCESSES = 32
SCRATCH = ["--perms", "1777", "--size", str(100 << 20), "--tmpfs"]
EMPTY_FOLDER = ["--tmpfs"]
EMPTY_FILE = ["--ro-bind", "/dev/null"]
# Root is exempt from the limit on processes. So root lends a compiler this user, and each other
# program one of its own.
COMPILING_USER = 61000
other_users = itertools.cycle(range(COMPILING_USER + 1, COMPILING_USER + 1000))


@dataclass
class Sandbox:
    hidden: Sequence[Path]  # even if they lie inside a folder that may be read
    tools: Sequence[Path] = ()  # folders outside the system's that the compiler and tests need
    has_walls: bool = True  # Without bubblewrap's, root can still drop its rights.

    def prefix(self, folder: Path, readable: Sequence[Path], writable: Sequence[Path] = (),
               is_compiler: bool = False) -> list[str]:
        """For a command that runs in the folder, which is empty unless it is also named."""
        words = []
        if self.has_walls:
            words += self.walls(folder, readable, writable)
        if os.geteuid() == 0:
            user = COMPILING_USER if is_compiler else next(other_users)
            if folder not in readable:
                hand_over(folder, user)
            for path in writable:
                hand_over(path, user)
            words += ["setpriv", f"--reuid={user}", f"--regid={user}", "--clear-groups",
                      "--no-new-privs"]
        if not is_compiler:
            words += ["prlimit", f"--nproc={MOST_PROCESSES}"]
        return words

    def mounts(self, folder: Path, readable: Sequence[Path], writable: Sequence[Path]
               ) -> dict[Path, list[str]]:
        """bubblewrap's options, by the path that each is for."""
        visible = [*map(Path, SYSTEM), *self.tools, *readable]
        mounts = {Path("/tmp"): SCRATCH, folder: SCRATCH}
        for path in self.hidden:
            if path.exists() and any(path.is_relative_to(each) for each in visible):
                mounts[path] = EMPTY_FOLDER if path.is_dir() else EMPTY_FILE
        for path in visible:
            mounts[path] = ["--ro-bind-try", str(path)]
        for path in writable:
            mounts[path] = ["--bind", str(path)]
        return mounts

    def walls(self, folder: Path, readable: Sequence[Path], writable: Sequence[Path]) -> list[str]:
        words = ["bwrap", "--die-with-parent", "--unshare-net", "--unshare-pid", "--unshare-ipc",
                 "--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev"]
        mounts = self.mounts(folder, readable, writable)
        # bubblewrap would make a parent by itself, but so that only root could pass through.
        with_parents = set(mounts)
        for path in mounts:
            with_parents.update(path.parents)
        for path in sorted(with_parents):
            words += [*mounts.get(path, ["--dir"]), str(path)]
        for path in mounts:
            if mounts[path] == EMPTY_FOLDER:
                words += ["--remount-ro", str(path)]
        return [*words, "--remount-ro", "/", "--chdir", str(folder)]


def hand_over(folder: Path, user: int) -> None:
    os.chown(folder, user, user)
    for file in folder.glob("*.gcda"):  # Each test adds to these counts.
        os.chown(file, user, user, follow_symlinks=False)


def tool_folders(words: list[str]) -> list[Path]:
    """Where these programs are installed, and the folders that these flags name."""
    folders = []
    for word in words:
        if program := shutil.which(word):
            folders.append(Path(program).resolve().parent.parent)
        if "/" in word:
            folders.append(Path(word.removeprefix("-L")).resolve())
    return [folder for folder in folders if folder.is_dir() and not holds_private_files(folder)]


def holds_private_files(folder: Path) -> bool:
    return Path.home().is_relative_to(folder) or Path.cwd().is_relative_to(folder)
