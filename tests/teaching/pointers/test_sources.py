"""Which files are the program, and where it runs."""

from pathlib import Path

import pytest

from teaching.common.errors import Refusal
from teaching.pointers.sources import SeveralPrograms, find_sources
from tests.teaching.pointers.labs import write

pytestmark = pytest.mark.quick
MAIN = "int main() {}\n"


@pytest.mark.parametrize("files, here, named, folder", [
    (["lab/main.c"], ".", "lab/main.c", "lab"),
    (["lab/src/app/main.c"], ".", "lab", "lab"),
    (["lab/src/main.c"], "lab", "src/main.c", "lab"),
    (["lab/src/main.c", "lab/include/a.h"], ".", "lab/src", "lab"),
    (["lab/src/main.c", "lab/include/a.h"], "lab/src", ".", "lab/src"),
    (["src/lab1/main.c"], ".", "src/lab1", "src/lab1")])
def test_it_runs_in_the_labs_own_folder(files, here, named, folder, tmp_path, monkeypatch):
    monkeypatch.chdir(write(dict.fromkeys(files, MAIN), tmp_path) / here)
    assert find_sources([Path(named)]).folder == tmp_path / folder


def test_a_link_to_a_source_does_not_move_the_program(tmp_path):
    write({"real/main.c": MAIN, "lab/data.txt": ""}, tmp_path)
    (tmp_path / "lab/main.c").symlink_to("../real/main.c")
    assert find_sources([tmp_path / "lab"]).folder == tmp_path / "lab"


@pytest.mark.parametrize("other", [
    "// int main() {}", "/*\nint main() {}\n*/", "int main();", 'auto text = "int main() {";',
    "#ifdef TEST\nint main() {}\n#endif", "int domain(int x) { return x; }"])
def test_what_only_looks_like_a_main_is_none(other, tmp_path):
    write({"a.cpp": other, "z.cpp": MAIN, ".#z.cpp": MAIN, "old/b.cpp": MAIN,
           "src/.saved/b.cpp": MAIN, "src/CMakeFiles/3/id.cpp": MAIN}, tmp_path)
    assert [each.name for each in find_sources([tmp_path]).files] == ["z.cpp", "a.cpp"]


@pytest.mark.parametrize("other", [
    "\ufeffint main(){}", "int\r\nmain (void)\r\n{}", "main(n, v) int n; char** v; {}",
    "auto main() -> int {}", "using namespace std; int main() {}"])
def test_each_main_is_a_choice_with_the_other_sources(other, tmp_path):
    write({"one.cpp": MAIN, "two.c": other, "list.cpp": ""}, tmp_path)
    with pytest.raises(SeveralPrograms) as several:
        find_sources([tmp_path])
    assert [[each.name for each in files] for files in several.value.choices] == [
        ["one.cpp", "list.cpp"], ["two.c", "list.cpp"]]


@pytest.mark.parametrize("files, message", [
    ({"notes.txt": ""}, "no source"), ({"a.cpp": "i\0n\0t\0"}, "Save it as UTF-8"),
    ({f"src/{number}.c": "" for number in range(201)}, "over 200 sources")])
def test_what_is_no_program_is_refused(files, message, tmp_path):
    with pytest.raises(Refusal, match=message):
        find_sources([write(files, tmp_path)])
