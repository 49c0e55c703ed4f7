// The player. It holds the state, and draws everything from it.
/* exported go, chooseView, choosePace, seek, warn, lift, pick, isPlaying, togglePlay */

const slider = byId("slider", HTMLInputElement);
const speedList = byId("speed", HTMLSelectElement);
const diskList = byId("disks", HTMLSelectElement);

/** In `state.moves`, a move is the number of its source and that of its target. */
const DIGITS_PER_MOVE = 2;

let state = START;
/** @type {View} */
let view;
/** @type {ReturnType<typeof makeBoard>} */
let showBoard;
/** @type {ReturnType<typeof makeWords>} */
let showWords;
/** Which of the view's scenes is shown. */
let index = 0;
/**
 * The step and the `stop` of the scene that the reader last went to. A view or a pace that has no
 * such scene shows another, and leaves the bookmark as it is.
 */
let bookmark = { step: 0, stop: 0 };
/** What the reader has just been told is wrong, until they go on. */
let warning = "";
/** @type {number | undefined} The peg whose top disk the reader has lifted. */
let liftedFrom;
/** @type {number | undefined} The timer of the next scene, while the page is playing. */
let timer;

const isPlaying = () => timer !== undefined;
const millisecondsPerScene = () => 1000 / Number(speedList.value);

/**
 * A step may have several scenes, one for each call or return. `line` counts those from 0.
 * @returns {number} The scene for a step, or the nearest before it: blocks skip most steps.
 */
function sceneFor(step = 0, line = 0) {
  const last = view.scenes.findLastIndex((scene) => scene.step <= step);
  const first = view.scenes.findIndex((scene) => scene.step === view.scenes[last].step);
  return Math.min(first + line, last);
}

/** @returns {number} The scene of the bookmark, or the nearest before it. */
const sceneOfBookmark = () =>
  view.scenes.findLastIndex(({ step, stop = 0 }) =>
    step === bookmark.step ? stop <= bookmark.stop : step < bookmark.step,
  );

/** Puts the bookmark on the current scene. The reader's own moves are no steps of the solution. */
function moveBookmark() {
  const { step, stop = 0 } = view.scenes[index];
  if (state.view !== "try") bookmark = { step, stop };
}

/** Builds the view that the state names, for the room that it has now. */
function build() {
  const size = sizeOf(state.disks);
  const lesson = size.lessons.find(({ name }) => name === state.view);
  const scrolledTo = scrollY;
  const parent = byId("view", HTMLElement);
  parent.replaceChildren();
  document.body.className = lesson ? "" : state.view;
  document.body.classList.toggle("has-code", Boolean(lesson?.code));
  // The count is written first, because the view gets the room that it leaves.
  writeCount(size, lesson, state.view);
  if (state.disks === 0) view = makeEmptyView(size);
  else if (lesson) view = makeLessonView(parent, lesson, size, state.by);
  else if (state.view === "all") view = makeAllAtOnce(parent, size);
  else view = makeGame(parent, size, state.moves);
  showWords = makeWords(view.scenes, size, state.view === "try");
  // The page was shorter while the view was being built, so the browser may have scrolled it.
  scrollTo(0, scrolledTo);

  slider.max = String(view.scenes.length - 1);
  diskList.value = String(state.disks);
  for (const button of document.querySelectorAll("button[value]")) {
    const chosen = button.closest("#views") ? state.view : state.by;
    button.ariaPressed = String(button.getAttribute("value") === chosen);
  }
}

/** Draws the current scene. */
function draw({ travelMilliseconds = 0 } = {}) {
  const scene = view.scenes[index];
  const lifted = liftedFrom === undefined ? undefined : scene.position.indexOf(liftedFrom);
  showBoard({ ...scene, lifted }, travelMilliseconds);
  showWords({ ...scene, lifted }, warning);
  view.show(index);
  slider.value = String(index);
  slider.ariaValueText = `Step ${scene.step}`;
  byId("back", HTMLElement).ariaDisabled = String(index === 0);
  byId("forward", HTMLElement).ariaDisabled = String(index === view.scenes.length - 1);
}

/** @param {string} words Shown in place of the rules. */
function warn(words) {
  warning = words;
  draw();
}

