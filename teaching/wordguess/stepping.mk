# What `make debug` and `make replay` need, and how they start step_command.py.

.PHONY: for-debug for-replay

# A program of one's own is built by the command itself, since make cannot handle every path.
OWN_PROGRAM = $(FILE)$(filter 0,$(LESSON))

for-debug: $(if $(OWN_PROGRAM),,$(GAME) $(if $(TEST),$(OUT)/run-tests))
	@:

# The plain one runs beside it, under Valgrind.
PLAIN = $(if $(TEST),$(OUT)/run-tests,$(GAME))

for-replay: $(if $(OWN_PROGRAM),,$(OUT)/traced/$(if $(TEST),run-tests,wordguess) $(PLAIN))
	@:

# STEPPING takes the action, the game and the tests.
STEPPING = WORDGUESS=$2 $(TOOL) wordguess.step_command $1 --game=$2 --tests=$3 \
    --word="$$WORD" --guesses="$$GUESSES" --test="$$TEST" --lesson="$$LESSON" --file="$$FILE" \
    --args="$$ARGS" --input="$$INPUT" --function="$$FUNCTION" --call="$$CALL" --v="$$V" \
    --seconds="$$RUN_SECONDS" --plain=$(PLAIN) \
    --cxx=$(call QUOTED,$(CXX)) --cxxflags=$(call QUOTED,$(CPPFLAGS) $(CXXFLAGS)) \
    --libs=$(call QUOTED,$(LDFLAGS) $(LIBS)) --model $(filter-out main.cpp,$(LESSON_SOURCES))

# ---- The game and its tests for a recording. They stop at the first bad access. ----

TRACED = $(OUT)/traced
TRACE  = $$(cat $(TRACED)/flags)

$(TRACED)/flags: $(OUT)/flags teaching/common/compiler.py
	@mkdir -p $(@D)
	@$(TOOL) wordguess.flags_command $(@D) -- $(LINK) > $@

# probe.sh says why the address is fixed.
TRACED_LINK  = $(LINK) $(TRACE) $(if $(IS_MAC),,-no-pie)
TRACED_MODEL = $(MODEL_OBJECTS:$(OUT)/%=$(TRACED)/%)

$(TRACED_MODEL) $(TRACED)/main.o: $(TRACED)/%.o: %.cpp $(TRACED)/flags | $(OUT)/builtin_words.inc
	@$(STEP) 'compile $< (traced)' $(COMPILE) $(TRACE) -MMD -MP -c $< -o $@

$(TRACED)/ledger.o: teaching/memory/ledger.cpp $(TRACED)/flags
	@$(STEP) 'compile $<' $(CXX) -std=c++17 -O1 $(CXXFLAGS) $(TRACE) -c $< -o $@

$(TRACED)/wordguess: $(TRACED)/main.o $(TRACED_MODEL) $(SUPPLIED_OBJECTS) $(TRACED)/ledger.o
	@$(STEP) 'link    $@' $(TRACED_LINK) $^ $(LIBS) -o $@

$(TRACED)/run-tests: $(TRACED_MODEL) $(TEST_OBJECTS) $(SUPPLIED_OBJECTS) $(GTEST_OBJECT) \
                     $(TRACED)/ledger.o $(OUT)/test-list
	@$(STEP) 'link    $@' $(TRACED_LINK) $(filter %.o,$^) $(GTEST_LIBS) $(LIBS) -o $@

-include $(wildcard $(TRACED)/*.d)
