// Places the labels of pointers so that no stem passes behind another label.
"use strict";

/**
 * @typedef {{label: Label, figure: Figure, x: number, level: number}} Flag
 *     A label above or below its box. The stem, at `x`, is at the label's left end.
 */

const LABEL = {height: 22, pitch: 25, stem: 11, sideStem: 24, overhang: 7};
const PILL_HEIGHT = 30;
const FOOT_HEIGHT = 49;  // of one line of labels that lead to no box

/**
 * An index is written in brackets, and a reference says so, to tell them from a pointer.
 * @param {Label} label
 */
function labelText({name, kind, field}) {
    if (kind === "index" && !name.endsWith("]")) {
        return `[${name}]`;
    }
    const text = kind === "reference" ? `ref ${name}` : name;
    return field ? `${text} → ${fieldText(field)}` : text;
}

/** @param {Label} label */
function labelWidth(label) {
    return textWidth("name", labelText(label)) + 14;
}

/**
 * @param {Label} label
 * @param {number} x  Of its top left corner.
 * @param {number} y
 * @param {number[]} stem  From the label's edge to its target.
 * @returns {Sprite}
 */
function labelSprite(label, x, y, stem) {
    const [width, text] = [labelWidth(label), labelText(label)];
    const frame = {x: x - stem[0], y: y - stem[1], width, height: LABEL.height};
    return {key: label.key, kind: "label", name: text, style: label.kind, at: stem, frame,
            texts: [textAt("name", text, frame.x + width / 2, frame.y + LABEL.height / 2)],
            star: [frame.x + width + 1, frame.y + 1]};
}

// ---- Above or below a box ----

/** @param {Figure} figure */
function hasFlags({labels, labelSide}) {
    return labels.length > 0 && (labelSide === "top" || labelSide === "bottom");
}

/**
 * How far along the top of a box the stem of its label number `index` stands.
 * @param {Figure} figure
 * @param {number} index
 */
function stemOffset({labels, textsWidth}, index) {
    const first = labels.length > 1 && textsWidth < LEAST_WIDTH ? 2 * GRID : 3 * GRID;
    const spacing = (textsWidth - first - GRID) / Math.max(labels.length - 1, 1);
    return first + index * Math.min(2 * GRID, spacing);
}

/**
 * How far right the labels above a box reach, from its left edge.
 * @param {Figure} figure
 */
function flagsWidth(figure) {
    return most(figure.labels, label => flagEnd(
        {label, figure, x: stemOffset(figure, figure.labels.indexOf(label)), level: 0}));
}

/**
 * With room for its star.
 * @param {Flag} flag
 */
function flagEnd({label, x}) {
    return x - LABEL.overhang + labelWidth(label) + 2 * GRID;
}

/** @param {number} levels */
function flagsHeight(levels) {
    return levels > 0 ? levels * LABEL.pitch + LABEL.stem : 0;
}

/**
 * Every flag flies to the right, beyond all those that it reaches, so the stems stay clear.
 * @param {Figure[]} row  From left to right.
 */
function stackFlags(row) {
    /** @type {Flag[]} */
    const flags = row.filter(hasFlags).flatMap(
        figure => figure.labels.map((label, index) => (
            {label, figure, x: figure.x + stemOffset(figure, index), level: 0})));
    flags.reverse().forEach((flag, index) => {
        const end = flag.x + labelWidth(flag.label) + GRID;
        flag.level = most(flags.slice(0, index), other => other.x < end ? other.level + 1 : 0);
    });
    return flags.reverse();
}

/**
 * @param {Flag} flag
 * @param {number} top  Of the tallest box in its row.
 */
