"""The kit: its commands in gdb and lldb, and the drawing at every stop."""
