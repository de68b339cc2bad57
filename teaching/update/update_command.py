"""`make update`: brings in the supplied files of a mended handout."""

import argparse
from pathlib import Path

from teaching.common.commands import run_command
from teaching.common.text import printable
from teaching.update.carrying_out import carry_out
from teaching.update.new_handout import folder_named, read_new_handout
from teaching.update.plan import plan_for
from teaching.update.record import read_record
from teaching.update.summary import summary_of


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--from", dest="folder", default="")
    folder = folder_named(parser.parse_args().folder)

    old = read_record(Path("."))
    new = read_new_handout(folder, old)
    plan = plan_for(old, new)
    carry_out(plan, new.record)

    print(printable("\n".join(summary_of(plan))))
    if folder.resolve().is_relative_to(Path.cwd()):
        print(f"First move {str(folder)!r} out of this folder, or it may be taken for your work.")


if __name__ == "__main__":
    run_command(main, stopped="Stopped. Nothing of yours is lost. Run it again to finish.")