/** @type {(wanted: number, update: AddressUpdate) => void} Shows a scene of the current view. */
function showScene(wanted, update) {
  const previous = index;
  index = Math.max(0, Math.min(view.scenes.length - 1, wanted));
  liftedFrom = undefined;
  warning = "";
  const { step } = view.scenes[index];
  state = { ...state, step, line: index - sceneFor(step) };
  if (index !== previous) moveBookmark();
  const isNeighbour = Math.abs(index - previous) === 1;
  draw({ travelMilliseconds: isNeighbour ? Math.min(0.8 * millisecondsPerScene(), 700) : 0 });
  writeAddress(state, update);
}

/** @type {(wanted: number, update?: AddressUpdate) => void} Stops playing, and shows a scene. */
function seek(wanted, update = "replace") {
  setPlaying(false);
  showScene(wanted, update);
}

/** @param {Partial<State>} change Builds the view for the changed state, and finds its scene. */
function changeState(change) {
  const previous = state;
  state = { ...state, line: 0, ...change };
  if (!showBoard || state.disks !== previous.disks) {
    showBoard = makeBoard(state.disks);
    bookmark = { step: 0, stop: 0 };
  }
  if (state.view === "try") setPlaying(false);
  build();
  index = sceneFor(state.step, state.line);
}

/** @param {Partial<State> & {step: number}} change If its step is inside a block, it goes by move. */
function changeStateToExactStep(change) {
  changeState(change);
  const isInsideBlock = view.scenes[index].step !== change.step;
  if (isInsideBlock) changeState({ by: "moves" });
}

/**
 * Goes to exactly the step that `change` names. If the page is playing, it plays on from there.
 * @param {Partial<State> & {step: number}} change
 * @param {AddressUpdate} update
 */
function go(change, update = "push") {
  changeStateToExactStep(change);
  moveBookmark();
  showScene(index, update);
}

function showBookmark() {
  index = sceneOfBookmark();
  showScene(index, "push");
}

/** @param {string} name A key of `VIEWS`. */
function chooseView(name) {
  if (name === state.view) return;
  if (name === "try") return go({ view: name, step: state.moves.length / DIGITS_PER_MOVE });
  changeStateToExactStep({ view: name, step: bookmark.step });
  showBookmark();
}

/** @param {string} by A key of `PACES`. */
function choosePace(by) {
  changeState({ by });
  showBookmark();
}

/** @param {number} peg The reader lifts this peg's top disk. Any other lifted disk goes back. */
function lift(peg) {
  liftedFrom = undefined;
  pick(peg);
}

/** @param {number} peg The reader lifts this peg's top disk, or puts the lifted disk on it. */
function pick(peg) {
  const { position, step } = view.scenes[index];
  const source = liftedFrom;
  liftedFrom = undefined;
  warning = "";
  const refusal = brokenRule(position, source ?? peg, peg);
  if (refusal) {
    warn(`Not allowed: ${refusal}.`);
  } else if (source === undefined) {
    liftedFrom = peg;
    draw();
  } else if (source === peg) {
    draw();
  } else {
    // A move made after going back replaces the moves that followed.
    const movesSoFar = state.moves.slice(0, DIGITS_PER_MOVE * step);
    state = { ...state, moves: `${movesSoFar}${source + 1}${peg + 1}` };
    build();
    seek(step + 1);
  }
}

/** @param {boolean} playing */
function setPlaying(playing) {
  clearTimeout(timer);
  timer = playing ? setTimeout(advance, millisecondsPerScene()) : undefined;
  // `write` leaves unchanged words alone. A press on a word that is replaced never becomes a click.
  write(byId("play", HTMLElement), playing ? "Pause" : "Play");
  // A screen reader should not be told of sixty moves a second.
  for (const id of ["status", "reason"]) byId(id, Element).ariaLive = playing ? "off" : "polite";
}

/** Shows the next scene, and plays on unless it is the last. */
function advance() {
  const isLast = index + 1 >= view.scenes.length - 1;
  setPlaying(!isLast);
  showScene(index + 1, isLast ? "replace" : "throttled");
}

function togglePlay() {
  if (isPlaying()) return seek(index);
  if (index === view.scenes.length - 1) seek(0);
  advance();
}
