"""What every part needs, and that knows nothing of programs or courses."""
