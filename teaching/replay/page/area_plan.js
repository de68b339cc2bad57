// Measures one area for the whole recording, so that it has room for every box and label to come.
"use strict";

/**
 * @typedef {object} Column
 * @property {number} number  Counting from the left.
 * @property {number} width
 * @property {number} left  How far words stand out from it.
 * @property {number} right
 * @property {boolean} isOfCells  It touches the column before it, unless that is of pointers.
 * @property {boolean} hasArrows  They leave it to the right.
 * @property {number} x
 * @property {number} line  Which it is on, if the area is wrapped.
 *
 * @typedef {object} Band  A row, or a line of a wrapped one.
 * @property {number} above  Its boxes, from their axis.
 * @property {number} below
 * @property {number} levels  Of labels above it.
 * @property {number} top  Where those begin.
 * @property {number} axis
 *
 * @typedef {object} Sighting  The labelled boxes of an area at one time.
 * @property {Map<Seat, Figure>} figures
 * @property {Seat[]} taken  By any box.
 */

const MARGIN = 24;  // at each side of an area, for arrows
const GAP = 36;  // between the boxes of a chain
const BRANCHES = 30;  // between the rows of a tree
const HEADLESS_BRANCHES = 18;  // the same, in a heap's tree
const TREE_GAP = 24;  // between the boxes in one row of a tree
const LANES = 24;  // under a row
const TITLE_HEIGHT = 24;
const MOST_NARROW_PORTS = 3;  // A box with more children has as many columns to itself.

class AreaPlan {
    /** @param {Area} area */
    constructor(area) {
        this.area = area;
        this.isTree = area.shape === "tree" || area.shape === "graph";
        this.isOfTwins = false;
        this.lastRow = most([...area.seats.values()], seat => seat.row);
        this.isOneRow = [...area.seats.values()].every(seat => seat.row === 0);
        /** Its lines touch each other. */
        this.isStacked = area.shape === "table" && !this.isOneRow;
        /** @type {Map<Seat, Map<Box, Figure>>} Without labels. */
        this.measured = new Map();
        /** @type {Map<string, Sighting>} */
        this.sightings = new Map();
        /** @type {Map<number, Column>} */
        this.columns = new Map();
        /** @type {Map<number, Band>} */
        this.bands = new Map();
        this.weight = 0;  // mostly, the number of steps at which it is in view
        this.titleWidth = 0;
        /** Words on where a row lies stand under it, so that they do not take in its labels. */
        this.isHeadedBelow = this.isOneRow && !this.isTree;
        this.flagsLift = 0;  // so that arrows can leave the top of a box under them
        this.pitch = 0;  // of a tree's columns
        this.origin = 0;  // the x from which its columns count
        this.isWrapped = false;
        /** @type {Rect} In the picture. */
        this.bounds = {x: 0, y: 0, width: 0, height: 0};
    }

    // ---- What it has to hold ----

    /**
     * Whether it is a part of a table, and touches the others.
     * @param {Box} box
     */
    isCell(box) {
        return this.area.shape === "table" && box.kind !== "node";
    }

    /**
     * @param {Box} box
     * @param {Label[]} labels
     * @param {Map<Target, Box>} boxes  All in the picture.
     * @param {Partial<Fitting>} fitting
     */
    figureFor(box, labels, boxes, fitting = {}) {
        const isStacked = this.isStacked && this.isCell(box);
        return new Figure(box, labels, boxes, {isInTree: this.isTree, isStacked, ...fitting});
    }

    /** @param {Seating} seating */
    takeIn(seating) {
        const party = seating.parties.get(this.area) || [];
        /** @type {Sighting} */
        const sighting = {figures: new Map(), taken: []};
        this.titleWidth = Math.max(this.titleWidth, titleWidth(headingOf(party)));
        this.isHeadedBelow = this.isHeadedBelow && !party[0].title;
        for (const box of party.flatMap(group => group.boxes)) {
            const seat = /** @type {Seat} */ (seating.seats.get(box.key));
            const known = this.measured.get(seat) || new Map();
            this.measured.set(seat, known);
            if (!known.has(box)) {
                known.set(box, this.figureFor(box, [], seating.boxes));
            }
            const labels = labelsOn(box, seating.picture);
            if (labels.length > 0) {
                sighting.figures.set(seat, this.figureFor(box, labels, seating.boxes));
            }
            sighting.taken.push(seat);
            this.isOfTwins = box.kind === "twin";
        }
        const labels = [...sighting.figures].map(
            ([{row, column}, {labels}]) => [row, column, labels.map(labelText)]);
        const others = this.isTree ? sighting.taken.map(({row, column}) => [row, column]) : [];
        this.sightings.set(JSON.stringify([labels, others]), sighting);
    }

