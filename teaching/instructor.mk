# The instructor's tools. docs/instructors.md describes them.

.PHONY: course assignment autograder gradebook puzzle-sheet

# The tools read these from the environment, as they were typed: a $ in a folder's name stays a $.
PATHS = DIR COURSE SUBMISSIONS ROSTER GRADES COLUMN
$(foreach each,$(PATHS),$(eval override $(each) := $$(value $(each))))
export $(PATHS)

INSTRUCTOR = exec python3 -B -m teaching

course: ## start a private course of your own in the folder COURSE=
	@$(SETUP) --need python3
	@$(INSTRUCTOR).release.course_command

assignment: need-grader ## write a student handout into DIR=; COURSE=, TASKS=1-3,rotate, GIVEN=, SEED=
	@$(INSTRUCTOR).release.assignment_command

autograder: need-grader ## write build/autograder.zip for Gradescope; COURSE=, TASKS=, SEED=
	@$(INSTRUCTOR).release.autograder_command

gradebook: need-grader ## grade the class in SUBMISSIONS=; ROSTER=, GRADES=, COURSE=, TASKS=, SEED=
	@$(INSTRUCTOR).gradebook.gradebook_command

puzzle-sheet: ## write made-up puzzles for an exam, and their key, into build/; SEED=
	@$(SETUP) --need python3
	@$(INSTRUCTOR).release.puzzle_sheet_command
