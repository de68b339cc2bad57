// Keeps the current step, and connects the buttons, the keys and the address to it.
"use strict";

const MOVE_TIME = 380;  // milliseconds

const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
const keysDialog = /** @type {HTMLDialogElement} */ (byId("keys"));
const diagram = new Diagram();
const quiz = new Quiz();

let current = 0;  // Steps count from 0 here, and from 1 on the screen and in the address.
let previous = -1;  // the step that changes are marked against
let playTimer = 0;

// ---- Showing a step ----

function showControls() {
    const count = (/** @type {number} */ step) => (step + 1).toLocaleString("en");
    slider.value = String(current + 1);
    byId("counter").textContent = `${count(current)} / ${count(lastStep)}`;
    byId("play-label").textContent = playTimer ? "Pause" : "Play";
    const phase = recording.phases.filter(each => each.step <= current).length - 1;
    const phases = byId("phases");
    phases.querySelectorAll("button").forEach((button, index) => {
        if (index === phase && button.getAttribute("aria-current") !== "true") {
            phases.scrollLeft = button.offsetLeft - (phases.clientWidth - button.clientWidth) / 2;
        }
        button.setAttribute("aria-current", String(index === phase));
    });
}

/** Those on the line, if a question is open. */
function neededNames() {
    return quiz.isOpen(current) ? wordsIn(lineAt(current)) : undefined;
}

function save() {
    show(0);
    saveDiagram(current, neededNames());
    show(0);
}

/** @param {number} duration  Of the diagram's move. */
function show(duration) {
    // Notes, stars and values would all tell the answer to an open question.
    const isAsking = quiz.isOpen(current);
    const changes = isAsking ? [] : changesBetween(previous, current);
    const needed = neededNames();
    const subjects = isAsking ? subjectsAsked(current) : changes.map(change => change.key);
    planForWindow();  // It may move the panels, which then have to scroll to their places.
    quiz.show(current);
    showControls();
    byId("notes").replaceChildren(...isAsking ? [] : notesAt(current, changes));
    showSource(current);
    showStack(current, previous, needed);
    showGlobals(current, previous, needed);
    showOutput(current);
    // The diagram comes last, since it takes the room that the others leave.
    diagram.show(seatings[current], changes, concernsOf(current, subjects), isAsking, duration);
}

/**
 * @param {number} step
 * @param {number} [from]  What to mark changes against, if not the step before.
 */
function goTo(step, from) {
    current = Math.max(0, Math.min(lastStep, step));
    previous = from !== undefined && from < current ? from : current - 1;
    if (quiz.verdict.step !== current) {
        quiz.forgetVerdict();
    }
    show(playTimer ? Math.min(MOVE_TIME, 800 / Number(speed.value)) : MOVE_TIME);
    putInAddress(current);
}

// ---- Moving ----

function pause() {
    clearTimeout(playTimer);
    playTimer = 0;
    showControls();
}

/** @param {number} step */
function jump(step) {
    pause();
    goTo(step);
}

/**
 * Goes forward, but not past an open question.
 * @param {number} step
 */
function advance(step) {
    quiz.forgetVerdict();
    const stop = quiz.firstStop(current, Math.min(step, lastStep));
    goTo(stop, current);
}

function playOneStep() {
    playTimer = setTimeout(playOneStep, 1000 / Number(speed.value));
    advance(current + 1);
    if (current === lastStep || quiz.isOpen(current)) {
        pause();
    }
}

function togglePlay() {
    if (playTimer) {
        pause();
    } else if (current < lastStep) {
        playOneStep();
    } else if (lastStep > 0) {
        playTimer = setTimeout(playOneStep, 1000 / Number(speed.value));
        goTo(0);
    }
}

/** @param {1 | -1} direction */
function changeSpeed(direction) {
    speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + direction));
}

// ---- Predicting ----

/**
 * The question takes the focus, or a second Enter on the button would skip it unread.
 * @param {number} from
 */
function askFrom(from) {
    quiz.forgetVerdict();
    jump(quiz.firstStop(from, lastStep));
    byId("question").focus();
}

function nextQuestion() {
    if (quiz.isOpen(current)) {
        quiz.skip(current);
    }
    quiz.isOn = true;
    askFrom(current);
}

function firstQuestion() {
    quiz.results.clear();
    askFrom(0);
}

function togglePredict() {
    if (quiz.isOn) {
        quiz.isOn = false;
        show(MOVE_TIME);
    } else {
        nextQuestion();
    }
}

/** @param {EventTarget | null} target  What was clicked, or had the focus. */
function choose(target) {
    const choice = target instanceof Element && target.closest("[data-answer]");
    if (choice) {
        quiz.answer(current, JSON.parse(choice.getAttribute("data-answer") || ""));
        jump(current + 1);
    }
}

/** @param {1 | -1} direction */
function focusChoice(direction) {
    const choices = [...document.querySelectorAll("#diagram .node[data-answer]"),
                     ...document.querySelectorAll("#answer-null:not([hidden])")];
    const index = choices.findIndex(choice => choice === document.activeElement);
    const next = index < 0 && direction < 0 ? -1 : index + direction;
    /** @type {SVGElement} */ (choices[(next + choices.length) % choices.length]).focus();
}

