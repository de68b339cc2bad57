"""The solution's functions in a student's header, however that student has written it."""

import subprocess
from pathlib import Path

import pytest

from teaching.grader.header_mix import HeaderMix
from teaching.grader.work import write_work

SOLUTION = """#pragma once
#include <utility>
namespace ds {
template <class T> T twice(const T& value) { return value + value; }
template <class T>
class Box {
public:
    explicit Box(T first) : item(std::move(first)) {}
    T mine() const { return plus(item, 1); }
    T other(const T& more) const;
    T other() const { return twice(item); }
private:
    T plus(T a, T b) const;
    T item;
};
template <class T>
T Box<T>::other(const T& more) const { T sum = plus(item, more); return sum; }
template <class T>
T Box<T>::plus(T a, T b) const { return a + b; }
}
"""
MAIN = """#include <cstdio>
#include "Box.hpp"
int main() { ds::Box<int> box(5); std::printf("%d %d %d", box.mine(), box.other(2), box.other()); }
"""
# Whatever is not `mine` or its helper is wrong.
WORK = (SOLUTION.replace("T sum = plus(item, more); return sum", "return -1")
        .replace("std::move(first)", "0")
        .replace("value + value", "-1").replace("#include <utility>", "")
        .replace("plus(item, 1)", "plus(item, 100)").replace("a + b", "a * b"))


def mixed(header):
    mix = HeaderMix({"Box.hpp": header}, {"Box.hpp": SOLUTION}, ["ds::Box::plus", "ds::twice"])
    own = ["ds::Box::mine", "ds::Box::plus"]
    taken = [function for function in mix.right_functions if function.name not in own]
    return mix.files_with(taken, Path("/work"), Path("/solution"))


def output_of(files, folder, main=MAIN):
    write_work({**files, "main.cpp": main}, folder)
    built = subprocess.run(["g++", "-std=c++17", "main.cpp"], cwd=folder, capture_output=True)
    if built.returncode != 0:
        return built.stderr.decode()
    return subprocess.check_output([folder / "a.out"], text=True)


@pytest.mark.parametrize("edits", [
    {},
    {"const T& more": "T extra"},
    {"const T& more": "T const&", "T first": "T"},
    {"T plus(T a, T b)": "T plus(T a, T b, int = 0)", "::plus(T a, T b)": "::plus(T a, T b, int)"},
    {"template <class T> T twice(const T& value) { return -1; }": "int twice(int) { return 0; }"},
    {"T other(const T& more) const;": "T other(const T& more) const { return 0; }",
     "template <class T>\nT Box<T>::other(const T& more) const { return -1; }": ""},
    {"template <class T>\nT Box<T>::other(const T& more) const { return -1; }": ""},
    {"template <class T>\nT Box<T>::other(const T& more)":
     "template <typename Item>\nItem Box<Item>::other(const Item& more)"},
    {"T": "Item"},
    {"    T item;": "    T other(T, T) const { return 0; }\n    T item;"}])
def test_only_the_chosen_function_and_its_helper_are_the_students(edits, tmp_path):
    header = WORK
    for old, new in edits.items():
        assert old in header
        header = header.replace(old, new)
    assert output_of(mixed(header), tmp_path) == "500 7 10"


def test_each_line_of_the_students_keeps_its_number(tmp_path):
    header = WORK.replace("plus(item, 100)", "__LINE__").replace(": item(0) {}", ": item(0) {\n\n}")
    assert output_of(mixed(header), tmp_path) == "11 7 10"


@pytest.mark.parametrize("opening, closing", [('R"x(', ')x"'), ("TEXT(", ")")])
def test_no_literal_or_macro_can_turn_the_solution_into_text(opening, closing, tmp_path):
    trap = (f"#define TEXT(...) #__VA_ARGS__\nconst char* seen = {opening}\n"
            f"template <class T> T ds::twice(const T& value) {{}}\n{closing};\n")
    main = '#include <cstdio>\n#include "Box.hpp"\nint main() { std::puts(seen); }\n'
    files = mixed(trap + WORK)
    assert "#include \"piece" in files["Box.hpp"].partition("namespace ds")[0]
    output_of(files, tmp_path, main)
    program = tmp_path / "a.out"
    assert not program.exists() or b"value + value" not in program.read_bytes()
