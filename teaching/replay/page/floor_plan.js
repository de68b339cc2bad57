// Gives each area its place on the page, and the page its scale, once for the whole recording.
"use strict";

const LEAST_SCALE = 12 / LEAST_FONT;  // A picture that needs a smaller one scrolls.
const LEAST_ROOM = 520;  // across the panel, which keeps a small picture from growing too large
const MOST_OVERFLOWING = 0.1;  // the share of steps that may scroll before the panel is made taller
const SCROLLBAR = 10;  // Room kept for one, so that the picture stays put when it appears.

/** @type {Map<Area, AreaPlan>} */
const areaPlans = new Map(usher.areas.map(area => [area, new AreaPlan(area)]));

/** @param {Area} area */
function planOf(area) {
    return /** @type {AreaPlan} */ (areaPlans.get(area));
}

for (const seating of new Set(seatings)) {
    seating.parties.forEach((_, area) => planOf(area).takeIn(seating));
}
areaPlans.forEach(plan => plan.measureColumns());

seatings.forEach(({parties}) => parties.forEach((_, area) => planOf(area).stepsInView += 1));
/** What is seen longest gets the best place. */
const packingOrder = [...areaPlans.values()].sort(
    (one, other) => other.stepsInView - one.stepsInView);

/** @type {Map<Seating, number>} The height that its labels for null and the like need. */
const footHeights = new Map([...new Set(seatings)].map(
    seating => [seating, feetOf(seating.picture, seating.boxes).size * FOOT_HEIGHT]));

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
 * Areas that are never in view together may share their room.
 * @param {number} room  The width to keep to.
 */
function packAreas(room) {
    /** @type {Set<Area>} */
    const placed = new Set();
    for (const plan of packingOrder) {
        plan.arrange(room);
        const others = [...plan.area.company].filter(other => placed.has(other));
        plan.bounds = firstFreePlace(plan.bounds, others.map(other => planOf(other).bounds), room);
        placed.add(plan.area);
    }
}

/**
 * The share of the steps at which the areas, as they are packed, need more room than this.
 * @param {number} width
 * @param {number} height
 */
function shareOverflowing(width, height) {
    const overflowing = new Set([...footHeights].filter(([{parties}, foot]) => (
        [...parties.keys()].map(area => planOf(area).bounds).some(bounds => (
            bounds.x + bounds.width > width + 1 || bounds.y + bounds.height + foot > height + 1))
    )).map(([seating]) => seating));
    return seatings.filter(seating => overflowing.has(seating)).length / seatings.length;
}

/**
 * Packs the areas at the largest scale that fits, and without wrapping a row if that can be done.
 * @param {number} width  In pixels, like the height.
 * @param {number} height
 */
function fitAreas(width, height) {
    const largest = Math.max(1, width / LEAST_ROOM);
    const smallest = Math.max(LEAST_SCALE, largest / 2);
    let best = 0;
    for (let scale = largest; scale > 0; scale = smallerThan(scale, smallest)) {
        packAreas(width / scale);
        const fits = shareOverflowing(width / scale, height / scale) === 0;
        if (fits && !packingOrder.some(plan => plan.isWrapped)) {
            return {scale, overflowing: 0};
        }
        best = best || (fits ? scale : 0);
    }
    const scale = best || smallest;
    packAreas(width / scale);
    return {scale, overflowing: shareOverflowing(width / scale, height / scale)};
}

/**
 * 0 after the smallest.
 * @param {number} scale
 * @param {number} smallest
 */
function smallerThan(scale, smallest) {
    return scale > smallest ? Math.max(smallest, scale * 0.95) : 0;
}

/** With the notes at their least, so that the plan is the same at every step. */
function fitToPanel() {
    const notes = parseFloat(getComputedStyle(byId("notes")).minHeight);
    const height = byId("list-panel").clientHeight - notes - SCROLLBAR;
    return fitAreas(byId("canvas").clientWidth, height);
}

const floorPlan = {window: "", scale: 1};

/** Plans anew if the window has changed. A picture that needs it gets the call stack's room. */
function plannedScale() {
    const size = `${innerWidth} ${innerHeight}`;
    if (floorPlan.window !== size) {
        document.body.classList.remove("tall");
        const usual = fitToPanel();
        const isTall = usual.overflowing > MOST_OVERFLOWING;
        document.body.classList.toggle("tall", isTall);
        floorPlan.scale = isTall ? fitToPanel().scale : usual.scale;
        floorPlan.window = size;
    }
    return floorPlan.scale;
}
