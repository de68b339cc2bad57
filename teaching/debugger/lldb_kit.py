"""The kit for lldb: the same printing and drawing as in gdb. kit.lldb loads this."""

from __future__ import annotations

import lldb

from teaching.debugger.gdb_start import ledger_to_preload
from teaching.memory.lldb_adapter import LldbProgram, as_asked, as_type, signal_of
from teaching.debugger.session import NOT_DRAWN, Session, has_summary
from teaching.wordguess.plug_in import PRINTED_TYPES

runs: dict[int, tuple[LldbProgram, Session]] = {}  # only the present one, by its process


def present(target: lldb.SBTarget) -> tuple[LldbProgram, Session]:
    process = target.GetProcess().GetUniqueID()
    if process not in runs:
        runs.clear()
        program = LldbProgram(target)
        runs[process] = program, Session(program)
    return runs[process]


def draw(debugger: lldb.SBDebugger, expression: str, result: lldb.SBCommandReturnObject,
         _: object) -> None:
    """Draw what is in scope, or one list or chain of nodes. Usage: draw [EXPRESSION]"""
    program, session = present(debugger.GetSelectedTarget())
    frame = program.thread.GetSelectedFrame()
    if not frame.IsValid():
        result.SetError("The program is not running. Type run to start it.")
        return
    value = frame.GetValueForVariablePath(expression)
    if expression and not value.GetError().Success():
        value = frame.EvaluateExpression(expression)
    asked = as_asked(expression, value) if expression else None
    selected = sum(each.GetFrameID() < frame.GetFrameID() for each, _ in program.students_frames())
    lines = [] if expression and not asked else session.drawing(
        debugger.GetTerminalWidth(), selected, asked, program.calls())
    result.Print("\n".join(lines or [NOT_DRAWN.format(expression) if expression
                                     else "No list or node is in scope here."]) + "\n")


class DrawAtStop:
    def __init__(self, target: lldb.SBTarget, arguments: object, _: object) -> None:
        """lldb passes these to every stop hook."""

    def handle_stop(self, context: lldb.SBExecutionContext, stream: lldb.SBStream) -> bool:
        program, session = present(context.GetTarget())
        session.on_stop(program.calls(), signal_of(program.thread),
                        program.thread.GetStopReason() == lldb.eStopReasonPlanComplete)
        width = context.GetTarget().GetDebugger().GetTerminalWidth()
        for line in session.drawing(width) + session.verdict_lines(width):
            stream.Print(line + "\n")
        return True


def summarise(value: lldb.SBValue, _: object) -> str:
    kind = as_type(value.GetType())
    asked = as_asked("", value.GetNonSyntheticValue()) if has_summary(kind) else None
    return present(value.GetTarget())[1].printed(asked, kind.kind == "pointer") if asked else ""


def __lldb_init_module(debugger: lldb.SBDebugger, _: object) -> None:
    target = debugger.GetSelectedTarget()
    commands = [f"command script add -f {__name__}.draw draw",
                f"target stop-hook add -P {__name__}.DrawAtStop"]
    # A summary takes the place of the fields, so the model's suit only the model.
    if target.FindFunctions("Node::getDisplay").GetSize():
        commands.append(f"type summary add -F {__name__}.summarise {' '.join(PRINTED_TYPES)}")
    if not any(target.FindSymbols(each).GetSize() for each in ("kitLedger", "__asan_init")):
        commands.append(f"settings set target.env-vars LD_PRELOAD={ledger_to_preload()}")
    for command in commands:
        debugger.GetCommandInterpreter().HandleCommand(command, lldb.SBCommandReturnObject())
