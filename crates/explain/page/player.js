// The player. It holds the state, and draws everything from it.
/* exported go, seek, pick, togglePlay */

const slider = byId("slider", HTMLInputElement);
const speed = byId("speed", HTMLSelectElement);

let state = START;
/** @type {View} */
let view;
/** @type {ReturnType<typeof makeBoard>} */
let showBoard;
/** @type {ReturnType<typeof makeWords>} */
let showWords;
/** Which of the view's scenes is shown. */
let index = 0;
/** @type {number | undefined} The peg whose top disk the reader has lifted. */
let hand;
/** @type {number | undefined} The timer of the next scene, while the page is playing. */
let timer;

/** @returns {number} How many milliseconds one scene lasts. */
const beat = () => 1000 / Number(speed.value);

/** @returns {number} The scene for a step, or the nearest before it: blocks skip most steps. */
function sceneFor(step = 0, line = 0) {
  const last = view.scenes.findLastIndex((scene) => scene.step <= step);
  const first = view.scenes.findIndex((scene) => scene.step === view.scenes[last].step);
  return Math.min(first + line, last);
}

/** Builds the view that the state names, for the room that it has now. */
function build() {
  const size = sizeOf(state.disks);
  const lesson = size.lessons.find(({ name }) => name === state.view);
  const [parent, top] = [byId("view", HTMLElement), scrollY];
  parent.replaceChildren();
  document.body.className = lesson ? (lesson.code ? "has-code" : "") : state.view;
  if (state.disks === 0) view = makeEmptyView(size);
  else if (lesson) view = makeLessonView(parent, lesson, size, state.by);
  else if (state.view === "all") view = makeLockStep(parent, size);
  else view = makeGame(parent, size, state.moves);
  showWords = makeWords(view, size, state.view === "try");
  // The page was shorter while the view was being built.
  scrollTo(0, top);
  slider.max = String(view.scenes.length - 1);
  byId("disks", HTMLSelectElement).value = String(state.disks);
  for (const button of document.querySelectorAll("button[value]")) {
    const chosen = button.closest("#views") ? state.view : state.by;
    button.ariaPressed = String(button.getAttribute("value") === chosen);
  }
}

/** Draws the current scene, with the rule that the reader has just broken, if any. */
function draw(milliseconds = 0, refusal = "") {
  const scene = view.scenes[index];
  const lifted = hand === undefined ? undefined : scene.position.indexOf(hand);
  showBoard({ ...scene, lifted }, milliseconds);
  showWords({ ...scene, lifted }, refusal);
  view.show(index);
  slider.value = String(index);
  slider.ariaValueText = `Step ${scene.step}`;
  byId("back", HTMLElement).ariaDisabled = String(index === 0);
  byId("forward", HTMLElement).ariaDisabled = String(index === view.scenes.length - 1);
}

/** @type {(wanted: number, how: Writing) => void} Shows another scene. */
function turnTo(wanted, how) {
  const next = Math.max(0, Math.min(view.scenes.length - 1, wanted));
  const isOneStop = Math.abs(next - index) === 1;
  const { step } = view.scenes[next];
  [index, hand] = [next, undefined];
  state = { ...state, step, line: index - sceneFor(step) };
  draw(isOneStop ? Math.min(0.8 * beat(), 700) : 0);
  writeAddress(state, how);
}

/** @type {(wanted: number, how?: Writing) => void} Stops playing, and shows another scene. */
function seek(wanted, how = "replace") {
  setPlaying(false);
  turnTo(wanted, how);
}

/** @type {(change: Partial<State>, how?: Writing) => void} Changes the state, and plays on. */
function go(change, how = "push") {
  const { disks } = state;
  state = { ...state, line: 0, ...change };
  if (!showBoard || state.disks !== disks) showBoard = makeBoard(state.disks);
  if (state.view === "try") setPlaying(false);
  build();
  index = sceneFor(state.step, state.line);
  // A pace that skips the step that was asked for gives way.
  if ("step" in change && view.scenes[index].step !== change.step) go({ by: "moves" }, how);
  else turnTo(index, how);
}

/** @param {number} peg The reader lifts this peg's top disk, or puts the lifted one on it. */
function pick(peg) {
  const { position, step } = view.scenes[index];
  const source = hand;
  const after = attempt(position, source ?? peg, peg);
  const refusal = typeof after === "string" ? after : "";
  setPlaying(false);
  hand = source === undefined && !refusal ? peg : undefined;
  if (source === undefined || source === peg || refusal) return draw(0, refusal);
  state = { ...state, moves: `${state.moves.slice(0, 2 * step)}${source + 1}${peg + 1}` };
  build();
  seek(step + 1);
}

/** @param {boolean} playing */
function setPlaying(playing) {
  clearTimeout(timer);
  timer = playing ? setTimeout(advance, beat()) : undefined;
  write(byId("play", HTMLElement), playing ? "Pause" : "Play");
  // A screen reader should not be told of sixty moves a second.
  for (const id of ["status", "reason"]) byId(id, Element).ariaLive = playing ? "off" : "polite";
}

function advance() {
  const isLast = index + 2 >= view.scenes.length;
  seek(index + 1, isLast ? "replace" : "later");
  setPlaying(!isLast);
}

function togglePlay() {
  if (timer !== undefined) return seek(index);
  if (index === view.scenes.length - 1) seek(0);
  advance();
}
