"""The commands that the kit adds to gdb, and the drawing at every stop. kit.gdb loads this."""

from __future__ import annotations

import shutil

import gdb

from teaching.debugger.gdb_start import ledger_to_preload
from teaching.debugger.gdb_printers import add_printers
from teaching.memory.gdb_adapter import GdbProgram, as_asked, signal_of
from teaching.memory.program import Variable
from teaching.debugger.session import NOT_DRAWN, Session
from teaching.memory.snapshot import Object
from teaching.wordguess.plug_in import FLAG, is_letter_node

program = GdbProgram()
session = Session(program)


def on_new_thread(event: gdb.NewThreadEvent) -> None:
    global program, session
    if event.inferior_thread.num == 1:  # a new run
        program = GdbProgram()
        session = Session(program)


def preload_ledger(_: object = None) -> None:
    """Unless the program has the ledger in it, or a sanitizer, which brings its own malloc."""
    if gdb.current_progspace().filename and not gdb.selected_inferior().pid:
        is_needed = not (program.address_of("kitLedger") or program.address_of("__asan_init"))
        library = ledger_to_preload() if is_needed else ""
        gdb.execute(f"set exec-wrapper env LD_PRELOAD={library}" if library else
                    "unset exec-wrapper", to_string=True)


def require_running() -> None:
    if gdb.selected_thread() is None:
        raise gdb.GdbError("The program is not running. Type run to start it.")


def evaluate(expression: str) -> Variable:
    try:
        variable = as_asked(expression, gdb.parse_and_eval(expression))
    except gdb.error as error:
        raise gdb.GdbError(f"{error} Type info locals to see what there is.")
    if variable is None:
        raise gdb.GdbError(NOT_DRAWN.format(expression))
    return variable


def width() -> int:
    return int(gdb.parameter("width") or shutil.get_terminal_size().columns)


def is_going_backwards() -> bool:
    return "Reverse" in gdb.execute("show exec-direction", to_string=True)


class Draw(gdb.Command):
    """Draw the lists in scope, or one list or chain of nodes.
Usage: draw [EXPRESSION | on | off]
"draw off" stops the drawing at every stop, and "draw on" brings it back."""

    def __init__(self) -> None:
        super().__init__("draw", gdb.COMMAND_DATA, gdb.COMPLETE_EXPRESSION)
        self.is_automatic = True
        gdb.events.stop.connect(self.on_stop)

    def invoke(self, argument: str, from_terminal: bool) -> None:
        if argument in ("on", "off"):
            self.is_automatic = argument == "on"
            return
        require_running()
        frames = [frame for frame, _ in program.students_frames()]
        selected = frames.index(gdb.selected_frame()) if gdb.selected_frame() in frames else 0
        asked = evaluate(argument) if argument else None
        print("\n".join(session.drawing(width(), selected, asked, program.calls())) or (
            NOT_DRAWN.format(argument) if asked else "No list or node is in scope here."))

    def on_stop(self, event: gdb.StopEvent) -> None:
        session.on_stop(program.calls(), signal_of(event), type(event) is gdb.StopEvent)
        drawing = session.drawing(width()) if self.is_automatic else []
        for line in drawing + session.verdict_lines(width()):
            print(line)
        if session.verdict:  # `print` then sees the student's variables, and not a library's.
            next(program.students_frames())[0].select()


class FlagWatch(gdb.Breakpoint):
    def __init__(self, node: Object) -> None:
        address = node.address + gdb.lookup_type("Node")["display"].bitpos // 8
        super().__init__(f"*(bool*) {address:#x}", gdb.BP_WATCHPOINT, gdb.WP_WRITE)
        self.node = node

    def stop(self) -> bool:
        """Once the node is freed, whatever uses its memory next is of no interest."""
        now = session.glance(evaluate(f"(Node*) {self.node.address}")).objects.get(self.node.key)
        if now is None or now.state != "live":
            return False
        culprit = next((call.place.function for call in program.calls()
                        if not call.place.function.startswith("Node::")), "?")
        shown = (now.values[FLAG] == "shown") != is_going_backwards()
        print(f"\n{now} {'is about to be' if is_going_backwards() else 'was'} "
              f"{'revealed' if shown else 'hidden'} by {culprit}.")
        return True


class WatchFlag(gdb.Command):
    """Stop whenever a node's display flag changes, and say who changed it.
Usage: watch-flag NUMBER | POINTER
NUMBER is the one on the node's box. "info watchpoints" lists the watches; "delete" ends them."""

    def __init__(self) -> None:
        super().__init__("watch-flag", gdb.COMMAND_BREAKPOINTS, gdb.COMPLETE_EXPRESSION)

    def invoke(self, argument: str, from_terminal: bool) -> None:
        self.dont_repeat()
        require_running()
        asked = evaluate(argument) if argument and not argument.isdecimal() else None
        node = next((each for each in session.snapshot(program.calls(), asked).objects.values()
                     if is_letter_node(each) and (each.address == asked.address if asked
                                                  else str(each.number) == argument)), None)
        if node is None or node.state != "live":
            raise gdb.GdbError("watch-flag needs a live node: the number on its box, or a pointer "
                               "that has been set. Type draw to see them.")
        if len(flag_watches()) >= 4:
            gdb.execute("set can-use-hw-watchpoints 0")  # The processor has only four.
        FlagWatch(node)
        print(f"Watching the flag of {node}.")


def flag_watches() -> list[FlagWatch]:
    return [each for each in gdb.breakpoints() if isinstance(each, FlagWatch)]


class Backwards(gdb.Command):
    """Record from here on, so that reverse-next, reverse-step and reverse-continue work.
Usage: backwards
Recording is slow. "record stop" ends it."""

    def __init__(self) -> None:
        super().__init__("backwards", gdb.COMMAND_RUNNING)

    def invoke(self, argument: str, from_terminal: bool) -> None:
        self.dont_repeat()
        require_running()
        try:
            if gdb.current_recording() is None:
                gdb.start_recording("full")
        except gdb.error as error:
            raise gdb.GdbError(f"gdb cannot go backwards here: {error} make replay can.")
        # In reverse, gdb silently misses the processor's own watchpoints.
        gdb.execute("set can-use-hw-watchpoints 0")
        for watch in flag_watches():
            node = watch.node
            watch.delete()
            FlagWatch(node)
        print("Recording. Go on, then come back with reverse-next or reverse-continue.")


gdb.events.new_thread.connect(on_new_thread)
gdb.events.new_objfile.connect(preload_ledger)
preload_ledger()
add_printers(lambda: session)
Draw()
WatchFlag()
Backwards()
