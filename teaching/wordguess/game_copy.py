"""A copy of the game that stands alone, as a handout or a bug hunt starts from."""

# Named one by one, so that nothing with a solution in it can slip in.
GAME = [
    "Makefile", "LICENSE", "words.txt", ".gitignore", ".vscode/*.json",
    "main.cpp", "Node.?pp", "SecretWord.?pp", "WordGuess.?pp",
    "support/*.?pp", "support/*.inc", "ui/*.?pp", "wordlist/**/*.?pp",
    "tests/Node_test.cpp", "tests/LinkedList_test.cpp", "tests/SecretWord_test.cpp",
    "tests/WordGuess_test.cpp", "tests/lists.hpp", "tests/allocations.?pp",
    "scripts/*.sh", "scripts/machine.mk", "teaching/layout.json",
    # For `make coverage`
    "scripts/measure_coverage.py", "teaching/coverage/*.py", "teaching/grader/__init__.py",
    "teaching/grader/course_files.py", "teaching/grader/gcovr_report.py",
    # `pointers`
    "pointers", "docs/pointers.1", "teaching/pointers.mk", "teaching/__init__.py",
    "teaching/common/*.py", "teaching/common/probe.sh", "teaching/memory/*.py",
    "teaching/memory/ledger.cpp", "teaching/faults/*.py", "teaching/picture/*.py",
    "teaching/debugger/*.py", "teaching/debugger/kit.*db", "teaching/replay/*.py",
    "teaching/replay/page/*.html", "teaching/replay/page/*.css", "teaching/replay/page/*.js",
    "teaching/pointers/*.py",
    # For `make debug` and `make replay`
    "teaching/run.py", "teaching/wordguess/*.py", "teaching/wordguess/stepping.mk"]
