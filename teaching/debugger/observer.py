"""Takes the snapshots of one run, for the kit or for a recording."""

from __future__ import annotations

from dataclasses import replace

from teaching.memory.lifetimes import Lifetimes
from teaching.memory.own_code import OwnCode
from teaching.memory.past import Past
from teaching.memory.program import Call, Program, Variable
from teaching.memory.link_directions import LinkDirections
from teaching.memory.snapshot import Snapshot
from teaching.memory.snapshot_reader import SnapshotReader
from teaching.picture.plug_in import PlugIn


class Observer:
    def __init__(self, program: Program, own_code: OwnCode, plug_in: PlugIn) -> None:
        self.program = program
        self.plug_in = plug_in
        self.past = Past(program, own_code)
        self.lifetimes = Lifetimes(program)
        self.directions = LinkDirections()

    def snapshot(self, calls: list[Call], asked: Variable | None = None) -> Snapshot:
        """Of the whole program. What is `asked` comes first among the globals."""
        statics = self.program.globals()
        every_variable = list(statics)
        shown_calls = []
        in_doubt = []
        for call, certain in zip(calls, self.lifetimes.certain_in(calls)):
            every_variable += call.variables
            if certain is not call:
                in_doubt += [each for each in call.variables if each not in certain.variables]
            shown = [each for each in certain.variables if not self.plug_in.leaves_out(each)]
            shown_calls.append(replace(call, variables=shown))
        if asked:
            statics = [asked, *statics]
        reader = SnapshotReader(self.past)
        reader.add_variables(shown_calls, statics, in_doubt)
        reader.add_unreached(every_variable)
        self.plug_in.annotate(reader.snapshot)
        reader.share_objects()
        self.directions.learn(reader.snapshot)
        return reader.snapshot

    def glance(self, asked: Variable) -> Snapshot:
        """Of one variable alone, which is the only global."""
        reader = SnapshotReader(self.past)
        reader.add_variables([], [asked])
        self.plug_in.annotate(reader.snapshot)
        return reader.snapshot
