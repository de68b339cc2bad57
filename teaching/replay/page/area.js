// An area of the page, and where the seats of each shape lie in it.
"use strict";

/**
 * @typedef {{area: Area, row: number, column: number}} Seat
 * @typedef {Map<Target, Seat>} Seats  By the key of a box.
 */

/** The room of one list, tree, table or graph, with the pieces that come loose from it. */
class Area {
    constructor() {
        /** @type {Group["shape"]} */
        this.shape = "chain";
        /** @type {Map<string, Seat>} All that are ever taken. */
        this.seats = new Map();
        /** @type {Set<Area>} Those that are in view at the same time. */
        this.company = new Set();
        /** @type {Set<Area>} Those that an arrow ever joins it to. */
        this.linked = new Set();
    }

    /**
     * @param {number} row
     * @param {number} column
     */
    seatAt(row, column) {
        const seat = this.seats.get(`${row} ${column}`) || {area: this, row, column};
        this.seats.set(`${row} ${column}`, seat);
        return seat;
    }
}

/**
 * @param {{row: number, column: number}} place
 * @param {Seat[]} taken
 */
function isFree({row, column}, taken) {
    return taken.every(other => other.row !== row || Math.abs(other.column - column) >= 1);
}

/**
 * Where a group's boxes stand if it is alone: a chain from column 0, and a tree around it.
 * @param {Group} group
 */
function ownPlaces({shape, boxes}) {
    if (shape === "chain") {
        return boxes.map((_, column) => ({row: 0, column}));
    }
    const middle = shape === "tree" ? middleColumnOf(boxes) : 0;
    return boxes.map(({row, column}) => ({row, column: column - middle}));
}

/**
 * A heap's tree has room for a full last row, so its root is its middle.
 * @param {Box[]} tree
 */
function middleColumnOf(tree) {
    if (tree[0].kind === "twin") {
        return tree[0].column;
    }
    const columns = tree.map(box => box.column);
    return (Math.min(...columns) + Math.max(...columns)) / 2;
}

/**
 * @param {Map<Target, Box>} boxes
 * @param {Seats} seats
 */
function linkAreas(boxes, seats) {
    for (const [key, {area}] of seats) {
        const {arrows} = /** @type {Box} */ (boxes.get(key));
        for (const other of arrows.flatMap(arrow => seats.get(arrow.target) || [])) {
            area.linked.add(other.area);
            other.area.linked.add(area);
        }
    }
}

/**
 * Puts a graph's seats clockwise on an oval, two in a row, so that edges can run straight.
 * @param {Area} area
 */
function formRing(area) {
    const seats = [...area.seats.values()];
    const rows = Math.ceil(seats.length / 2);
    const startsAlone = seats.length % 2 === 1;
    seats.forEach((seat, index) => {
        const place = startsAlone ? index : index - 1;  // counting from the top right
        const isOnTheRight = place >= 0 && place < rows;
        const fromTheBottom = place < 0 ? rows - 1 : place - rows;
        seat.row = isOnTheRight ? place : rows - 1 - fromTheBottom;
        const bulge = Math.sin(Math.PI * seat.row / Math.max(rows - 1, 1)) * rows / 5;
        const distance = startsAlone && index === 0 ? 0 : 0.65 + bulge;
        seat.column = isOnTheRight ? distance : -distance;
    });
}
