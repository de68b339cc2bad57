# Start at ASSIGNMENT.md.
#
#   make grade   shows where you stand, and explains one failure
#   make test    runs the tests
#   make help    lists the rest
#   make         builds main.cpp, if there is one, into build/main

include teaching/lab.mk
