"""A further run gets the same input, and is skipped if it could do harm or go another way."""

import os

import pexpect
import pytest

from tests.commands import flat, run

HEADERS = "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n"
SKIPPED = "Values that were never set were not looked for, since that takes a second run"
UNSET_FOR_SEVEN = ('int main() {\nint asked, answer;\nprintf("Number? ");\nscanf("%d", &asked);\n'
                   'if (asked != 7) answer = 1;\nif (answer) puts("yes");\n}')


def check(code, folder, **options):
    (folder / "a.c").write_text(HEADERS + code)
    return flat(run(os.path.abspath("pointers"), "check", folder=folder, **options))


@pytest.mark.parametrize("ending, status", [("", 0), ("malloc(1);\n", 1)])
def test_a_file_is_written_once(ending, status, tmp_path):
    code = 'int main() {\nFILE* log = fopen("log", "a");\nfputs("x", log);\nfclose(log);\n%s}'
    said = check(code % ending, tmp_path, status=status)
    assert (tmp_path / "log").read_text() == "x"
    assert status or f"{SKIPPED}, and the program may write a file." in said


def test_a_run_that_the_clock_seeds_is_not_repeated(tmp_path):
    said = check("int main() {\nsrand(time(NULL));\n}", tmp_path)
    assert said == f"The program finished. {SKIPPED}, and the program calls time."


def test_a_run_that_goes_differently_gives_no_verdict(tmp_path):
    code = 'int main() {\nint unset;\nprintf("%ld\\n", (long) &unset);\nif (unset) puts("a");\n}'
    assert f"{SKIPPED}, which went differently." in check(code, tmp_path)


def test_piped_input_reaches_both_runs(tmp_path):
    assert check(UNSET_FOR_SEVEN, tmp_path, typed="6").endswith("yes The program finished.")
    assert "never set was used: answer." in check(UNSET_FOR_SEVEN, tmp_path, typed="7", status=1)


def test_typed_input_reaches_both_runs(tmp_path):
    (tmp_path / "a.c").write_text(HEADERS + UNSET_FOR_SEVEN)
    child = pexpect.spawn(os.path.abspath("pointers"), ["check"], cwd=tmp_path, encoding="utf-8",
                          timeout=120)
    child.expect_exact("Number? ")
    child.sendline("7")
    said = child.read()
    assert "never set was used: answer." in said and "Number?" not in said and child.wait() == 1
