// Chooses the side of its box on which each label in an area stands.
"use strict";

/**
 * Gives the figures their x, and their labels a side. Returns them by band.
 * @param {AreaPlan} plan
 * @param {Sighting} sighting
 */
function placeLabels(plan, {figures, taken}) {
    const seats = [...figures.keys()].sort((one, other) => one.column - other.column);
    return [...new Set(seats.map(seat => plan.bandOf(seat)))].map(band => {
        const row = [];
        let free = -Infinity;  // where the labels so far end
        for (const seat of seats.filter(each => plan.bandOf(each) === band)) {
            const figure = /** @type {Figure} */ (figures.get(seat));
            plan.setX(figure, seat);
            if (plan.isOfTwins && seat.row === plan.lastRow) {
                figure.labelSide = "bottom";
            } else if (plan.isTree) {
                figure.labelSide = sideInTree(figure, seat, spansBeside(plan, seat, taken), free);
            } else if (figure.isStacked && seat.column === 0) {
                figure.labelSide = "left";
            }
            free = Math.max(...labelEdgesOf(figure));
            row.push(figure);
        }
        return {band, figures: row};
    });
}

/**
 * Labels stand beside a box if there is room, out of the way of the branches.
 * @param {Figure} figure
 * @param {Seat} seat
 * @param {number[][]} spans  Of the other boxes in its row.
 * @param {number} free  The x from which there are no other labels.
 * @returns {Side}
 */
function sideInTree(figure, seat, spans, free) {
    const reach = most(figure.labels, sideLabelReach);
    const [left, right] = [figure.x, figure.x + figure.width];
    /** @type {(from: number, to: number) => boolean} */
    const isClear = (from, to) => spans.every(([start, end]) => end < from || start > to);
    const fitsLeft = left - reach > free + GRID && isClear(left - reach, left);
    const fitsRight = figure.portsOn("right").length === 0 && isClear(right, right + reach);
    if (fitsRight && seat.column > 0) {
        return "right";
    }
    if (fitsLeft) {
        return "left";
    }
    return fitsRight ? "right" : "top";
}

/**
 * Between which two x each other box in that row of a tree stays.
 * @param {AreaPlan} plan
 * @param {Seat} seat
 * @param {Seat[]} taken
 */
function spansBeside(plan, seat, taken) {
    return taken.filter(other => other.row === seat.row && other !== seat).map(other => {
        const {width, right} = plan.columnOf(other);
        const middle = other.column * plan.pitch;
        return [middle - width / 2 - GRID, middle + width / 2 + right + 2 * GRID];
    });
}
