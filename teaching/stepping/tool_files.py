"""The files with which any course's folder can `make test`, `coverage`, `debug` and `replay`."""

# Named one by one, so that nothing with a solution in it can slip in.
INSIDE_TEACHING = [
    "teaching/__init__.py", "teaching/run.py", "teaching/common/*.py", "teaching/common/probe.sh",
    # For `make coverage`
    "teaching/coverage/*.py", "teaching/grader/__init__.py", "teaching/grader/course_files.py",
    "teaching/grader/coverage_command.py",
    # For `make debug` and `make replay`
    "teaching/memory/*.py", "teaching/memory/ledger.cpp", "teaching/faults/*.py",
    "teaching/picture/*.py", "teaching/debugger/*.py", "teaching/replay/*.py",
    "teaching/replay/page/*.html", "teaching/replay/page/*.css", "teaching/replay/page/*.js",
    "teaching/pointers/*.py", "teaching/stepping/*.py", "teaching/stepping/stepping.mk"]
OUTSIDE_TEACHING = [
    "LICENSE", "tests/allocations.?pp",
    "scripts/machine.mk", "scripts/compiling.mk", "scripts/testing.mk", "scripts/choose_tests.sh",
    "scripts/in_turn.sh", "scripts/run_tests.sh", "scripts/setup.sh", "scripts/step.sh"]
