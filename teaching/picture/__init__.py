"""From a Snapshot to a Picture, and from that to a drawing in text."""
