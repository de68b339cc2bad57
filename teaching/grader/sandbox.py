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
        words = self.walls(folder, readable, writable) if self.has_walls else []
        if os.geteuid() == 0:
            user = COMPILING_USER if is_compiler else next(other_users)
            for path in {folder}.difference(readable).union(writable):
                os.chown(path, user, user)
                for file in path.glob("*.gcda"):  # Each test adds to these counts.
                    os.chown(file, user, user, follow_symlinks=False)
            words += ["setpriv", f"--reuid={user}", f"--regid={user}", "--clear-groups",
                      "--no-new-privs"]
        return words + ([] if is_compiler else ["prlimit", f"--nproc={MOST_PROCESSES}"])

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
        parents = {parent for path in mounts for parent in path.parents}
        for path in sorted(parents.union(mounts)):
            # bubblewrap would make a parent by itself, but so that only root could pass through.
            words += [*mounts.get(path, ["--dir"]), str(path)]
        for path in mounts:
            if mounts[path] == EMPTY_FOLDER:
                words += ["--remount-ro", str(path)]
        return [*words, "--remount-ro", "/", "--chdir", str(folder)]


def tool_folders(words: list[str]) -> list[Path]:
    """Where these programs are installed, and the folders that these flags name."""
    programs = [Path(found).resolve() for found in map(shutil.which, words) if found]
    folders = [each.parent.parent for each in programs] + [
        Path(each.removeprefix("-L")).resolve() for each in words if "/" in each]
    return [each for each in folders if each.is_dir()
            and not any(private.is_relative_to(each) for private in (Path.home(), Path.cwd()))]
