// Draws a layout as SVG, and moves each sprite from where it was to where it now belongs.
"use strict";

/**
 * @typedef {object} Drawn
 * @property {Sprite} sprite
 * @property {SVGElement} group
 * @property {number[]} from  Where the move began.
 * @property {number[]} to
 * @property {number[]} now
 */

const MOST_MOVING_SHAPES = 300;

/** Arrows lie over the boxes that they start in, and labels over everything. */
const LAYERS = {node: "box-layer", nowhere: "box-layer", end: "box-layer", arrow: "arrow-layer",
                title: "label-layer", label: "label-layer", card: "card-layer"};

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function svg(tag, attributes, text = "") {
    const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
    Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, String(value)));
    made.textContent = text;
    return made;
}

/**
 * The elements of a sprite, around its own origin. `place` gives a line its path.
 * @param {Sprite} sprite
 * @param {boolean} isChanged
 */
function partsOf({at, frame, marks = [], texts = [], star}, isChanged) {
    const stars = star && isChanged ? [textAt("star", "★", star[0], star[1])] : [];
    return [
        ...at.length > 2 ? [svg("path", {class: "line"})] : [],
        ...frame ? [svg("rect", {class: "frame", ...frame})] : [],
        ...marks.map(({style, path}) => svg("path", {class: style, d: path})),
        ...[...texts, ...stars].map(({style, text, x, y}) => svg(
            "text", {class: style, x, y, style: `font: ${FONTS[style]}`}, text)),
    ];
}

/**
 * Repeats a line's first point, so that it can turn smoothly into one with more corners.
 * @param {number[]} at
 * @param {number} length
 * @returns {number[]}
 */
function padded(at, length) {
    return at.length < length ? padded([at[0], at[1], ...at], length) : at;
}

/**
 * A line through the points x, y, x, y..., seen from the first.
 * @param {number[]} at
 * @param {boolean} hasHead  At the last.
 */
function arrowPath(at, hasHead) {
    const points = at.map((value, index) => value - at[index % 2]);
    if (!hasHead) {
        return `M${points.join(" ")}`;
    }
    const [fromX, fromY, x, y] = points.slice(-4);
    const angle = Math.atan2(y - fromY, x - fromX);
    /** @param {number} turn */
    const barb = turn => `${x - 8 * Math.cos(angle + turn)} ${y - 8 * Math.sin(angle + turn)}`;
    return `M${points.join(" ")}M${barb(0.5)}L${x} ${y}L${barb(-0.5)}`;
}

class Diagram {
    constructor() {
        /** @type {Map<string, Drawn>} */
        this.drawn = new Map();
        this.animation = 0;
    }

    /**
     * @param {Seating} seating
     * @param {Change[]} changes
     * @param {Target[]} concerns  The keys of what to keep in view.
     * @param {boolean} isAsking  Whether the boxes and null are buttons.
     * @param {number} duration  Of the move, in milliseconds.
     */
    show(seating, changes, concerns, isAsking, duration) {
        const canvas = byId("canvas");
        const room = {width: canvas.clientWidth, height: canvas.offsetHeight - SCROLLBAR};
        const plan = isAsking ? planForQuestion(seating, concerns, room.width, room.height)
                              : steadyPlan;
        const {scale} = plan;
        const layout = new Layout(seating, plan, room.width / scale, room.height / scale);
        const sprites = [...layout.cards, ...layout.sprites, ...new Wiring(layout).sprites];
        const [width, height] = [layout.width, layout.height].map(each => Math.floor(each * scale));
        Object.assign(byId("diagram").style, {width: `${width}px`, height: `${height}px`});
        byId("diagram").setAttribute("viewBox", `0 0 ${width} ${height}`);
        const changed = new Set(changes.map(change => change.key));
        const old = this.drawn;
        this.drawn = new Map();
        old.forEach(({group}) => group.remove());
        for (const sprite of sprites) {
            const {now} = old.get(sprite.key) || {now: sprite.at};
            const [from, to] = [padded(now, sprite.at.length), padded(sprite.at, now.length)];
            const group = this.draw(sprite, changed.has(sprite.key), isAsking);
            group.classList.toggle("new", duration > 0 && !isAsking && !old.has(sprite.key));
            this.drawn.set(sprite.key, {sprite, group, from, to, now});
        }
        const isStill = sprites.length > MOST_MOVING_SHAPES
            || matchMedia("(prefers-reduced-motion: reduce)").matches;
        byId("zoom").setAttribute("transform", `scale(${scale})`);
        this.move(isStill ? 0 : duration);

        // A cell's thick edge and its star would be half hidden by its neighbour.
        byId("box-layer").append(...byId("box-layer").querySelectorAll(".node.changed"));

        const wanted = concerns.flatMap(key => sprites.filter(sprite => sprite.key === key));
        const first = old.size > 0 ? [] : sprites.filter(({kind}) => kind === "node").slice(0, 1);
        scrollToShow([...wanted, ...first].map(boundsOf), scale);
    }

    /**
     * @param {Sprite} sprite
     * @param {boolean} isChanged
     * @param {boolean} isAsking
     */
    draw(sprite, isChanged, isAsking) {
        const group = svg("g", {class: `${sprite.kind} ${sprite.style || ""}`, role: "img",
                                "data-key": sprite.key, "aria-label": sprite.name});
        group.classList.toggle("changed", isChanged);
        group.append(...partsOf(sprite, isChanged));
        if (isAsking && sprite.answer !== undefined) {
            group.dataset.answer = JSON.stringify(sprite.answer);
            group.setAttribute("role", "button");
            if (sprite.kind === "node") {
                group.setAttribute("tabindex", "0");  // For the keyboard, null has its button.
            }
        }
        byId(LAYERS[sprite.kind]).append(group);
        return group;
    }

    /** @param {number} duration */
    move(duration) {
        cancelAnimationFrame(this.animation);
        const start = performance.now();
        const frame = () => {
            const time = duration > 0 ? Math.min(1, (performance.now() - start) / duration) : 1;
            const eased = time * time * (3 - 2 * time);
            /** @type {(from: number, to: number) => number} */
            const between = (from, to) => from * (1 - eased) + to * eased;
            for (const each of this.drawn.values()) {
                each.now = time === 1 ? each.sprite.at
                    : each.to.map((to, index) => between(each.from[index], to));
                this.place(each);
            }
            this.animation = time < 1 ? requestAnimationFrame(frame) : 0;
        };
        frame();
    }

    /** @param {Drawn} drawn */
    place({group, now}) {
        group.setAttribute("transform", `translate(${now[0]} ${now[1]})`);
        const line = group.querySelector(".line");
        if (line) {
            line.setAttribute("d", arrowPath(now, !group.classList.contains("branch")));
        }
    }
}
