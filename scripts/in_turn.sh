#!/bin/sh
# Runs a command once no other is building in the folder.
#
#   in_turn.sh FOLDER COMMAND ARGUMENT...
mkdir -p "$1"
exec 9>>"$1/lock"
shift

if command -v flock >/dev/null; then
    flock -n 9 || {
        echo "Waiting for another command that is building here..." >&2
        flock 9
    }
else # as on a Mac
    python3 -I -c 'import fcntl; fcntl.flock(9, fcntl.LOCK_EX)'
fi
exec "$@"
