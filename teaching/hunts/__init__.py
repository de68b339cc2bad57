"""Planted bugs, to hunt in a debugger or to try tests on. These hold answers."""
