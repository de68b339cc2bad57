// Predict mode: which steps make a question, what the student answered, and the score.
"use strict";

/**
 * The changes that this step's line makes, if the student could point at their answers now.
 * A box that the line has yet to make is not on the screen, and neither is a wild address.
 * @param {number} step
 */
function askableChanges(step) {
    if (step >= lastStep) {
        return [];
    }
    return recording.steps[step + 1].changes.filter(change => change.question
        && (change.answer === null || boxesOf(pictureAt(step)).has(change.answer)));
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
        // When a line changes several flags, the question fits them all.
        const match = changes.find(
            change => change.question === changes[0].question && change.answer === choice);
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
        byId("quiz").hidden = !this.isOn;
        byId("predict").setAttribute("aria-pressed", String(this.isOn));
        const hasVerdict = this.verdict.step === step;
        const question = byId("question");
        byId("quiz").className = hasVerdict ? this.verdict.style : "";
        if (hasVerdict) {
            question.textContent = this.verdict.text;
        } else if (this.isOpen(step)) {
            question.replaceChildren(askableChanges(step)[0].question, element(
                "small", "", "After the ▶ line runs. Click a box or null, or use ↑ ↓ and Enter."));
        } else {
            question.textContent = step === lastStep ? "No more questions lie ahead."
                : this.results.has(step) ? "You have had this question." : "No question here.";
        }
        const counted = [...this.results.values()].filter(result => result !== "skipped");
        const right = counted.filter(result => result === "right");
        byId("score").textContent = `${right.length} of ${counted.length} right`;
        byId("next-label").textContent = this.isOpen(step) ? "Skip" : "Next";
        for (const id of ["forward", "over", "play"]) {
            byId(id).setAttribute("aria-disabled", String(this.isOpen(step)));
        }
    }
}
