// Run in the replay page by drawing_faults.py. It measures what is on the screen, not the layout.
const [steps] = arguments;

const all = selector => [...document.querySelectorAll(`#diagram ${selector}`)];
const keyOf = part => part.closest("[data-key]").dataset.key;
// Plain objects are many times quicker to read than the browser's own rectangles and points.
const rectOf = part => part.getBoundingClientRect().toJSON();
const measure = part => ({part, key: keyOf(part), rect: rectOf(part)});
const holds = (rect, {x, y}, margin) => x > rect.left - margin && x < rect.right + margin
    && y > rect.top - margin && y < rect.bottom + margin;
const overlap = (one, other) => one.left < other.right - 2 && other.left < one.right - 2
    && one.top < other.bottom - 2 && other.top < one.bottom - 2;

/** A point for every pixel or two of a line, on the screen. The arrow's head is left out. */
function samples(line) {
    const numbers = line.getAttribute("d").split("M")[1].split(" ").map(Number);
    const {a: scale, e: left, f: top} = line.getScreenCTM();
    const points = [];
    for (let index = 0; index + 3 < numbers.length; index += 2) {
        const [x, y, endX, endY] = numbers.slice(index);
        const count = Math.ceil(Math.hypot(endX - x, endY - y) / 2) || 1;
        for (let done = 0; done <= count; done += 1) {
            points.push({x: left + scale * (x + (endX - x) * done / count),
                         y: top + scale * (y + (endY - y) * done / count)});
        }
    }
    return points;
}

function faultsOf(picture) {
    const faults = [];
    const texts = all("text:not(.star)").map(measure);
    const frames = all(":is(.node, .label, .nowhere) .frame").map(measure);
    const words = texts.filter(({part}) => part.matches(".word"));
    const canvas = rectOf(byId("diagram"));
    const lines = new Map(all(".line").map(line => [keyOf(line), line]));
    const signs = new Map([...all(".slash").map(part => [keyOf(part), null]),
                           ...all(".end .value").map(part => [keyOf(part), "unset"])]);
    const boxes = picture.groups.flatMap(group => group.boxes);
    const arrows = boxes.flatMap(box => box.arrows.map(arrow => ({...arrow, owner: box.key})));

    for (const {key, target, owner = key} of [...arrows, ...picture.labels]) {
        if (!lines.has(key)) {
            if (signs.get(key) !== target) {
                faults.push(`${key} is not drawn`);
            }
            continue;
        }
        const points = samples(lines.get(key));
        const home = frames.find(frame => frame.key === owner).rect;
        const outside = points.slice(points.findIndex(point => !holds(home, point, 0)));
        const word = {null: "null", wild: "wild", unset: "never set"}[target] || "…";
        const ends = boxes.some(box => box.key === target)
            ? frames.filter(frame => frame.key === target)
            : words.filter(({part}) => part.textContent === word)
                .map(({part}) => measure(part.parentNode));
        if (!holds(home, points[0], 3)) {
            faults.push(`${key} does not start at ${owner}`);
        }
        if (!ends.some(({rect}) => holds(rect, points[points.length - 1], 6))) {
            faults.push(`${key} does not end at ${target}`);
        }
        if (!points.every(point => holds(canvas, point, 0))) {
            faults.push(`${key} leaves the picture`);
        }
        faults.push(...texts.filter(({rect}) => points.some(point => holds(rect, point, 0)))
            .map(({part}) => `${key} crosses the text "${part.textContent}"`));
        faults.push(...frames.filter(({rect}) => outside.some(point => holds(rect, point, -2)))
            .map(frame => `${key} passes through ${frame.key}`));
    }

    const owners = new Map(arrows.map(({key, owner}) => [key, owner]));  // A sign lies in its box.
    const solids = [...frames,
                    ...texts.map(text => ({...text, key: owners.get(text.key) || text.key}))];
    solids.forEach(({key, rect}, index) => {
        faults.push(...solids.slice(0, index)
            .filter(other => other.key !== key && overlap(rect, other.rect))
            .map(other => `${key} covers ${other.key}`));
        const room = (frames.find(frame => frame.key === key && frame.rect !== rect) || {}).rect;
        if (![{x: rect.left, y: rect.top}, {x: rect.right, y: rect.bottom}]
            .every(corner => holds(room || canvas, corner, 1))) {
            faults.push(`${key} sticks out`);
        }
    });
    return faults;
}

return steps.flatMap(step => {
    goTo(step);
    return faultsOf(pictureAt(step)).map(fault => `step ${step + 1}: ${fault}`);
});
