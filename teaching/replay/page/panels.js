// The panels of text: the banner, the variables, the output and the notes.
"use strict";

/** A value that says nothing of any box. */
const PLAIN_VALUE = /^(-?[\d.]+|true|false|'[^']*'|"[^"]*")$/;

/**
 * Strings become text, never HTML, so nothing in a recording can act on the page.
 * @param {string} tag
 * @param {string} className
 * @param {(string | Node)[]} children
 */
function element(tag, className, ...children) {
    const made = document.createElement(tag);
    made.className = className;
    made.append(...children);
    return made;
}

/**
 * The folders are left out, unless two files have the same name.
 * @param {Place} place
 */
function placeText({file, line}) {
    const short = (/** @type {string} */ path) => path.replace(/.*\//, "");
    const isShared = Object.keys(recording.sources).some(
        other => other !== file && short(other) === short(file));
    return file && `${isShared ? file : short(file)}:${line}`;
}

function showFault() {
    const {fault, text, places, step} = recording.verdict;
    byId("banner").hidden = byId("fault-mark").hidden = !fault;
    byId("fault-mark").style.setProperty("--at", String(step / (lastStep || 1)));
    byId("banner-text").textContent = text;
    byId("banner-places").append(...places.map(
        place => element("span", "", element("b", "", place.role), ` ${placeText(place)}`)));
    byId("banner-line").textContent = faultyPlace ? sourceLine(faultyPlace).trim() : "";
}

/**
 * A value might answer an open question, so then only the plain ones that the line uses show.
 * @param {Frame} frame
 * @param {string[]} changed  The names of the variables to mark.
 * @param {string[]} [needed]  The names on the line, if a question is open.
 */
function variablesOf(frame, changed, needed) {
    return frame.locals.map(([name, value]) => {
        const isShown = !needed || needed.includes(name) && PLAIN_VALUE.test(value);
        return element("span", !needed && changed.includes(name) ? "variable changed" : "variable",
                       element("b", "", name), ` = ${isShown ? value : "?"}`);
    });
}

/**
 * @param {number} step
 * @param {number} from  The step to mark changes against.
 * @param {string[]} [needed]  As for variablesOf.
 */
function showStack(step, from, needed) {
    const {depth} = recording.steps[step];
    const changed = recording.steps.slice(from + 1, step + 1)
        .filter(passed => passed.depth === depth).flatMap(passed => passed.changedLocals);
    const items = framesAt(step).map((frame, level) => element(
        "li", "", element("h3", "", frame.function, element("small", "", placeText(frame))),
        ...variablesOf(frame, level > 0 ? [] : changed, needed)));
    if (depth > items.length) {
        items.push(element("li", "", `… and ${(depth - items.length).toLocaleString("en")} more`));
    }
    byId("stack").replaceChildren(...items);
}

/**
 * @param {number} step
 * @param {string[]} [needed]  As for variablesOf.
 */
function showGlobals(step, needed) {
    const {globals} = recording.steps[step];
    const variables = globals === null ? [] : variablesOf(recording.frames[globals], [], needed);
    byId("globals-panel").hidden = variables.length === 0;
    byId("globals").replaceChildren(...variables);
}

/** @param {number} step */
function showOutput(step) {
    const panel = byId("output");
    const text = recording.output.slice(0, recording.steps[step].output);
    if (panel.textContent !== text) {
        panel.textContent = text;
        panel.scrollTop = panel.scrollHeight;
    }
}

/**
 * Whether the banner already tells of this. A leak that shows at its step is the verdict.
 * @param {Note} note
 */
function isInBanner({text, isLeak}) {
    return isLeak && pictureAt(recording.verdict.step).notes.some(first => first.text === text);
}

/** A leak shows only after its line has run, when ▶ is already beside another. */
function firstFaultText() {
    const here = placeText(placeAt(recording.verdict.step));
    const faulty = faultyPlace ? placeText(faultyPlace) : here;
    return faulty === here ? "This is the first fault." : `The first fault was at ${faulty}.`;
}

/**
 * The caption comes first, and then the most serious.
 * @param {number} step
 * @param {Change[]} changes
 */
function notesAt(step, changes) {
    const {notes: onPicture, cut} = pictureAt(step);
    const {verdict} = recording;
    const notes = [captionAt(step)].filter(Boolean).map(text => element("li", "lead", text));
    if (step === verdict.step) {
        notes.push(verdict.fault ? element("li", "error", firstFaultText())
                                 : element("li", "finished", verdict.text));
    }
    notes.push(...onPicture.filter(note => !note.unfinished && !isInBanner(note))
        .map(note => element("li", "error", note.text)));
    if (changes.length > 0) {
        notes.push(element("li", "changed", changes.map(change => change.text).join("; ")));
    }
    for (const name of new Set(onPicture.map(note => note.unfinished).filter(Boolean))) {
        const texts = onPicture.filter(note => note.unfinished === name).map(note => note.text);
        notes.push(element("li", "unfinished", `Until ${name} is done: ${texts.join("; ")}`));
    }
    notes.push(...[recording.steps[step].gap, cut].filter(Boolean)
        .map(text => element("li", "quiet", text)));
    return notes;
}
