// Saves the diagram as an SVG file that needs no style sheet, as slide programs prefer.
"use strict";

const SAVED_MARGIN = 10;
const SAVED_CALLS = 8;
const SAVED_LINE = 22;  // the height of one that is written under the picture
const PAINT = ["fill", "stroke", "stroke-width", "stroke-dasharray", "stroke-linecap",
               "stroke-linejoin", "opacity"];
/** @type {Record<string, string[]>} The styles that become attributes, for each tag. */
const SAVED_STYLES = {
    g: [], path: PAINT, rect: [...PAINT, "rx"],
    text: ["fill", "font-family", "font-size", "font-style", "font-weight", "text-anchor"]};

/**
 * @param {Element} part  Of the diagram.
 * @returns {SVGElement}
 */
function styledCopy(part) {
    const style = getComputedStyle(part);
    const copy = /** @type {SVGElement} */ (part.cloneNode(part.tagName === "text"));
    for (const name of ["class", "style", "role", "tabindex", "data-key", "data-answer"]) {
        copy.removeAttribute(name);
    }
    for (const name of SAVED_STYLES[part.tagName]) {
        copy.setAttribute(name, style.getPropertyValue(name).replace("rgba(0, 0, 0, 0)", "none"));
    }
    if (part.tagName === "text") {
        copy.setAttribute("dy", ".35em");  // Few programs know of dominant-baseline.
    }
    copy.append(...[...part.children].map(styledCopy));
    return copy;
}

/**
 * A line for each of the innermost calls that has plain values, as these mostly have no box.
 * @param {number} step
 * @param {string[]} [needed]  As for variablesOf.
 */
function plainValuesAt(step, needed) {
    const lines = [];
    for (const frame of framesAt(step).slice(0, SAVED_CALLS)) {
        const plain = frame.locals.filter(
            ([name, value]) => PLAIN_VALUE.test(value) && (!needed || needed.includes(name)));
        if (plain.length > 0) {
            lines.push(`${callName(frame)}:  ${plain.map(each => each.join(" = ")).join(",  ")}`);
        }
    }
    return lines;
}

/**
 * They go under the diagram, or in place of the words that say that there is none.
 * @param {string[]} lines
 */
function addFootnotes(lines) {
    const zoom = /** @type {SVGGElement} */ (document.querySelector("#zoom"));
    if (lines.length > 0) {
        zoom.querySelectorAll("[data-key=nothing]").forEach(words => words.remove());
    }
    const bounds = zoom.getBBox();
    const footnotes = svg("g", {});
    lines.forEach((line, index) => footnotes.append(svg("text", {
        x: bounds.x, y: bottomOf(bounds) + (index + 1) * SAVED_LINE,
        style: `font: ${FONTS.value}; text-anchor: start`}, line)));
    zoom.append(footnotes);
    return footnotes;
}

/**
 * The diagram as it now stands, without its empty margins and in the light colours.
 * @param {string} title
 */
function diagramAsSvg(title) {
    const zoom = /** @type {SVGGElement} */ (document.querySelector("#zoom"));
    const bounds = zoom.getBBox();
    const [x, y] = [bounds.x, bounds.y].map(edge => Math.floor(edge) - SAVED_MARGIN);
    const [width, height] = [bounds.width, bounds.height].map(
        length => Math.ceil(length) + 2 * SAVED_MARGIN);
    const file = svg("svg", {width, height, viewBox: `${x} ${y} ${width} ${height}`});
    const root = document.documentElement;
    const theme = root.className;
    root.className = "";
    file.append(svg("title", {}, title), svg("rect", {x, y, width, height, fill: "white"}),
                ...[...zoom.children].map(styledCopy));
    root.className = theme;
    return new XMLSerializer().serializeToString(file);
}

/**
 * The diagram has to be drawn anew afterwards.
 * @param {number} step  The one that it shows.
 * @param {string[]} [needed]  As for variablesOf.
 */
function saveDiagram(step, needed) {
    const footnotes = addFootnotes(plainValuesAt(step, needed));
    const title = `${recording.title} step ${step + 1}`;
    const link = document.createElement("a");
    link.href = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(diagramAsSvg(title))}`;
    link.download = `${title.replace(/[^\p{L}\p{N}]+/gu, "-")}.svg`;
    link.click();
    footnotes.remove();
}
