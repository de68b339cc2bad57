"""Runs inside gdb: the command `watch-flag`."""

from __future__ import annotations

import gdb

from teaching.debugger.gdb_kit import Kit, evaluate, require_running
from teaching.debugger.gdb_settings import is_going_backwards
from teaching.memory.snapshot import Object

HARDWARE_WATCHPOINTS = 4


class FlagWatch(gdb.Breakpoint):
    def __init__(self, kit: Kit, node: Object) -> None:
        address = node.address + gdb.lookup_type("Node")["display"].bitpos // 8
        super().__init__(f"*(bool*) {address:#x}", gdb.BP_WATCHPOINT, gdb.WP_WRITE)
        self.kit = kit
        self.node = node

    def stop(self) -> bool:
        """Once the node is freed, whatever uses its memory next is of no interest."""
        snapshot = self.kit.session.observer.glance(evaluate(f"(Node*) {self.node.address}"))
        now = snapshot.objects.get(self.node.key)
        if now is None or not now.is_live or now.flag is None:
            return False
        tense = "was"
        is_shown = now.flag.is_set
        if is_going_backwards():
            tense = "is about to be"
            is_shown = not is_shown
        print(f"\n{now} {tense} {'revealed' if is_shown else 'hidden'} by {self.culprit()}.")
        return True

    def culprit(self) -> str:
        for call in self.kit.program.calls():
            if not call.place.function.startswith("Node::"):
                return call.place.function
        return "?"


def flag_watches() -> list[FlagWatch]:
    return [each for each in gdb.breakpoints() if isinstance(each, FlagWatch)]


class WatchFlag(gdb.Command):
    """Stop whenever a node's display flag changes, and say who changed it.
Usage: watch-flag NUMBER | POINTER
NUMBER is the one on the node's box. "info watchpoints" lists the watches; "delete" ends them."""

    def __init__(self, kit: Kit) -> None:
        super().__init__("watch-flag", gdb.COMMAND_BREAKPOINTS, gdb.COMPLETE_EXPRESSION)
        self.kit = kit
        kit.before_going_backwards.append(self.renew_watches)

    def invoke(self, argument: str, from_terminal: bool) -> None:
        self.dont_repeat()
        require_running()
        node = self.node_meant_by(argument)
        if node is None or not node.is_live:
            raise gdb.GdbError("watch-flag needs a live node: the number on its box, or a pointer "
                               "that has been set. Type draw to see them.")
        if len(flag_watches()) >= HARDWARE_WATCHPOINTS:
            gdb.execute("set can-use-hw-watchpoints 0")
        FlagWatch(self.kit, node)
        print(f"Watching the flag of {node}.")

    def node_meant_by(self, argument: str) -> Object | None:
        asked = evaluate(argument) if argument and not argument.isdecimal() else None
        snapshot = self.kit.session.observer.snapshot(self.kit.program.calls(), asked)
        for node in snapshot.objects.values():
            is_meant = node.address == asked.address if asked else str(node.number) == argument
            if node.flag and is_meant:
                return node
        return None

    def renew_watches(self) -> None:
        """A new one does without the processor's help, once that is switched off."""
        for watch in flag_watches():
            node = watch.node
            watch.delete()
            FlagWatch(self.kit, node)
