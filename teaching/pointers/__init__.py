"""The command `pointers`: it finds a program in a folder, builds it, and shows it."""
