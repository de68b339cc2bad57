#!/bin/sh
# Runs the compiler for one step of a build. What it says is printed in one piece, so that steps
# that run side by side cannot mix their messages.
#
#   step.sh label|command|nothing LABEL COMPILER ARGUMENT...    the first word says what to print
shown=$1
label=$2
shift 2

case $shown in
    label) printf '  %s\n' "$label" ;;
    command) printf '%s\n' "$*" ;;
esac
if [ -t 2 ] && [ -z "${NO_COLOR:-}" ] && [ "${TERM:-dumb}" != dumb ]; then
    set -- "$@" -fdiagnostics-color
fi
said=$(env "$@" 2>&1)
status=$?
if [ -n "$said" ]; then
    printf '%s\n' "$said" >&2
fi
exit $status
