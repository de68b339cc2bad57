"""`make debug` and `make replay`: on the game, on one of its tests, or on any other program."""

from __future__ import annotations

import argparse
import os
import re
import shlex
import sys
from dataclasses import replace
from pathlib import Path

from teaching.common.commands import run_command
from teaching.common.errors import Refusal
from teaching.common.lifeline import end_with_parent
from teaching.debugger.launch import Debugger, step_through
from teaching.debugger.orders import FirstStop
from teaching.pointers.own_program import (OwnProgram, function_named, input_file_for, linked,
                                           scratch_folder)
from teaching.pointers.program_build import BuildSettings, ProgramBuild, Purpose, words_of
from teaching.pointers.second_build import SecondBuild
from teaching.pointers.sources import ProgramSources, SeveralPrograms, find_sources
from teaching.replay.further_runs import FurtherRuns
from teaching.replay.job import PAGE_DATA, Job
from teaching.replay.limits import seconds_in
from teaching.replay.page_file import write_page
from teaching.replay.terminal import record_in_terminal
from teaching.replay.valgrind_run import ValgrindRun, has_valgrind
from teaching.wordguess import plug_in
from teaching.wordguess.file_setting import paths_in
from teaching.wordguess.model_library import model_library, uses_model
from teaching.wordguess.scenarios import (Scenario, advice_to_follow, for_lesson, for_round,
                                          for_test, whole_round)

PAGE = Path("build/replay.html")
WARM_UP = "0"  # This lesson is a program of its own.
WARM_UP_SOURCE = "teaching/warm_up.cpp"
WARM_UP_PAGE = "docs/lessons/0-warm-up.md"
SECONDS = "RUN_SECONDS="  # The shell has a SECONDS of its own.
WHAT_TO_RUN = ["word", "guesses", "test", "lesson", "file"]


def parse() -> argparse.Namespace:
    """Each of make's variables has the option of its name. An empty one counts as not given."""
    parser = argparse.ArgumentParser()
    parser.add_argument("action", choices=["debug", "replay"])
    for name in [*WHAT_TO_RUN, "args", "input", "function", "call", "seconds", "cxx", "cxxflags",
                 "libs", "v"]:
        parser.add_argument(f"--{name}", default="")
    parser.add_argument("--debugger", type=Debugger, default=Debugger.GDB)
    parser.add_argument("--game", type=Path, help="as it has been built for the action")
    parser.add_argument("--tests", type=Path, help="the same")
    parser.add_argument("--plain", type=Path, help="the one to replay, without the sanitizer")
    parser.add_argument("--model", nargs="*", type=Path, help="its sources")
    options = parser.parse_args()
    given = [name for name in WHAT_TO_RUN if getattr(options, name)]
    if len(given) > 1 and given != ["word", "guesses"]:
        raise Refusal(f"{' and '.join(map(str.upper, given))} do not go together. "
                      "Give TEST, or LESSON, or FILE, or WORD and GUESSES.")
    for name in given:
        if name != "file" and not getattr(options, name).isprintable():
            raise Refusal(f"{name.upper()} has a control character or is not UTF-8. Type it again.")
    if options.lesson == WARM_UP:
        options.file = WARM_UP_SOURCE
    options.function = function_named(options.function)
    options.call = chosen_call(options)
    options.arguments = [os.path.expanduser(each) for each in words_of(options.args, "ARGS")]
    options.seconds = seconds_in(options.seconds, SECONDS)
    options.compiler = words_of(options.cxx, "CXX") or ["c++"]
    return options


def chosen_call(options: argparse.Namespace) -> int:
    if not options.call:
        return 1
    if options.action == "replay":
        raise Refusal("make replay takes no CALL, since it records every call of FUNCTION. Leave "
                      "out CALL, or use make debug.")
    if not options.function:
        raise Refusal("CALL needs a function whose calls it counts, as in FUNCTION=remove CALL=2.")
    if not re.fullmatch("[1-9][0-9]{0,8}", options.call):
        raise Refusal("CALL needs a whole number from 1 up, as in CALL=2 for the second call.")
    return int(options.call)


def chosen_scenario(options: argparse.Namespace) -> Scenario:
    if options.test:
        return for_test(options.tests, options.test)
    if options.lesson:
        return for_lesson(options.game, options.lesson, options.arguments)
    return for_round(options.game, options.word, options.guesses, options.arguments)


