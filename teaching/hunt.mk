# The planted bugs of bugs.ini. docs/bug-hunts.md describes them.

.PHONY: hunt mutants

hunt: ## list the bug hunts; BUG=1 with DIR=, HINT=1 or ANSWER=1
	@$(SETUP) --need python3
	@python3 -B -m teaching.hunts.hunt_command

mutants: need-grader ## count the planted bugs that the tests catch; TESTS= picks files
	@python3 -B -m teaching.hunts.mutants_command $(OUT)/mutants
