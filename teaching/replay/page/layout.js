// Decides where a picture's titles, boxes and labels go, leaving lanes for the arrows.
"use strict";

const MARGIN = 30;
const GAP = 36;  // between the boxes of a chain, and between the rows of a tree
const TREE_GAP = 24;  // between the boxes in one row of a tree
const LANES = 24;  // under a row
const TITLE_HEIGHT = 22;
const NARROW = 500;  // A screen of fewer pixels is held in the hand, and its boxes are tapped.
const SPARE_LEVELS = 2;  // of labels above a chain, unless the room is needed

/**
 * Puts boxes one after another.
 * @param {Figure[]} figures
 * @param {number} x  Where the free room begins.
 * @returns {number} Where it begins after them.
 */
function lineUp(figures, x) {
    for (const figure of figures) {
        figure.x = snap(x + figure.reach("left"));
        x = figure.x + figure.width + figure.reach("right") + GAP;
    }
    return x;
}

/**
 * The rows of a tree or a table, from the top down and each from left to right.
 * @param {Figure[]} figures
 */
function rowsOf(figures) {
    const sorted = [...figures].sort((one, other) => one.box.column - other.box.column);
    return [...new Set(figures.map(({box}) => box.row))].sort((one, other) => one - other)
        .map(row => sorted.filter(({box}) => box.row === row));
}

class Layout {
    /**
     * @param {Picture} picture
     * @param {number} width  The layout is wider and taller than these if it has to be.
     * @param {number} height
     * @param {number} levels  Room kept for labels, so that rows stay put as pointers come and go.
     */
    constructor(picture, width, height, levels) {
        this.picture = picture;
        this.boxes = boxesOf(picture);
        this.room = width;
        this.levels = levels;
        this.width = width;
        this.height = GRID;
        /** @type {Sprite[]} All but the arrows, and the words that they lead to. */
        this.sprites = [];
        /** @type {Map<Target, Figure>} */
        this.figures = new Map();
        /** The row that chains are being added to. `free` is the x at which it has room. */
        this.open = {figures: /** @type {Figure[]} */ ([]), free: MARGIN, hasTitle: false};

        picture.groups.forEach((group, index) => this.addGroup(group, index));
        if (picture.groups.length === 0) {
            this.addTitle("nothing", "No linked data is in scope here.");
        }
        this.closeRow();
        this.addFoot(height);
        this.width = Math.max(this.width, most(this.sprites.map(boundsOf),
                                               bounds => bounds.x + bounds.width + GRID));
    }

    /**
     * The first group has its rows to itself. Later chains share a row while there is room.
     * @param {Group} group
     * @param {number} index
     */
    addGroup({title, shape, boxes}, index) {
        const figures = boxes.map(box => new Figure(
            box, shape, this.picture.labels.filter(label => label.target === box.key), this.boxes));
        const titleWidth = textWidth("heading", title) + GAP;
        const key = `title ${index}`;
        switch (shape) {
        case "chain": {
            const followsTheFirst = index === 1;
            const span = Math.max(titleWidth, lineUp(figures, 0));
            if (followsTheFirst || this.open.free + span > this.room) {
                this.closeRow();
            }
            this.addTitle(key, title);
            this.addChain(figures, titleWidth);
            break;
        }
        case "tree":
            this.addTitleRow(key, title, Math.max(MARGIN, (this.room - titleWidth + GAP) / 2));
            this.addTree(figures);
            break;
        case "table":
            this.addTitleRow(key, title, MARGIN);
            this.addTable(figures);
            break;
        default:
            throw new Error(`There is no layout for a ${shape}.`);
        }
    }

    /**
     * @param {string} key
     * @param {string} text
     * @param {number} x  Where it starts.
     */
    addTitleRow(key, text, x) {
        this.closeRow();
        this.open.free = x;
        this.addTitle(key, text);
        this.closeRow();
    }