// ---- Buttons and keys ----

/** @param {boolean} isDark */
function setTheme(isDark) {
    document.documentElement.classList.toggle("dark", isDark);
}

function toggleTheme() {
    const isDark = !document.documentElement.classList.contains("dark");
    setTheme(isDark);
    rememberTheme(isDark);
}

/** @param {HTMLElement} tab */
function choosePanel(tab) {
    byId("panels").dataset.panel = tab.dataset.panel;
    for (const each of byId("tabs").children) {
        each.setAttribute("aria-pressed", String(each === tab));
    }
    show(0);
    byId("output").scrollTop = byId("output").scrollHeight;
}

function goToFault() {
    if (recording.verdict.fault) {
        quiz.isOn = false;  // A question there would hide the fault.
        jump(recording.verdict.step);
    }
}

/** @type {{button?: string, keys: string[], run: () => void}[]} */
const COMMANDS = [
    {button: "back", keys: ["ArrowLeft", "PageUp"], run: () => jump(current - 1)},
    {button: "back-over", keys: ["Shift+ArrowLeft"], run: () => jump(stepOver(current, -1))},
    {button: "forward", keys: ["ArrowRight", "PageDown"],
     run: () => { pause(); advance(current + 1); }},
    {button: "over", keys: ["Shift+ArrowRight"],
     run: () => { pause(); advance(stepOver(current, 1)); }},
    {button: "play", keys: [" "], run: togglePlay},
    {keys: ["-"], run: () => changeSpeed(-1)},
    {keys: ["+", "="], run: () => changeSpeed(1)},
    {keys: ["["], run: () => jump(nearestPhase(current, -1))},
    {keys: ["]"], run: () => jump(nearestPhase(current, 1))},
    {keys: ["Home"], run: () => jump(0)},
    {keys: ["End"], run: () => jump(lastStep)},
    {button: "to-fault", keys: ["f", "F"], run: goToFault},
    {button: "predict", keys: ["p", "P"], run: togglePredict},
    {button: "next-question", keys: [], run: nextQuestion},
    {button: "first-question", keys: [], run: firstQuestion},
    {keys: ["n", "N"], run: () => byId("first-question").hidden ? nextQuestion() : firstQuestion()},
    {button: "answer-null", keys: [], run: () => choose(byId("answer-null"))},
    {button: "save", keys: ["s", "S"], run: save},
    {button: "theme", keys: ["t", "T"], run: toggleTheme},
    {button: "help", keys: ["?"], run: () => keysDialog.showModal()},
];

/** @param {KeyboardEvent} event */
function onKey(event) {
    const {key, target} = event;
    // Many keyboards need AltGr or Option for a bracket.
    const isBrowsers = event.metaKey || (event.altKey ? !"[]".includes(key) : event.ctrlKey);
    const isPress = key === " " || key === "Enter";
    const isOnControl = target instanceof HTMLButtonElement || target === speed && key !== " ";
    if (isBrowsers || keysDialog.open || (isPress && isOnControl)) {
        return;
    }
    const name = event.shiftKey && key.startsWith("Arrow") ? `Shift+${key}` : key;
    const command = COMMANDS.find(each => each.keys.includes(name));
    if (isPress && target instanceof SVGElement) {
        choose(target);
    } else if (quiz.isOpen(current) && (key === "ArrowDown" || key === "ArrowUp")) {
        focusChoice(key === "ArrowDown" ? 1 : -1);
    } else if (command) {
        command.run();
    } else {
        return;
    }
    event.preventDefault();
}

/**
 * @param {HTMLElement} button
 * @param {() => void} run
 */
function onClick(button, run) {
    button.addEventListener("click", event => {
        if (event.detail > 0) {
            button.blur();  // After a click with the mouse, Space still means play.
        }
        run();
    });
}

function start() {
    document.title = `${recording.title} - replay`;
    byId("title").textContent = recording.title;
    showFault();
    byId("phases").hidden = recording.phases.length === 0;
    slider.max = String(lastStep + 1);
    for (const phase of recording.phases) {
        const button = element("button", "", phase.name);
        onClick(button, () => jump(phase.step));
        byId("phases").append(button);
    }
    COMMANDS.forEach(({button, run}) => button && onClick(byId(button), run));
    byId("tabs").querySelectorAll("button").forEach(tab => onClick(tab, () => choosePanel(tab)));
    slider.addEventListener("input", () => jump(Number(slider.value) - 1));
    speed.addEventListener("change", () => speed.blur());
    byId("diagram").addEventListener("click", event => choose(event.target));
    // The second click of a double one would skip or answer a question that nobody has read.
    byId("list-panel").addEventListener(
        "click", event => event.detail > 1 && event.stopPropagation(), {capture: true});
    addEventListener("keydown", onKey);
    addEventListener("popstate", () => jump(stepInAddress()));
    addEventListener("resize", () => show(0));
    addEventListener("beforeprint", () => show(0));

    const prefersDark = matchMedia("(prefers-color-scheme: dark)");
    prefersDark.addEventListener("change", () => setTheme(prefersDark.matches));
    setTheme(rememberedTheme(prefersDark.matches));
    goTo(stepInAddress());
}

start();
