// The panels of text: the banner, the source, the variables, the output and the notes.
"use strict";

const KEYWORDS = "auto bool break case catch char char32_t class const constexpr continue default "
    + "delete do double else enum explicit false for if int namespace new noexcept nullptr "
    + "operator private public return static struct switch this throw true try using void while";

/** @type {[string, RegExp][]} */
const TOKENS = [
    ["comment", /\/\/.*|\/\*.*?\*\//],
    ["literal", /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\b\d[\w.']*/],
    ["keyword", new RegExp(`^#\\w+|\\b(?:${KEYWORDS.replace(/ /g, "|")})\\b`)],
    ["type", /\b[A-Z]\w*/],
];
const ANY_TOKEN = new RegExp(TOKENS.map(([, pattern]) => `(${pattern.source})`).join("|"));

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

/** @param {string} line */
function colouredLine(line) {
    // split gives plain text, then an entry for each kind of token, then plain text again.
    const pieces = line.split(ANY_TOKEN).map((text, index) => {
        const token = TOKENS[index % (TOKENS.length + 1) - 1];
        return text && token ? element("span", token[0], text) : text;
    });
    const code = element("code", "", ...pieces.filter(Boolean));
    code.style.setProperty("--indent", `${Math.min(16, line.search(/\S|$/) + 4)}ch`);
    return element("li", "", code);
}

/** @param {{file: string, line: number}} place */
function placeText({file, line}) {
    return file && `${file}:${line}`;
}

function showBanner() {
    const {fault, text, places} = recording.verdict;
    byId("banner").hidden = !fault;
    byId("banner-text").textContent = text;
    byId("banner-places").append(...places.map(
        place => element("span", "", element("b", "", place.role), ` ${placeText(place)}`)));
}

/** @type {Map<string, HTMLElement>} */
const listings = new Map();

/**
 * A file's lines. Those that the verdict names are marked with their roles.
 * @param {string} file
 */
function listingOf(file) {
    const lines = (recording.sources[file] || []).map(colouredLine);
    for (const place of recording.verdict.places) {
        const line = lines[place.line - 1];
        if (line && place.file === file) {
            line.dataset.role = [line.dataset.role, place.role].filter(Boolean).join(", ");
        }
    }
    return element("ol", "", ...lines);
}

/** @param {number} step */
function showSource(step) {
    const [frame = {file: "", line: 0}] = framesAt(step);
    const panel = byId("source");
    const listing = listings.get(frame.file) || listingOf(frame.file);
    listings.set(frame.file, listing);
    if (panel.firstChild !== listing) {
        panel.replaceChildren(listing);
    }
    byId("place").textContent = placeText(frame);
    listing.querySelectorAll("[aria-current]").forEach(old => old.removeAttribute("aria-current"));
    const line = listing.children[frame.line - 1];
    if (line instanceof HTMLElement) {
        line.setAttribute("aria-current", "step");
        // The text stays put for as long as the line is well inside the panel.
        const position = (line.offsetTop - panel.scrollTop) / panel.clientHeight;
        if (position < 0.12 || position > 0.75) {
            panel.scrollTop = line.offsetTop - panel.clientHeight * 0.35;
        }
    }
}

/**
 * @param {Frame} frame
 * @param {string[]} changed  The names of the variables to mark.
 */
function variablesOf(frame, changed) {
    return frame.locals.map(([name, value]) => element(
        "span", changed.includes(name) ? "variable changed" : "variable",
        element("b", "", name), ` = ${value}`));
}

/**
 * @param {number} step
 * @param {number} from  The step to mark changes against.
 */
function showStack(step, from) {
    const {depth} = recording.steps[step];
    const changed = recording.steps.slice(from + 1, step + 1)
        .filter(passed => passed.depth === depth).flatMap(passed => passed.changedLocals);
    const items = framesAt(step).map((frame, level) => element(
        "li", "", element("h3", "", frame.function, element("small", "", placeText(frame))),
        ...variablesOf(frame, level > 0 ? [] : changed)));
    if (depth > items.length) {
        items.push(element("li", "", `… and ${(depth - items.length).toLocaleString("en")} more`));
    }
    byId("stack").replaceChildren(...items);
}

/** @param {number} step */
function showGlobals(step) {
    const {globals} = recording.steps[step];
    const variables = globals === null ? [] : variablesOf(recording.frames[globals], []);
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
 * The most serious come first.
 * @param {number} step
 * @param {Change[]} changes
 */
function showNotes(step, changes) {
    const {faults, cut} = pictureAt(step);
    const {verdict} = recording;
    const notes = [];
    if (step === verdict.step || step === lastStep) {
        notes.push(element("li", verdict.fault ? "error" : "finished", verdict.text));
    }
    notes.push(...faults.filter(fault => !fault.unfinished)
        .map(fault => element("li", "error", fault.text)));
    if (changes.length > 0) {
        notes.push(element("li", "changed", changes.map(change => change.text).join("; ")));
    }
    for (const name of new Set(faults.map(fault => fault.unfinished).filter(Boolean))) {
        const texts = faults.filter(fault => fault.unfinished === name).map(fault => fault.text);
        notes.push(element("li", "unfinished", `Until ${name} is done: ${texts.join("; ")}`));
    }
    notes.push(...[recording.steps[step].gap, cut].filter(Boolean)
        .map(text => element("li", "quiet", text)));
    byId("notes").replaceChildren(...notes);
}
