// Gives each area its place on the page, and the page its scale, once for the whole recording.
"use strict";

const LEAST_SCALE = 12 / LEAST_FONT;  // A picture that needs a smaller one scrolls.
const LEAST_ROOM = 520;  // across the panel, which keeps a small picture from growing too large
const MOST_OVERFLOWING = 0.1;  // the share of steps that may scroll before the panel is made larger
const GROWING_PANELS = ["usual", "tall", "wide"];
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
     * The weightiest area comes first, unless all fit only when the tallest does.
     * @param {number} width  In pixels, like the height.
     * @param {number} height
     * @param {number} largest  Scale.
     */
    fit(width, height, largest) {
        const scales = scalesFrom(largest);
        const smallest = scales[scales.length - 1];
        const byWeight = [...this.plans.values()].sort((one, other) => other.weight - one.weight);
        if (this.tryToFit(byWeight, scales, width, height)) {
            return;
        }
        const byHeight = [...byWeight].sort(
            (one, other) => other.bounds.height - one.bounds.height);
        if (!this.tryToFit(byHeight, scales, width, height)) {
            this.pack(byWeight, width, smallest);
        }
    }

    /**
     * At the largest scale that fits, and without wrapping a row if that can be done.
     * @param {AreaPlan[]} plans  In the order in which they are placed.
     * @param {number[]} scales
     * @param {number} width
     * @param {number} height
     */
    tryToFit(plans, scales, width, height) {
        const fitting = [];
        for (const scale of scales) {
            this.pack(plans, width, scale);
            if (this.shareOverflowing(width, height) > 0) {
                continue;
            }
            if (!plans.some(plan => plan.isWrapped)) {
                return true;
            }
            fitting.push(scale);
        }
        if (fitting.length === 0) {
            return false;
        }
        this.pack(plans, width, fitting[0]);
        return true;
    }

    /**
     * Areas that are never in view together may share their room.
     * @param {AreaPlan[]} plans
     * @param {number} width
     * @param {number} scale
     */
    pack(plans, width, scale) {
        this.scale = scale;
        /** @type {Set<Area>} */
        const placed = new Set();
        for (const plan of plans) {
            plan.arrange(width / scale);
            const others = [...plan.area.company].filter(other => placed.has(other))
                .map(other => this.planOf(other).bounds);
            plan.bounds = firstFreePlace(plan.bounds, others, width / scale);
            placed.add(plan.area);
        }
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
    steadyPlan.fit(width, height, Math.max(1, width / LEAST_ROOM));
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
    for (const panel of GROWING_PANELS) {
        if (fitToPanel(panel) <= MOST_OVERFLOWING) {
            return;
        }
    }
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
