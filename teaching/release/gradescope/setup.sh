#!/bin/bash
# Gradescope runs this once, when it builds the autograder's image.
set -euo pipefail

apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -qq -y g++ gcovr gdb libgtest-dev python3

cd /autograder/source
python3 -I -B teaching/run.py grader.gradescope_command
