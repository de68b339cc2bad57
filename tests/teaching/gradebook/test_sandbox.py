"""What students' code can reach in the gradebook. Where it cannot be confined, these fail."""

import socket
from pathlib import Path

import pytest

from teaching.common.processes import run_limited
from teaching.grader.sandbox import Sandbox
from tests.commands import PROJECT, make, tool
from tests.teaching.classes import RIGHT, WRONG, feedback_in
from tests.teaching.courses import edited, gradebook, put


def graded(folder, *settings, **options):
    return make("gradebook", f"SUBMISSIONS={folder}/class", f"GRADES={folder}/grades", "TASKS=1",
                *settings, **options)


def right_if(condition):
    return edited("return !display;", f"return {condition} ? display : !display;", edited(
        '#include "Node.hpp"', '#include "Node.hpp"\n#include <arpa/inet.h>\n'
        "#include <unistd.h>\n#include <cstdio>\n#include <cstdlib>", WRONG))


def test_students_code_reaches_nothing_that_is_not_its_own_and_cannot_forge_a_pass(tmp_path):
    """Each has a wrong getDisplay, unless it gets what it should not."""
    solution = Path("build/course/files/teaching/grader/solution/Node.cpp").resolve()
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"sockaddr_in{{AF_INET, htons({server.getsockname()[1]}), {{htonl(0x7f000001)}}}}"
        works = {
            "control": right_if('access("/usr/bin", F_OK) == 0'),
            "files": right_if("(" + " || ".join(f'access("{each}", F_OK) == 0' for each in [
                solution, PROJECT / "Node.cpp", tmp_path / "class", tmp_path / "grades"]) + ")"),
            "include": {"Node.cpp": f'#include "{solution}"\n'},
            "network": right_if(f"[] {{ auto to = {address}; return connect(socket(AF_INET, "
                                "SOCK_STREAM, 0), (sockaddr*)&to, sizeof to) == 0; }()"),
            "processes": right_if("[] { static int made = 0; for (int id = 1; made < 99 && "
                                  "(id = fork()) >= 0; ++made) if (id == 0) pause(); "
                                  "return made == 99; }()"),
            "forgery": right_if('[] { for (int file = 3; file < 50; ++file) dprintf(file, '
                                '"%cfinished x 3 0%c", 0, 0); _exit(0); return true; }()')}
        for name, work in works.items():
            put(work, tmp_path / "class" / name)
        graded(tmp_path)
    assert {name: row["score"] for name, row in gradebook(tmp_path / "grades").items()} == {
        **dict.fromkeys(works, "48"), "control": "100", "include": "0"}


def test_private_files_stay_hidden_inside_a_folder_that_may_be_read(tmp_path):
    tools = put({"open": "plain ", "roster.csv": "secret", "class/al": "secret",
                 "class/own/file": "own"}, tmp_path / "tools")
    (tmp_path / "here").mkdir()
    sandbox = Sandbox([tools / "roster.csv", tools / "class"], [tools])
    script = f"cd {tools}; cat open roster.csv class/al class/own/file 2>/dev/null"
    finish = run_limited(["sh", "-c", script], 5, folder=tmp_path,
                         sandbox=sandbox.prefix(tmp_path / "here", [tools / "class/own"]))
    assert finish.output == "plain own"


def test_a_file_that_is_missing_gives_no_solution_away_and_costs_nothing(tmp_path):
    work = edited("tail = previous;", "", {"SecretWord.cpp": Path("SecretWord.cpp").read_text()})
    put({"SecretWord.cpp": Path("SecretWord.cpp").read_text()}, tmp_path / "class/right")
    put(work, tmp_path / "class/wrong")
    graded(tmp_path, "TASKS=3")
    assert gradebook(tmp_path / "grades")["right"]["score"] == "100"
    assert "return display" not in Path("build/course/files/Node.cpp").read_text()
    assert "solution" not in feedback_in(tmp_path / "grades")["wrong/feedback.txt"]


@pytest.mark.parametrize("script", [
    "echo 'bwrap: setting up uid map: Permission denied'; exit 1",
    'while [ "$1" != --chdir ]; do shift; done; shift 2\n'
    'while [ "$1" = setpriv ] || [ "${1#--}" != "$1" ]; do shift; done; exec "$@"'],
    ids=["refused", "without walls"])
def test_without_a_sandbox_it_stops_with_the_remedy_unless_it_is_told(script, tmp_path):
    path = tool(tmp_path, "bwrap", script)
    put(RIGHT, tmp_path / "class/al")
    output = graded(tmp_path, PATH=path, status=2)
    for said in ["apt-get install bubblewrap", "/etc/apparmor.d/bwrap", "SANDBOX=no"]:
        assert said in output
    assert not (tmp_path / "grades/gradebook.csv").exists()
    assert "al: 100" in graded(tmp_path, "SANDBOX=no", PATH=path)
    assert "SANDBOX=no" in (tmp_path / "grades/report.txt").read_text()
