#!/bin/sh
# Succeeds if this machine can build and run a program so, as it cannot without a sanitizer's
# library. It is a shell script because `make test` asks too, and needs no Python.
#
#   probe.sh FOLDER COMPILER FLAG...    the folder keeps the program for the next time
folder=$1
shift

# Older sanitizers crash at random when a newer Linux chooses where the program lies.
if [ "$(uname)" = Linux ]; then
    set -- "$@" -no-pie
fi
program=$folder/probe-$(printf '%s\n' "$@" | cksum | cut -d ' ' -f 1)

if [ ! -x "$program" ]; then
    mkdir -p "$folder" || exit 1
    echo 'int main() {}' | "$@" -x c++ - -o "$program.$$" || exit 1
    mv "$program.$$" "$program"
fi
ASAN_OPTIONS=detect_leaks=0 "$program"
