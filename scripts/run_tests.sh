#!/bin/sh
# Runs the tests that TEST names, or all. A run that tests nothing is a failure.
#
#   run_tests.sh PROGRAM
for each in tests/*[\ \(]*.cpp; do
    if [ -f "$each" ]; then
        printf 'Left out %s, whose name looks like that of a copy. Rename it to run it.\n' "$each"
    fi
done

report=$1.$$.xml
trap 'rm -f "$report"' EXIT

# GoogleTest 1.10 would refuse --gtest_brief, but passes over the same setting as a variable.
GTEST_BRIEF=1 "$1" --gtest_filter="${TEST:-${GTEST_FILTER:-*}}" --gtest_output="xml:$report" || exit

if [ ! -f "$report" ]; then
    echo "The tests ended early. Look for a call of exit()." >&2
    exit 1
fi
if ! grep -q 'status="run"' "$report"; then
    echo "No test ran. Give TEST a pattern such as TEST='Suite.*', or TESTS a file with a TEST in it." >&2
    exit 1
fi
