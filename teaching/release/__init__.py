"""From a course to its proof, its handout and its autograder for Gradescope."""
