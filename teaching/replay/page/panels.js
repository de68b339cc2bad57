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

/** @param {Frame} frame */
function callName(frame) {
    return frame.call > 0 ? `${frame.function}, call ${frame.call}` : frame.function;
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
 * @param {Map<string, string>} were  What to say of their old values.
 * @param {string[]} [needed]  The names on the line, if a question is open.
 */
function variablesOf(frame, changed, were, needed) {
    return frame.locals.map(([name, value]) => {
        const isShown = !needed || needed.includes(name) && PLAIN_VALUE.test(value);
        const isChanged = !needed && changed.includes(name);
        const hasOld = isChanged && were.has(name);
        const old = hasOld ? [element("small", "", ` (${were.get(name)})`)] : [];
        return element("span", isChanged ? "variable changed" : "variable",
                       element("b", "", name), ` = ${isShown ? value : "(hidden)"}`, ...old);
    });
}

/**
 * Of several steps, the earliest tells what each variable was.
 * @param {Record<string, string>[]} each
 */
function earliest(each) {
    return new Map(each.flatMap(were => Object.entries(were)).reverse());
}

/**
 * @param {number} step
 * @param {number} from  The step to mark changes against.
 * @param {string[]} [needed]  As for variablesOf.
 */
function showStack(step, from, needed) {
    const {depth} = recording.steps[step];
    const passed = recording.steps.slice(from + 1, step + 1).filter(each => each.depth === depth);
    const changed = passed.flatMap(each => each.changedLocals);
    const were = earliest(passed.map(each => each.localsWere));
    const items = framesAt(step).map((frame, level) => {
        const name = callName(frame);
        return element("li", "", element("h3", "", name, element("small", "", placeText(frame))),
                       ...variablesOf(frame, level > 0 ? [] : changed, were, needed));
    });
    if (depth > items.length) {
        items.push(element("li", "", `… and ${(depth - items.length).toLocaleString("en")} more`));
    }
    byId("stack").replaceChildren(...items);
}

/**
 * @param {number} step
 * @param {number} from  As for showStack.
 * @param {string[]} [needed]  As for variablesOf.
 */
function showGlobals(step, from, needed) {
    const {globals} = recording.steps[step];
    const were = earliest(recording.steps.slice(from + 1, step + 1).map(each => each.globalsWere));
    const variables = globals === null
        ? [] : variablesOf(recording.frames[globals], [...were.keys()], were, needed);
    byId("globals-panel").hidden = variables.length === 0;
    byId("globals").replaceChildren(...variables);
}

/**
 * With what was typed, each line where the program read it.
 * @param {number} step
 */
function showOutput(step) {
    const panel = byId("output");
    const pieces = [];
    let shown = 0;
    for (const {text, output} of recording.typed.filter(each => each.step <= step)) {
        pieces.push(recording.output.slice(shown, output), element("span", "typed", text));
        shown = output;
    }
    pieces.push(recording.output.slice(shown, recording.steps[step].output));
    const all = element("pre", "", ...pieces.filter(Boolean));
    if (panel.textContent !== all.textContent) {
        panel.replaceChildren(...all.childNodes);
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
    const told = new Set(changes.map(change => change.text).filter(Boolean));
    if (told.size > 0) {
        notes.push(element("li", "changed", [...told].join("; ")));
    }
    for (const name of new Set(onPicture.map(note => note.unfinished).filter(Boolean))) {
        const texts = onPicture.filter(note => note.unfinished === name).map(note => note.text);
        notes.push(element("li", "unfinished", `Until ${name} is done: ${texts.join("; ")}`));
    }
    notes.push(...[recording.steps[step].gap, cut].filter(Boolean)
        .map(text => element("li", "quiet", text)));
    return notes;
}
