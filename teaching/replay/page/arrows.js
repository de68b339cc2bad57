// One port's arrow: where it starts, and the sprites that it is drawn with.
"use strict";

/**
 * @typedef {object} Link  A port, measured in the picture.
 * @property {Port} port
 * @property {string} name
 * @property {number[]} dot
 * @property {Door} exit
 * @property {Figure} from
 * @property {Figure | undefined} to
 *
 * @typedef {Link & {to: Figure}} BoxLink
 */

const DOT = "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0";

/**
 * The point at that distance in front of a door.
 * @param {Door} door
 * @param {number} distance
 */
function inFront({x, y, side}, distance) {
    return [x + OUTWARD[side][0] * distance, y + OUTWARD[side][1] * distance];
}

/**
 * @param {Figure} from
 * @param {Port} port
 * @param {Layout} layout
 * @returns {Link}
 */
function linkFor(from, port, {figures, boxes}) {
    const {arrow, side} = port;
    const dot = [from.x + port.x, from.y + port.y];
    const bottom = from.y + from.frame.y + from.frame.height;
    const [x, y] = {left: [from.x, dot[1]], right: [from.x + from.width, dot[1]],
                    top: [dot[0], from.y], bottom: [dot[0], bottom]}[side];
    const target = nameOf(arrow.target, boxes);
    const name = arrow.role === "branch" ? `${from.box.name} is the parent of ${target}`
                                         : `${arrow.name} of ${from.box.name} points to ${target}`;
    return {port, from, dot, exit: {x, y, side, cost: 0}, to: figures.get(arrow.target), name};
}

/**
 * @param {Link} link
 * @param {number[]} line  Its points after the dot.
 * @returns {Sprite}
 */
function arrowSprite({port, name, dot}, line) {
    const [across, down] = OUTWARD[port.side];
    const marks = hasPort(port.arrow) ? [{style: "dot", path: DOT}] : [];
    return {key: port.arrow.key, kind: "arrow", name, style: port.arrow.role,
            at: [...dot, ...line], marks,
            star: [19 * across + 11 * down, 18 * down - 12 * across]};
}

/**
 * A pointer to no box is a short arrow to a word, or just a sign in its port.
 * @param {Link} link
 * @returns {Sprite[]}
 */
function deadEndSprites(link) {
    const {arrow, word, side, nowhere} = link.port;
    const answer = nowhere === null ? null : undefined;
    if (!word) {
        const sign = nowhere === null ? {marks: [{style: "slash", path: "M-4 4L4 -4"}]}
                                      : {marks: [], texts: [textAt("value", "?")]};
        return [{...arrowSprite(link, []), kind: "end", frame: centred(14, 18), answer, ...sign}];
    }
    const frame = centred(textWidth("word", word) + 4, STRIP);
    const depth = OUTWARD[side][0] ? frame.width : frame.height;
    return [arrowSprite(link, inFront(link.exit, STUB - 1)),
            {key: `end ${arrow.key}`, kind: "end", name: word, style: nowhere || "null", answer,
             frame, at: inFront(link.exit, STUB + depth / 2), texts: [textAt("word", word)]}];
}
