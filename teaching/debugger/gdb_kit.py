"""Runs inside gdb: the kit's commands, and the drawing at every stop."""

from __future__ import annotations

import shutil
from typing import Callable

import gdb

from teaching.common.errors import Refusal
from teaching.common.text import wrapped
from teaching.debugger.gdb_chosen_call import break_at
from teaching.debugger.gdb_console import open_console
from teaching.debugger.gdb_printers import add_printers
from teaching.debugger.gdb_settings import apply_settings, step_only_into
from teaching.debugger.guide import Guide
from teaching.debugger.observer import Observer
from teaching.debugger.orders import Orders
from teaching.debugger.preload import NEEDS_NO_LIBRARY, ledger_library
from teaching.debugger.session import NOT_DRAWN, NOT_RUNNING, Session
from teaching.memory.gdb_adapter import GdbProgram
from teaching.memory.gdb_types import as_asked, signal_of
from teaching.memory.own_code import OwnCode
from teaching.memory.program import Variable
from teaching.picture.plug_in import PlugIn, load_plug_in


def start(plug_in: str = "", orders_as_json: str = "") -> None:
    """There are no orders in a gdb that the user or an editor has opened."""
    orders = Orders.from_json(orders_as_json) if orders_as_json else None
    kit = Kit(load_plug_in(plug_in), orders)
    apply_settings()
    step_only_into(kit.own_code)
    kit.preload_ledger()
    gdb.events.new_thread.connect(kit.on_new_thread)
    gdb.events.new_objfile.connect(kit.preload_ledger)
    gdb.events.stop.connect(kit.on_stop)
    add_printers(lambda: kit.session)
    Draw(kit)
    Backwards(kit)
    kit.plug_in.add_commands(kit)
    if orders:
        kit.prepare_first_stop(orders)


def width() -> int:
    return int(gdb.parameter("width") or shutil.get_terminal_size().columns)


def require_running() -> None:
    if gdb.selected_thread() is None:
        raise gdb.GdbError(NOT_RUNNING)


def evaluate(expression: str) -> Variable:
    try:
        variable = as_asked(expression, gdb.parse_and_eval(expression))
    except gdb.error as error:
        raise gdb.GdbError(f"{error} Type info locals to see what there is.")
    if variable is None:
        raise gdb.GdbError(NOT_DRAWN.format(expression))
    return variable


class Kit:
    """What lasts from one run of the program to the next."""

    def __init__(self, plug_in: PlugIn, orders: Orders | None) -> None:
        self.plug_in = plug_in
        self.compiler = orders.compiler if orders else ["c++"]
        self.orders = orders
        self.guide = Guide(orders.stop if orders else None)
        self.console = open_console(orders.scratch) if orders else None
        self.own_code = OwnCode(plug_in.supplied)
        self.draws_at_stops = True
        self.before_going_backwards: list[Callable[[], None]] = []
        self.start_session()

    def start_session(self) -> None:
        self.program = GdbProgram(self.own_code)
        observer = Observer(self.program, self.own_code, self.plug_in)
        self.session = Session(observer, self.orders)

    def on_new_thread(self, event: gdb.NewThreadEvent) -> None:
        is_new_run = event.inferior_thread.num == 1
        if is_new_run:
            self.start_session()
            if self.guide.counter:
                self.guide.counter.restart()

    def prepare_first_stop(self, orders: Orders) -> None:
        gdb.events.exited.connect(self.on_exit)
        if not orders.stop.call:
            gdb.execute(f"break {orders.stop.function}")
            return
        try:
            self.guide.counter = break_at(orders.stop, self.own_code)
        except Refusal as refusal:
            orders.refusal_file.write_text(str(refusal), encoding="utf-8")
            gdb.execute("quit")

    def on_exit(self, event: gdb.ExitedEvent) -> None:
        if hasattr(event, "exit_code"):  # It has none if the user has ended it.
            for line in wrapped(self.guide.at_the_end(), width() - 1):
                print(line)

    def draw_at_stops(self, is_wanted: bool) -> None:
        self.draws_at_stops = is_wanted
        if self.console:
            self.console.is_brief = is_wanted

    def preload_ledger(self, _: object = None) -> None:
        """Into the program that gdb has loaded, before it runs."""
        if not gdb.current_progspace().filename or gdb.selected_inferior().pid:
            return
        gdb.execute("unset exec-wrapper", to_string=True)
        if any(map(self.program.address_of, NEEDS_NO_LIBRARY)):
            return
        if library := ledger_library(*self.compiler):
            gdb.execute(f"set exec-wrapper env LD_PRELOAD={library}")

    def on_stop(self, event: gdb.StopEvent) -> None:
        has_stepped = type(event) is gdb.StopEvent  # and not to a breakpoint or a signal
        self.session.on_stop(signal_of(event), has_stepped, gdb.newest_frame().pc())
        if self.draws_at_stops:
            room = self.console.room(width()) if self.console else None
            asides = self.guide.at_a_stop(width(), has_crashed=bool(self.session.crash))
            lines = self.session.stop_lines(width(), room, asides)
        else:
            lines = self.session.crash_lines(width())
        for line in lines:
            print(line)
        if self.console:
            self.console.start_afresh()
        if self.session.crash:  # `print` then sees the student's variables, and not a library's.
            next(self.program.own_frames()).frame.select()

    def selected_position(self) -> int:
        """Of the frame that `up` and `down` have chosen, among the student's."""
        for position, own in enumerate(self.program.own_frames()):
            if own.frame == gdb.selected_frame():
                return position
        return 0


class Draw(gdb.Command):
    """Show all of this stop, however long, or draw one list or chain of nodes.
Usage: draw [EXPRESSION | on | off]
"draw off" leaves each stop to gdb alone, and "draw on" brings the drawing back."""

    def __init__(self, kit: Kit) -> None:
        super().__init__("draw", gdb.COMMAND_DATA, gdb.COMPLETE_EXPRESSION)
        self.kit = kit

    def invoke(self, argument: str, from_terminal: bool) -> None:
        if argument in ("on", "off"):
            self.kit.draw_at_stops(argument == "on")
            return
        require_running()
        asked = evaluate(argument) if argument else None
        lines = self.kit.session.draw_command(width(), self.kit.selected_position(), asked)
        print("\n".join(lines))


class Backwards(gdb.Command):
    """Record from here on, so that reverse-next, reverse-step and reverse-continue work.
Usage: backwards
Recording is slow. "record stop" ends it."""

    def __init__(self, kit: Kit) -> None:
        super().__init__("backwards", gdb.COMMAND_RUNNING)
        self.kit = kit

    def invoke(self, argument: str, from_terminal: bool) -> None:
        self.dont_repeat()
        require_running()
        try:
            if gdb.current_recording() is None:
                gdb.start_recording("full")
        except gdb.error as error:
            raise gdb.GdbError(f"gdb cannot go backwards here: {error} A replay page can.")
        # In reverse, gdb silently misses the processor's own watchpoints.
        gdb.execute("set can-use-hw-watchpoints 0")
        for prepare in self.kit.before_going_backwards:
            prepare()
        print("Recording. Go on, then come back with reverse-next or reverse-continue.")
