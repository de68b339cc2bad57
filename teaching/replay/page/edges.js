// A graph's edges and a heap's branches. They run from box to box, and start at no port.
"use strict";

const EDGE_SPACING = 4;  // of each of the two edges between a pair, from the line of their middles

/** @param {Figure} figure */
function middleOf({x, y, width, height}) {
    return [x + width / 2, y + height / 2];
}

/**
 * Where a line from a point in a box leaves it.
 * @param {Figure} figure
 * @param {number[]} point
 * @param {number[]} direction
 */
function wayOut({x, y, width, height}, [fromX, fromY], [across, down]) {
    const toSide = ((across > 0 ? x + width + 1 : x - 1) - fromX) / across;
    const toEnd = ((down > 0 ? y + height + 1 : y - 1) - fromY) / down;
    const distance = Math.min(Math.abs(toSide), Math.abs(toEnd));
    return [fromX + across * distance, fromY + down * distance];
}

/**
 * From under the parent to the child's nearer corner, which keeps it clear of most labels.
 * @param {Figure} parent
 * @param {Figure} child
 */
function branchLine(parent, child) {
    const corner = child.x > parent.x ? child.x + 2 : child.x + child.width - 2;
    return [middleOf(parent)[0], parent.y + parent.height, corner, child.y + 1];
}

/**
 * @param {Figure} from
 * @param {Figure} to  Another.
 * @returns {number[]} x, y, x, y
 */
function edgeLine(from, to) {
    if (from.box.kind === "twin") {
        return branchLine(from, to);
    }
    const [[x, y], [endX, endY]] = [middleOf(from), middleOf(to)];
    const length = Math.hypot(endX - x, endY - y);
    const [across, down] = [(endX - x) / length, (endY - y) / length];
    const isOneOfTwo = to.edges.some(edge => edge.target === from.box.key);
    const [asideX, asideY] = isOneOfTwo ? [-down * EDGE_SPACING, across * EDGE_SPACING] : [0, 0];
    return [...wayOut(from, [x + asideX, y + asideY], [across, down]),
            ...wayOut(to, [endX + asideX, endY + asideY], [-across, -down])];
}

/**
 * For the router, an edge leaves by the middle of the side that faces its target.
 * @param {Figure} from
 * @param {Arrow} arrow
 * @param {Layout} layout
 */
function edgeLink(from, arrow, layout) {
    const to = layout.figures.get(arrow.target) || from;
    const side = to.y > from.y ? "bottom" : "top";
    const port = {...portFor(arrow, side, layout.boxes, false), x: snap(from.width / 2),
                  y: side === "top" ? 0 : from.height};
    return {...linkFor(from, port, layout), to};
}
