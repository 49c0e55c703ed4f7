// The address holds the whole state, as in `#disks=4&step=8&view=recursive`.
/* exported sizeOf, readAddress, writeAddress */

/**
 * @typedef {object} State
 * @property {number} disks
 * @property {number} step
 * @property {string} view A key of `VIEWS`.
 * @property {string} by A key of `PACES`.
 * @property {number} line How many stops in the code lie between the step's move and now.
 * @property {string} moves The reader's own moves.
 */

const largest = data.sizes[data.sizes.length - 1];

/** The views, with the words on their buttons. */
const VIEWS = new Map(largest.lessons.map(({ name }) => [name, name]))
  .set("all", "all at once")
  .set("try", "try it");

/** How far Next goes in a view that has code, with the words on the buttons. */
const PACES = new Map([
  ["blocks", "block"],
  ["moves", "move"],
  ["calls", "call"],
  ["zero", "call, even for 0 disks"],
]);

/** @type {State} */
const START = {
  disks: largest.tower[0],
  step: 0,
  view: [...VIEWS.keys()][0],
  by: "moves",
  line: 0,
  moves: "",
};

/** @type {(disks: number) => Size} */
const sizeOf = (disks) => data.sizes[disks - data.sizes[0].tower[0]];

/** @returns {State} What the address says, or the start if any part of it is bad. */
function readAddress() {
  const given = { ...START, ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))) };
  const [disks, step, line] = [given.disks, given.step, given.line].map((number) =>
    /^\d+$/.test(String(number)) ? Number(number) : NaN,
  );
  const { view, by, moves } = given;
  const size = sizeOf(disks);
  const path = size && replay(size, moves);
  if (!path || !VIEWS.has(view) || !PACES.has(by)) return START;
  const isGood = step < (view === "try" ? path : size.positions).length && line >= 0;
  return isGood ? { disks, step, view, by, line, moves } : START;
}

/**
 * @typedef {"push" | "replace" | "later"} Writing Browsers limit how often the address may change,
 *   so in a run of steps it is written only every `PAUSE` milliseconds.
 */
const PAUSE = 200;

/** @type {{state: State, timer: number} | undefined} */
let pending;

/**
 * @param {State} state
 * @param {Writing} how
 */
function writeAddress(state, how) {
  const flush = () => pending && writeAddress(pending.state, "replace");
  if (how === "later") {
    pending = { state, timer: pending?.timer ?? setTimeout(flush, PAUSE) };
    return;
  }
  // Back must return to where the run of steps had got to.
  if (how === "push") flush();
  clearTimeout(pending?.timer);
  pending = undefined;
  const { disks, step, view, by, line, moves } = state;
  let address = `#disks=${disks}&step=${step}&view=${view}`;
  if (by !== START.by) address += `&by=${by}`;
  if (line > 0) address += `&line=${line}`;
  if (moves) address += `&moves=${moves}`;
  if (address !== location.hash) history[`${how}State`](null, "", address);
}
