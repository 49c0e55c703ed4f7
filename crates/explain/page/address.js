// The address holds the whole state, as in `#disks=4&step=8&view=recursive`.
/* exported sizeOf, readAddress, writeAddress */

/**
 * @typedef {object} State
 * @property {number} disks
 * @property {number} step
 * @property {string} view A key of `VIEWS`.
 * @property {string} by A key of `PACES`.
 * @property {number} line How many calls and returns have been shown since the step's move.
 * @property {string} moves The reader's own moves, as `game.js` writes them.
 */

const largestSize = data.sizes[data.sizes.length - 1];

/** The views, with the words on their buttons. */
const VIEWS = new Map(largestSize.lessons.map(({ name }) => [name, name]))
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
  disks: largestSize.tower.disks,
  step: 0,
  view: [...VIEWS.keys()][0],
  by: "moves",
  line: 0,
  moves: "",
};

/** @type {(disks: number) => Size} */
const sizeOf = (disks) => data.sizes[disks - data.sizes[0].tower.disks];

/** @type {(text: string | number) => number} `NaN`, unless the text is only digits. */
const wholeNumber = (text) => (/^\d+$/.test(String(text)) ? Number(text) : NaN);

/** @type {(state: State) => boolean} */
function isValid({ disks, step, view, by, line, moves }) {
  if ([disks, step, line].some(Number.isNaN)) return false;
  if (!VIEWS.has(view) || !PACES.has(by)) return false;
  const size = sizeOf(disks);
  if (!size) return false;
  const path = replay(size, moves);
  if (!path) return false;
  return step < (view === "try" ? path : size.positions).length;
}

/** @returns {State} What the address says, or the start if any part of it is bad. */
function readAddress() {
  const given = { ...START, ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))) };
  const state = {
    disks: wholeNumber(given.disks),
    step: wholeNumber(given.step),
    view: given.view,
    by: given.by,
    line: wholeNumber(given.line),
    moves: given.moves,
  };
  return isValid(state) ? state : START;
}

/** @type {(state: State) => string} */
function addressOf({ disks, step, view, by, line, moves }) {
  let address = `#disks=${disks}&step=${step}&view=${view}`;
  if (by !== START.by) address += `&by=${by}`;
  if (line > 0) address += `&line=${line}`;
  if (moves) address += `&moves=${moves}`;
  return address;
}

/**
 * `push` adds an entry to the browser's history, and `replace` changes the current entry. `later`
 * replaces it after a delay. That is for a quick run of steps, because browsers limit how often a
 * page may change its address.
 * @typedef {"push" | "replace" | "later"} AddressUpdate
 */

/** How long an update that is `later` waits. */
const DELAY_MILLISECONDS = 200;

/** @type {{state: State, timer: number} | undefined} The state that is waiting to be written. */
let pending;

function writePending() {
  if (pending) writeAddress(pending.state, "replace");
}

/** @type {(state: State, update: AddressUpdate) => void} */
function writeAddress(state, update) {
  if (update === "later") {
    pending = { state, timer: pending?.timer ?? setTimeout(writePending, DELAY_MILLISECONDS) };
    return;
  }
  // Back must return to where the run of steps had got to.
  if (update === "push") writePending();
  clearTimeout(pending?.timer);
  pending = undefined;
  const address = addressOf(state);
  if (address === location.hash) return;
  if (update === "push") history.pushState(null, "", address);
  else history.replaceState(null, "", address);
}
