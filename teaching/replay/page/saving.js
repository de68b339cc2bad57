// Saves the diagram as an SVG file that needs no style sheet, as slide programs prefer.
"use strict";

const SAVED_MARGIN = 10;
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

/** @param {number} step  The one that the diagram shows. */
function saveDiagram(step) {
    const title = `${recording.title} step ${step + 1}`;
    const link = document.createElement("a");
    link.href = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(diagramAsSvg(title))}`;
    link.download = `${title.replace(/[^\p{L}\p{N}]+/gu, "-")}.svg`;
    link.click();
}
