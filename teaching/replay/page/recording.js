// The recording that the page shows: its types, and ways to find things in it.
"use strict";

/**
 * @typedef {string | null} Target  A box's key, null, or one of the words in NOWHERE.
 *
 * @typedef {object} Arrow  A pointer that is a field of a box.
 * @property {string} key  Like every key, it lasts from step to step.
 * @property {string} name  The field's name.
 * @property {string} tag  A very short text to print where the arrow starts, or "".
 * @property {"next" | "back" | "child" | "edge" | "branch" | "other"} role
 *     A branch joins the twins of a heap's cells, and is no pointer.
 * @property {Target} target
 * @property {string} field  The field of the target that it points into, or "".
 *
 * @typedef {object} Box
 * @property {string} key
 * @property {string} name  What a sentence calls it: "node 3 (c)".
 * @property {string} caption
 * @property {string[]} values  One a line.
 * @property {"live" | "freed" | "ended" | "leaked"} state  A local ends when its function returns.
 * @property {boolean} hasFlag  Its last value is a flag.
 * @property {boolean} filled  That flag is set.
 * @property {"node" | "slot" | "cell" | "twin" | "tab" | "end" | "words"} kind  As in picture.py.
 * @property {boolean} isOnHeap  Always false in a picture whose groups have no homes.
 * @property {number} row  In a tree or a table.
 * @property {number} column  In a tree it may be a fraction.
 * @property {Arrow[]} arrows
 *
 * @typedef {object} Label  A pointer that is in no box, or an index.
 * @property {string} key
 * @property {string} name
 * @property {"field" | "local" | "reference" | "index"} kind
 * @property {Target} target
 * @property {string} field  The field of the target that it points at, or "".
 *
 * @typedef {object} Group
 * @property {string} title
 * @property {"chain" | "tree" | "table" | "graph"} shape
 * @property {Box[]} boxes
 * @property {string} key  Of its list, table or graph. A loose piece has "".
 * @property {string[]} homes  Where in memory its parts lie.
 *
 * @typedef {{text: string, unfinished: string, isLeak: boolean}} Note
 *     `unfinished` is a function that may yet put it right.
 * @typedef {{groups: Group[], labels: Label[], notes: Note[], cut: string}} Picture
 *     `cut` says why, if something could not be drawn.
 * @typedef {Omit<Group, "boxes"> & {boxes: number[]}} StoredGroup  With indexes of boxes.
 * @typedef {Omit<Picture, "groups"> & {groups: StoredGroup[]}} StoredPicture
 */

/**
 * @typedef {object} Change
 * @property {string} key  Of the box, arrow or label that shows it.
 * @property {string} text  What happened, or "" if another change tells of it.
 * @property {string} question  How to ask about it beforehand, or "".
 * @property {Target} answer
 *
 * @typedef {{file: string, line: number}} Place
 * @typedef {Place & {function: string, call: number, locals: [string, string][]}} Frame
 *     `call` counts the calls of a recursion from the outermost, and is 0 for any other.
 *
 * @typedef {object} Step  The state before a line runs.
 * @property {number[]} stack  Indexes of frames, innermost first.
 * @property {number} depth  More than the stack's length if the stack was cut short.
 * @property {number | null} globals  The index of a frame that holds the global variables.
 * @property {number} picture
 * @property {number} output  How much has been written by now.
 * @property {Change[]} changes  Against the step before.
 * @property {string[]} changedLocals  Names in the innermost frame.
 * @property {Record<string, string>} localsWere  By name, as in "was 3".
 * @property {Record<string, string>} globalsWere
 * @property {string} gap  A sentence if lines were passed over just before this step.
 *
 * @typedef {object} Verdict
 * @property {boolean} fault
 * @property {string} text
 * @property {number} step  Where the fault first shows, or else the last step.
 * @property {(Place & {role: string})[]} places  A role is "made", "freed"...
 *
 * @typedef {(string | null)[]} Source  Its lines, with null for each that the page does not hold.
 *
 * @typedef {{text: string, step: number, output: number}} Typed
 *     It had been read by that step, after that much output.
 *
 * @typedef {{title: string, sources: Record<string, Source>, output: string, frames: Frame[],
 *            boxes: Box[], pictures: StoredPicture[], steps: Step[], typed: Typed[],
 *            phases: {name: string, step: number}[], verdict: Verdict}} Recording
 */

