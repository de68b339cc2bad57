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
 *
 * @typedef {object} Fitting  How a box has to fit in with those around it.
 * @property {boolean} isInTree  Or in a graph.
 * @property {boolean} isStacked  It touches the cells above and below it.
 * @property {number} [width]  The least.
 * @property {boolean} [isHemmedIn]  There is a box on its right, and so no room for a word.
 * @property {boolean} [isTurned]  Its link leads to the left.
 */

const LEAST_WIDTH = 72;
const LEAST_CELL = {width: 36, height: 30};
const STRIP = 18;  // the height of the caption, and of the ports at the top and the bottom
const CELL = 24;  // the least length of a port along its side
const INSET = 10;  // from a port's dot to the edge of the box
const VALUE_PITCH = 17;
const STUB = 18;  // the length of an arrow that leads to a word
/** @type {Set<Target | undefined>} Without room for its word, a port has a sign for these. */
const SIGNS = new Set([null, "unset"]);

/**
 * A graph's edge and a heap's branch run from box to box.
 * @param {Arrow} arrow
 */
function hasPort({role}) {
    return role !== "edge" && role !== "branch";
}

/**
 * The side by which an arrow leaves its box.
 * @param {Arrow} arrow
 * @param {Box} box
 * @param {Fitting} fitting
 * @returns {Side}
 */
function exitFor({role}, {kind}, {isInTree, isStacked, isTurned}) {
    if (isStacked) {
        return "right";
    }
    if (role === "child" || kind === "cell") {
        return "bottom";
    }
    if (role === "back") {
        return isInTree ? "top" : "left";
    }
    return isTurned ? "left" : "right";
}

/**
 * @param {Arrow} arrow
 * @param {Side} side
 * @param {Map<Target, Box>} boxes
 * @param {boolean} hasRoom  For a word that a sign could stand for.
 * @returns {Port}
 */
function portFor(arrow, side, boxes, hasRoom) {
    const nowhere = nowhereFor(arrow.target, boxes);
    const hasWord = nowhere !== undefined && (hasRoom || !SIGNS.has(nowhere));
    const tag = arrow.field ? `${arrow.tag} → ${fieldText(arrow.field)}`.trim() : arrow.tag;
    return {arrow, side, tag, nowhere, word: hasWord ? nameOf(nowhere, boxes) : "", x: 0, y: 0};
}

