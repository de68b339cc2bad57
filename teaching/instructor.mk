# The instructor's tools. docs/instructors.md describes them.

.PHONY: assignment autograder gradebook

# The tools read these from the environment, as they were typed: a $ in a folder's name stays a $.
override DIR         := $(value DIR)
override SUBMISSIONS := $(value SUBMISSIONS)
export DIR SUBMISSIONS

INSTRUCTOR = python3 -B -m teaching.instructor

assignment: ## write a student handout into DIR=; TASKS=1-3 chooses tasks
	@$(SETUP) --need python3
	@$(INSTRUCTOR).assignment

autograder: ## write build/autograder.zip for Gradescope; TASKS=
	@$(SETUP) --need python3
	@$(INSTRUCTOR).autograder

gradebook: need-grader ## grade the class in SUBMISSIONS= into a CSV file; TASKS=
	@$(INSTRUCTOR).gradebook
