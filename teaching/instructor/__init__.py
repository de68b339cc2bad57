"""The handout, the gradebook and the Gradescope zip. These hold answers."""
