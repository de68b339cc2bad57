"""A stopped program as a Snapshot, with an adapter for gdb and one for lldb."""
