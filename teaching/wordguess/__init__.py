"""All that the tools know of the game."""
