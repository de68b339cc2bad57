# gdb's settings for a recording, in which it passes a breakpoint at every line.

set breakpoint always-inserted on
set displaced-stepping off
