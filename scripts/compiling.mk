# How a source becomes an object. The Makefile gives MODEL_SOURCES and PROGRAM_FLAGS.

MODEL_OBJECTS = $(MODEL_SOURCES:%.cpp=$(OUT)/%.o)

# Your code is not optimised, so that a debugger can step through it line by line. Your own
# CXXFLAGS come last, so they win.
WARNINGS = -Wall -Wextra -Wpedantic $(HANDOUT_FLAGS)
OPTIMISE = -O2
MODE     = $(DEBUG)
COMPILE  = $(CXX) -std=c++17 $(WARNINGS) $(MODE) -I. $(PROGRAM_FLAGS) $(CPPFLAGS) $(CXXFLAGS)
LINK     = $(CXX) $(CXXFLAGS) $(LDFLAGS)

# -MMD notes which headers a file reads, so that it is compiled again when one of them changes.
$(MODEL_OBJECTS) $(OUT)/main.o: $(OUT)/%.o: %.cpp $(OUT)/flags
	@$(STEP) 'compile $<' $(COMPILE) -MMD -MP -c $< -o $@

-include $(wildcard $(MODEL_OBJECTS:.o=.d) $(OUT)/main.d)

# This file changes, and so everything is rebuilt, when the compiler or its flags do.
$(OUT)/flags: FORCE
	@$(call REMEMBER,$(LINK) $(WARNINGS) $(OPTIMISE) $(DEBUG) $(CPPFLAGS))
