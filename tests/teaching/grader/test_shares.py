"""A wrong function costs its own share of its task, and nobody earns points for the solution's."""

from teaching.common.cpp_functions import definitions
from teaching.grader.tasks import read_tasks
from tests.commands import PROJECT, make
from tests.teaching.courses import REAL, edited, gradebook, put, with_stubs_for
from tests.teaching.private_course import OWN_TESTS

STUB = '{ notWritten("it", 2); }'
INCLUDE = '#include "teaching/grader/notWritten.hpp"\n'
# The bodies that are replaced, and the points then left of the 20, 15 and 15 of tasks 2 to 4.
CASES = {
    "destructor": ({"~LinkedList": "{ delete head; }"}, [15, 14, 14]),
    "no destructor": ({"~LinkedList": STUB}, [15, 14, 14]),
    "helper never written": ({"removeNode": STUB}, [20, 1, 15]),
    "two functions": ({"~LinkedList": "{ delete head; }", "index": "{ return 0; }"}, [11, 14, 14]),
    "one of two": ({"remove": "{ return false; }"}, [20, 7, 15])}


def with_bodies(bodies):
    source = REAL["SecretWord.cpp"]
    for name, body in bodies.items():
        [found] = definitions(source, f"LinkedList::{name}")
        source = source[:found.body_start] + body + source[found.end:]
    return {**REAL, "SecretWord.cpp": INCLUDE + source}


def test_each_wrong_function_costs_its_share(tmp_path):
    for name, (bodies, _) in CASES.items():
        put(with_bodies(bodies), tmp_path / "class" / name)
    make("gradebook", f"SUBMISSIONS={tmp_path}/class", f"GRADES={tmp_path}/grades")
    rows = gradebook(tmp_path / "grades")
    for name, (_, shares) in CASES.items():
        for task, least in zip("234", shares):  # A task's points are rounded either way.
            assert least <= int(rows[name][f"task {task}"]) <= least + 1, rows[name]
    assert int(rows["destructor"]["score"]) >= 88


def test_own_tests_are_marked_on_the_solution_by_what_they_catch(tmp_path):
    """Al's own code is wrong. Bo's tests check nothing, and Cy's code has no branch to take."""
    supplied = (PROJECT / "tests/LinkedList_test.cpp").read_text().replace("TEST(List", "TEST(My")
    rest = "list.remove('z'); list.remove('a'); try { list.pop(); } catch (...) {}"
    works = {"al": {**with_bodies({"~LinkedList": "{ delete head; delete head; }"}),
                    "my_test.cpp": supplied},
             "bo": {**REAL, "my_test.cpp": OWN_TESTS % rest},
             "cy": {**with_bodies({"remove": "{ return false; }", "pop": "{ return 0; }"}),
                    "my_test.cpp": OWN_TESTS.replace("list.pop();", "") % ""}}
    for name, work in works.items():
        put(work, tmp_path / "class" / name)
    make("gradebook", f"SUBMISSIONS={tmp_path}/class", f"GRADES={tmp_path}/grades", "TASKS=3,tests")
    rows = gradebook(tmp_path / "grades")
    assert rows["al"]["task 3"] == "57"
    # Bo has half the points, and one bug that crashes.
    assert [rows[name]["task tests"] for name in works] == ["40", "21", "9"]


def test_in_a_weekly_part_a_compile_error_still_costs_only_its_function(tmp_path):
    work = with_stubs_for(read_tasks(PROJECT)[3:])
    put(edited("search(Letter letter) const", "search(Letter letter)", work), tmp_path / "class/al")
    put({**work, "SecretWord.cpp": work["SecretWord.cpp"].replace(INCLUDE, "")},
        tmp_path / "class/bo")
    make("gradebook", f"SUBMISSIONS={tmp_path}/class", f"GRADES={tmp_path}/grades", "TASKS=1-3")
    rows = gradebook(tmp_path / "grades")
    assert (rows["al"]["score"], rows["bo"]["score"]) == ("88", "100")


def test_with_other_data_members_a_slip_costs_once_or_the_mark_is_withheld(tmp_path):
    """Its pop relies on a member that only its own append keeps."""
    work = {**REAL, "SecretWord.hpp": (PROJECT / "SecretWord.hpp").read_text()}
    work = edited("Node* tail = nullptr;", "Node* tail = nullptr; bool used = false;", work)
    work = edited("append(Letter letter) {", "append(Letter letter) { used = true;", work)
    work = edited("if (isEmpty()) {", "if (!used || isEmpty()) {", work)
    put(work, tmp_path / "class/right")
    put(edited("        delete head;\n", "", work), tmp_path / "class/slip")
    put(edited("used = true;", "used = true; new int;", work), tmp_path / "class/in append")
    make("gradebook", f"SUBMISSIONS={tmp_path}/class", f"GRADES={tmp_path}/grades", "TASKS=2-3")
    rows = gradebook(tmp_path / "grades")
    assert [rows[name]["score"] for name in ("right", "slip", "in append")] == ["100", "85", ""]
    assert "task 3 cannot be marked apart from the failure of task 2" in rows["in append"]["notes"]
