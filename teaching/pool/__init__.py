"""Spare tasks on chains of Nodes. These hold answers."""
