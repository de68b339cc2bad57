# Two small programs that reuse the game's parts. docs/examples.md describes them.

.PHONY: examples

EXAMPLES        = $(if $(filter build/objects,$(OUT)),build/examples,$(OUT)/programs)
EXAMPLE_NAMES   = hardest stocktrader
EXAMPLE_PARTS   = $(EXAMPLE_NAMES:%=$(OUT)/%-parts.o)
EXAMPLE_MAINS   = $(EXAMPLE_NAMES:%=$(OUT)/%-main.o)

examples: $(EXAMPLE_NAMES:%=$(EXAMPLES)/%) ## build hardest and stocktrader into build/examples/

$(EXAMPLES)/hardest: $(OUT)/hardest-main.o $(OUT)/hardest-parts.o $(filter-out %/ui.o,$(SHARED_OBJECTS))
	@mkdir -p $(@D)
	@$(STEP) 'link    $@' $(LINK) $^ -pthread $(LIBS) -o $@

# The trader looks for its default prices beside itself.
$(EXAMPLES)/stocktrader: $(OUT)/stocktrader-main.o $(OUT)/stocktrader-parts.o $(OUT)/support.o \
                         $(shell ls examples/stocktrader/prices/* | grep -v '[ ()]')
	@mkdir -p $(@D)
	@cp -R examples/stocktrader/prices $(@D)
	@$(STEP) 'link    $@' $(LINK) $(filter %.o,$^) $(LIBS) -o $@

# Only the simulation is worth the time that optimising takes.
$(OUT)/hardest-parts.o: MODE = $(OPTIMISE)
$(EXAMPLE_PARTS): $(OUT)/%-parts.o: examples/%/. $(OUT)/flags
	@$(call JOINED,examples/$*) | grep -v main.cpp | \
	    $(STEP) 'compile examples/$*/' $(COMPILE) -MMD -MP -x c++ -c - -o $@

$(EXAMPLE_MAINS): $(OUT)/%-main.o: examples/%/main.cpp $(OUT)/flags
	@$(STEP) 'compile $<' $(COMPILE) -MMD -MP -c $< -o $@

ifneq ($(TEST_FOLDERS),)
for-test: examples
test: export EXAMPLES := $(EXAMPLES)
$(OUT)/run-tests $(TRACED)/run-tests: $(EXAMPLE_PARTS)
endif

-include $(wildcard $(EXAMPLE_PARTS:.o=.d) $(EXAMPLE_MAINS:.o=.d))
