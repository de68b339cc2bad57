# What the debugger kit builds. ledger.cpp says what the ledger is.

build/debug/ledger.so: teaching/memory/ledger.cpp
	@mkdir -p $(@D)
	@$(STEP) 'compile $<' $(CXX) -std=c++17 -O1 -fno-exceptions -fPIC -shared $< -o $@

# ---- Traced programs, which stop at the first bad access ----

TRACE = $$(cat $(TRACED)/flags)

# Those of the two that the compiler can do. The second fills unset variables with a pattern.
$(TRACED)/flags: $(OUT)/flags
	@mkdir -p $(@D)
	@for each in '-fsanitize=address -DSANITIZED' -ftrivial-auto-var-init=pattern; do \
	    echo 'int main() {}' | $(LINK) $$each -x c++ - -o $(@D)/probe 2>/dev/null && echo $$each; \
	done > $@ || true

# Older sanitizers crash at random when a newer Linux chooses where the program lies.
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

# From an archive, the linker takes only what a program lacks.
$(TRACED)/model.a: $(TRACED_MODEL) $(OUT)/support.o
	@rm -f $@
	@$(AR) rcs $@ $^

# ---- The program that FILE names. Make cannot handle every path, so building.py does it. ----

export KIT_FOLDER  = $(TRACED)
export KIT_COMPILE = $(CXX) -Wall $(DEBUG) -fno-eliminate-unused-debug-types $(CPPFLAGS) $(CXXFLAGS)
export KIT_LINK    = $(subst $(TRACE),,$(TRACED_LINK))
export KIT_LIBS    = $(LIBS)

-include $(wildcard $(TRACED)/*.d)
