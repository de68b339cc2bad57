"""Builds, runs, marks and explains a student's work. This package goes into every handout."""
