"""A copy of the game that stands alone, as a handout or a bug hunt starts from."""

from teaching.stepping.tool_files import INSIDE_TEACHING, OUTSIDE_TEACHING

# Named one by one, so that nothing with a solution in it can slip in.
GAME = [
    "Makefile", "words.txt", ".gitignore", ".vscode/*.json", "scripts/play.sh",
    "main.cpp", "Node.?pp", "SecretWord.?pp", "WordGuess.?pp",
    "support/*.?pp", "support/*.inc", "ui/*.?pp", "wordlist/**/*.?pp",
    "tests/Node_test.cpp", "tests/LinkedList_test.cpp", "tests/SecretWord_test.cpp",
    "tests/WordGuess_test.cpp", "tests/lists.hpp",
    "teaching/layout.json", "teaching/wordguess/*.py", "teaching/wordguess/stepping.mk",
    "pointers", "docs/pointers.1", "teaching/pointers.mk", "teaching/debugger/kit.*db",
    *INSIDE_TEACHING, *OUTSIDE_TEACHING]
