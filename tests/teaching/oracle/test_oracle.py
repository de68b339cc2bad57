"""Every value on a page is true, for programs whose every value is known.

ORACLE_PROGRAMS=250 gives each compiler that many. ORACLE_START is the first seed.
"""

import copy
import os

import pytest

from tests.commands import run
from tests.teaching.oracle.comparison import first_untruth
from tests.teaching.oracle.generator import generate
from tests.teaching.replay.recordings import recording_in

COMPILERS = ["g++", "clang++"]
START = int(os.environ.get("ORACLE_START", 0))
SEEDS = range(START, START + int(os.environ.get("ORACLE_PROGRAMS", 8)))
# For clang's clean-up code. The last has a loop that is passed over.
HARD_SEEDS = [5049, 5083, 5117, 5237, 10083, 10263, 30073, 40017, 40023, 40157, 40018]


def page_of(program, folder, compiler):
    (folder / program.name).write_text(program.source)
    run(os.path.abspath("pointers"), "replay", folder=folder, CXX=compiler)
    return recording_in(folder / "replay.html")


@pytest.mark.parametrize("compiler", COMPILERS)
@pytest.mark.parametrize("seed", sorted({*SEEDS, *HARD_SEEDS}))
def test_each_step_is_true(seed, compiler, tmp_path):
    program = generate(seed)
    page = page_of(program, tmp_path, compiler)
    assert first_untruth(page, program.moments) == "", tmp_path / program.name
    assert "never set" not in page["verdict"]["text"]


def test_the_oracle_notices_a_wrong_value_and_a_step_too_many(tmp_path):
    program = generate(1)
    page = page_of(program, tmp_path, "g++")
    wrong = copy.deepcopy(page)
    wrong["frames"][page["steps"][0]["globals"]]["locals"][0][1] = "7"
    assert "is shown as 7" in first_untruth(wrong, program.moments)
    page["steps"].insert(1, page["steps"][-1])
    assert first_untruth(page, program.moments).startswith("step 2,")
