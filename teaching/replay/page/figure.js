// One box, sized to its text. Each of its pointers gets a port: a cell at the box's edge.
//
//     +-------------------+
//     |     top ports     |    a tree's parent
//     |      caption      |
//     | left |values|right|    back | values | next and others
//     |   bottom ports    |    a tree's children
//     +-------------------+
"use strict";

/**
 * @typedef {object} Port  It is measured from the box's top left corner.
 * @property {Arrow} arrow
 * @property {Side} side
 * @property {string} tag
 * @property {Target | undefined} nowhere  What it leads to, if not to a box.
 * @property {string} word  What to write at the end of a short arrow, or "".
 * @property {number} x  Of the dot that the arrow starts at.
 * @property {number} y
 */

const LEAST_WIDTH = 72;
const STRIP = 18;  // the height of the caption, and of the ports at the top and the bottom
const CELL = 24;  // the least length of a port along its side
const INSET = 10;  // from a port's dot to the edge of the box
const VALUE_PITCH = 17;
/**
 * For each shape of a group, the side by which each role of arrow leaves a box, if not the right.
 * @type {Record<Group["shape"], Record<string, Side>>}
 */
const EXITS = {chain: {child: "bottom", back: "left"}, table: {child: "bottom", back: "left"},
               tree: {child: "bottom", back: "top"}};
const STUB = 18;  // the length of an arrow that leads to a word

/**
 * @param {Arrow} arrow
 * @param {Side} side
 * @param {Map<Target, Box>} boxes
 * @returns {Port}
 */
function portFor(arrow, side, boxes) {
    const nowhere = nowhereFor(arrow.target, boxes);
    const goesWithoutSaying = nowhere === null && side !== "right";  // as a missing child does
    const hasWord = nowhere !== undefined && !goesWithoutSaying;
    const tag = arrow.field ? `${arrow.tag} → .${arrow.field}`.trim() : arrow.tag;
    return {arrow, side, tag, nowhere, word: hasWord ? nameOf(nowhere, boxes) : "", x: 0, y: 0};
}

/** @param {Port[]} ports  Those of the left or the right side. */
function stripWidth(ports) {
    return most(ports, ({tag}) => 2 * INSET + 2 + (tag ? textWidth("tag", tag) + 4 : 0));
}

/** @param {Port[]} ports  Those of the top or the bottom. */
function stripHeight(ports) {
    return most(ports, ({tag}) => tag ? 2 * STRIP : STRIP);
}

/** @param {Port[]} ports  Those of the top or the bottom. */
function stripLength(ports) {
    return ports.length * most(ports, ({tag, word}) => Math.max(
        CELL, textWidth("tag", tag) + 12, textWidth("word", word) + 12));
}

/**
 * What is written in a box. A slot has no values, so its caption takes their place.
 * @param {Box} box
 * @returns {{heading: string, lines: Caption[]}}  The lines are measured from their middle.
 */
function wordingOf({caption, values, state, isSlot, hasFlag}) {
    const heading = state === "live" ? caption : `${caption} ${state}`.trim();
    if (isSlot) {
        return {heading: "", lines: [textAt("value", heading)]};
    }
    const texts = values.map(value => value === " " ? "␣" : value);
    if (hasFlag && texts.length === 2) {
        return {heading, lines: [textAt("letter", texts[0], 0, -9),
                                 textAt("flag", texts[1], 0, 12)]};
    }
    const style = texts.length === 1 && texts[0].length <= 4 ? "letter" : "value";
    return {heading, lines: texts.map(
        (text, index) => textAt(style, text, 0, (index - (texts.length - 1) / 2) * VALUE_PITCH))};
}