    /**
     * @param {string} key
     * @param {string} text
     */
    addTitle(key, text) {
        if (text) {
            const width = textWidth("heading", text);
            this.sprites.push({key, kind: "title", name: text, frame: centred(width, 18),
                              at: [this.open.free + width / 2, this.height + TITLE_HEIGHT / 2],
                              texts: [textAt("heading", text)]});
            this.open.hasTitle = true;
        }
    }

    closeRow() {
        const {figures, hasTitle} = this.open;
        this.height += hasTitle ? TITLE_HEIGHT : 0;
        if (figures.length > 0) {
            this.addRow(figures, this.levels);
            const isTwoWay = figures.some(figure => figure.portsOn("left").length > 0);
            this.height += isTwoWay ? 2 * LANES : LANES;
        }
        this.open = {figures: [], free: MARGIN, hasTitle: false};
    }

    /**
     * @param {Figure[]} figures
     * @param {number} titleWidth
     */
    addChain(figures, titleWidth) {
        const [firstRow, titleEnd] = [this.open, this.open.free + titleWidth];
        figures.forEach((figure, index) => {
            // Any box may come to end in null, and the row should not wrap anew when it does.
            const beside = Math.max(2 * MARGIN, figure.reach("right") + GRID);
            const needed = Math.max(figure.width + beside, flagsWidth(figure) + GRID);
            if (index > 0 && this.open.free + figure.reach("left") + needed > this.room) {
                this.closeRow();
            }
            this.open.figures.push(figure);
            this.open.free = lineUp([figure], this.open.free);
        });
        firstRow.free = Math.max(firstRow.free, titleEnd);
        if (this.open !== firstRow) {
            this.closeRow();  // A chain beside its last boxes would seem to be part of it.
        }
    }

    /**
     * Labels go beside the boxes, out of the way of the arrows from above. A box leaves its
     * column only if its left neighbour, or a label, needs the room.
     * @param {Figure[]} figures
     */
    addTree(figures) {
        const pitch = most(figures, figure => figure.textsWidth) + TREE_GAP;
        const columns = figures.map(({box}) => box.column);
        const [first, last] = [Math.min(...columns), Math.max(...columns)];
        const middle = Math.max(this.room, (last - first + 1) * pitch + 2 * MARGIN) / 2;
        for (const [depth, row] of rowsOf(figures).entries()) {
            let free = MARGIN;
            row.forEach((figure, index) => {
                const {column} = figure.box;
                const x = middle + (column - (first + last) / 2) * pitch - figure.width / 2;
                const next = row[index + 1];
                const limit = next ? x + (next.box.column - column) * pitch : 2 * middle - MARGIN;
                const roomRight = limit - x - figure.width;
                const roomLeft = x - free + TREE_GAP;
                if (roomRight > roomLeft && figure.portsOn("right").length === 0) {
                    figure.labelSide = "right";
                }
                figure.x = snap(Math.max(x - GRID / 2, free + figure.reach("left")));
                free = figure.x + figure.width + figure.reach("right") + TREE_GAP;
            });
            // The arrows to and from a parent lie apart only if they are steep.
            const hasParents = depth > 0 && row.some(figure => figure.portsOn("top").length > 0);
            this.height += hasParents ? GAP : GAP / 2;
            this.addRow(row, 0);
            this.height += GAP / 2;
        }
    }

    /** @param {Figure[]} figures */
    addTable(figures) {
        const slots = figures.filter(({box}) => box.isSlot);
        const left = Math.max(MARGIN, GRID + most(slots, slot => slot.reach("left")));
        const width = most(slots, slot => slot.width);
        this.height = snap(this.height);
        for (const row of rowsOf(figures)) {
            const [top, head] = [this.height, row[0]];
            const padding = row.length > 1 ? 2 * GRID : 0;
            const slotsEnd = left + width;
            const headsX = head.box.isSlot ? slotsEnd - head.width : slotsEnd + GAP;
            lineUp(row, headsX - head.reach("left"));
            if (head.box.isSlot) {
                Object.assign(head.frame, {x: head.width - width, width});
            }
            this.height += padding;
            this.addRow(row, 0);
            this.height += padding;
            if (head.box.isSlot) {
                Object.assign(head.frame, {y: top - head.y, height: this.height - top});
            }
        }
        this.height += LANES;
    }

