// Gives each box a seat, step after step: an area of the page, and a row and a column in that.
// A box keeps its seat until a link changes, and then for as long as the picture stays legible.
"use strict";

/**
 * @typedef {object} Seating  Of one picture, at one time in the recording.
 * @property {Picture} picture
 * @property {Map<Target, Box>} boxes
 * @property {Seats} seats
 * @property {Map<Area, Group[]>} parties  The groups in each area. The first gives it its title.
 */

const SLOT_DISTANCE = 1.5;  // in columns, from the root that it points to

/**
 * A pointer that has a box, and is in no table.
 * @param {Group} group
 */
function isLoneSlot({shape, boxes}) {
    return shape === "chain" && boxes.length === 1 && boxes[0].kind === "slot";
}

class Usher {
    constructor() {
        /** @type {Area[]} In the order in which they appear. */
        this.areas = [];
        /** @type {Map<string, Area>} By the key of a group. */
        this.homes = new Map();
        /** @type {Seats} The last that each box had. */
        this.remembered = new Map();
        /** @type {Seating} */
        this.last = {picture: {groups: [], labels: [], notes: [], cut: ""}, boxes: new Map(),
                     seats: new Map(), parties: new Map()};
    }

    /**
     * Pictures have to come in order.
     * @param {Picture} picture
     * @returns {Seating}
     */
    seatingOf(picture) {
        const boxes = boxesOf(picture);
        const mayMove = isRelinked(this.last, picture);
        const parties = this.partiesOf(picture.groups.filter(each => !isLoneSlot(each)), mayMove);
        /** @type {Seats} */
        const seats = new Map();
        for (const [area, party] of parties) {
            this.seatsFor(area, party, mayMove).forEach((seat, key) => seats.set(key, seat));
        }
        for (const group of picture.groups.filter(isLoneSlot)) {
            const seat = this.seatForSlot(group, boxes, seats, mayMove);
            seats.set(group.boxes[0].key, seat);
            parties.set(seat.area, [...parties.get(seat.area) || [], group]);
        }
        parties.forEach((_, area) => parties.forEach((__, other) => area.company.add(other)));
        linkAreas(boxes, seats);
        seats.forEach((seat, key) => this.remembered.set(key, seat));
        this.last = {picture, boxes, seats, parties};
        return this.last;
    }

    // ---- Which area ----

    /**
     * A group that has a key keeps its area. A loose piece stays where most of its boxes were.
     * @param {Group[]} groups
     * @param {boolean} mayMove
     */
    partiesOf(groups, mayMove) {
        /** @type {Map<Area, Group[]>} */
        const parties = new Map();
        const housed = groups.filter(group => this.goesHome(group, mayMove));
        const named = groups.filter(group => group.key && !housed.includes(group));
        for (const group of [...housed, ...named, ...groups.filter(({key}) => !key)]) {
            const home = housed.includes(group) ? this.homes.get(group.key) : undefined;
            const area = home && !parties.has(home) ? home : this.areaFor(group, parties);
            parties.set(area, [...parties.get(area) || [], group]);
            area.shape = area.shape === "chain" ? group.shape : area.shape;
            if (group.key) {
                this.homes.set(group.key, area);
            }
        }
        return parties;
    }

    /**
     * Not if that would take its boxes from where they have just been seen, for no reason.
     * @param {Group} group
     * @param {boolean} mayMove
     */
    goesHome({key, boxes, shape}, mayMove) {
        const seen = boxes.length > 0 && shape !== "table" && this.last.seats.get(boxes[0].key);
        return this.homes.has(key) && (mayMove || !seen || seen.area === this.homes.get(key));
    }

    newArea() {
        this.areas.push(new Area());
        return this.areas[this.areas.length - 1];
    }

    /**
     * @param {Group} group
     * @param {Map<Area, Group[]>} parties  So far.
     */
    areaFor(group, parties) {
        const former = group.boxes.flatMap(box => this.remembered.get(box.key) || []);
        /** @param {Area} area */
        const count = area => former.filter(seat => seat.area === area).length;
        const [usual] = [...new Set(former.map(seat => seat.area))].sort((one, other) => (
            count(other) - count(one) || this.areas.indexOf(one) - this.areas.indexOf(other)));
        const mayStay = usual && this.admits(usual, group, parties.get(usual) || []);
        return mayStay ? usual : this.newArea();
    }

    /**
     * A table makes no room for a piece that has come loose, but lets it stay where it is.
     * @param {Area} area
     * @param {Group} group
     * @param {Group[]} party  Those that are there already.
     */
    admits(area, group, party) {
        if (group.shape === "table" || (group.key && party.length > 0)) {
            return false;
        }
        if (area.shape !== "table") {
            return (area.shape === "graph") === (group.shape === "graph");
        }
        return !group.key && this.formerSeats(area, [...party, group]) !== undefined;
    }

    // ---- Which seat ----

