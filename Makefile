# How Word Guess is built. `make help` lists the targets. Each step prints one line; with V=1 it
# prints its whole command. The rules that would suit any program are in the included files.

OUT  = build/objects
GAME = wordguess

.PHONY: all play clean
all: $(GAME) ## build ./wordguess

# What differs between machines, and the helpers used below: STEP, JOINED and others.
include scripts/machine.mk

# ---- The game ----

MODEL_SOURCES    = WordGuess.cpp SecretWord.cpp Node.cpp
LESSON_SOURCES   = main.cpp $(MODEL_SOURCES)
SUPPLIED_FOLDERS = wordlist support ui

LESSON_OBJECTS   = $(LESSON_SOURCES:%.cpp=$(OUT)/%.o)
SUPPLIED_OBJECTS = $(SUPPLIED_FOLDERS:%=$(OUT)/%.o)
SHARED_OBJECTS   = $(SUPPLIED_OBJECTS) $(MODEL_OBJECTS)

# A handout's stub may stop the game while that has the terminal.
PROGRAM_FLAGS = -I$(OUT) -DBEFORE_STOPPING=restoreTerminal

# Only in a handout: its further sources, and the sanitizers for `make test`.
include $(wildcard teaching/handout.mk)

# COMPILE and LINK, and how each of the lesson's sources becomes an object.
include scripts/compiling.mk

# Of an inline function, such as ~WordGuess, the linker keeps the first copy. main.o's can be stepped.
$(GAME): $(SUPPLIED_OBJECTS) $(LESSON_OBJECTS)
	@$(STEP) 'link    $@' $(LINK) $(RUNTIME) $(LESSON_OBJECTS) $(SUPPLIED_OBJECTS) $(LIBS) -o $@

# Each supplied folder is compiled as one file, which reads the standard headers only once.
# The less of the running time a folder takes, the less time goes into optimising it.
$(OUT)/support.o: MODE = $(OPTIMISE)
$(OUT)/wordlist.o $(OUT)/ui.o: MODE = $(OPTIMISE:-O2=-Og)
$(SUPPLIED_OBJECTS): $(OUT)/%.o: %/. $(OUT)/flags
	@$(call JOINED,$* $(wildcard $*/formats)) | $(STEP) 'compile $*/' $(COMPILE) -MMD -MP -x c++ -c - -o $@

-include $(wildcard $(SUPPLIED_OBJECTS:.o=.d))

# Only wordlist/ reads this. The rest waits too, so that the longest steps can start first.
$(OUT)/wordlist.o: wordlist/formats/. $(OUT)/builtin_words.inc
$(SUPPLIED_OBJECTS) $(LESSON_OBJECTS): | $(OUT)/builtin_words.inc
$(OUT)/builtin_words.inc: words.txt $(OUT)/flags
	@od -An -v -tu1 words.txt | sed 's/[0-9][0-9]*/&,/g' > $@

play: $(GAME) ## build it and play; ARGS='--art balloons' passes options on
	@exec sh scripts/play.sh ./$(GAME)

clean: ## remove everything that make has made
	rm -rf build $(GAME)

# ---- The tests, and their coverage ----

# The lesson's tests, and yours, are the files in tests/. Its folders test the supplied code.
TEST_FOLDERS      = $(if $(TESTS),,$(wildcard tests/support tests/wordlist tests/ui tests/examples))
MORE_TEST_OBJECTS = $(if $(TEST_FOLDERS),$(OUT)/supplied-tests.o)
TESTED            = $(SHARED_OBJECTS)
ALLOCATIONS       = tests/allocations.cpp

# For a build of the tests that has only the model, unless one of them includes more.
ONLY_MODEL = TEST_FOLDERS= OPTIMISE=-O0 $(if $(shell grep -lE '"(ui|wordlist)/' \
    $(TEST_SOURCES) $(wildcard tests/*.hpp)),,TESTED='$$(MODEL_OBJECTS) $$(OUT)/support.o')

include scripts/testing.mk

# Some of the tests of ui/ run the game itself.
for-test: $(if $(wildcard tests/ui),$(GAME))
test: export WORDGUESS = ./$(GAME)

# These are many and seldom stepped through, so the debugger gets only their line numbers.
$(OUT)/supplied-tests.o: MODE = $(DEBUG:-g=-g1)
$(OUT)/supplied-tests.o: $(TEST_FOLDERS:%=%/.) $(OUT)/gtest-flags
	@$(call JOINED,$(TEST_FOLDERS)) | \
	    $(STEP) 'compile tests/*/' $(COMPILE) $(GTEST_FLAGS) -MMD -MP -x c++ -c - -o $@

# ---- The debugger ----

include teaching/wordguess/stepping.mk

# ---- The other targets. A handout has only some of these files. ----

include $(wildcard teaching/grade.mk teaching/puzzle.mk teaching/hunt.mk teaching/instructor.mk \
                   teaching/pointers.mk examples/examples.mk scripts/install.mk scripts/bench.mk \
                   scripts/check.mk)
