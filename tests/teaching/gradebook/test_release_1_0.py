"""What people wrote for release 1.0 still opens, whole."""

import shutil

from teaching.hunts.bugs import plant, read_bugs, read_model
from tests.commands import SAMPLES, copy_project, make
from tests.teaching.courses import edited, gradebook, put


def with_old(name, folder):
    shutil.copy(SAMPLES / "1.0" / name, copy_project(folder) / "teaching")
    return folder


def test_its_bugs_can_all_be_planted(tmp_path):
    bugs, model = read_bugs(with_old("bugs.ini", tmp_path)), read_model(tmp_path)
    assert len({str(plant(bug, model)) for bug in bugs} - {str(model)}) == 20


def test_on_its_tasks_its_solution_scores_100_and_a_slip_costs_a_task(tmp_path):
    (tmp_path / "course").mkdir()
    shutil.copy(SAMPLES / "1.0/tasks.ini", tmp_path / "course")
    make("assignment", f"COURSE={tmp_path}/course", f"DIR={tmp_path}/handout")
    assert (tmp_path / "handout/ASSIGNMENT.md").read_text().count("\n## Task ") == 8
    sources = {each.name: each.read_text() for each in (SAMPLES / "1.0").glob("*.cpp")}
    put(sources, tmp_path / "class/right")
    put(edited("remove(Letter letter) {\n", "remove(Letter letter) {\nif (!head) return true;\n",
               sources), tmp_path / "class/slip")
    make("gradebook", f"COURSE={tmp_path}/course", f"SUBMISSIONS={tmp_path}/class",
         f"GRADES={tmp_path}/grades")
    assert [row["score"] for row in gradebook(tmp_path / "grades").values()] == ["100", "85"]
