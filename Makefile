# `make help` lists the targets. Those that are not here are in the .mk files included at the end.

OUT  = build/objects
GAME = wordguess

LESSON_SOURCES   = Node.cpp SecretWord.cpp WordGuess.cpp main.cpp
SUPPLIED_FOLDERS = support wordlist ui
TEST_FOLDERS     = tests/support tests/wordlist tests/ui tests/examples

COMPILE  = $(CXX) -std=c++17 -Wall -Wextra -Wpedantic -I. -I$(OUT) $(CPPFLAGS) $(CXXFLAGS)
LINK     = $(CXX) $(CXXFLAGS) $(LDFLAGS)
OPTIMISE = -O2
# clang leaves out what a debugger needs to print a std::string, unless asked.
DEBUG   := -O0 -g $(if $(findstring clang,$(shell $(CXX) --version 2>&1)),-fstandalone-debug)
# With the C++ library linked in, where the system allows it, the game starts sooner.
RUNTIME := $(if $(filter /%,$(shell $(CXX) -print-file-name=libstdc++.a 2>&1)),-static-libstdc++ -static-libgcc)
LIBS    := $(if $(filter Darwin,$(shell uname)),-liconv)

LESSON_OBJECTS   = $(LESSON_SOURCES:%.cpp=$(OUT)/%.o)
SUPPLIED_OBJECTS = $(SUPPLIED_FOLDERS:%=$(OUT)/%.o)
SHARED_OBJECTS   = $(SUPPLIED_OBJECTS) $(filter-out %/main.o,$(LESSON_OBJECTS))
TEST_OBJECTS     = $(patsubst %.cpp,$(OUT)/%.o,$(sort $(or $(TESTS),$(wildcard tests/*.cpp $(TEST_FOLDERS:%=%/*.cpp))) tests/allocations.cpp))

# Writes its argument into the target, but leaves the file alone if that is what it holds.
REMEMBER = mkdir -p $(@D); echo '$1' | cmp -s - $@ || echo '$1' > $@

.PHONY: all play setup test clean help need-gtest FORCE
.DELETE_ON_ERROR:

all: $(GAME) ## build ./wordguess

play: $(GAME) ## build it and play; ARGS='--art balloons' passes options on
	@./$(GAME) $(ARGS)

setup: ## install what is missing of GoogleTest, gcovr, gdb and Python
	@$(SETUP) --install gtest gcovr gdb python3

test: $(OUT)/run-tests $(GAME) ## run the tests, or only TEST='Node.*' or the files TESTS=
	WORDGUESS=./$(GAME) $(OUT)/run-tests --gtest_brief=1 $(if $(TEST),--gtest_filter='$(TEST)')

clean: ## remove everything that make has made
	rm -rf build $(GAME)

help: ## list the targets
	@awk -F ':.* ## ' '/^[a-z-]+:.* ## / {printf "make %-11s %s\n", $$1, $$2}' $(filter-out %.d,$(MAKEFILE_LIST))

# ---- The game ----

# Of an inline function, such as ~WordGuess, the linker keeps the first copy. main.o's can be stepped.
$(GAME): $(OUT)/main.o $(SHARED_OBJECTS)
	$(LINK) $(RUNTIME) $^ $(LIBS) -o $@

# The lesson is not optimised, so that a debugger can step through it line by line.
$(LESSON_OBJECTS): $(OUT)/%.o: %.cpp $(OUT)/flags
	$(COMPILE) $(DEBUG) -MMD -MP -c $< -o $@

# Each supplied folder is compiled as one file, which reads the standard headers only once.
$(SUPPLIED_OBJECTS): $(OUT)/%.o: %/. $(OUT)/flags
	printf '#include "%s"\n' $*/*.cpp | $(COMPILE) $(OPTIMISE) -MMD -MP -x c++ -c - -o $@

$(OUT)/wordlist.o: $(OUT)/builtin_words.inc
$(OUT)/builtin_words.inc: words.txt $(OUT)/flags
	od -An -v -tu1 words.txt | sed 's/[0-9][0-9]*/&,/g' > $@

# This file changes, and so everything is rebuilt, when the compiler or its flags do.
$(OUT)/flags: FORCE
	@$(call REMEMBER,$(COMPILE) $(LINK))

# ---- The tests ----

# GTEST_DIR may name GoogleTest's source folder, which is then built here, or an installed copy.
SETUP        = CXX='$(CXX)' GTEST_DIR='$(GTEST_DIR)' sh scripts/setup.sh
GTEST_SOURCE = $(shell for each in '$(GTEST_DIR)/googletest' '$(GTEST_DIR)'; do \
                 test -f "$$each/src/gtest-all.cc" && echo "$$each"; done)
GTEST_FLAGS  = $(if $(GTEST_DIR),-isystem '$(or $(GTEST_SOURCE),$(GTEST_DIR))/include')
GTEST_PATHS  = $(if $(GTEST_DIR),$(foreach lib,lib lib64,-L'$(GTEST_DIR)/$(lib)' -Wl,-rpath,'$(GTEST_DIR)/$(lib)'))
GTEST_LIBS   = $(if $(GTEST_SOURCE),,$(GTEST_PATHS) -lgtest_main -lgtest) -pthread

$(OUT)/run-tests: $(TEST_OBJECTS) $(SHARED_OBJECTS) $(if $(GTEST_SOURCE),$(OUT)/gtest.o) $(OUT)/test-list
	$(LINK) $(filter %.o,$^) $(GTEST_LIBS) $(LIBS) -o $@

$(OUT)/test-list: FORCE
	@$(call REMEMBER,$(TEST_OBJECTS))

$(TEST_OBJECTS): $(OUT)/%.o: %.cpp $(OUT)/flags | need-gtest
	@mkdir -p $(@D)
	$(COMPILE) $(DEBUG) $(GTEST_FLAGS) -MMD -MP -c $< -o $@

$(OUT)/gtest.o: $(OUT)/flags
	printf '#include "src/%s"\n' gtest-all.cc gtest_main.cc | \
	    $(CXX) -std=c++17 $(GTEST_FLAGS) -I'$(GTEST_SOURCE)' -x c++ -c - -o $@

# In `make -j setup test`, the tests wait for the setup.
need-gtest: $(filter setup,$(MAKECMDGOALS))
	@$(SETUP) --need gtest

include $(sort $(wildcard */*.mk))
-include $(shell find $(OUT) -name '*.d' 2>/dev/null)
