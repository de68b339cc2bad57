"""Pointer puzzles: a picture before, a picture after, and a function to get there."""
