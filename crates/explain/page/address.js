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

/** @type {(names: Map<string, string>) => string} */
const oneOf = (names) => `must be one of ${[...names.keys()].join(", ")}`;

/** @type {(state: State) => [field: string, rule: string] | undefined} The first field that is bad. */
function badField({ disks, step, view, by, line, moves }) {
  const size = sizeOf(disks);
  if (!size) return ["disks", `must be ${data.sizes[0].tower.disks} to ${START.disks}`];
  if (!VIEWS.has(view)) return ["view", oneOf(VIEWS)];
  if (!PACES.has(by)) return ["by", oneOf(PACES)];
  const path = replay(size, moves);
  if (!path) return ["moves", "must be legal moves, of two digits each"];
  const lastStep = (view === "try" ? path : size.positions).length - 1;
  if (Number.isNaN(step) || step > lastStep) return ["step", `must be 0 to ${lastStep}`];
  if (Number.isNaN(line)) return ["line", "must be a whole number"];
  return undefined;
}

/** @type {(text: string) => string} A long text keeps its two ends, where a stray mark would be. */
const quoted = (text) => `“${text.length > 30 ? `${text.slice(0, 15)}…${text.slice(-10)}` : text}”`;

/**
 * What the address says, or the start if a field is bad. A field that is unknown is left out.
 * @returns {{wanted: State, problem?: string}}
 */
function readAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const given = { ...START, ...Object.fromEntries(fields) };
  const wanted = {
    disks: wholeNumber(given.disks),
    step: wholeNumber(given.step),
    view: given.view,
    by: given.by,
    line: wholeNumber(given.line),
    moves: given.moves,
  };
  const bad = badField(wanted);
  if (bad) {
    const [field, rule] = bad;
    return { wanted: START, problem: `${quoted(`${field}=${fields.getAll(field).at(-1)}`)} ${rule}` };
  }
  const unknown = [...fields.keys()].find((field) => !Object.hasOwn(START, field));
  if (unknown !== undefined) return { wanted, problem: `${quoted(unknown)} means nothing here` };
  return { wanted };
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
 * `push` adds an entry to the browser's history, and `replace` changes the current entry.
 * `throttled` replaces it too, but waits if it has only just done so. That is for a quick run of
 * steps, because browsers limit how often a page may change its address.
 * @typedef {"push" | "replace" | "throttled"} AddressUpdate
 */

/** The least time between throttled updates. At up to four steps a second, none has to wait. */
const THROTTLE_MILLISECONDS = 200;

/** Whether a throttled update would have to wait. */
let isThrottling = false;
/** @type {State | undefined} The state that is waiting to be written. */
let pending;

function endThrottling() {
  isThrottling = false;
  if (pending) writeAddress(pending, "throttled");
}

/** @type {(state: State, update: AddressUpdate) => void} */
function writeAddress(state, update) {
  if (update === "throttled" && isThrottling) {
    pending = state;
    return;
  }
  if (update === "throttled") {
    isThrottling = true;
    setTimeout(endThrottling, THROTTLE_MILLISECONDS);
  }
  // Back must return to where the run of steps had got to.
  if (update === "push" && pending) writeAddress(pending, "replace");
  pending = undefined;
  const address = addressOf(state);
  if (address === location.hash) return;
  if (update === "push") history.pushState(null, "", address);
  else history.replaceState(null, "", address);
}
