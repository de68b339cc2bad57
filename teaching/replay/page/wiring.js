// Leads each arrow to its box: straight if nothing is in the way, or else as the router finds it.
"use strict";

/** @type {Record<Side, Side>} */
const OPPOSITE = {left: "right", right: "left", top: "bottom", bottom: "top"};
/** @type {Record<Side, Side>} */
const ROUND_A_CORNER = {left: "bottom", right: "top", top: "left", bottom: "right"};
const TIP_SPACING = 10;
const CLEAR_AFTER_A_WORD = 36;
const WRONG_SIDE = 14;  // the cost of entering a box by any side but the preferred one

/**
 * The side that an arrow had best enter by. It faces the port, except that a loop goes round a
 * corner, and the two arrows where a two-way chain wraps each keep to their own lane.
 * @param {BoxLink} link
 * @returns {Side}
 */
function entranceFor({exit: {side}, from, to}) {
    if (to === from) {
        return ROUND_A_CORNER[side];
    }
    const isTwoWay = to.portsOn(OPPOSITE[side]).some(({arrow}) => arrow.target === from.box.key);
    const drop = to.y + to.axis - (from.y + from.axis);
    return isTwoWay && OUTWARD[side][0] && drop ? (drop > 0 ? "top" : "bottom") : OPPOSITE[side];
}

/**
 * The places where an arrow may enter a box. Those in the middle of a side cost least.
 * @param {Figure} figure
 * @param {Side} best
 */
function doorsOf(figure, best) {
    const {x, y, width, height} = boundsOf(figure.sprite());
    /** @type {Door[]} */
    const doors = [];
    /** @type {(side: Side, x: number, y: number, offCentre: number) => unknown} */
    const add = (side, x, y, offCentre) => doors.push(
        {side, x, y, cost: Math.abs(offCentre) / GRID * 1.2 + (side === best ? 0 : WRONG_SIDE)});
    for (let across = x + GRID; across < x + width; across += GRID) {
        add("top", across, y, across - x - width / 2);
        add("bottom", across, y + height, across - x - width / 2);
    }
    for (let down = y + GRID; down < y + height; down += GRID) {
        add("left", x, down, down - figure.y - figure.axis);
        add("right", x + width, down, down - figure.y - figure.axis);
    }
    return doors;
}

/**
 * Whether a straight line comes too close to a rectangle.
 * @param {number[]} line  x, y, x, y
 * @param {Rect} rect
 */
function grazes([x, y, endX, endY], rect) {
    let [enters, leaves] = [0, 1];
    for (const [from, run, low, size] of [[x, endX - x, rect.x, rect.width],
                                          [y, endY - y, rect.y, rect.height]]) {
        const times = [low - CLEARANCE, low + size + CLEARANCE].map(edge => (edge - from) / run);
        enters = Math.max(enters, Math.min(...times));
        leaves = Math.min(leaves, Math.max(...times));
    }
    return enters < leaves;
}

/**
 * A line to the side of the target that faces the port, if there is a clear one.
 * @param {Link} link
 * @param {Door[]} doors
 * @param {Rect[]} obstacles  All but the two boxes.
 */
function straightLine({exit}, doors, obstacles) {
    const [across, down] = OUTWARD[exit.side];
    /** @param {Door} door */
    const ahead = door => (door.x - exit.x) * across + (door.y - exit.y) * down;
    /** @param {Door} door */
    const aside = door => Math.abs(across ? door.y - exit.y : door.x - exit.x);
    // A child's arrow fans out to the middle of its target. The others stay level if they can.
    /** @param {Door} door */
    const cost = door => aside(door) + (exit.side === "bottom" ? 20 * door.cost : 0);
    const steepest = across ? 0.6 : 8;
    return doors
        .filter(door => door.side === OPPOSITE[exit.side] && aside(door) < steepest * ahead(door))
        .sort((one, other) => cost(one) - cost(other))
        .map(door => [...inFront(exit, 2), ...inFront(door, 2)])
        .find(line => !obstacles.some(obstacle => grazes(line, obstacle)));
}

