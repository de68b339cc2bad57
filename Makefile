# How Word Guess is built: the game, the tests, coverage and the debugger. `make help` lists the
# targets. Each step prints one line; with V=1 it prints its whole command.

OUT  = build/objects
GAME = wordguess

.PHONY: all play clean help setup test coverage debug replay
.PHONY: for-test measured
all: $(GAME) ## build ./wordguess

# What differs between machines, and the helpers used below: STEP, JOINED, IN_TURN and others.
include scripts/machine.mk

# ---- The game ----

LESSON_SOURCES   = main.cpp WordGuess.cpp SecretWord.cpp Node.cpp
SUPPLIED_FOLDERS = wordlist support ui

# Only in a handout: its further sources, and the sanitizers for `make test`.
include $(wildcard teaching/handout.mk)

LESSON_OBJECTS   = $(LESSON_SOURCES:%.cpp=$(OUT)/%.o)
SUPPLIED_OBJECTS = $(SUPPLIED_FOLDERS:%=$(OUT)/%.o)
MODEL_OBJECTS    = $(filter-out %/main.o,$(LESSON_OBJECTS))
SHARED_OBJECTS   = $(SUPPLIED_OBJECTS) $(MODEL_OBJECTS)

# The lesson is not optimised, so that a debugger can step through it line by line. Your own
# CXXFLAGS come last, so they win.
WARNINGS = -Wall -Wextra -Wpedantic $(HANDOUT_FLAGS)
OPTIMISE = -O2
MODE     = $(DEBUG)
COMPILE  = $(CXX) -std=c++17 $(WARNINGS) $(MODE) -I. -I$(OUT) $(CPPFLAGS) $(CXXFLAGS)
LINK     = $(CXX) $(CXXFLAGS) $(LDFLAGS)

# Of an inline function, such as ~WordGuess, the linker keeps the first copy. main.o's can be stepped.
$(GAME): $(SUPPLIED_OBJECTS) $(LESSON_OBJECTS)
	@$(STEP) 'link    $@' $(LINK) $(RUNTIME) $(LESSON_OBJECTS) $(SUPPLIED_OBJECTS) $(LIBS) -o $@

# -MMD notes which headers a file reads, so that it is compiled again when one of them changes.
$(LESSON_OBJECTS): $(OUT)/%.o: %.cpp $(OUT)/flags
	@$(STEP) 'compile $<' $(COMPILE) -MMD -MP -c $< -o $@

# Each supplied folder is compiled as one file, which reads the standard headers only once.
# The less of the running time a folder takes, the less time goes into optimising it.
$(OUT)/support.o: MODE = $(OPTIMISE)
$(OUT)/wordlist.o: MODE = $(OPTIMISE:-O2=-O1)
$(OUT)/ui.o: MODE = $(OPTIMISE:-O2=-Og)
$(SUPPLIED_OBJECTS): $(OUT)/%.o: %/. $(OUT)/flags
	@$(call JOINED,$* $(wildcard $*/formats)) | $(STEP) 'compile $*/' $(COMPILE) -MMD -MP -x c++ -c - -o $@

# Only wordlist/ reads this. The rest waits too, so that the longest steps can start first.
$(OUT)/wordlist.o: wordlist/formats/. $(OUT)/builtin_words.inc
$(SUPPLIED_OBJECTS) $(LESSON_OBJECTS): | $(OUT)/builtin_words.inc
$(OUT)/builtin_words.inc: words.txt $(OUT)/flags
	@od -An -v -tu1 words.txt | sed 's/[0-9][0-9]*/&,/g' > $@

# This file changes, and so everything is rebuilt, when the compiler or its flags do.
$(OUT)/flags: FORCE
	@$(call REMEMBER,$(LINK) $(WARNINGS) $(OPTIMISE) $(DEBUG) $(CPPFLAGS))

play: $(GAME) ## build it and play; ARGS='--art balloons' passes options on
	@exec sh scripts/play.sh ./$(GAME)

clean: ## remove everything that make has made
	rm -rf build $(GAME)

help: ## list the targets
	@awk -F ':.* ## ' '/^[a-z-]+:.* ## / {printf "make %-11s %s\n", $$1, $$2}' $(filter-out %.d,$(MAKEFILE_LIST))

# ---- The tests ----

