// Whether boxes may keep their seats: no link has changed, or the picture can still be read.
"use strict";

const MOST_BOXES_PASSED = 1;  // by the arrows of a chain that is still legible

/**
 * Its boxes follow each other in one direction, with hardly any others between them.
 * @param {Box[]} boxes
 * @param {Seats} seats  Of all in the area.
 */
function isLegibleChain(boxes, seats) {
    const own = boxes.map(box => /** @type {Seat} */ (seats.get(box.key)));
    const moves = own.slice(1).map((seat, index) => seat.column - own[index].column);
    const isOneWay = boxes.every(box => box.arrows.every(arrow => arrow.role !== "back"));
    if (!moves.every(move => move > 0) && !(isOneWay && moves.every(move => move < 0))) {
        return false;
    }
    const columns = own.map(seat => seat.column);
    const [first, last] = [Math.min(...columns), Math.max(...columns)];
    const between = [...seats.values()].filter(({column}) => column >= first && column <= last);
    return own.length < 2 || between.length - own.length <= MOST_BOXES_PASSED;
}

/**
 * Each of its branches leads down.
 * @param {Box[]} boxes
 * @param {Seats} seats
 */
function isLegibleTree(boxes, seats) {
    /** @param {Box} box */
    const rowOf = box => (seats.get(box.key) || box).row;
    return boxes.every(parent => {
        const branches = parent.arrows.filter(arrow => arrow.role === "child");
        const children = boxes.filter(box => branches.some(arrow => arrow.target === box.key));
        return children.every(child => rowOf(child) > rowOf(parent));
    });
}

/**
 * A tree is left as it stands only while a piece of it is loose, as in a rotation.
 * @param {Group[]} party
 * @param {Seats} seats
 */
function isLegible(party, seats) {
    const live = party.filter(({boxes}) => boxes.some(box => box.state === "live"));
    return party.every(({shape, boxes}) => shape === "tree"
        ? live.length > 1 && isLegibleTree(boxes, seats) : isLegibleChain(boxes, seats));
}

/**
 * Whether a box has changed its state, or a pointer in a box or a list its target.
 * @param {Seating} before
 * @param {Picture} picture
 */
function isRelinked(before, picture) {
    /** @param {Box} box */
    const linksOf = box => JSON.stringify([box.state, box.arrows.map(arrow => arrow.target)]);
    const boxHasChanged = picture.groups.some(({boxes}) => boxes.some(box => {
        const old = before.boxes.get(box.key);
        return old !== undefined && old !== box && linksOf(old) !== linksOf(box);
    }));
    return boxHasChanged || picture.labels.some(label => label.kind === "field"
        && before.picture.labels.some(old => old.key === label.key && old.target !== label.target));
}
