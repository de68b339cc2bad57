"""One run of a program under the kit, whichever debugger it is."""

from __future__ import annotations

from teaching.wordguess import plug_in as wordguess
from teaching.picture.arrangement import picture_of, picture_of_asked
from teaching.memory.changes import changes_between
from teaching.faults.signals import diagnose
from teaching.picture.text_drawing import Drawing, wrapped
from teaching.faults.leaks import Lost, leak_faults, place_of_loss
from teaching.memory.raw_memory import Memory
from teaching.memory.program import Call, Place, Program, Signal, Type, Variable
from teaching.memory.snapshot_reader import Reader, Reading
from teaching.memory.shapes import Shapes
from teaching.memory.type_parts import is_node
from teaching.memory.snapshot import WILD, Fault, Snapshot
from teaching.memory.source_lines import code_on
from teaching.faults.catalogue import quoted_places, sentence, text_of_variable

NOT_DRAWN = "{} is not a node, and holds no pointer to one. Use print for it."
UNSURE = "The cause may lie earlier. `make replay` checks every access, and names the first."


class Session:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.reader = Reader(program, wordguess.is_supplied)
        self.shapes = Shapes()
        self.lost: Lost = {}
        self.verdict: Fault | None = None  # on the signal that has stopped the program
        self.at_last_stop: Snapshot | None = None
        self.at_this_stop: Snapshot | None = None

    def snapshot(self, calls: list[Call], asked: Variable | None = None) -> Snapshot:
        snapshot = self.reader.snapshot(calls, [asked] if asked else [])
        wordguess.show_letters_and_flags(snapshot)
        self.shapes.learn(snapshot)
        return snapshot

    def glance(self, asked: Variable) -> Snapshot:
        """Of one variable alone, which is the only global."""
        snapshot = Reading(self.reader, [], [asked]).snapshot
        wordguess.show_letters_and_flags(snapshot)
        return snapshot

    # ---- Stops ----

    def on_stop(self, calls: list[Call], signal: Signal | None, has_stepped: bool) -> None:
        before, now = self.at_this_stop, self.snapshot(calls)
        self.at_last_stop, self.at_this_stop = before, now
        self.verdict = diagnose(self.reader, now, signal) if signal else None
        # What a crash cuts off is its symptom, and no leak.
        self.lost = {key: self.lost[key] for key in now.unreached
                     if key in self.lost and not self.verdict}
        for key in [] if self.verdict else self.newly_lost(now):
            is_certain = before and has_stepped and key in before.objects and (
                key not in before.unreached and is_one_line_on(before, now))
            self.lost[key] = place_of_loss(key, before, now) if before and is_certain else None

    def newly_lost(self, now: Snapshot) -> list[str]:
        """A block that no variable leads to may still be part of an unfinished statement."""
        blocks = {f"block {serial}": each for serial, each in self.reader.ledger.own.items()}
        suspects = [key for key in now.unreached if key not in self.lost]
        temporaries = self.program.temporaries() if suspects else None
        if temporaries is None:
            return []
        running = [frame.place for frame in now.frames[1:]]
        temporaries += [blocks[key].address for key in suspects if is_made_by_earlier_call(
            blocks[key].made, running, now.frames[0].place if now.frames else None)]
        held = Memory(self.program, self.reader.ledger).held_by(temporaries)
        return [key for key in suspects if blocks[key].serial not in held]

    # ---- Text ----

    def drawing(self, width: int, selected: int = 0, asked: Variable | None = None,
                calls: list[Call] | None = None) -> list[str]:
        """Of this stop, or with `calls`, of memory as it is now: the user may have changed it."""
        now = self.at_this_stop if calls is None else self.snapshot(calls, asked)
        if now is None:
            return []
        now.changes = changes_between(self.at_last_stop, now) if self.at_last_stop else []
        now.faults = leak_faults(now, self.lost)
        picture = (picture_of_asked if asked else picture_of)(now, self.shapes, selected)
        return Drawing(now, picture, width).lines()

    def verdict_lines(self, width: int) -> list[str]:
        if self.verdict is None:
            return []
        is_sure = self.program.address_of("__asan_init") or self.verdict.kind == "recursion"
        return [*wrapped("! " + sentence(self.verdict), width - 1), *quoted_places(self.verdict),
                *([] if is_sure else wrapped(UNSURE, width - 1))]

    def printed(self, asked: Variable, is_pointer: bool) -> str:
        """What `print` shows for a pointer to a node, or for an object of the model."""
        snapshot = self.glance(asked)
        [name] = snapshot.globals
        if is_pointer:
            return snapshot.name_of(name.target) + f" address {asked.address:#x}" * (
                name.target == WILD)
        owner = snapshot.objects.get(name.target)
        is_ours = owner and wordguess.summary(snapshot, owner, name.part)
        return text_of_variable(snapshot, name) if is_ours else ""


def has_summary(kind: Type) -> bool:
    """True if `print` should ask the session."""
    if kind.kind == "pointer":
        return is_node(kind.target)
    return (kind.target if kind.kind == "reference" else kind).name in wordguess.PRINTED_TYPES


def is_made_by_earlier_call(made: list[Place], running: list[Place], here: Place | None) -> bool:
    """True if a line that is still running made it, other than through the present function."""
    return any(place in running and (at == 0 or not here or made[at - 1].function != here.function)
               for at, place in enumerate(made))


def is_one_line_on(before: Snapshot, now: Snapshot) -> bool:
    if not before.frames or len(now.frames) != len(before.frames):
        return bool(before.frames) and before.frames[0].is_closing
    old, new = before.frames[0].place, now.frames[0].place
    return old.function == new.function and old.line < new.line and not any(
        code_on(old._replace(line=line)).strip("{} ") for line in range(old.line + 1, new.line))
