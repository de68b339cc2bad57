# The instructor's tools. docs/instructors.md describes them.

.PHONY: course assignment autograder gradebook puzzle-sheet

# The tools read these from the environment, as they were typed: a $ in a folder's name stays a $.
PATHS = DIR COURSE SUBMISSIONS ROSTER GRADES COLUMN
$(foreach each,$(PATHS),$(eval override $(each) := $$(value $(each))))
export $(PATHS)

INSTRUCTOR = exec python3 -B -m teaching.instructor

course: ## start a private course of your own in the folder COURSE=
	@$(SETUP) --need python3
	@$(INSTRUCTOR).new_course

assignment: need-grader ## write a student handout into DIR=; COURSE=, TASKS=1-3,rotate, GIVEN=, SEED=
	@$(INSTRUCTOR).assignment

autograder: need-grader ## write build/autograder.zip for Gradescope; COURSE=, TASKS=, SEED=
	@$(INSTRUCTOR).autograder

gradebook: need-grader ## grade the class in SUBMISSIONS=; ROSTER=, GRADES=, COURSE=, TASKS=, SEED=
	@$(INSTRUCTOR).gradebook

puzzle-sheet: ## write made-up puzzles for an exam, and their key, into build/; SEED=
	@$(SETUP) --need python3
	@$(INSTRUCTOR).puzzle_sheet