    /**
     * Gives a y to boxes that have their x, with room for their labels and words.
     * @param {Figure[]} row
     * @param {number} levels  The least room for labels above it.
     */
    addRow(row, levels) {
        const flags = stackFlags(row);
        const flagLevels = Math.max(levels, most(flags, flag => flag.level + 1));
        const above = most(row, figure => Math.max(figure.axis + figure.reach("top"),
                                                   sideLabelsSpread(figure)));
        const below = most(row, figure => Math.max(
            figure.height - figure.axis + figure.reach("bottom"), sideLabelsSpread(figure)));
        const flagsHeight = flagLevels > 0 ? flagLevels * LABEL.pitch + LABEL.stem : 0;
        const axis = snap(this.height + flagsHeight + above);
        for (const figure of row) {
            figure.y = axis - figure.axis;
            this.figures.set(figure.box.key, figure);
            this.sprites.push(figure.sprite(), ...sideLabelSprites(figure));
            this.width = Math.max(this.width, figure.x + figure.width
                                  + Math.max(LANES, figure.reach("right") + GRID));
        }
        this.sprites.push(...flags.map(flag => flagSprite(flag, axis - above)));
        this.height = snap(axis + below);
    }

    /**
     * A line for each kind of pointer that leads to no box. Null's room is always kept.
     * @param {number} bottom  Where its line should end.
     */
    addFoot(bottom) {
        for (const target of NOWHERE.keys()) {
            const labels = this.picture.labels.filter(
                label => nowhereFor(label.target, this.boxes) === target);
            /** @param {number} top */
            const footAt = top => footSprites(target, labels, top, this.room - GRID);
            if (target === null) {
                this.height = Math.max(this.height, bottom - footAt(0).height);
            }
            if (target === null || labels.length > 0) {
                const {sprites, height} = footAt(this.height);
                this.sprites.push(...labels.length > 0 ? sprites : []);
                this.height += height;
            }
        }
    }
}

/**
 * Moves the boxes that no list owns up to the first group, which they are about to join or have
 * just left. In a picture that scrolls, the two can then be seen together.
 * @param {Picture} picture
 * @returns {Picture}
 */
function withLooseBoxesNear(picture) {
    const owned = picture.labels.filter(({kind}) => kind === "field").map(({target}) => target);
    const later = picture.groups.slice(1).filter(
        ({boxes}) => boxes.some(({key}) => owned.includes(key)));
    const sooner = picture.groups.filter(group => !later.includes(group));
    return {...picture, groups: [...sooner, ...later]};
}

/**
 * The largest layout that fits, or the smallest legible one, which then scrolls.
 * @param {Picture} picture
 * @param {number} width  In pixels, like the height.
 * @param {number} height
 */
function fitLayout(picture, width, height) {
    const sixBoxes = 3 * MARGIN + 6 * (LEAST_WIDTH + GAP);
    const largest = Math.max(0.88, width / sixBoxes);
    const smallest = Math.max(width < NARROW ? 0.8 : 0.7, largest * 0.6);
    for (let scale = largest; ; scale = Math.max(smallest, scale * 0.95)) {
        for (const levels of [SPARE_LEVELS, 0]) {
            const layout = new Layout(picture, width / scale, height / scale, levels);
            if (layout.width * scale < width + 1 && layout.height * scale < height + 1) {
                return {layout, scale};
            }
        }
        if (scale <= smallest) {
            const rearranged = withLooseBoxesNear(picture);
            return {layout: new Layout(rearranged, width / scale, height / scale, 0), scale};
        }
    }
}
