// Run in the replay page. It walks all the steps, and measures what is on the screen at each.
const LEAST_PIXELS = 11.99;

/** Without the scrolling. A box that gains a line of text grows both up and down. */
function placesNow() {
    const origin = byId("diagram").getBoundingClientRect();
    return new Map([...document.querySelectorAll("#diagram .node")].map(node => {
        const {left, top, width, height} = node.querySelector(".frame").getBoundingClientRect();
        return [node.dataset.key, {x: left - origin.left, y: top - origin.top, width, height}];
    }));
}

function hasMoved(old, now) {
    const shifted = (from, to, growth) => Math.abs(from - to) > Math.abs(growth) + 0.5;
    return shifted(old.x, now.x, old.width - now.width)
        || shifted(old.y, now.y, old.height - now.height);
}

/** Whether a link that touches what was drawn has come, gone or changed, or a box been freed. */
function isRelinkedBetween(old, picture) {
    const [oldBoxes, boxes] = [old, picture].map(boxesOf);
    const linksOf = box => JSON.stringify([box.state, box.arrows.map(arrow => arrow.target)]);
    const fieldHasMoved = picture.labels.some(({kind, key, target}) => kind === "field"
        && old.labels.some(label => label.key === key && label.target !== target));
    return fieldHasMoved || [...boxes].some(([key, box]) => oldBoxes.has(key)
        ? linksOf(box) !== linksOf(oldBoxes.get(key))
        : box.kind === "node" && box.arrows.some(arrow => oldBoxes.has(arrow.target)));
}

/** What its group holds. That changes when a row grows, or when other cells of it are cut. */
function membersWith(key, picture) {
    const group = picture.groups.find(({boxes}) => boxes.some(box => box.key === key));
    const isCutOrTable = picture.cut || group.shape === "table";
    return isCutOrTable ? group.boxes.map(box => box.key).join() : "";
}

const faults = [];
let [before, moves] = [new Map(), 0];
for (const step of recording.steps.keys()) {
    if (step > 0 && pictureAt(step) === pictureAt(step - 1) && step % 10 > 0) {
        continue;
    }
    goTo(step);
    const [old, picture] = [pictureAt(Math.max(step - 1, 0)), pictureAt(step)];
    const now = placesNow();
    const moved = [...now.keys()].filter(key => before.has(key))
        .filter(key => hasMoved(before.get(key), now.get(key)));
    moves += moved.length;
    faults.push(...moved.filter(() => !isRelinkedBetween(old, picture))
        .filter(key => membersWith(key, old) === membersWith(key, picture))
        .map(key => `step ${step + 1}: ${boxesOf(picture).get(key).name} moves without cause`));
    faults.push(...[...document.querySelectorAll("#diagram text")].filter(text => (
        parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a < LEAST_PIXELS))
        .map(text => `step ${step + 1}: "${text.textContent}" is too small`));
    before = now;
}
return {faults, moves};
