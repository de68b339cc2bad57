// Gives each area its place on the page, and the page its scale, once for the whole recording.
"use strict";

/**
 * @typedef {object} Packing
 * @property {AreaPlan[]} plans  In the order in which they are placed.
 * @property {boolean} wrapsBesideFirst  A row that would lie too low wraps in the room that the
 *     first leaves.
 */

const LEAST_SCALE = 12 / LEAST_FONT;  // A picture that needs a smaller one scrolls.
const LEAST_ROOM = 520;  // across the panel, which keeps a small picture from growing too large
const NARROWEST_ROW = 400;  // that is wrapped to stand beside another area
const MOST_OVERFLOWING = 0.1;  // the share of steps that may scroll before the panel is made larger
const GROWING_PANELS = ["usual", "tall", "wide"];
/** @type {Record<string, number>} A larger panel is better than a tighter packing. */
const PACKINGS_TRIED = {short: 1, usual: 1, tall: 2, wide: 3};
const CALLS_IN_VIEW = 3;  // in the usual panel
const SCROLLBAR = 10;  // Room kept for one, so that the picture stays put when it appears.

/**
 * @param {Rect} one
 * @param {Rect} other
 */
function overlaps(one, other) {
    return one.x < other.x + other.width && other.x < one.x + one.width
        && one.y < other.y + other.height && other.y < one.y + one.height;
}

/**
 * The highest place that is free, and of those the one furthest left.
 * @param {Rect} bounds
 * @param {Rect[]} others
 * @param {number} room
 */
function firstFreePlace(bounds, others, room) {
    /** @param {number[]} edges */
    const sorted = edges => [...new Set([0, ...edges])].sort((one, other) => one - other);
    const lefts = sorted(others.map(({x, width}) => x + width))
        .filter(x => x === 0 || x + bounds.width <= room);
    const tops = sorted(others.map(({y, height}) => y + height));
    const places = tops.flatMap(y => lefts.map(x => ({...bounds, x, y})));
    return places.find(place => others.every(other => !overlaps(place, other))) || bounds;
}

/**
 * From the largest to the smallest.
 * @param {number} largest
 */
function scalesFrom(largest) {
    const smallest = Math.max(LEAST_SCALE, largest / 2);
    const scales = [];
    for (let scale = largest; scale > smallest; scale *= 0.95) {
        scales.push(scale);
    }
    return [...scales, smallest];
}

/**
 * So the arrows between two areas do not have to go round a third.
 * @param {AreaPlan[]} plans
 */
function withLinkedOnesNext(plans) {
    /** @type {Set<AreaPlan>} */
    const ordered = new Set();
    for (const plan of plans) {
        ordered.add(plan);
        plans.filter(other => plan.area.linked.has(other.area)).forEach(each => ordered.add(each));
    }
    return [...ordered];
}

class FloorPlan {
    /** @param {Seating[]} steps  Those that it has to have room for. */
    constructor(steps) {
        this.steps = steps;
        /** @type {Map<Area, AreaPlan>} */
        this.plans = new Map();
        /** @type {Map<Seating, number>} The height of its labels for null and the like. */
        this.feet = new Map();
        this.scale = 1;
        for (const seating of new Set(steps)) {
            seating.parties.forEach((_, area) => this.planOf(area).takeIn(seating));
            this.feet.set(seating, feetOf(seating.picture, seating.boxes).size * FOOT_HEIGHT);
        }
        for (const {parties} of steps) {
            parties.forEach((_, area) => this.planOf(area).weight += 1);
        }
        this.plans.forEach(plan => plan.measureColumns());
    }

    /** @param {Area} area */
    planOf(area) {
        const plan = this.plans.get(area) || new AreaPlan(area);
        this.plans.set(area, plan);
        return plan;
    }

    /**
     * By the first way of packing with which all fits, or else by that which scrolls least.
     * @param {number} width  In pixels, like the height.
     * @param {number} height
     * @param {number} largest  Scale.
     * @param {number} [ways]  How many of those to try, if not all.
     */
    fit(width, height, largest, ways) {
        const scales = scalesFrom(largest);
        const packings = this.packings(width / scales[scales.length - 1]).slice(0, ways);
        const shares = [];
        for (const packing of packings) {
            this.packToFit(packing, scales, width, height);
            shares.push(this.shareOverflowing(width, height));
            if (shares.includes(0)) {
                return;
            }
        }
        this.pack(packings[shares.indexOf(Math.min(...shares))], this.scale, width, height);
    }

    /**
     * From the most natural to the tightest.
     * @param {number} room
     * @returns {Packing[]}
     */
    packings(room) {
        const plans = [...this.plans.values()];
        plans.forEach(plan => plan.arrange(room));
        plans.sort((one, other) => other.weight - one.weight);
        const byHeight = [...plans].sort((one, other) => other.bounds.height - one.bounds.height);
        return [{plans: withLinkedOnesNext(plans), wrapsBesideFirst: false},
                {plans: byHeight, wrapsBesideFirst: false},
                {plans: byHeight, wrapsBesideFirst: true}];
    }

