"""What people wrote for release 1.0 still opens, whole."""

import shutil

from teaching.hunts.bugs import plant, read_bugs, read_model
from tests.commands import SAMPLES, copy_project, make
from tests.teaching.courses import edited, grade, score_in


def with_old(name, folder):
    shutil.copy(SAMPLES / "1.0" / name, copy_project(folder) / "teaching")
    return folder


def test_its_bugs_can_all_be_planted(tmp_path):
    bugs, model = read_bugs(with_old("bugs.ini", tmp_path)), read_model(tmp_path)
    assert len({str(plant(bug, model)) for bug in bugs} - {str(model)}) == 20


def test_on_its_tasks_its_solution_scores_100_and_a_slip_costs_a_task(tmp_path):
    handout = tmp_path / "handout"
    make("assignment", f"DIR={handout}", folder=with_old("tasks.ini", tmp_path / "project"))
    assert (handout / "ASSIGNMENT.md").read_text().count("\n## Task ") == 8
    for source in (SAMPLES / "1.0").glob("*.cpp"):
        shutil.copy(source, handout)
    assert "Score: 100/100" in make("grade", folder=handout)
    sources = {each.name: each.read_text() for each in (SAMPLES / "1.0").glob("*.cpp")}
    slip = edited("remove(Letter letter) {\n", "remove(Letter letter) {\nif (!head) return true;\n",
                  sources)
    assert score_in(grade(handout, slip)) == 85
