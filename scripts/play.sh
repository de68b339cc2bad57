#!/bin/sh
# Runs the game with the words of ARGS, read as a shell reads them, except that a $ stays a $.
#
#   play.sh GAME
game=$1

# While the shell reads them, a character that nobody types stands in for each $.
eval "set -- $(printf '%s' "${ARGS:-}" | tr '$' '\001')"
for word in "$@"; do
    shift
    set -- "$@" "$(printf '%s' "$word" | tr '\001' '$')"
done
exec "$game" "$@"
