"""Builds the program that FILE names, with the model if it uses that, and steps or records it."""

from __future__ import annotations

import shlex
import sys
from dataclasses import dataclass
from pathlib import Path

from teaching.common.errors import Refusal
from teaching.debugger.orders import FirstStop
from teaching.pointers.own_program import OwnProgram, input_file_for, linked, scratch_folder
from teaching.pointers.program_build import ProgramBuild, Purpose
from teaching.pointers.second_build import SecondBuild
from teaching.pointers.sources import ProgramSources, SeveralPrograms, find_sources
from teaching.replay.further_runs import FurtherRuns
from teaching.replay.job import PAGE_DATA
from teaching.stepping.actions import debug, replay
from teaching.stepping.file_setting import paths_in
from teaching.stepping.model_library import model_library, uses_model
from teaching.stepping.plug_in import courses_plug_in
from teaching.stepping.settings import Action, Settings


@dataclass
class FileProgram:
    sources: ProgramSources
    stop: FirstStop = FirstStop("main")
    plug_in: str = ""  # If it uses the model, it gets the course's.


def for_file(typed: str, action: Action) -> FileProgram:
    try:
        return FileProgram(find_sources(paths_in(typed)))
    except SeveralPrograms as several:
        lines = [f"{several} Choose one:"]
        for names in several.names_of_each():
            lines.append(f"  make {action.value} FILE={shlex.quote(' '.join(names))}")
        raise Refusal("\n".join(lines))


def run_file(chosen: FileProgram, settings: Settings) -> None:
    with scratch_folder() as scratch:
        input_file = ""
        if settings.input:
            input_file = input_file_for(settings.input, scratch)
        if settings.action is Action.DEBUG:
            build = ProgramBuild(chosen.sources, settings.build, scratch, Purpose.STEPPING)
            program = built(chosen, build, settings, input_file)
            debug(program.invocation, chosen.stop, settings, scratch)
        else:
            replay_file(chosen, settings, input_file, scratch)


def replay_file(chosen: FileProgram, settings: Settings, input_file: str, scratch: Path) -> None:
    with SecondBuild(chosen.sources, settings.build, settings.arguments, input_file,
                     settings.seconds, scratch) as second:
        build = ProgramBuild(chosen.sources, settings.build, scratch)
        program = built(chosen, build, settings, input_file)
        further = second.further_runs(build)
        if needs_library(build, settings):
            further = FurtherRuns("the model is not built for that")
        replay(program.job(PAGE_DATA), further, program.title, settings, scratch, shows_output=True)


def needs_library(build: ProgramBuild, settings: Settings) -> bool:
    """A model that is all in headers has none."""
    return bool(settings.model) and uses_model(build)


def built(chosen: FileProgram, build: ProgramBuild, settings: Settings, input_file: str
          ) -> OwnProgram:
    build.compile()
    archives = []
    if needs_library(build, settings):
        archives.append(model_library(build, settings.model))
    program = linked(build, archives)
    program.invocation.plug_in = chosen.plug_in
    if uses_model(build):
        program.invocation.plug_in = courses_plug_in()
    program.invocation.arguments = settings.arguments
    program.invocation.input_file = input_file
    if program.warnings:
        print(program.warnings, file=sys.stderr)
    return program
