"""`make debug` and `make replay` in the folder of any course."""