/** @param {string} field */
function fieldText(field) {
    return field.startsWith("[") ? field : `.${field}`;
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
function wordingOf({caption, values, state, kind, hasFlag, isOnHeap}) {
    const isNumbered = isOnHeap && kind === "node" && /^\d+$/.test(caption);
    const name = isNumbered ? `#${caption}` : caption;  // Or it would be read as data.
    const saysState = state !== "live" && kind !== "cell" && kind !== "end";
    const heading = saysState ? `${name} ${state}`.trim() : name;
    if (kind === "slot") {
        return {heading: "", lines: [textAt("value", heading)]};
    }
    const texts = values.map(value => value === " " ? "␣" : value);
    if (hasFlag && texts.length === 2) {
        return {heading, lines: [textAt("letter", texts[0], 0, -9),
                                 textAt("flag", texts[1], 0, 12)]};
    }
    const isLarge = kind === "node" && texts.length === 1 && texts[0].length <= 4;
    const style = isLarge ? "letter" : "value";
    return {heading, lines: texts.map(
        (text, index) => textAt(style, text, 0, (index - (texts.length - 1) / 2) * VALUE_PITCH))};
}

class Figure {
    /**
     * @param {Box} box
     * @param {Label[]} labels  Those that point at it.
     * @param {Map<Target, Box>} boxes  All in the picture.
     * @param {Fitting} fitting
     */
    constructor(box, labels, boxes, fitting) {
        this.box = box;
        this.labels = labels;
        this.isStacked = fitting.isStacked;
        this.edges = box.arrows.filter(arrow => !hasPort(arrow) && boxes.has(arrow.target));
        this.ports = box.arrows.filter(arrow => !this.edges.includes(arrow)).map(arrow => {
            const side = exitFor(arrow, box, fitting);
            const hasRoom = side === "right" && !fitting.isHemmedIn && !fitting.isInTree;
            return portFor(arrow, side, boxes, hasRoom);
        });
        /** @type {Side} */
        this.labelSide = "top";
        /** @type {Caption[]} */
        this.texts = [];
        this.dividers = "";
        this.x = 0;
        this.y = 0;

        const isNode = box.kind === "node";
        const [left, right] = [this.portsOn("left"), this.portsOn("right")];
        const [top, bottom] = [this.portsOn("top"), this.portsOn("bottom")];
        const {heading, lines} = wordingOf(box);
        const sides = stripWidth(left) + stripWidth(right);
        const values = most(lines, line => textWidth(line.style, line.text));
        const least = isNode ? Math.max(LEAST_WIDTH, Math.max(44, values + 6) + sides)
                             : Math.max(LEAST_CELL.width, values + 10 + sides);
        /** The width that the texts alone need. */
        this.textsWidth = snap(Math.max(least, textWidth("caption", heading) + 10));
        this.width = snap(Math.max(this.textsWidth, stripLength(top), stripLength(bottom),
                                   fitting.width || 0));
        const start = stripHeight(top) + (heading ? STRIP : 0);
        const leastHeight = isNode && bottom.length === 0 ? 36 : LEAST_CELL.height;
        const height = snap(Math.max(leastHeight, lines.length * VALUE_PITCH + 8,
                                     CELL * left.length, CELL * right.length));
        /** Where the values and the ports beside them are. */
        this.body = {x: stripWidth(left), y: start, width: this.width - sides, height};
        /** The height at which it lines up with the others in its row. */
        this.axis = snap(start + height / 2);
        const isAllPointer = box.kind === "cell" && bottom.every(port => !port.tag);
        this.height = start + height + (isAllPointer ? 0 : stripHeight(bottom));
        /** @type {Rect} The outline. A cell's grows until it meets the next. */
        this.frame = {x: 0, y: 0, width: this.width, height: this.height};

        if (heading) {
            this.texts.push(textAt("caption", heading, this.width / 2, start - STRIP / 2));
            this.dividers += `M0 ${start}H${this.width}`;
        }
        this.texts.push(...lines.map(line => (
            {...line, x: this.body.x + this.body.width / 2, y: start + height / 2 + line.y})));
        // The two arrows between doubly linked neighbours run one above the other.
        const shift = left.length > 0 && !fitting.isTurned ? GRID : 0;
        this.addColumn(left, 0, shift);
        this.addColumn(right, this.width, -shift);
        this.addRow(top, 0);
        if (isAllPointer) {
            bottom.forEach(port => Object.assign(port, {x: snap(this.width / 2), y: this.axis}));
        } else {
            this.addRow(bottom, this.height);
        }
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
     * How far its words stand out from a side.
     * @param {Side} side
     */
    reach(side) {
        return most(this.portsOn(side), port => reachOf(port));
    }

    /** To the right, if there is a box there. */
    leastReach() {
        return most(this.portsOn("right"), port => SIGNS.has(port.nowhere) ? 0 : reachOf(port));
    }

    /** @returns {Sprite} */
    sprite() {
        const {key, name, caption, state, filled, kind} = this.box;
        const marks = kind === "slot" ? [] : [{style: "divider", path: this.dividers}];
        if ((state === "freed" || state === "ended") && kind !== "tab") {
            const [width, height] = [this.width - 8, this.body.height - 8];
            marks.push({style: "cross", path: `M4 ${this.body.y + 4}l${width} ${height}`
                                              + `m0 ${-height}l${-width} ${height}`});
        }
        const isFilled = filled && state === "live";
        const style = [state, isFilled && "filled", kind !== "node" && `is-${kind}`,
                       this.box.isOnHeap && "on-heap"];
        const answer = kind === "words" ? undefined : key;
        const said = kind === "node" ? caption : this.box.values.join(" ");
        return {key, kind: "node", name: `${name}, ${state === "live" ? said : state}`,
                at: [this.x, this.y], style: style.filter(Boolean).join(" "), frame: this.frame,
                marks, texts: this.texts, star: [this.width + 2, this.frame.y - 2], answer};
    }
}

/** @param {Port} port */
function reachOf({side, word}) {
    if (!word) {
        return 0;
    }
    return STUB + (OUTWARD[side][0] ? textWidth("word", word) + 6 : STRIP);
}