/**
 * How to write each target that is not a box. "beyond" is a box that was cut from the picture.
 * @type {Map<Target, string>}
 */
const NOWHERE = new Map([["beyond", "…"], ["unset", "never set"], ["wild", "wild"],
                         [null, "null"]]);

/** @param {string} id */
function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {Recording} */
const recording = JSON.parse(byId("recording").textContent || "");
const lastStep = recording.steps.length - 1;
/** The verdict's last place is the one that went wrong. */
const faultyPlace = recording.verdict.places.slice(-1).pop();

/** @param {number} step */
function isFirstFault(step) {
    return recording.verdict.fault && step === recording.verdict.step;
}

/** @param {StoredGroup} group */
function withBoxes(group) {
    return {...group, boxes: group.boxes.map(index => recording.boxes[index])};
}

/** @type {Picture[]} */
const pictures = recording.pictures.map(each => ({...each, groups: each.groups.map(withBoxes)}));

/** @param {number} step */
function pictureAt(step) {
    return pictures[recording.steps[step].picture];
}

/**
 * The innermost call comes first.
 * @param {number} step
 */
function framesAt(step) {
    return recording.steps[step].stack.map(index => recording.frames[index]);
}

/** @param {number} step */
function placeAt(step) {
    return framesAt(step)[0] || {function: "", file: "", line: 0};
}

/** @param {Place} place */
function sourceLine({file, line}) {
    return (recording.sources[file] || [])[line - 1] || "";
}

/** @param {number} step */
function lineAt(step) {
    return sourceLine(placeAt(step));
}

/**
 * @param {string} code
 * @returns {string[]}
 */
function wordsIn(code) {
    return code.match(/[A-Za-z_]\w*/g) || [];
}

/**
 * @param {Picture} picture
 * @returns {Map<Target, Box>}
 */
function boxesOf(picture) {
    return new Map(picture.groups.flatMap(group => group.boxes).map(box => [box.key, box]));
}

/**
 * @param {Box} box
 * @param {Picture} picture
 */
function labelsOn(box, picture) {
    return picture.labels.filter(label => label.target === box.key);
}

/**
 * The keys of its boxes, arrows and labels.
 * @param {Picture} picture
 */
function keysOf(picture) {
    const drawn = [...boxesOf(picture).values()].flatMap(box => [box, ...box.arrows]);
    return new Set([...drawn, ...picture.labels].map(each => each.key));
}

/**
 * Where a pointer is drawn to, if that is not a box.
 * @param {Target} target
 * @param {Map<Target, Box>} boxes
 */
function nowhereFor(target, boxes) {
    return boxes.has(target) ? undefined : NOWHERE.has(target) ? target : "beyond";
}

/**
 * @param {Target} target
 * @param {Map<Target, Box>} boxes
 */
function nameOf(target, boxes) {
    const box = boxes.get(target);
    return box ? box.name : NOWHERE.get(target) || "…";
}

/**
 * The changes of step `to`, and those of the steps since `from` that can still be seen there.
 * @param {number} from
 * @param {number} to
 */
function changesBetween(from, to) {
    const unexplained = keysOf(pictureAt(to));
    /** @type {Change[]} */
    const gathered = [];
    for (let step = to; step > from; step -= 1) {
        const {changes} = recording.steps[step];
        gathered.unshift(...changes.filter(change => step === to || unexplained.has(change.key)));
        changes.forEach(change => unexplained.delete(change.key));
    }
    return gathered;
}

/**
 * The nearest step that is not inside a call made from this one.
 * @param {number} step
 * @param {1 | -1} direction
 */
function stepOver(step, direction) {
    const depth = recording.steps[step].depth;
    let found = step + direction;
    while (found > 0 && found < lastStep && recording.steps[found].depth > depth) {
        found += direction;
    }
    return found;
}

/**
 * The start of the nearest phase in that direction, or else the recording's end.
 * @param {number} step
 * @param {1 | -1} direction
 */
function nearestPhase(step, direction) {
    const starts = recording.phases.map(phase => phase.step);
    return direction === 1 ? Math.min(lastStep, ...starts.filter(start => start > step))
                           : Math.max(0, ...starts.filter(start => start < step));
}