    /** Once it has taken in the whole recording. */
    measureColumns() {
        const seats = [...this.measured.keys()].sort((one, other) => one.column - other.column);
        for (const seat of seats) {
            const column = this.columns.get(seat.column)
                || {number: this.columns.size, width: 0, left: 0, right: 0, isOfCells: true,
                    hasArrows: false, x: 0, line: 0};
            this.columns.set(seat.column, column);
            for (const figure of this.figuresAt(seat)) {
                column.width = Math.max(column.width, figure.width);
                column.left = Math.max(column.left, figure.reach("left"));
                column.right = Math.max(column.right, figure.reach("right"));
                column.isOfCells = column.isOfCells && this.isCell(figure.box);
                column.hasArrows = column.hasArrows || figure.portsOn("right").length > 0;
                this.pitch = Math.max(this.pitch, pitchFor(figure));
                this.flagsLift = figure.portsOn("top").length > 0 ? LANES : this.flagsLift;
            }
        }
        const indexed = seats.filter(seat => this.figuresAt(seat).some(isNarrowElement));
        const elements = indexed.flatMap(seat => this.figuresAt(seat)).filter(isNarrowElement);
        const width = most(elements, figure => figure.width);
        for (const column of indexed.map(seat => this.columnOf(seat))) {
            column.width = Math.max(column.width, width);
        }
    }

    /**
     * @param {Seat} seat
     * @returns {Figure[]}
     */
    figuresAt(seat) {
        return [...(this.measured.get(seat) || new Map()).values()];
    }

    // ---- Where that goes, in a picture of some width ----

    /** @param {number} room */
    arrange(room) {
        this.isWrapped = false;
        this.bands = new Map();
        const edges = [0];
        if (!this.isTree) {
            this.lineUpColumns(room);
            edges.push(...[...this.columns.values()].map(({x, width}) => x + width + MARGIN));
        }
        for (const seat of this.measured.keys()) {
            const figures = this.figuresAt(seat);
            figures.forEach(figure => this.setX(figure, seat));
            this.widen(this.bandOf(seat), figures);
            edges.push(...figures.flatMap(edgesOf));
        }
        for (const sighting of this.sightings.values()) {
            for (const {band, figures} of placeLabels(this, sighting)) {
                const flags = stackFlags(figures);
                this.widen(band, figures);
                flags.forEach(flag => this.makeRoomFor(flag, band));
                edges.push(...figures.flatMap(labelEdgesOf), ...flags.map(flagEnd));
            }
        }
        this.origin = snap(most(edges, edge => -edge));
        const width = Math.max(this.origin + most(edges, edge => edge), MARGIN + this.titleWidth);
        this.bounds = {x: 0, y: 0, width: snap(width), height: this.stackBands()};
    }

    /**
     * A single row wraps if it has to.
     * @param {number} room
     */
    lineUpColumns(room) {
        const columns = [...this.columns.values()];
        const ending = Math.max(MARGIN, most(columns, column => column.right + GRID));
        let line = 0;
        columns.forEach((column, index) => {
            const before = columns[index - 1];
            const start = snap(Math.max(MARGIN, column.left + GRID));
            column.x = before ? before.x + before.width + this.gapBetween(before, column) : start;
            const needed = Math.max(column.width + ending, this.flagsWidthAt(column));
            if (before && this.isOneRow && column.x + needed > room) {
                this.isWrapped = true;
                line += 1;
                column.x = start;
            }
            column.line = line;
        });
    }

    /**
     * @param {Column} before
     * @param {Column} column
     */
    gapBetween(before, column) {
        if (column.isOfCells && !before.hasArrows) {
            return 0;
        }
        const words = [...this.measured.keys()].filter(seat => this.columnOf(seat) === before)
            .flatMap(seat => this.figuresAt(seat)).map(figure => figure.leastReach());
        return snap(GAP + most(words, reach => reach) + column.left);
    }

    /** @param {Column} column */
    flagsWidthAt(column) {
        return most([...this.sightings.values()], ({figures}) => most(
            [...figures], ([seat, each]) => this.columnOf(seat) === column ? flagsWidth(each) : 0));
    }

