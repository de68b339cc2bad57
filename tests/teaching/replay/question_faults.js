// Run in the replay page. It opens every question, and says what is wrong with the screen then.
const [isPhone] = arguments;

const all = selector => [...document.querySelectorAll(selector)];
const drawn = key => all("#diagram [data-key]").find(each => each.dataset.key === key);

/** All that could differ on the screen. */
const screen = () => JSON.stringify([byId("list-panel").outerHTML, document.body.innerText,
                                     byId("canvas").scrollTop, byId("canvas").scrollLeft]);

function isInView(part, panel) {
    const [rect, room] = [part, panel].map(each => each.getBoundingClientRect());
    return rect.top >= room.top - 1 && rect.bottom <= room.bottom + 1
        && rect.left >= room.left - 1 && rect.right <= room.right + 1;
}

function giveaways(step, change) {
    const boxes = boxesOf(pictureAt(step));
    const text = ["banner", "notes", "variables", "how"].map(byId)
        .filter(panel => panel.checkVisibility()).map(panel => panel.innerText).join(" ");
    const faults = [...boxes.values()].filter(box => box.kind === "node" && text.includes(box.name))
        .map(box => `${box.name} is named`);
    if (/\bnull\b|last node/.test(byId("variables").innerText + byId("notes").textContent)) {
        faults.push("the end of a list is named");
    }
    faults.push(...all(".changed, .star, .lead, .comment")
        .filter(each => each.checkVisibility({visibilityProperty: true}))
        .map(each => `"${each.textContent}" shows`));

    // The screen must be the same if the answer is another.
    const [truth, original] = [screen(), {...change}];
    change.answer = [...boxes.keys()].reverse().find(key => key !== original.answer) || null;
    change.key = original.key === original.answer ? change.answer : change.key;
    show(0);
    if (quiz.isOpen(step) && screen() !== truth) {
        faults.push("the screen depends on the answer");
    }
    Object.assign(change, original);
    return faults;
}

function hardToUse(change) {
    const answer = change.answer === null ? byId("answer-null") : drawn(change.answer);
    const {width, height} = answer.getBoundingClientRect();
    const leastTap = answer.matches('[class*="is-"]') ? 24 : 43;  // Cells are smaller than nodes.
    const subject = drawn(change.key)?.querySelector(".frame, .dot");
    const pixels = text => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
    return Object.entries({
        "the answer is out of view": change.answer && !isInView(answer, byId("canvas")),
        "the pointer is out of view": subject && !isInView(subject, byId("canvas")),
        "the line is out of view": ["#source", "main"].some(
            panel => !isInView(all("#source [aria-current]")[0], all(panel)[0])),
        "the answer is too small to tap": isPhone && Math.min(width, height) < leastTap,
        "a number is too small to read": isPhone && all(".caption").some(each => pixels(each) < 11),
        "nothing says how to answer": !byId("how").checkVisibility(),
    }).filter(([, isSo]) => isSo).map(([fault]) => fault);
}

const found = {questions: 0, faults: []};
for (nextQuestion(); quiz.isOpen(current); nextQuestion()) {
    const [change] = askableChanges(current);
    found.questions += 1;
    found.faults.push(...[...hardToUse(change), ...giveaways(current, change)]
        .map(fault => `step ${current + 1}: ${fault}`));
}
return found;
