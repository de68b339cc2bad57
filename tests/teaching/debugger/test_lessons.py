"""Follows each page of docs/lessons/ in real gdb, and compares what it shows.

In a page's console blocks, a line that starts with "(gdb) " is a command and the rest is what gdb
must answer. A line of "..." stands for any number of lines, and " ..." for the rest of one. Before
the first command comes what `make debug` shows as it starts.
"""

import json
import os
import re
from pathlib import Path

import pexpect
import pytest

ROOT = Path(__file__).resolve().parents[3]
LESSONS = {"0": {"page": "docs/lessons/0-warm-up.md", "stop_in": "main"},
           **json.loads((ROOT / "teaching/debugger/lessons.json").read_text(encoding="utf-8"))}
PROMPT = "(gdb) "
VARYING = [
    (r"0x(?!0\b)[0-9a-f]+", "ADDRESS"),  # A null pointer is the same everywhere.
    (r"(\.[ch]pp):\d+", r"\1:LINE"),
    (r"^(=>|  ) +\d+  +", r"\1 LINE "),
    (r"-{9,}", "-----"),  # The heading's rule is as long as the line's number leaves it.
    (r"\$\d+", "$N"),
    (r"^Hardware watchpoint", "Watchpoint"),
]
AROUND_THE_ARROW = r"^([\w:~=]+ \((\.\.\.)?\)|-- .*--| {3,}\d+  .*)\n"
LINE_NUMBER = re.compile(r"(t?b(r|reak)?|u|until|advance|j|jump|clear|dprintf) +(\S+:)?[+-]?\d")


def read_page(number):
    return (ROOT / LESSONS[number]["page"]).read_text(encoding="utf-8")


def steps_of(page):
    """Pairs of a command and its expected output. The first has no command: it is the start-up."""
    text = "".join(re.findall(r"^```console\n(.*?)^```$", page, re.M | re.S))
    start_up, *rest = re.split(f"^{re.escape(PROMPT)}(.*)\n", text, flags=re.M)
    return [("", start_up or "..."), *zip(rest[::2], rest[1::2])]


def follow(number, commands, home):
    """What the terminal shows at the start-up and after each command."""
    unwanted = ("MAKE", "MFLAGS", "WORD", "GUESSES", "TEST", "XDG_", "COLUMNS", "LINES")
    environment = {name: value for name, value in os.environ.items()
                   if not name.startswith(unwanted)}
    environment.update(HOME=str(home), TERM="xterm")
    gdb = pexpect.spawn("make", ["-s", "debug", f"LESSON={number}"],
                        env=environment, dimensions=(24, 80), encoding="utf-8", timeout=300)
    gdb.delaybeforesend = None
    try:
        gdb.expect_exact(PROMPT)
        outputs = [gdb.before]
        for command in commands:
            gdb.sendline(command)
            gdb.expect_exact(PROMPT, timeout=60)
            outputs.append(gdb.before.partition("\n")[2])  # The first line is the echo.
        gdb.sendline("quit")
        gdb.expect(pexpect.EOF)
    finally:
        gdb.close(force=True)
    return [re.sub(r"\x1b\[[0-9;?]*[a-zA-Z]| {80}\r|\r", "", output) for output in outputs]


def comparable(output):
    text = "\n".join(line.rstrip() for line in output.splitlines()).strip("\n")
    for pattern, replacement in VARYING:
        text = re.sub(pattern, replacement, text, flags=re.M)
    return text


def pattern_for(line):
    if line == "...":
        return r"(?:.*\n)*?"
    if line.endswith(" ..."):
        return re.escape(line.removesuffix("...")) + r".*\n"
    return re.escape(line) + "\n"


def matches(expected, output):
    """A transcript without the rule also lacks the rest of what surrounds the arrow."""
    if not re.search("^-- ", expected, re.M):
        output = re.sub(AROUND_THE_ARROW, "", output, flags=re.M)
    pattern = "".join(map(pattern_for, comparable(expected).split("\n")))
    return re.fullmatch(pattern, comparable(output) + "\n") is not None


def differences(page, outputs):
    return [f"{PROMPT}{command}\n--- The page has:\n{expected}\n--- gdb shows:\n{output}"
            for (command, expected), output in zip(steps_of(page), outputs, strict=True)
            if not matches(expected, output)]


@pytest.fixture(scope="module")
def followed(tmp_path_factory):
    """Gives a lesson's outputs and the home folder that it ran with. Each lesson runs once."""
    runs = {}

    def run(number):
        if number not in runs:
            home = tmp_path_factory.mktemp("home")
            commands = [command for command, _ in steps_of(read_page(number))[1:]]
            runs[number] = follow(number, commands, home), home
        return runs[number]

    return run


@pytest.mark.parametrize("number", LESSONS)
def test_gdb_shows_what_the_page_shows(number, followed):
    outputs, _ = followed(number)
    found = differences(read_page(number), outputs)
    assert not found, "\n".join(found)


@pytest.mark.parametrize("number", LESSONS)
def test_a_lesson_writes_nothing_to_the_home_folder(number, followed):
    _, home = followed(number)
    assert list(home.iterdir()) == []


@pytest.mark.parametrize("before, after", [
    ("tail = node;", "tail = head;"),  # a line of source
    ("size 1", "size 2"),  # a drawing
    ("\n...\n", "\n"),  # lines left out, with nothing to say so
    ("(gdb) next\n", "(gdb) next\nOne line too many.\n"),
])
def test_a_changed_page_fails(before, after, followed):
    page = read_page("1")
    outputs, _ = followed("1")
    assert differences(page.replace(before, after), outputs) != differences(page, outputs)


def test_only_what_varies_between_builds_and_machines_is_ignored():
    assert matches("$1 = 0x5555 at Node.cpp:3", "$7 = 0x7fa0 at Node.cpp:12")
    assert matches("=> 9      ++size;", "=> 58      ++size;")
    assert matches("=> 9  b;", "f (...)\n-- f.cpp:9 ------\n    8  a;\n=>  9  b;\n   10  c;\n")
    assert matches("Hardware watchpoint 2: size", "Watchpoint 2: size")
    assert not matches("$1 = 3", "$1 = 4")
    assert not matches("$1 = 0x0", "$1 = 0x7fa0")
    assert not matches("  head\n   v", "  head\n       v")
    assert not matches("", "No symbol \"node\" in current context.")


@pytest.mark.parametrize("command", ["break 52", "b SecretWord.cpp:52", "until 9", "advance +2"])
def test_a_line_number_is_recognised(command):
    assert LINE_NUMBER.match(command)


@pytest.mark.parametrize("number", LESSONS)
def test_no_lesson_uses_a_line_number(number):
    page = read_page(number)
    commands = [f"break {LESSONS[number]['stop_in']}", *re.findall(r"`([^`\n]+)`", page),
                *(command for command, _ in steps_of(page))]
    assert [command for command in commands if LINE_NUMBER.match(command)] == []


@pytest.mark.parametrize("number", LESSONS)
def test_a_lesson_says_how_to_start_and_folds_its_answers_away(number):
    page = read_page(number)
    assert f"\nmake debug LESSON={number}\n" in page
    assert 3 <= page.count("**Predict") <= 5
    assert page.count("**Predict") == page.count("<details>") == page.count("</details>")


def test_the_index_links_to_every_lesson():
    index = (ROOT / "docs/lessons/README.md").read_text(encoding="utf-8")
    assert re.findall(r"\]\((\d-.*?)\)", index) == [
        Path(lesson["page"]).name for lesson in LESSONS.values()]
