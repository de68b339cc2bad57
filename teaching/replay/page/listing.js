// The source: its colours, its marks, and the captions that its comments make.
"use strict";

const PRINTED_LINES = 5;  // on each side of the current one

const KEYWORDS = "auto bool break case catch char char32_t class const constexpr continue default "
    + "delete do double else enum explicit false for if int namespace new noexcept nullptr "
    + "operator private public return static struct switch this throw true try using void while";

/** @type {[string, RegExp][]} */
const TOKENS = [
    ["comment", /\/\/.*|\/\*.*?(?:\*\/|$)/],
    ["literal", /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\b\d[\w.']*/],
    ["keyword", new RegExp(`^#\\w+|\\b(?:${KEYWORDS.replace(/ /g, "|")})\\b`)],
    ["type", /\b[A-Z]\w*/],
    ["joined", /->|--/],
];
const ANY_TOKEN = new RegExp(TOKENS.map(([, pattern]) => `(${pattern.source})`).join("|"));

/**
 * @param {string | null} line
 * @param {number} index
 */
function colouredLine(line, index) {
    if (line === null) {
        return element("li", "left-out");
    }
    // split gives plain text, then an entry for each kind of token, then plain text again.
    const pieces = line.split(ANY_TOKEN).map((text, at) => {
        const token = TOKENS[at % (TOKENS.length + 1) - 1];
        return text && token ? element("span", token[0], text) : text;
    });
    const code = element("code", "", ...pieces.filter(Boolean));
    code.style.setProperty("--indent", `${Math.min(16, line.search(/\S|$/) + 4)}ch`);
    const item = element("li", "", code);
    item.dataset.number = String(index + 1);
    return item;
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
    const frame = placeAt(step);
    const panel = byId("source");
    const listing = listings.get(frame.file) || listingOf(frame.file);
    listings.set(frame.file, listing);
    if (panel.firstChild !== listing) {
        panel.replaceChildren(listing);
    }
    byId("place").textContent = placeText(frame);
    listing.querySelectorAll("[aria-current]").forEach(old => old.removeAttribute("aria-current"));
    [...listing.children].forEach((item, index) => item.classList.toggle(
        "near", Math.abs(index + 1 - frame.line) <= PRINTED_LINES));
    const line = listing.children[frame.line - 1];
    const faulty = isFirstFault(step) && faultyPlace && faultyPlace.file === frame.file
        && listing.children[faultyPlace.line - 1];
    if (line instanceof HTMLElement) {
        line.setAttribute("aria-current", "step");
        scrollToLine(line, faulty instanceof HTMLElement ? faulty : line);
    }
}

/**
 * The text stays put for as long as the line is well inside the panel.
 * @param {HTMLElement} line
 * @param {HTMLElement} other  A line to show as well, if there is room.
 */
function scrollToLine(line, other) {
    const {scrollTop, clientHeight} = byId("source");
    const top = (line.offsetTop - scrollTop) / clientHeight;
    const isWellInside = top >= 0.12 && top + line.offsetHeight / clientHeight <= 0.8;
    byId("source").scrollTop = startShowing(
        isWellInside ? scrollTop : line.offsetTop - (clientHeight - line.offsetHeight) * 0.35,
        clientHeight,
        [line, other].map(each => [each.offsetTop, each.offsetTop + each.offsetHeight]));
}

/**
 * The words of the comment that ends a line, or "".
 * @param {string} line
 */
function commentEnding(line) {
    const last = (line.match(new RegExp(ANY_TOKEN, "g")) || []).pop() || "";
    const isComment = last.startsWith("/") && line.trimEnd().endsWith(last.trimEnd());
    return isComment ? last.replace(/^\/[/*]+|\*+\/$/g, "").trim() : "";
}

/**
 * The comment on a step's line, or else the comment lines just above it, unless they are code.
 * @param {number} step
 */
function captionAt(step) {
    const {file, line} = placeAt(step);
    const lines = recording.sources[file] || [];
    let first = line - 1;
    while (/^\s*(\/\/|\/\*.*\*\/\s*$)/.test(lines[first - 1] || "")) {
        first -= 1;
    }
    const above = lines.slice(first, line - 1).map(text => commentEnding(text || ""));
    return commentEnding(lineAt(step)) || above.filter(text => !/[;{}]$/.test(text)).join(" ");
}
