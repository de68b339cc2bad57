// What a picture is drawn with: sprites, their texts, and the sizes that everything is built on.
"use strict";

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Rect
 * @typedef {"left" | "right" | "top" | "bottom"} Side
 * @typedef {{style: keyof FONTS, text: string, x: number, y: number}} Caption
 *     A text, by its middle.
 *
 * @typedef {object} Sprite  Its parts are measured from the first point of `at`.
 * @property {string} key  The same from step to step, so that the sprite can move.
 * @property {"node" | "arrow" | "label" | "title" | "end" | "nowhere" | "card"} kind
 * @property {string} name  What a screen reader says.
 * @property {number[]} at  x and y. If more points follow, an arrow is drawn through them all.
 * @property {string} [style]  CSS classes.
 * @property {Rect} [frame]
 * @property {{style: string, path: string}[]} [marks]
 * @property {Caption[]} [texts]
 * @property {number[]} [star]  Where to mark that it has changed.
 * @property {Target} [answer]  What a click on it means in predict mode.
 */

/** Boxes and their ports lie on a grid of this size, and routed arrows run along it. */
const GRID = 6;

/** @type {Record<Side, number[]>} The way out of a box through each side. */
const OUTWARD = {right: [1, 0], bottom: [0, 1], left: [-1, 0], top: [0, -1]};

const MONO = getComputedStyle(document.documentElement).getPropertyValue("--mono");

const LEAST_FONT = 14;

/** By CSS class. They are here and not in the style sheet because boxes size to their text. */
const FONTS = {
    heading: "bold 14px system-ui, sans-serif", home: "italic 14px system-ui, sans-serif",
    letter: `24px ${MONO}`, value: `14px ${MONO}`, name: `14px ${MONO}`, word: `14px ${MONO}`,
    tag: `14px ${MONO}`, caption: `14px ${MONO}`, flag: `14px ${MONO}`, star: `18px ${MONO}`,
};

const ruler = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d"));
/** @type {Map<string, number>} */
const measured = new Map();

/**
 * @param {keyof FONTS} style
 * @param {string} text
 */
function textWidth(style, text) {
    const key = `${style} ${text}`;
    if (!measured.has(key)) {
        ruler.font = FONTS[style];
        measured.set(key, ruler.measureText(text).width);
    }
    return measured.get(key) || 0;
}

/**
 * @param {keyof FONTS} style
 * @param {string} text
 * @returns {Caption}
 */
function textAt(style, text, x = 0, y = 0) {
    return {style, text, x, y};
}

/**
 * Rounds up to the grid.
 * @param {number} length
 */
function snap(length) {
    return Math.ceil(length / GRID) * GRID;
}

/**
 * The largest measure of any item, or 0 if there is none.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} measure
 */
function most(items, measure) {
    return items.reduce((largest, item) => Math.max(largest, measure(item)), 0);
}

/**
 * A rectangle around the origin.
 * @param {number} width
 * @param {number} height
 * @returns {Rect}
 */
function centred(width, height) {
    return {x: -width / 2, y: -height / 2, width, height};
}

/**
 * Where a sprite's frame is in the picture.
 * @param {Sprite} sprite
 * @returns {Rect}
 */
function boundsOf({at, frame = centred(0, 0)}) {
    return {...frame, x: at[0] + frame.x, y: at[1] + frame.y};
}

/** @param {Rect} rect */
function bottomOf({y, height}) {
    return y + height;
}
