"""One run of a program that someone steps through, whichever debugger it is in."""

from __future__ import annotations

from pathlib import Path
from typing import Iterator

from teaching.debugger.guide import Asides
from teaching.debugger.lasting_calls import count_lasting
from teaching.debugger.observer import Observer
from teaching.debugger.orders import Orders
from teaching.debugger.screen import Screen, rows_of
from teaching.faults.catalogue import Kind
from teaching.faults.fault import Fault, quoted
from teaching.faults.leaks import Lost, leaks_in
from teaching.faults.live_leaks import lost_now
from teaching.faults.crashes import fault_behind
from teaching.memory.changes import changes_between
from teaching.memory.program import Place, Signal, Type, TypeKind, Variable, is_sanitized
from teaching.memory.snapshot import WILD, Snapshot
from teaching.memory.type_parts import is_node
from teaching.picture.arrangement import picture_of, picture_of_asked
from teaching.picture.picture import Note, Picture
from teaching.picture.plain_variables import plain_variables
from teaching.picture.text_drawing import (changes_told, drawing_of, figure_lines, line_for,
                                           pen_for, pointers_to_nowhere)
from teaching.picture.text_sizes import Sizes
from teaching.picture.view import Viewpoint

NOT_RUNNING = "The program is not running. Type run to start it."
NOT_DRAWN = "{} is not a node, an array, a struct or a pointer to one. Use print for it."
NOTHING_IN_SCOPE = "Nothing that has a drawing is in scope here."
MISLABELLED = "(The compiler has mislabelled this code. It is line {} that is running.)"
UNSURE = "The cause may lie earlier. `{}` checks every access, and names the first."


class Session:
    def __init__(self, observer: Observer, orders: Orders | None) -> None:
        """Without orders, it leaves the source to the user's own debugger or editor."""
        self.observer = observer
        self.program = observer.program
        self.orders = orders
        self.lasting = 0  # how many of the calls were already running at the last stop
        self.said: list[Note] = []  # those with a ~, while their calls last
        self.lost: Lost = {}
        self.crash: Fault | None = None  # behind the signal that has stopped the program
        self.at_last_stop: Snapshot | None = None
        self.at_this_stop: Snapshot | None = None
        self.correction = ""  # of the line that the debugger has shown
        self.foreign_place: Place | None = None  # if the user has asked to stop in supplied code

    def on_stop(self, signal: Signal | None, has_stepped: bool, address: int) -> None:
        if not has_stepped:
            self.observer.lifetimes.forget()
        calls = self.program.calls()
        frames = self.at_this_stop.frames if self.at_this_stop else []
        self.lasting = count_lasting(calls, [frame.place for frame in frames], has_stepped)
        self.said = [note for note in self.said if note.depth <= self.lasting]
        self.foreign_place = None
        place = self.program.code_at(address)
        if self.program.is_in_a_library() and not signal and Path(place.file).is_file():
            self.foreign_place = place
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
        if self.orders:
            self.leave_word(self.orders.fault_file)

    def leave_word(self, fault_file: Path) -> None:
        if self.crash or self.lost:
            fault_file.touch()
        else:
            fault_file.unlink(missing_ok=True)

    # ---- What is shown ----

    def stop_lines(self, columns: int, room: int | None, asides: Asides) -> list[str]:
        """They take no more rows than there is room for, if that is limited."""
        assert self.at_this_stop
        now = self.at_this_stop
        picture = self.picture_of(now, Viewpoint())
        news = list(filter(self.is_news, picture.notes))
        screen = self.screen_of(now, picture, 0, columns)
        if self.orders and self.foreign_place:
            screen.place = self.foreign_place
            screen.variables = []
        screen.captions.append(self.correction)
        screen.passing = list(map(line_for, news))
        screen.alarms.append(asides.warning)
        screen.advice = asides.advice
        lines = screen.whole()
        if room is not None and rows_of(lines, columns) > room:
            lines = screen.fitted(room, self.figures_of(now, screen))
        if screen.passing:  # It is emptied if there was no room for them.
            self.said += news
        return lines

    def is_news(self, note: Note) -> bool:
        """True for one with a ~, if none of its kind has been said in that call."""
        if not note.unfinished:
            return False
        return not any((each.kind, each.depth) == (note.kind, note.depth) for each in self.said)

    def figures_of(self, now: Snapshot, screen: Screen) -> Iterator[list[str]]:
        """Ever smaller ones. The first to go are the pointers of the farther callers."""
        yield screen.figure
        yield Sizes(now, self.picture_of(now, Viewpoint(reach=3)), screen.columns).in_boxes()
        yield from Sizes(now, self.picture_of(now, Viewpoint(reach=2)), screen.columns).figures()

    def draw_command(self, columns: int, selected: int, asked: Variable | None) -> list[str]:
        """Memory is read anew, since the user may have changed it."""
        now = self.observer.snapshot(self.program.calls(), asked)
        picture = self.picture_of(now, Viewpoint(selected), only_asked=asked is not None)
        if asked:
            return drawing_of(now, picture, columns) or [NOT_DRAWN.format(asked.name)]
        screen = self.screen_of(now, picture, selected, columns)
        screen.passing = [line_for(note) for note in picture.notes if note.unfinished]
        return screen.whole() or [NOTHING_IN_SCOPE]

    def picture_of(self, now: Snapshot, viewpoint: Viewpoint, only_asked: bool = False) -> Picture:
        if self.at_last_stop:
            now.changes = changes_between(self.at_last_stop, now)
        observer = self.observer
        leaks = leaks_in(now, self.lost)
        if only_asked:
            return picture_of_asked(now, observer.directions, observer.plug_in, leaks, viewpoint)
        return picture_of(now, observer.directions, observer.plug_in, leaks, viewpoint)

    def screen_of(self, now: Snapshot, picture: Picture, level: int, columns: int) -> Screen:
        """Without the notes that have a ~."""
        pen = pen_for(now, picture, columns)
        screen = Screen(columns, figure=figure_lines(picture, pen), cut=picture.cut,
                        captions=pointers_to_nowhere(pen), changes=changes_told(pen))
        screen.alarms = self.crash_sentences()
        screen.alarms += [line_for(note) for note in picture.notes if not note.unfinished]
        if level < len(now.frames):
            is_lasting = len(now.frames) - level <= self.lasting
            before = self.at_last_stop if is_lasting else None
            screen.variables = plain_variables(now, before, level, picture, self.observer.plug_in)
            if self.orders:
                screen.place = now.frames[level].place
        return screen

    def crash_lines(self, columns: int) -> list[str]:
        """For a stop at which nothing else is shown."""
        return Screen(columns, alarms=self.crash_sentences()).whole()

    def crash_sentences(self) -> list[str]:
        if self.crash is None:
            return []
        sentences = ["! " + self.crash.sentence(), *quoted(self.crash.sites)]
        if not is_sanitized(self.program) and self.crash.kind is not Kind.RECURSION:
            checker = "make replay" if self.orders else "pointers check"
            sentences.append(UNSURE.format(checker))
        return sentences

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