/** Its `sprites` are all the arrows of a layout, and the words that some of them lead to. */
class Wiring {
    /** @param {Layout} layout */
    constructor(layout) {
        const all = [...layout.figures.values()].flatMap(
            figure => figure.ports.map(port => linkFor(figure, port, layout)));
        const links = /** @type {BoxLink[]} */ (all.filter(link => link.to));
        this.sprites = all.filter(link => !link.to).flatMap(deadEndSprites);

        const fixed = [...layout.sprites, ...this.sprites];
        this.solids = fixed.filter(sprite => sprite.frame);
        this.router = new Router(layout.width, layout.height, this.solids.map(boundsOf));
        fixed.forEach(sprite => this.router.markLine(sprite.at));
        links.forEach(({dot, exit}) => this.router.markLine(
            [...dot, ...inFront(exit, PORCH * GRID)]));
        // An arrow that ran on after a word would seem to come from it.
        all.filter(({port}) => port.word).forEach(({exit, port}) => this.router.markLine(
            [exit.x, exit.y, ...inFront(exit, reachOf(port) + CLEAR_AFTER_A_WORD)]));
        const stems = layout.sprites.filter(sprite => sprite.kind === "label");
        const leaving = all.filter(({to, port}) => to || port.word);
        /** Where lines touch the boxes. */
        this.taken = [...leaving.map(({exit}) => [exit.x, exit.y]),
                      ...stems.map(({at}) => at.slice(-2))];

        // The straight ones go first, since they have no choice of way.
        const blocked = links.filter(link => !this.tryStraight(link));
        const edges = [...layout.figures.values()].flatMap(
            figure => figure.edges.map(arrow => edgeLink(figure, arrow, layout)));
        blocked.push(...edges.filter(edge => !this.tryEdge(edge)));
        blocked.forEach(link => this.addDetour(link));
    }

    /**
     * @param {BoxLink} link
     * @returns {boolean} Whether it could be drawn straight.
     */
    tryEdge(link) {
        if (link.from === link.to) {
            return false;
        }
        const [x, y, ...end] = edgeLine(link.from, link.to);
        const isClear = !this.obstaclesOf(link).some(each => grazes([x, y, ...end], each));
        if (isClear) {
            this.add({...link, dot: [x, y]}, end);
        }
        return isClear;
    }

    /** @param {BoxLink} link */
    obstaclesOf({from, to}) {
        return this.solids.filter(({key}) => key !== from.box.key && key !== to.box.key)
            .map(boundsOf);
    }

    /**
     * A loop that came back by the side that it left would be too small to read.
     * @param {BoxLink} link
     */
    freeDoors(link) {
        const doors = doorsOf(link.to, entranceFor(link))
            .filter(door => link.to !== link.from || door.side !== link.exit.side);
        const free = doors.filter(door => this.taken.every(
            ([x, y]) => Math.hypot(door.x - x, door.y - y) >= TIP_SPACING));
        return free.length > doors.length / 4 ? free : doors;  // A popular box shares its doors.
    }

    /**
     * @param {BoxLink} link
     * @returns {boolean} Whether it could be drawn.
     */
    tryStraight(link) {
        const line = straightLine(link, this.freeDoors(link), this.obstaclesOf(link));
        if (line) {
            this.add(link, line);
        }
        return line !== undefined;
    }

    /** @param {BoxLink} link */
    addDetour(link) {
        const {corners, door} = this.router.route(link.exit, this.freeDoors(link),
                                                  boundsOf(link.to.sprite()));
        this.add(link, [...corners, ...inFront(door, 2)]);
    }

    /**
     * @param {Link} link
     * @param {number[]} line
     */
    add(link, line) {
        this.sprites.push(arrowSprite(link, line));
        this.router.markLine([...link.dot, ...line]);
        this.taken.push(line.slice(-2));
    }
}
