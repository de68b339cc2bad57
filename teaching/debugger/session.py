"""One run of a program that someone steps through, whichever debugger it is in."""

from __future__ import annotations

from pathlib import Path

from teaching.common.text import wrapped
from teaching.debugger.observer import Observer
from teaching.faults.catalogue import Kind
from teaching.faults.fault import Fault, quoted
from teaching.faults.leaks import Lost, leaks_in
from teaching.faults.live_leaks import lost_now
from teaching.faults.crashes import fault_behind
from teaching.memory.changes import changes_between
from teaching.memory.program import Signal, Type, TypeKind, Variable, is_sanitized
from teaching.memory.snapshot import WILD, Snapshot
from teaching.memory.type_parts import is_node
from teaching.picture.arrangement import picture_of, picture_of_asked
from teaching.picture.text_drawing import drawing_of
from teaching.picture.text_parts import INDENT
from teaching.picture.view import Viewpoint

NOT_RUNNING = "The program is not running. Type run to start it."
NOT_DRAWN = "{} is not a node, an array, a struct or a pointer to one. Use print for it."
NOTHING_IN_SCOPE = "Nothing that has a drawing is in scope here."
MISLABELLED = "(The compiler has mislabelled this code. It is line {} that is running.)"
UNSURE = ("The cause may lie earlier. `make replay` and `pointers check` check every access, and "
          "name the first.")


class Session:
    def __init__(self, observer: Observer, fault_file: Path | None = None) -> None:
        """The file is there while the last stop shows a fault. A command takes its status so."""
        self.observer = observer
        self.program = observer.program
        self.fault_file = fault_file
        self.lost: Lost = {}
        self.crash: Fault | None = None  # behind the signal that has stopped the program
        self.at_last_stop: Snapshot | None = None
        self.at_this_stop: Snapshot | None = None
        self.correction = ""  # of the line that the debugger has shown

    def on_stop(self, signal: Signal | None, has_stepped: bool) -> None:
        if not has_stepped:
            self.observer.lifetimes.forget()
        calls = self.program.calls()
        self.correction = ""
        if calls and calls[0].is_mislabelled and not signal:
            self.correction = MISLABELLED.format(calls[0].place.line)
        now = self.observer.snapshot(calls)
        self.at_last_stop = self.at_this_stop
        self.at_this_stop = now
        self.crash = fault_behind(signal, now, self.observer.past) if signal else None
        if self.crash:
            self.lost = {}  # What a crash cuts off is its symptom, and no leak.
        else:
            stepped_from = self.at_last_stop if has_stepped else None
            self.lost = lost_now(now, stepped_from, self.lost, self.observer.past)
        if self.fault_file:
            self.leave_word(self.fault_file)

    def leave_word(self, fault_file: Path) -> None:
        if self.crash or self.lost:
            fault_file.touch()
        else:
            fault_file.unlink(missing_ok=True)

    # ---- Drawings ----

    def stop_lines(self, width: int) -> list[str]:
        assert self.at_this_stop
        return wrapped(self.correction, width - 1) + self.drawing(self.at_this_stop, width)

    def draw_command(self, width: int, selected: int, asked: Variable | None) -> list[str]:
        """Memory is read anew, since the user may have changed it."""
        now = self.observer.snapshot(self.program.calls(), asked)
        if asked:
            return self.drawing(now, width, selected, True) or [NOT_DRAWN.format(asked.name)]
        return self.drawing(now, width, selected) or [NOTHING_IN_SCOPE]

    def drawing(self, now: Snapshot, width: int, selected: int = 0, only_asked: bool = False
                ) -> list[str]:
        if self.at_last_stop:
            now.changes = changes_between(self.at_last_stop, now)
        observer = self.observer
        leaks = leaks_in(now, self.lost)
        viewpoint = Viewpoint(selected)
        if only_asked:
            picture = picture_of_asked(now, observer.directions, observer.plug_in, leaks, viewpoint)
        else:
            picture = picture_of(now, observer.directions, observer.plug_in, leaks, viewpoint)
        return drawing_of(now, picture, width)

    def crash_lines(self, width: int) -> list[str]:
        if self.crash is None:
            return []
        lines = wrapped("! " + self.crash.sentence(), width - 1, INDENT) + quoted(self.crash.sites)
        if not is_sanitized(self.program) and self.crash.kind is not Kind.RECURSION:
            lines += wrapped(UNSURE, width - 1, INDENT)
        return lines

    # ---- `print` ----

    def can_print(self, value_type: Type) -> bool:
        if value_type.kind is TypeKind.POINTER:
            return is_node(value_type.target)
        if value_type.kind is TypeKind.REFERENCE:
            value_type = value_type.target
        return value_type.name in self.observer.plug_in.summarised_types

    def printed(self, asked: Variable, value_type: Type) -> str:
        """Empty if the debugger should print it in its own way."""
        snapshot = self.observer.glance(asked)
        [name] = snapshot.globals
        if value_type.kind is not TypeKind.POINTER:
            owner = snapshot.objects.get(name.target)
            return self.observer.plug_in.summary_of(snapshot, owner, name.part) if owner else ""
        if name.target == WILD:
            return f"{snapshot.name_of(WILD)} address {asked.address:#x}"
        return snapshot.name_of(name.target)