# The lesson's tests, and yours, are the files in tests/. Its folders test the supplied code.
TEST_SOURCES = $(sort $(or $(CHOSEN_TESTS),$(call SOURCES_IN,tests)) tests/allocations.cpp)
TEST_FOLDERS = $(if $(TESTS),,$(wildcard tests/support tests/wordlist tests/ui tests/examples))
TEST_OBJECTS = $(if $(TEST_FOLDERS),$(OUT)/supplied-tests.o) $(TEST_SOURCES:%.cpp=$(OUT)/%.o)
TEST_BUILD  ?= $(OUT)
TESTED       = $(SHARED_OBJECTS)

# For a build of the tests that has only the model, unless one of them includes more.
ONLY_MODEL = TEST_FOLDERS= OPTIMISE=-O0 $(if $(shell grep -lE '"(ui|wordlist)/' \
    $(TEST_SOURCES) $(wildcard tests/*.hpp)),,TESTED='$$(MODEL_OBJECTS) $$(OUT)/support.o')

setup: ## install what is missing of GoogleTest, gcovr, a debugger and Python
	@$(SETUP) --install gtest gcovr $(DEBUGGER) python3

test: ## run the tests, or only TEST='Node.*' or the files TESTS=
	+@$(IN_TURN) for-test
	@WORDGUESS=./$(GAME) sh scripts/run_tests.sh $(TEST_BUILD)/run-tests

for-test: $(TEST_BUILD)/run-tests $(if $(wildcard tests/ui),$(GAME))
	@:

$(OUT)/run-tests: $(TEST_OBJECTS) $(TESTED) $(GTEST_OBJECT) $(OUT)/test-list
	@$(STEP) 'link    $@' $(LINK) $(filter %.o,$^) $(GTEST_LIBS) $(LIBS) -o $@

$(TEST_SOURCES:%.cpp=$(OUT)/%.o): $(OUT)/%.o: %.cpp $(OUT)/gtest-flags
	@mkdir -p $(@D)
	@$(STEP) 'compile $<' $(COMPILE) $(GTEST_FLAGS) -MMD -MP -c $< -o $@

# These are many and seldom stepped through, so the debugger gets only their line numbers.
$(OUT)/supplied-tests.o: MODE = $(DEBUG:-g=-g1)
$(OUT)/supplied-tests.o: $(TEST_FOLDERS:%=%/.) $(OUT)/gtest-flags
	@$(call JOINED,$(TEST_FOLDERS)) | \
	    $(STEP) 'compile tests/*/' $(COMPILE) $(GTEST_FLAGS) -MMD -MP -x c++ -c - -o $@

$(OUT)/test-list: $(OUT)/flags FORCE
	@$(call REMEMBER,$(TEST_OBJECTS))

# ---- Coverage ----

# A second build, in which the program counts how often each line runs.
COVERED = build/coverage-objects
REPORT  = build/coverage
BAR    ?= $(if $(TESTS),none,model)

# A program writes its counts to where it was built. This has a moved or copied folder build anew.
BUILT_IN = -DBUILT_IN=$(firstword $(shell pwd -P | cksum))

coverage: ## say what the tests do not reach; writes build/coverage/index.html
	+@$(IN_TURN) measured

measured: need-gtest
	@$(SETUP) --need gcovr python3
	@$(MAKE) $(COVERED)/run-tests OUT=$(COVERED) $(ONLY_MODEL) \
	    CXXFLAGS=$(call QUOTED,$(CXXFLAGS) --coverage $(BUILT_IN))
	@$(MEASURE) $(COVERED) $(REPORT) $(BAR)

# ---- The debugger ----

include teaching/wordguess/stepping.mk

debug: ## step through a guess; WORD= GUESSES=, TEST=, FILE=; FUNCTION=, DEBUGGER=lldb
	$(if $(filter-out gdb lldb,$(DEBUGGER)),$(error DEBUGGER needs to be gdb or lldb))
	@$(SETUP) --need $(DEBUGGER) python3
	+@$(IN_TURN) for-debug
	@$(call STEPPING,debug --debugger=$(DEBUGGER),./$(GAME),$(OUT)/run-tests)

replay: ## record a round as a web page; WORD= GUESSES=, TEST= or FILE=mine.cpp; FUNCTION=
	@$(SETUP) --need gdb python3
	+@$(IN_TURN) for-replay
	@$(call STEPPING,replay,$(TRACED)/wordguess,$(TRACED)/run-tests)

# ---- The other targets. A handout has only some of these files. ----

include $(wildcard teaching/grade.mk teaching/hunt.mk teaching/instructor.mk teaching/pointers.mk \
                   examples/examples.mk scripts/install.mk scripts/bench.mk scripts/check.mk)

# What -MMD has noted.
-include $(wildcard $(SHARED_OBJECTS:.o=.d) $(TEST_OBJECTS:.o=.d) $(OUT)/main.d)
