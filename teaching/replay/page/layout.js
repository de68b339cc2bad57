// Puts one step's titles, boxes and labels where the floor plan has kept room for them.
"use strict";

const NOTHING = "Nothing that has a drawing is in scope here.";

class Layout {
    /**
     * @param {Seating} seating
     * @param {FloorPlan} floorPlan
     * @param {number} width  The layout is wider and taller than these if it has to be.
     * @param {number} height
     */
    constructor(seating, floorPlan, width, height) {
        this.floorPlan = floorPlan;
        this.seating = seating;
        this.boxes = seating.boxes;
        /** @type {Sprite[]} All but the arrows, and the words that they lead to. */
        this.sprites = [];
        /** @type {Sprite[]} They lie under the rest, and arrows may cross them. */
        this.cards = [];
        /** @type {Map<Target, Figure>} */
        this.figures = new Map();

        seating.parties.forEach((party, area) => this.addArea(floorPlan.planOf(area), party));
        if (seating.parties.size === 0) {
            this.sprites = titleSprites("nothing", {title: "", home: NOTHING}, [MARGIN, MARGIN]);
        }
        // The room that is kept for other steps is no reason to scroll at this one.
        const figures = [...this.figures.values()];
        const bottoms = figures.map(each => each.y + each.height + each.reach("bottom") + LANES);
        this.height = Math.max(...bottoms, most(this.sprites.map(boundsOf), bottomOf));
        this.addFoot(width, height);
        this.width = Math.max(width, ...figures.flatMap(edgesOf), most(
            this.sprites.map(boundsOf), bounds => bounds.x + bounds.width + GRID));
    }

    /**
     * @param {AreaPlan} plan
     * @param {Group[]} party
     */
    addArea(plan, party) {
        /** @type {Map<Seat, Box>} */
        const seated = new Map();
        for (const box of party.flatMap(group => group.boxes)) {
            seated.set(/** @type {Seat} */ (this.seating.seats.get(box.key)), box);
        }
        const figures = new Map([...seated].map(
            ([seat, box]) => [seat, this.figureAt(seat, box, seated)]));
        const labelled = new Map([...figures].filter(([, figure]) => figure.labels.length > 0));
        const rows = placeLabels(plan, {figures: labelled, taken: [...seated.keys()]});
        figures.forEach((figure, seat) => this.addFigure(figure, seat));
        for (const {band, figures: row} of rows) {
            const top = plan.bounds.y + band.axis - band.above;
            this.sprites.push(...stackFlags(row).map(flag => flagSprite(flag, top)));
        }
        this.addHeading(plan, headingOf(party), [...figures.values()]);
    }

    /**
     * A card joins the boxes to the words on where they lie.
     * @param {AreaPlan} plan
     * @param {{title: string, home: string}} heading
     * @param {Figure[]} figures
     */
    addHeading(plan, heading, figures) {
        const {x, y, width} = plan.bounds;
        const number = usher.areas.indexOf(plan.area);
        const boxes = figures.map(figure => boundsOf(figure.sprite()));
        const start = plan.isTree ? (width - titleWidth(heading)) / 2 : MARGIN;
        const place = plan.isHeadedBelow && boxes.length > 0
            ? [Math.min(...boxes.map(box => box.x)), most(boxes, bottomOf) + plan.headingDrop()]
            : [x + start, y + TITLE_HEIGHT - 10];
        const titles = titleSprites(`title ${number}`, heading, place);
        this.sprites.push(...titles);
        if (heading.home) {
            this.cards.push(cardAround([...boxes, ...titles.map(boundsOf)], `card ${number}`));
        }
    }

    /**
     * @param {Seat} seat
     * @param {Box} box
     * @param {Map<Seat, Box>} seated  All in its area.
     */
    figureAt(seat, box, seated) {
        const plan = this.floorPlan.planOf(seat.area);
        const labels = labelsOn(box, this.seating.picture);
        if (plan.isTree) {
            return plan.figureFor(box, labels, this.boxes);
        }
        const {width, line, number} = plan.columnOf(seat);
        const onItsLine = [...seated.keys()].filter(
            other => other.row === seat.row && plan.columnOf(other).line === line);
        const following = onItsLine.find(other => plan.columnOf(other).number === number + 1);
        const preceding = onItsLine.find(other => plan.columnOf(other).number === number - 1);
        const neighbour = preceding && seated.get(preceding);
        return plan.figureFor(box, labels, this.boxes, {
            width, isHemmedIn: following !== undefined,
            isTurned: neighbour !== undefined && leadsBackTo(box, neighbour)});
    }

    /**
     * A table's cells grow until they meet those above and below.
     * @param {Figure} figure
     * @param {Seat} seat
     */
    addFigure(figure, seat) {
        const plan = this.floorPlan.planOf(seat.area);
        const band = plan.bandOf(seat);
        plan.setX(figure, seat);
        figure.x += plan.bounds.x + plan.origin;
        figure.y = plan.bounds.y + band.axis - figure.axis;
        if (plan.isCell(figure.box)) {
            const isHead = figure.isStacked && seat.column === 0 && seat.row > 0;
            const above = isHead ? band.axis - band.top : band.above;
            figure.frame = {...figure.frame, y: figure.axis - above, height: above + band.below};
        }
        this.figures.set(figure.box.key, figure);
        this.sprites.push(figure.sprite(), ...sideLabelSprites(figure));
    }

    /**
     * A line for each kind of pointer that leads to no box.
     * @param {number} width  At which they wrap.
     * @param {number} bottom  Where the last should end.
     */
    addFoot(width, bottom) {
        const feet = [...feetOf(this.seating.picture, this.boxes)];
        const heights = feet.map(([target, labels]) => (
            footSprites(target, labels, 0, width - GRID).height));
        this.height = Math.max(this.height, heights.reduce((top, height) => top - height, bottom));
        for (const [target, labels] of feet) {
            const foot = footSprites(target, labels, this.height, width - GRID);
            this.sprites.push(...foot.sprites);
            this.height += foot.height;
        }
    }
}

/**
 * Whether its one link leads to the box on its left, as halfway through a reversal.
 * @param {Box} box
 * @param {Box} neighbour
 */
function leadsBackTo({key, arrows, kind}, neighbour) {
    return kind === "node" && arrows.length === 1 && arrows[0].target === neighbour.key
        && neighbour.kind === "node" && neighbour.arrows.every(arrow => arrow.target !== key);
}
