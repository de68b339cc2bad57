# The planted bugs of bugs.ini. docs/bug-hunts.md describes them.

.PHONY: hunt mutants

hunt: ## list the bug hunts; BUG=1 with DIR=, HINT=1 or ANSWER=1
	@$(SETUP) --need python3
	@$(TOOL) hunts.hunt_command --bug="$$BUG" --dir="$$DIR" --hint="$$HINT" --answer="$$ANSWER"

mutants: need-grader ## count the planted bugs that the tests catch; TESTS= picks files
	@$(TOOL) hunts.mutants_command $(OUT)/mutants --tests="$$TESTS" $(TOOLCHAIN)
