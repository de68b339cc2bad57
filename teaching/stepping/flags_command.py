"""Prints the flags with which make builds a program for a recording: the checks that work here."""

import argparse
from pathlib import Path

from teaching.common.commands import run_command
from teaching.common.compiler import checking_flags


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="keeps the probes")
    parser.add_argument("compiler", nargs="+", help="with its flags")
    given = parser.parse_args()
    print(*checking_flags(given.compiler, given.folder), sep="\n")


if __name__ == "__main__":
    run_command(main)
