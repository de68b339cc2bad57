// Finds an arrow a way along the grid that touches no obstacle: an A* search, in which bends,
// crossings and lanes that are already taken cost more than length does.
"use strict";

/**
 * @typedef {object} Door  A place where an arrow may leave or enter a box.
 * @property {number} x  On the grid, and on the box's edge.
 * @property {number} y
 * @property {Side} side
 * @property {number} cost  How much less welcome it is than the best, in cells of length.
 *
 * @typedef {object} Walk  The end of a route that is being tried.
 * @property {number} cell
 * @property {number} move  How the cell's index changed with the last move.
 * @property {number} cost
 * @property {Walk} [before]
 * @property {Door} [door]  Set once it has arrived.
 */

const CLEARANCE = 4;
const PORCH = 2;  // An arrow runs straight for this many cells at each end.
const COST = {bend: 5, near: 2, crossing: 6, shared: 25};
/** Bits for what is known of a cell. */
const CELL_IS = {blocked: 1, near: 2, usedAcross: 4, usedDown: 8};

class Router {
    /**
     * @param {number} width
     * @param {number} height
     * @param {Rect[]} obstacles
     */
    constructor(width, height, obstacles) {
        this.columns = Math.floor(width / GRID) + 1;
        this.rows = Math.floor(height / GRID) + 1;
        this.cells = new Uint8Array(this.columns * this.rows).fill(CELL_IS.blocked);
        for (let row = 1; row < this.rows - 1; row += 1) {
            this.cells.fill(0, row * this.columns + 1, (row + 1) * this.columns - 1);
        }
        for (const obstacle of obstacles) {
            this.markArea(obstacle, CLEARANCE, CELL_IS.blocked);
            this.markArea(obstacle, CLEARANCE + GRID, CELL_IS.near);
        }
    }

    /**
     * @param {number} x
     * @param {number} y
     */
    cellAt(x, y) {
        return Math.round(y / GRID) * this.columns + Math.round(x / GRID);
    }

    /** @param {number} cell */
    pointOf(cell) {
        return [cell % this.columns * GRID, Math.floor(cell / this.columns) * GRID];
    }

    /**
     * @param {Rect} area
     * @param {number} margin
     * @param {number} bit
     */
    markArea({x, y, width, height}, margin, bit) {
        for (let down = snap(y - margin); down <= y + height + margin; down += GRID) {
            for (let across = snap(x - margin); across <= x + width + margin; across += GRID) {
                this.cells[this.cellAt(across, down)] |= bit;
            }
        }
    }

    /**
     * Later routes keep off this line as far as they can.
     * @param {number[]} line  x, y, x, y...
     */
    markLine(line) {
        for (let index = 0; index + 3 < line.length; index += 2) {
            const [x, y, endX, endY] = line.slice(index);
            const bits = (x !== endX ? CELL_IS.usedAcross : 0)
                | (y !== endY ? CELL_IS.usedDown : 0);
            const count = Math.ceil(Math.hypot(endX - x, endY - y) / GRID * 2) || 1;
            for (let done = 0; done <= count; done += 1) {
                const part = done / count;
                this.cells[this.cellAt(x + (endX - x) * part, y + (endY - y) * part)] |= bits;
            }
        }
    }

    /**
     * @param {number} cell
     * @param {number} move  The one that enters it.
     */
    price(cell, move) {
        const bits = this.cells[cell];
        if (bits === undefined || bits & CELL_IS.blocked) {
            return Infinity;
        }
        const [along, athwart] = Math.abs(move) === 1 ? [CELL_IS.usedAcross, CELL_IS.usedDown]
                                                      : [CELL_IS.usedDown, CELL_IS.usedAcross];
        const sideways = Math.abs(move) === 1 ? this.columns : 1;
        const beside = this.cells[cell - sideways] | this.cells[cell + sideways];
        const isCrowded = bits & CELL_IS.near || beside & along;
        return 1 + (isCrowded ? COST.near : 0) + (bits & along ? COST.shared : 0)
            + (bits & athwart ? COST.crossing : 0);
    }

    /**
     * The cell in front of a door, and the move that leads out to it.
     * @param {Door} door
     */
    porchOf({x, y, side}) {
        const move = OUTWARD[side][0] + OUTWARD[side][1] * this.columns;
        return {cell: this.cellAt(x, y) + PORCH * move, move};
    }

    /**
     * @param {Door} start
     * @param {Door[]} doors  Those of the target.
     * @param {Rect} target
     * @returns {{corners: number[], door: Door}} The bends on the way, and where it arrives.
     */
    route(start, doors, target) {
        const porches = new Map(doors.map(door => [this.porchOf(door).cell, door]));
        /** @type {Walk[][]} By the cost that each is expected to come to. */
        const queue = [];
        /** @type {Set<number>} */
        const seen = new Set();
        let cheapest = 0;
        /** @param {Walk} walk */
        const add = walk => {
            const [x, y] = this.pointOf(walk.cell);
            const left = Math.max(0, target.x - x, x - target.x - target.width)
                + Math.max(0, target.y - y, y - target.y - target.height);
            const expected = Math.max(cheapest, Math.round(walk.cost + left / GRID));
            if (expected < Infinity) {
                (queue[expected] = queue[expected] || []).push(walk);
            }
        };
        const moves = [1, this.columns, -1, -this.columns];
        add({...this.porchOf(start), cost: 0});
        while (cheapest < queue.length) {
            const walk = queue[cheapest] && queue[cheapest].pop();
            if (!walk) {
                cheapest += 1;
                continue;
            }
            if (walk.door) {
                return {corners: this.cornersOf(walk), door: walk.door};
            }
            const state = walk.cell * moves.length + moves.indexOf(walk.move);
            if (seen.has(state)) {
                continue;
            }
            seen.add(state);
            const door = porches.get(walk.cell);
            for (const move of moves.filter(each => each !== -walk.move)) {
                const cell = walk.cell + move;
                const bend = move === walk.move ? 0 : COST.bend;
                const cost = walk.cost + this.price(cell, move) + bend;
                add({cell, move, cost, before: walk});
                if (door && move === -this.porchOf(door).move) {
                    add({cell, move, cost: cost + door.cost, before: walk, door});
                }
            }
        }
        return {corners: [], door: doors[0]};  // It is walled in, so a straight line must do.
    }

    /** @param {Walk} last */
    cornersOf(last) {
        /** @type {number[]} */
        const corners = [];
        for (let walk = last; walk.before; walk = walk.before) {
            if (walk.move !== walk.before.move) {
                corners.unshift(...this.pointOf(walk.before.cell));
            }
        }
        return corners;
    }
}
