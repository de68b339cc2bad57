// Keeps the step in the page's address, so that a link or a reload opens on it.
// The theme is kept beside it in the browser's history, and so outlasts a reload.
"use strict";

/** Browsers refuse a page that rewrites its address over 100 times in 10 seconds. */
const REWRITES = {atOnce: 40, thenEvery: 200};  // milliseconds

let addressTimer = 0;
let rewritesPaidAt = 0;  // when those made so far would end, at the steady rate

function stepInAddress() {
    const text = new URLSearchParams(location.hash.slice(1)).get("step") || "";
    const step = Number(text.replace(/,/g, ""));
    return Number.isNaN(step) ? 0 : Math.floor(step) - 1;
}

/** @param {number} step */
function putInAddress(step) {
    clearTimeout(addressTimer);
    const now = performance.now();
    const wait = rewritesPaidAt - now - REWRITES.atOnce * REWRITES.thenEvery;
    if (wait > 0) {
        addressTimer = setTimeout(() => putInAddress(step), wait);
    } else {
        rewritesPaidAt = Math.max(rewritesPaidAt, now) + REWRITES.thenEvery;
        history.replaceState(history.state, "", `#step=${step + 1}`);
    }
}

/** @param {boolean} isDark */
function rememberTheme(isDark) {
    history.replaceState({isDark}, "");
}

/**
 * @param {boolean} usual  For a reader who has not chosen.
 * @returns {boolean} Whether it is dark.
 */
function rememberedTheme(usual) {
    return history.state ? history.state.isDark : usual;
}