    /**
     * @param {Area} area
     * @param {Group[]} party
     * @param {boolean} mayMove
     */
    seatsFor(area, party, mayMove) {
        if (area.shape === "graph") {
            return this.seatsInGraph(area, party);
        }
        const former = this.formerSeats(area, party);
        if (!former) {
            return this.newSeats(area, party);
        }
        const wereAllInView = party.every(({boxes}) => (
            boxes.every(box => this.last.seats.has(box.key))));
        const isSettled = area.shape === "table" || (wereAllInView && !mayMove);
        return isSettled || isLegible(party, former) ? former : this.newSeats(area, party);
    }

    /**
     * Undefined, unless each box has had a seat there that is still free. A table's own boxes
     * take their own places.
     * @param {Area} area
     * @param {Group[]} party
     */
    formerSeats(area, party) {
        /** @type {Seats} */
        const seats = new Map();
        for (const {shape, boxes} of party) {
            const taken = [...seats.values()];
            for (const box of boxes) {
                const seat = shape === "table" ? area.seatAt(box.row, box.column)
                                               : this.lastSeatIn(area, box);
                if (!seat || !isFree(seat, taken)) {
                    return undefined;
                }
                seats.set(box.key, seat);
            }
        }
        return new Set(seats.values()).size === seats.size ? seats : undefined;
    }

    /**
     * Just before the node that it points to, if that starts a row, or in its list's area if that
     * is empty. Or else it has an area of its own.
     * @param {Group} group
     * @param {Map<Target, Box>} boxes
     * @param {Seats} seats  So far.
     * @param {boolean} mayMove
     */
    seatForSlot({key, boxes: [slot]}, boxes, seats, mayMove) {
        const taken = [...seats.values()];
        /** @param {Area} area */
        const takenIn = area => taken.filter(seat => seat.area === area);
        const former = this.last.seats.get(slot.key);
        if (former && !mayMove && isFree(former, takenIn(former.area))) {
            return former;
        }
        const target = seats.get(slot.arrows[0].target);
        const {arrows} = boxes.get(slot.arrows[0].target) || {arrows: []};
        if (target && arrows.length > 0 && ["chain", "tree"].includes(target.area.shape)) {
            const {area, row, column} = target;
            if (takenIn(area).every(seat => seat.row !== row || seat.column >= column)) {
                return area.seatAt(row, column - (area.shape === "tree" ? SLOT_DISTANCE : 1));
            }
        }
        const list = this.homes.get(key);
        if (list && takenIn(list).length === 0) {
            return list.seatAt(0, -1);
        }
        const own = this.homes.get(`slot ${slot.key}`) || this.newArea();
        this.homes.set(`slot ${slot.key}`, own);
        return own.seatAt(0, 0);
    }

    /**
     * @param {Area} area
     * @param {Box} box
     */
    lastSeatIn(area, box) {
        const seat = this.remembered.get(box.key);
        return seat && seat.area === area ? seat : undefined;
    }

    /**
     * The first group stands as it would alone. Each other starts from where it was, and moves
     * right until it has room.
     * @param {Area} area
     * @param {Group[]} party
     */
    newSeats(area, party) {
        /** @type {Seats} */
        const seats = new Map();
        for (const group of party.filter(({boxes}) => boxes.length > 0)) {
            const own = ownPlaces(group);
            const start = (seats.size > 0 && this.lastSeatIn(area, group.boxes[0])) || own[0];
            const [down, across] = [start.row - own[0].row, start.column - own[0].column];
            const places = own.map(({row, column}) => ({row: row + down, column: column + across}));
            const taken = [...seats.values()];
            while (!places.every(place => isFree(place, taken))) {
                places.forEach(place => place.column += 1);
            }
            group.boxes.forEach((box, index) => seats.set(
                box.key, area.seatAt(places[index].row, places[index].column)));
        }
        return seats;
    }

    /**
     * A vertex keeps its seat, and a new one takes the first that is free. `formRing` says later
     * where each is.
     * @param {Area} area
     * @param {Group[]} party
     */
    seatsInGraph(area, party) {
        /** @type {Seats} */
        const seats = new Map();
        const boxes = party.flatMap(group => group.boxes);
        const [seated, others] = [true, false].map(
            wasInView => boxes.filter(box => this.last.seats.has(box.key) === wasInView));
        for (const box of [...seated, ...others]) {
            const taken = [...seats.values()];
            const choices = [this.lastSeatIn(area, box), ...area.seats.values()];
            const free = choices.find(seat => seat && !taken.includes(seat));
            seats.set(box.key, free || area.seatAt(1, area.seats.size));
        }
        return seats;
    }
}

const usher = new Usher();

/** @type {Seating[]} For each step. Steps that follow each other with one picture share one. */
const seatings = [];
for (const step of recording.steps.keys()) {
    const isSame = step > 0 && pictureAt(step) === pictureAt(step - 1);
    seatings.push(isSame ? seatings[step - 1] : usher.seatingOf(pictureAt(step)));
}
usher.areas.filter(area => area.shape === "graph").forEach(formRing);