    /** @param {Seat} seat */
    columnOf(seat) {
        return /** @type {Column} */ (this.columns.get(seat.column));
    }

    /** @param {Seat} seat */
    bandOf(seat) {
        const number = seat.row + this.columnOf(seat).line;
        const band = this.bands.get(number) || {above: 0, below: 0, levels: 0, top: 0, axis: 0};
        this.bands.set(number, band);
        return band;
    }

    /**
     * From the origin.
     * @param {Figure} figure
     * @param {Seat} seat
     */
    setX(figure, seat) {
        const middle = seat.column * this.pitch;
        figure.x = this.isTree ? snap(middle - figure.width / 2) : this.columnOf(seat).x;
    }

    /**
     * @param {Band} band
     * @param {Figure[]} figures
     */
    widen(band, figures) {
        for (const figure of figures) {
            const below = figure.height - figure.axis + figure.reach("bottom");
            const spread = sideLabelsSpread(figure);
            const isFlagged = figure.labels.length > 0 && figure.labelSide === "top";
            const above = figure.axis + figure.reach("top") + (isFlagged ? this.flagsLift : 0);
            band.above = snap(Math.max(band.above, above, spread));
            band.below = snap(Math.max(band.below, below + this.lanesUnder(figure), spread));
        }
    }

    /**
     * @param {Flag} flag
     * @param {Band} band
     */
    makeRoomFor({figure, level}, band) {
        if (figure.labelSide === "top") {
            band.levels = Math.max(band.levels, level + 1);
            return;
        }
        // The lanes that end every area are a part of it.
        const below = figure.height - figure.axis + flagsHeight(level + 1) - LANES;
        band.below = snap(Math.max(band.below, below));
    }

    /** @param {Figure} figure */
    lanesUnder(figure) {
        if (this.area.shape === "table") {
            const room = figure.portsOn("bottom").length > 0 ? LANES : GRID;
            return figure.box.kind === "node" ? room : 0;
        }
        // The two arrows between neighbours lie apart only with room to wrap, or if they are steep.
        const isTwoWay = figure.ports.some(port => port.arrow.role === "back");
        return isTwoWay ? LANES : 0;
    }

    /** From the boxes down to the middle of the words under them. Arrows may have to pass. */
    headingDrop() {
        const figures = [...this.measured.keys()].flatMap(seat => this.figuresAt(seat));
        const hasArrowsBelow = figures.some(figure => figure.portsOn("bottom").length > 0);
        return hasArrowsBelow ? LANES + GRID : 2 * GRID;
    }

    gapBetweenBands() {
        if (this.isStacked) {
            return 0;
        }
        if (this.isOfTwins) {
            return HEADLESS_BRANCHES;
        }
        return this.isTree ? BRANCHES : LANES;
    }

    /** @returns {number} The height of them all. */
    stackBands() {
        const between = this.gapBetweenBands();
        let y = this.titleWidth > 0 && !this.isHeadedBelow ? TITLE_HEIGHT : GRID;
        for (const [, band] of [...this.bands].sort(([one], [other]) => one - other)) {
            band.top = snap(y);
            band.axis = snap(band.top + flagsHeight(band.levels)) + band.above;
            y = band.axis + band.below + between;
        }
        const below = this.titleWidth > 0 && this.isHeadedBelow ? this.headingDrop() : 0;
        return snap(this.bands.size > 0 ? y - between + below + LANES : y);
    }
}

/**
 * Such cells are all made equally wide.
 * @param {Figure} figure
 */
function isNarrowElement({box, width}) {
    return box.kind === "cell" && /^\d+$/.test(box.caption) && width <= LEAST_WIDTH;
}

/**
 * What it needs of a tree's columns.
 * @param {Figure} figure
 */
function pitchFor(figure) {
    const isWide = figure.portsOn("bottom").length > MOST_NARROW_PORTS;
    const width = isWide ? figure.textsWidth : figure.width;
    const columns = figure.box.kind === "slot" ? SLOT_DISTANCE : 1;
    return (width + figure.reach("right") + TREE_GAP) / columns;
}

/**
 * The least and the greatest x that it needs, with room for arrows.
 * @param {Figure} figure
 */
function edgesOf(figure) {
    return [figure.x - Math.max(MARGIN, figure.reach("left") + GRID),
            figure.x + figure.width + Math.max(MARGIN, figure.reach("right") + GRID)];
}
