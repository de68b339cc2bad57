// The words that head an area, and the card that joins them to its boxes.
"use strict";

const HOME_GAP = 10;  // between a title and the words on where its group lies
const CARD_PADDING = 5;

/**
 * The title of an area, and the words on where all in it lies.
 * @param {Group[]} party
 */
function headingOf(party) {
    const homes = new Set(party.flatMap(group => group.homes));
    return {title: party[0].title, home: [...homes].join(", ")};
}

/** @param {{title: string, home: string}} heading */
function titleWidth({title, home}) {
    const gap = title && home ? HOME_GAP : 0;
    return textWidth("heading", title) + gap + textWidth("home", home);
}

/**
 * None, if there is nothing to say.
 * @param {string} key
 * @param {{title: string, home: string}} heading
 * @param {number[]} start  The middle of its left end.
 * @returns {Sprite[]}
 */
function titleSprites(key, {title, home}, [x, y]) {
    const width = titleWidth({title, home});
    const texts = [textAt("heading", title, (textWidth("heading", title) - width) / 2),
                   textAt("home", home, (width - textWidth("home", home)) / 2)];
    if (width === 0) {
        return [];
    }
    return [{key, kind: "title", name: `${title} ${home}`.trim(), at: [x + width / 2, y],
             frame: centred(width, 18), texts: texts.filter(each => each.text)}];
}

/**
 * @param {Rect[]} rects
 * @param {string} key
 * @returns {Sprite}
 */
function cardAround(rects, key) {
    const x = Math.min(...rects.map(rect => rect.x)) - CARD_PADDING;
    const y = Math.min(...rects.map(rect => rect.y)) - CARD_PADDING;
    const width = most(rects, rect => rect.x + rect.width) + CARD_PADDING - x;
    const height = most(rects, bottomOf) + CARD_PADDING - y;
    return {key, kind: "card", name: "", at: [0, 0], frame: {x, y, width, height}};
}
