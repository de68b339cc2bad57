// Scrolls a picture that is too large for its panel to what the step is about.
"use strict";

const VIEW_MARGIN = 10;  // around each sprite, for its star

/**
 * The keys of what a step is about, the most important first: what has just leaked, the subjects,
 * the pointers that its line names, what all of those point to, what that points to in turn,
 * and the tables that its line names.
 * @param {number} step
 * @param {string[]} subjects
 * @returns {Target[]}
 */
function concernsOf(step, subjects) {
    const picture = pictureAt(step);
    const boxes = boxesOf(picture);
    const words = ["this", ...wordsIn(lineAt(step))];
    const named = picture.labels.filter(
        label => wordsIn(label.name).every(word => words.includes(word)));
    const arrows = [...boxes.values()].flatMap(box => box.arrows);
    const targets = new Map([...picture.labels, ...arrows].map(({key, target}) => [key, target]));
    const near = [...subjects, ...named.map(label => label.key)].flatMap(key => {
        const owner = [...boxes.values()].find(box => box.arrows.some(each => each.key === key));
        return [owner ? owner.key : key, targets.get(key) || null];
    });
    const onward = near.flatMap(key => (boxes.get(key) || {arrows: []}).arrows);
    const tabs = [...boxes.values()].filter(box => box.kind === "tab" && words.includes(box.name));
    const leaked = [...boxes.values()].filter(box => isFirstFault(step) && box.state === "leaked");
    return [...leaked.map(box => box.key), ...near, ...onward.map(arrow => arrow.target),
            ...tabs.map(box => box.key)];
}

/**
 * The nearest place to `start` for a window that shows as many of the spans as it can.
 * @param {number} start
 * @param {number} length  Of the window.
 * @param {number[][]} spans  Where each begins and ends. The most important comes first.
 */
function startShowing(start, length, spans) {
    let [least, greatest] = [-Infinity, Infinity];
    for (const [begin, end] of spans) {
        if (Math.max(least, end - length) <= Math.min(greatest, begin)) {
            [least, greatest] = [Math.max(least, end - length), Math.min(greatest, begin)];
        }
    }
    return Math.max(least, Math.min(greatest, start));
}

/**
 * @param {Rect[]} rects  The most important comes first.
 * @param {number} scale
 */
function scrollToShow(rects, scale) {
    const canvas = byId("canvas");
    /** @type {(begin: number, length: number) => number[]} */
    const span = (begin, length) => [begin - VIEW_MARGIN, begin + length + VIEW_MARGIN]
        .map(edge => edge * scale);
    canvas.scrollTo(
        startShowing(canvas.scrollLeft, canvas.clientWidth, rects.map(r => span(r.x, r.width))),
        startShowing(canvas.scrollTop, canvas.clientHeight, rects.map(r => span(r.y, r.height))));
}
