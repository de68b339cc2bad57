"""`make update`: brings a mended handout's supplied files into a student's folder."""