function flagSprite({label, figure, x, level}, top) {
    const distance = LABEL.stem + level * LABEL.pitch;
    if (figure.labelSide === "bottom") {
        const edge = figure.y + figure.height;
        return labelSprite(label, x - LABEL.overhang, edge + distance,
                          [x, edge + distance, x, edge + 2]);
    }
    const bottom = top - distance;
    return labelSprite(label, x - LABEL.overhang, bottom - LABEL.height,
                      [x, bottom, x, figure.y + figure.frame.y - 2]);
}

// ---- Beside a box ----

/** @param {Label} label */
function sideLabelReach(label) {
    return LABEL.sideStem + labelWidth(label);
}

/**
 * The least and the greatest x of a box with the labels beside it.
 * @param {Figure} figure
 */
function labelEdgesOf({x, width, labels, labelSide}) {
    const reach = most(labels, sideLabelReach) + 2 * GRID;
    return [labelSide === "left" ? x - reach : x, x + width + (labelSide === "right" ? reach : 0)];
}

/**
 * How far above and below its axis the labels beside a box reach.
 * @param {Figure} figure
 */
function sideLabelsSpread(figure) {
    const {labels} = figure;
    const isBeside = labels.length > 0 && !hasFlags(figure);
    return isBeside ? ((labels.length - 1) * LABEL.pitch + LABEL.height) / 2 : 0;
}

/**
 * The labels stand in a column, and their stems close in on the side of the box.
 * @param {Figure} figure
 */
function sideLabelSprites(figure) {
    const {labels, labelSide, axis, frame} = figure;
    const [outward] = OUTWARD[labelSide];
    const edge = figure.x + frame.x + (outward > 0 ? frame.width : 0);
    const squeeze = Math.min(1, Math.min(axis, figure.height - axis) / sideLabelsSpread(figure));
    return hasFlags(figure) ? [] : labels.map((label, index) => {
        const offset = (index - (labels.length - 1) / 2) * LABEL.pitch;
        const [x, y] = [edge + outward * LABEL.sideStem, figure.y + axis + offset];
        return labelSprite(label, outward > 0 ? x : x - labelWidth(label), y - LABEL.height / 2,
                          [x, y, edge + outward * 2, figure.y + axis + offset * squeeze]);
    });
}

// ---- At the foot of the picture ----

/**
 * The labels that lead to no box, by where they lead.
 * @param {Picture} picture
 * @param {Map<Target, Box>} boxes
 */
function feetOf({labels}, boxes) {
    /** @type {[Target, Label[]][]} */
    const feet = [...NOWHERE.keys()].map(
        target => [target, labels.filter(label => nowhereFor(label.target, boxes) === target)]);
    return new Map(feet.filter(([, some]) => some.length > 0));
}

/**
 * A target that is no box, and the labels that lead to it. They hang from a rail that does.
 * @param {Target} target
 * @param {Label[]} labels
 * @param {number} top
 * @param {number} room  The width at which the labels wrap.
 */
function footSprites(target, labels, top, room) {
    const word = NOWHERE.get(target) || "";
    const width = Math.max(LEAST_WIDTH, textWidth("word", word) + 20);
    const [edge, middle] = [12 + width, top + PILL_HEIGHT / 2];
    /** @type {Sprite[]} */
    const sprites = [{
        key: `nowhere ${target}`, kind: "nowhere", name: word, style: target || "",
        at: [edge - width / 2, middle], frame: centred(width, PILL_HEIGHT),
        texts: [textAt("word", word)], answer: target === null ? null : undefined}];
    const [trunk, start] = [edge + 16, edge + 24];
    let [x, rail] = [start, middle];
    for (const label of labels) {
        if (x > start && x + labelWidth(label) > room) {
            [x, rail] = [start, rail + LABEL.height + 14];
        }
        const stem = x + labelWidth(label) / 2;
        sprites.push(labelSprite(label, x, rail + 7, [stem, rail + 7, stem, rail, trunk, rail,
                                                    trunk, middle, edge + 2, middle]));
        x += labelWidth(label) + 10;
    }
    return {sprites, height: rail - top + LABEL.height + 12};
}