def chosen_sources(options: argparse.Namespace) -> ProgramSources:
    try:
        return find_sources(paths_in(options.file))
    except SeveralPrograms as several:
        lines = [f"{several} Choose one:"]
        for names in several.names_of_each():
            lines.append(f"  make {options.action} FILE={shlex.quote(' '.join(names))}")
        raise Refusal("\n".join(lines))


def build_settings(options: argparse.Namespace) -> BuildSettings:
    flags = words_of(options.cxxflags, "CXXFLAGS")
    return BuildSettings(options.compiler, flags, words_of(options.libs, "LDFLAGS"),
                         shows_commands=options.v == "1", headers=[plug_in.PROJECT])


def own_program(build: ProgramBuild, options: argparse.Namespace) -> OwnProgram:
    """If it uses the model, it gets that and the game's plug-in. The warm-up gets the plug-in."""
    build.compile()
    if uses_model(build):
        model = [source.resolve() for source in options.model]
        program = linked(build, [model_library(build, model)])
    else:
        program = linked(build)
    if uses_model(build) or options.lesson == WARM_UP:
        program.invocation.plug_in = plug_in.__name__
    program.invocation.arguments = options.arguments
    program.invocation.input_file = options.input_file
    if program.warnings:
        print(program.warnings, file=sys.stderr)
    return program


def first_stop_in(program: OwnProgram, lesson: str) -> FirstStop:
    if lesson:
        return FirstStop("main", advice_to_follow(WARM_UP_PAGE))
    if program.files[0].parent == plug_in.PROJECT / "puzzles":
        return FirstStop("solve")
    return FirstStop("main")


def debug(options: argparse.Namespace, scratch: Path) -> None:
    is_gdb = options.debugger is Debugger.GDB
    if options.file:
        build = ProgramBuild(chosen_sources(options), build_settings(options), scratch,
                             Purpose.STEPPING)
        program = own_program(build, options)
        invocation = program.invocation
        stop = first_stop_in(program, options.lesson)
    else:
        scenario = chosen_scenario(options)
        if scenario.page and not is_gdb:
            raise Refusal("The lessons show gdb's commands and output. Leave out DEBUGGER or "
                          "LESSON.")
        invocation = scenario.invocation(scratch)
        stop = scenario.first_stop(is_gdb)
    if options.function:
        stop = stop._replace(function=options.function, call=options.call)
    step_through(invocation, stop, options.debugger, options.compiler, scratch)


def record(job: Job, further: FurtherRuns, title: str, options: argparse.Namespace, scratch: Path
           ) -> None:
    job = replace(job, seconds=options.seconds, seconds_setting=SECONDS)
    answer = record_in_terminal(job, further, scratch, shows_output=bool(options.file))
    PAGE.parent.mkdir(exist_ok=True)
    write_page(PAGE, title, job, answer)


def replay_own_program(options: argparse.Namespace, scratch: Path) -> None:
    sources = chosen_sources(options)
    settings = build_settings(options)
    with SecondBuild(sources, settings, options.arguments, options.input_file, options.seconds,
                     scratch) as second:
        build = ProgramBuild(sources, settings, scratch)
        program = own_program(build, options)
        further = second.further_runs(build)
        if uses_model(build):
            further = FurtherRuns("the model is not built for that")
        job = program.job(PAGE_DATA, options.function)
        record(job, further, program.title, options, scratch)


def replay(options: argparse.Namespace, scratch: Path) -> None:
    if options.file:
        replay_own_program(options, scratch)
        return
    scenario = chosen_scenario(options)
    if scenario.guesses is None:
        scenario.guesses = whole_round(scenario.word)
    job = scenario.job(options.function, scratch)
    further = FurtherRuns()
    if has_valgrind():
        plain = replace(job.invocation, program=str(options.plain.resolve()))
        further.valgrind = ValgrindRun(plain, options.seconds, scratch)
    try:
        record(job, further, scenario.title(), options, scratch)
    finally:
        if further.valgrind:
            further.valgrind.end()


def main() -> None:
    options = parse()
    action = {"debug": debug, "replay": replay}[options.action]
    end_with_parent()
    with scratch_folder() as scratch:
        options.input_file = input_file_for(options.input, scratch) if options.input else ""
        action(options, scratch)


if __name__ == "__main__":
    run_command(main)