    /**
     * Of the scales that fit, at the largest whose wrapped rows have the fewest seats.
     * Or else at the smallest.
     * @param {Packing} packing
     * @param {number[]} scales
     * @param {number} width
     * @param {number} height
     */
    packToFit(packing, scales, width, height) {
        let best = {scale: scales[scales.length - 1], wrapped: Infinity};
        for (const scale of scales) {
            this.pack(packing, scale, width, height);
            const wrapped = packing.plans.filter(plan => plan.isWrapped)
                .reduce((sum, plan) => sum + plan.area.seats.size, 0);
            if (wrapped < best.wrapped && this.shareOverflowing(width, height) === 0) {
                best = {scale, wrapped};
            }
            if (best.wrapped === 0) {
                break;
            }
        }
        if (best.scale !== this.scale) {
            this.pack(packing, best.scale, width, height);
        }
    }

    /**
     * Areas that are never in view together may share their room.
     * @param {Packing} packing
     * @param {number} scale
     * @param {number} width
     * @param {number} height
     */
    pack({plans, wrapsBesideFirst}, scale, width, height) {
        this.scale = scale;
        const room = width / scale;
        /** @type {Set<Area>} */
        const placed = new Set();
        for (const plan of plans) {
            const others = [...plan.area.company].filter(other => placed.has(other))
                .map(other => this.planOf(other).bounds);
            plan.arrange(room);
            plan.bounds = firstFreePlace(plan.bounds, others, room);
            const beside = room - plans[0].bounds.width;
            const isTooLow = bottomOf(plan.bounds) * scale > height;
            if (wrapsBesideFirst && isTooLow && beside >= NARROWEST_ROW && plan !== plans[0]) {
                plan.arrange(beside);
                plan.bounds = firstFreePlace(plan.bounds, others, room);
            }
            placed.add(plan.area);
        }
    }

    /** A row of cells reads worse for it than a chain does. */
    wrapsCells() {
        return [...this.plans.values()].some(plan => plan.isWrapped && plan.area.shape === "table");
    }

    /**
     * @param {Seating} seating
     * @param {number} width
     * @param {number} height
     */
    overflows(seating, width, height) {
        const all = [...seating.parties.keys()].map(area => this.planOf(area).bounds);
        const right = most(all, bounds => bounds.x + bounds.width);
        const foot = this.feet.get(seating) || 0;
        const bottom = most(all, bottomOf) + foot;
        return right * this.scale > width + 1 || bottom * this.scale > height + 1;
    }

    /**
     * @param {number} width
     * @param {number} height
     */
    shareOverflowing(width, height) {
        const overflowing = new Set(
            [...this.feet.keys()].filter(seating => this.overflows(seating, width, height)));
        return this.steps.filter(seating => overflowing.has(seating)).length / this.steps.length;
    }
}

const steadyPlan = new FloorPlan(seatings);
let plannedWindow = "";

/**
 * With the notes at their least, so that the plan is the same at every step.
 * @param {string} panel  The name of its size in the style sheet.
 * @returns {number} The share of the steps that will scroll.
 */
function fitToPanel(panel) {
    document.body.dataset.picture = panel;
    const notes = parseFloat(getComputedStyle(byId("notes")).minHeight);
    const width = byId("canvas").clientWidth;
    const height = byId("list-panel").clientHeight - notes - SCROLLBAR;
    steadyPlan.fit(width, height, Math.max(1, width / LEAST_ROOM), PACKINGS_TRIED[panel]);
    return steadyPlan.shareOverflowing(width, height);
}

/**
 * Plans anew if the window has changed. A picture that needs it gets the call stack's room, and
 * then some of the code's. A deep call stack gets what a small picture can spare.
 */
function planForWindow() {
    if (plannedWindow === `${innerWidth} ${innerHeight}`) {
        return;
    }
    plannedWindow = `${innerWidth} ${innerHeight}`;
    const isDeep = recording.steps.some(step => step.depth > CALLS_IN_VIEW);
    if (isDeep && fitToPanel("short") === 0 && steadyPlan.scale >= 1) {
        return;
    }
    const largeEnough = [];
    for (const panel of GROWING_PANELS) {
        if (fitToPanel(panel) > MOST_OVERFLOWING) {
            continue;
        }
        if (!steadyPlan.wrapsCells()) {
            return;
        }
        largeEnough.push(panel);
    }
    fitToPanel(largeEnough[0] || "tall");  // If it scrolls anyway, the code keeps its width.
}

/**
 * A question's boxes have to be in view together, so it gives up the room kept for other steps.
 * @param {Seating} seating
 * @param {Target[]} concerns  The keys of what it is about, the most important first.
 * @param {number} width  In pixels, like the height.
 * @param {number} height
 */
function planForQuestion(seating, concerns, width, height) {
    if (!steadyPlan.overflows(seating, width, height)) {
        return steadyPlan;
    }
    const tight = new FloorPlan([seating]);
    const seats = concerns.flatMap(key => seating.seats.get(key) || []);
    const areas = new Set(seats.map(seat => seat.area));
    [...areas].forEach((area, rank) => tight.planOf(area).weight += areas.size - rank);
    tight.fit(width, height, steadyPlan.scale);
    return tight;
}