class Figure {
    /**
     * @param {Box} box
     * @param {Group["shape"]} shape  Of its group.
     * @param {Label[]} labels  Those that point at it.
     * @param {Map<Target, Box>} boxes  All in the picture.
     */
    constructor(box, shape, labels, boxes) {
        this.box = box;
        this.labels = labels;
        // The slots of a table touch each other, so only their left and right sides are free.
        const isStacked = shape === "table" && box.isSlot;
        const exits = isStacked ? {} : EXITS[shape];
        this.ports = box.arrows.map(arrow => portFor(arrow, exits[arrow.role] || "right", boxes));
        /** @type {Side} */
        this.labelSide = shape === "tree" || isStacked ? "left" : "top";
        /** @type {Caption[]} */
        this.texts = [];
        this.dividers = "";
        this.x = 0;
        this.y = 0;

        const [left, right] = [this.portsOn("left"), this.portsOn("right")];
        const [top, bottom] = [this.portsOn("top"), this.portsOn("bottom")];
        const {heading, lines} = wordingOf(box);
        const sides = stripWidth(left) + stripWidth(right);
        const valuesWidth = Math.max(44, most(lines, line => textWidth(line.style, line.text) + 6));
        /** The width that the texts alone need. */
        this.textsWidth = snap(Math.max(LEAST_WIDTH, valuesWidth + sides,
                                        textWidth("caption", heading) + 10));
        this.width = snap(Math.max(this.textsWidth, stripLength(top), stripLength(bottom),
                                   this.labelSide === "top" ? stemOffset(labels.length) : 0));
        const start = stripHeight(top) + (heading ? STRIP : 0);
        const height = snap(Math.max(bottom.length > 0 ? 30 : 36, lines.length * VALUE_PITCH + 8,
                                     CELL * left.length, CELL * right.length));
        /** Where the values and the ports beside them are. */
        this.body = {x: stripWidth(left), y: start, width: this.width - sides, height};
        /** The height at which it lines up with the others in its row. */
        this.axis = snap(start + height / 2);
        this.height = start + height + stripHeight(bottom);
        /** @type {Rect} The outline. A slot's grows until it meets the next slot. */
        this.frame = {x: 0, y: 0, width: this.width, height: this.height};

        if (heading) {
            this.texts.push(textAt("caption", heading, this.width / 2, start - STRIP / 2));
            this.dividers += `M0 ${start}H${this.width}`;
        }
        this.texts.push(...lines.map(line => (
            {...line, x: this.body.x + this.body.width / 2, y: start + height / 2 + line.y})));
        // The two arrows between doubly linked neighbours run one above the other.
        const shift = left.length > 0 ? GRID : 0;
        this.addColumn(left, 0, shift);
        this.addColumn(right, this.width, -shift);
        this.addRow(top, 0);
        this.addRow(bottom, this.height);
    }

    /** @param {Side} side */
    portsOn(side) {
        return this.ports.filter(port => port.side === side);
    }

    /**
     * A tag is on the inner side of its dot, so that the arrow never runs over it.
     * @param {Port[]} ports
     * @param {number} edge  The x of their side.
     * @param {number} shift  How far to lower the dots.
     */
    addColumn(ports, edge, shift) {
        const inward = edge > 0 ? -1 : 1;
        const [width, length] = [stripWidth(ports), this.body.height / ports.length];
        ports.forEach((port, index) => {
            const y = this.body.y + index * length;
            port.x = edge + inward * INSET;
            port.y = snap(y + (length - GRID) / 2) + shift;
            if (port.tag) {
                const x = edge + inward * (width / 2 + INSET - 2);
                this.texts.push(textAt("tag", port.tag, x, y + length / 2));
            }
            this.dividers += `M${edge} ${y}h${inward * width}v${length}`;
        });
    }

    /**
     * @param {Port[]} ports
     * @param {number} edge  The y of their side.
     */
    addRow(ports, edge) {
        const inward = edge > 0 ? -1 : 1;
        const [height, length] = [stripHeight(ports), this.width / ports.length];
        ports.forEach((port, index) => {
            const x = index * length;
            port.x = snap(x + (length - GRID) / 2);
            port.y = edge + inward * STRIP / 2;
            if (port.tag) {
                this.texts.push(textAt("tag", port.tag, port.x, edge + inward * (height - 11)));
            }
            this.dividers += `M${x + length} ${edge + inward * height}h${-length}`
                + (index > 0 ? `V${edge}` : "");
        });
    }

    /**
     * How far its words and side labels stand out from a side.
     * @param {Side} side
     */
    reach(side) {
        const isSideways = OUTWARD[side][0] !== 0;
        const words = most(this.portsOn(side).filter(port => port.word),
                           ({word}) => STUB + (isSideways ? textWidth("word", word) + 6 : STRIP));
        const hasLabels = isSideways && side === this.labelSide;
        return Math.max(words, hasLabels ? most(this.labels, sideLabelReach) : 0);
    }

    /** @returns {Sprite} */
    sprite() {
        const {key, name, caption, state, filled, isSlot} = this.box;
        const marks = isSlot ? [] : [{style: "divider", path: this.dividers}];
        if (state === "freed" || state === "ended") {
            const [width, height] = [this.width - 8, this.body.height - 8];
            marks.push({style: "cross", path: `M4 ${this.body.y + 4}l${width} ${height}`
                                              + `m0 ${-height}l${-width} ${height}`});
        }
        const isFilled = filled && state === "live";
        const style = [state, isFilled && "filled", isSlot && "slot"];
        return {key, kind: "node", name: `${name}, ${state === "live" ? caption : state}`,
                at: [this.x, this.y], style: style.filter(Boolean).join(" "), frame: this.frame,
                marks, texts: this.texts, star: [this.width + 2, this.frame.y - 2], answer: key};
    }
}
