"""From a download and a roster to marks and feedback."""
