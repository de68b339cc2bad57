#!/bin/sh
# Prints a name for each file in the list TESTS. Make cannot handle every path, so a file with an
# awkward one, or outside the project, gets a stand-in under build/ that includes it.
#
#   choose_tests.sh 'tests/my_test.cpp ~/my tests/list_test.cpp'
printf '%s\n' "$1" | awk '{ gsub(/\.cpp +/, ".cpp\n"); print }' | while read -r file; do
    case $file in
        \~/*) file=$HOME/${file#\~/} ;;
    esac
    case $file in
        /* | *..* | *[!A-Za-z0-9_./-]*) ;;
        *) printf '%s\n' "${file#./}" && continue ;;
    esac
    case $file in
        /*) ;;
        *) file=$PWD/$file ;;
    esac
    name=$(basename "$file" | tr -c 'A-Za-z0-9_.\n' _)
    stand_in=build/chosen/$(printf %s "$file" | cksum | cut -d ' ' -f 1)-$name
    if [ ! -f "$stand_in" ]; then
        mkdir -p build/chosen
        printf '#include "%s"\n' "$file" >"$stand_in"
    fi
    echo "$stand_in"
done
