// A tree: a level for each depth, and a bar for each node, which lies above its tower's moves.
/* exported place, pathTo, makerOf, workOf, spanOf, makeTree */

/**
 * @typedef {Omit<Tree, "halves"> & Where} Placed A node that knows where it lies.
 * @typedef {object} Where
 * @property {Placed[]} halves
 * @property {Placed | undefined} parent
 * @property {number} first The first step of its tower.
 * @property {number} last The last step of its tower: one less than `first`, if it has no disks.
 * @property {number} step The first step that it makes itself. With no disks it makes none, and
 *   lies half way between two.
 */

/** A bar narrower than this many pixels could not be told from its neighbours, or hit. */
const NARROWEST = 16;
/** A slot of the output needs room only for a digit. */
const NARROWEST_SLOT = 12;

/** @type {(tree: Tree, first?: number, parent?: Placed) => Placed} */
function place(tree, first = 1, parent = undefined) {
  const last = first + 2 ** tree.tower[0] - 2;
  const step = tree.halves.length > 0 || last < first ? (first + last) / 2 : first;
  /** @type {Placed} */
  const node = { ...tree, halves: [], parent, first, last, step };
  node.halves = tree.halves.map((half, side) => place(half, side ? step + 1 : first, node));
  return node;
}

/** @type {(node: Placed | undefined) => Placed[]} The nodes from the root down to this one. */
const pathTo = (node) => (node ? [...pathTo(node.parent), node] : []);

/** @type {(node: Placed, step: number) => Placed} The node that makes a step's move. */
function makerOf(node, step) {
  const half = node.halves.find(({ first, last }) => first <= step && step <= last);
  return half ? makerOf(half, step) : node;
}

/** @type {(node: Placed) => string} */
const workOf = ({ starting, tower: [disks, source, , target] }) =>
  sentence(`${starting}: ${counted(disks, "disk")} ${fromTo(source, target)}`);

/** @type {(node: Placed, units: number) => {left: string, width: string}} Where its bar lies. */
const spanOf = ({ first, tower }, units) => ({
  left: `${(100 * (first - 1)) / units}%`,
  width: `${(100 * 2 ** tower[0]) / units}%`,
});

/**
 * Adds a line to the tree: bars if there is room for them, and otherwise their number.
 * @param {HTMLElement} frame
 * @param {Placed[]} nodes Towers of one height.
 * @param {number} units The number of moves, plus one.
 * @param {(node: Placed) => string[][]} words What a bar may say, the fullest first.
 * @returns {Map<Placed, HTMLElement>} The bar of each node.
 */
function addLevel(frame, nodes, units, words) {
  const track = add(frame, "div", "track");
  const [disks] = nodes[0].tower;
  const own = nodes.reduce((sum, node) => sum + (node.halves.length ? 1 : 2 ** disks - 1), 0);
  add(frame, "span", "term", `${nodes[0].parent ? "+ " : ""}${own}`);
  if ((track.clientWidth * 2 ** disks) / units < NARROWEST) {
    add(track, "span", "crowd", `${counted(nodes.length, "tower")} of ${counted(disks, "disk")}`);
    return new Map();
  }
  const bars = nodes.map((node) => {
    const bar = add(track, "div", node.origin ? "node copy" : "node");
    Object.assign(bar.style, spanOf(node, units));
    bar.dataset.step = String(node.step);
    return /** @type {const} */ ([node, bar]);
  });
  /** @type {(bar: Element) => boolean} */
  const spills = (bar) => bar.scrollWidth > bar.clientWidth || bar.scrollHeight > bar.clientHeight;
  /** @type {(node: Placed) => string[][]} */
  const choices = (node) => [...words(node), [counted(disks, "disk")], []];
  for (const choice of choices(nodes[0]).keys()) {
    for (const [node, bar] of bars) write(bar, ...choices(node)[choice]);
    if (!bars.some(([, bar]) => spills(bar))) break;
  }
  return new Map(bars);
}

/**
 * @param {HTMLElement} parent
 * @param {Placed} root
 * @param {Size} size
 * @param {{lowest: number, words: (node: Placed) => string[][]}} options The lowest tower to draw,
 *   and the words for a bar.
 * @returns {(step: number, current: Placed | undefined, path: Placed[]) => void}
 */
function makeTree(parent, root, { positions }, { lowest, words }) {
  const frame = add(parent, "div", "tree");
  add(frame, "span", "caption", "A bar for each tower");
  add(frame, "span", "caption term", "moves");
  /** @type {Placed[][]} */
  const levels = [];
  for (let nodes = [root]; nodes[0]?.tower[0] >= lowest; nodes = nodes.flatMap((n) => n.halves)) {
    levels.push(nodes);
  }
  byId("view", HTMLElement).style.setProperty("--levels", String(levels.length));
  const bars = levels.flatMap((nodes) => [...addLevel(frame, nodes, positions.length, words)]);
  const showSlots = addSlots(frame, positions);

  return (step, current, path) => {
    for (const [node, bar] of bars) {
      const isOrigin = node.first === current?.origin && node.tower[0] === current.tower[0];
      bar.classList.toggle("done", Math.max(node.first, node.last) <= step || step === root.last);
      bar.classList.toggle("open", path.includes(node));
      bar.classList.toggle("now", node === current);
      bar.classList.toggle("origin", isOrigin);
    }
    frame.querySelectorAll(".track").forEach((track, depth) => {
      track.classList.toggle("current", current !== undefined && path[depth] === current);
    });
    showSlots(step);
  };
}

/** @type {(frame: HTMLElement, positions: Position[]) => (step: number) => void} The output. */
function addSlots(frame, positions) {
  const track = add(frame, "div", "track slots");
  const moves = positions.length - 1;
  add(frame, "span", "term strong", `= ${moves}`);
  if (track.clientWidth / positions.length < NARROWEST_SLOT) {
    const crowd = add(track, "span", "crowd");
    return (step) => write(crowd, `${step} of ${moves} made`);
  }
  track.style.paddingInline = `${50 / positions.length}%`;
  const slots = positions.slice(1).map(() => add(track, "span"));
  return (step) =>
    slots.forEach((slot, index) => {
      const [rank] = movedRanks(positions[index], positions[index + 1]);
      slot.classList.toggle("now", index + 1 === step);
      write(slot, index < step ? String(rank + 1) : "");
    });
}
