// Predict mode: which steps make a question, what the student answered, and the score.
"use strict";

/**
 * The changes that this step's line makes, if the student could point at their answers now.
 * A box that the line has yet to make is not on the screen, and neither is a wild address.
 * A pointer that is not drawn yet makes a question only if this line declares it, and a box only
 * if this line changes it, and not the rest of a caller's.
 * @param {number} step
 */
function askableChanges(step) {
    if (step >= lastStep) {
        return [];
    }
    const isSameCall = recording.steps[step].depth === recording.steps[step + 1].depth
        && placeAt(step).function === placeAt(step + 1).function;
    const isReturning = !isSameCall && /\breturn\b|^\s*}\s*$/.test(lineAt(step));
    return recording.steps[step + 1].changes.filter(change => change.question
        && (isSameCall || keysOf(pictureAt(step)).has(change.key))
        && !(isReturning && change.key === change.answer)
        && (change.answer === null || boxesOf(pictureAt(step)).has(change.answer)));
}

/**
 * The pointer that a step's question names. One that asks "Which box...?" names none.
 * @param {number} step
 */
function subjectsAsked(step) {
    const [{key, answer}] = askableChanges(step);
    return key === answer ? [] : [key];
}

/**
 * Whether a step's question is about a pointer, and not a box or an index.
 * @param {number} step
 */
function mayBeNull(step) {
    return isAboutAPointer(askableChanges(step)[0], pictureAt(step + 1));
}

/**
 * @param {Change} change
 * @param {Picture} picture  After it.
 */
function isAboutAPointer({key, answer}, {labels}) {
    return key !== answer && !labels.some(label => label.key === key && label.kind === "index");
}

/**
 * Whether a pointer goes to the first cell of the array whose tab was chosen, as in `p = nums`.
 * @param {Change} change
 * @param {Target} choice
 * @param {Picture} picture
 */
function isStartOf(change, choice, picture) {
    return isAboutAPointer(change, picture) && picture.groups.some(({boxes: [tab, first]}) => first
        && tab.kind === "tab" && tab.key === choice
        && first.key === change.answer && first.caption === "0");
}

class Quiz {
    constructor() {
        this.isOn = false;
        /** @type {Map<number, "right" | "wrong" | "skipped">} */
        this.results = new Map();
        /** What to say about the last answer, and at which step. */
        this.verdict = {step: -1, style: "", text: ""};
    }

    /**
     * A line is asked about once, since its answer is on the screen from then on.
     * @param {number} step
     */
    isAsking(step) {
        return this.isOn && !this.results.has(step) && askableChanges(step).length > 0;
    }

    /**
     * The first step from `from` to `to` that has an open question, or else `to`.
     * @param {number} from
     * @param {number} to
     */
    firstStop(from, to) {
        let step = from;
        while (step < to && !this.isAsking(step)) {
            step += 1;
        }
        return step;
    }

    /**
     * @param {number} step
     * @param {Target} choice
     */
    answer(step, choice) {
        const changes = askableChanges(step);
        // When a line changes several flags or cells, the question fits them all.
        const match = changes.find(change => change.question === changes[0].question
            && (change.answer === choice || isStartOf(change, choice, pictureAt(step + 1))));
        const chosen = nameOf(choice, boxesOf(pictureAt(step)));
        const style = match ? "right" : "wrong";
        this.results.set(step, style);
        this.verdict = {step: step + 1, style, text: match
            ? `✔ Right: ${match.text}.` : `✖ Wrong, not ${chosen}: ${changes[0].text}.`};
    }

    /** @param {number} step */
    skip(step) {
        if (this.isAsking(step)) {
            this.results.set(step, "skipped");
        }
    }

    /**
     * The next question waits while the verdict on the last one is being read.
     * @param {number} step
     */
    isOpen(step) {
        return this.verdict.step !== step && this.isAsking(step);
    }

    forgetVerdict() {
        this.verdict.step = -1;
    }

    /** @param {number} step */
    show(step) {
        const hasVerdict = this.verdict.step === step;
        const isOpen = this.isOpen(step);
        document.body.classList.toggle("predicting", this.isOn);
        document.body.classList.toggle("asking", isOpen);
        byId("predict").setAttribute("aria-pressed", String(this.isOn));
        byId("quiz").hidden = !this.isOn;
        byId("quiz").className = hasVerdict ? this.verdict.style : "";
        byId("question").textContent = hasVerdict ? this.verdict.text
            : isOpen ? askableChanges(step)[0].question
            : step === lastStep ? "No more questions lie ahead."
            : this.results.has(step) ? "You have had this question." : "No question here.";
        byId("how").hidden = !isOpen;
        byId("answer-null").hidden = byId("or-null").hidden = !isOpen || !mayBeNull(step);
        byId("next-question").hidden = step === lastStep;
        byId("first-question").hidden = !this.isOn || step < lastStep
            || recording.steps.every((_, each) => askableChanges(each).length === 0);
        const counted = [...this.results.values()].filter(result => result !== "skipped");
        const right = counted.filter(result => result === "right");
        byId("score").textContent = `${right.length} of ${counted.length} right`;
        byId("next-label").textContent = isOpen ? "Skip" : "Next";
        for (const id of ["forward", "over", "play"]) {
            byId(id).setAttribute("aria-disabled", String(isOpen));
        }
    }
}
