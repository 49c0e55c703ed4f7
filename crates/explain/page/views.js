// The views of the strategies. Each is put together from the parts that its lesson has, so
// nothing here knows one strategy from another.
/* exported movedRanks, sceneAt, everyStep, shortestWay, makeLessonView, makeEmptyView */

/**
 * @typedef {object} Scene What the board and the words beside it show at one stop of the player.
 * @property {number} step
 * @property {Position} position
 * @property {Tower} roles The tower whose source, spare and target are named under the pegs.
 * @property {number[]} moved The disks that have just moved, counted from 0.
 * @property {string} action That move, in words.
 * @property {number} [bar] The `step` of the node whose bar leads here when it is clicked.
 * @property {Row} reason
 * @property {number} [focus] How many disks the running call has.
 * @property {number} [lifted] The disk in the reader's hand, counted from 0.
 */

/** @typedef {{scenes: Scene[], show: (index: number) => void}} Show */
/** @typedef {Show & {why: string, sum: string}} View With its reason for the number of moves. */

/** @type {(before: Position, after: Position) => number[]} */
const movedRanks = (before, after) =>
  after.flatMap((peg, rank) => (peg === before[rank] ? [] : [rank]));

/** @type {(positions: Position[], step: number, roles: Tower, since?: number) => Scene} */
function sceneAt(positions, step, roles, since = Math.max(step - 1, 0)) {
  const [before, position] = [positions[since], positions[step]];
  const moved = movedRanks(before, position);
  const what = moved.length > 1 ? `a block of ${moved.length} disks` : `disk ${moved[0] + 1}`;
  const action = moved.length > 0 ? `${what} ${fromTo(before[moved[0]], position[moved[0]])}` : "";
  return { step, position, roles, moved, action, bar: step, reason: [] };
}

/** @type {(size: Size, reason: string) => Scene[]} A scene for each step. */
const everyStep = ({ positions, tower }, reason) =>
  positions.map((_, step) => ({ ...sceneAt(positions, step, tower), reason: [reason] }));

/** @type {(size: Size) => {why: string, sum: string}} The count that needs no strategy. */
const shortestWay = ({ positions: { length } }) => ({
  why: `The largest disk can cross only while the rest stand on the spare, so the shortest way is a
    smaller tower, one move, and that tower again. Each disk doubles the count and adds 1, which
    keeps it 1 short of a power of 2: 1, 3, 7, and so on.`,
  sum: `2 × (${length / 2} − 1) + 1 = ${length} − 1`,
});

/** @type {(parent: HTMLElement, root: Placed, size: Size) => (step: number) => void} */
function makeDivision(parent, root, size) {
  /** @type {(node: Placed) => string[][]} */
  const words = ({ starting, tower }) => [[starting, wayOf(tower)], [starting]];
  const showTree = makeTree(parent, root, size, { lowest: 1, words });
  fromTemplate(parent, "tree-legend");
  const note = add(parent, "p", "note");
  /** @type {Row[]} */
  const notes = size.positions.map((_, step) => {
    if (step === 0) return [];
    const maker = makerOf(root, step);
    const origin = maker.origin ? ` from step ${maker.origin + step - maker.first}` : "";
    return [workOf(maker), [`Step ${step}: ${maker.making}${origin}.`, "strong"]];
  });
  reserve(note, notes);
  return (step) => {
    const maker = step > 0 ? makerOf(root, step) : undefined;
    showTree(step, maker, pathTo(maker));
    write(note, ...notes[step]);
  };
}

/** @type {(parent: HTMLElement, lesson: Lesson, size: Size, by: string) => View} */
function makeLessonView(parent, { summary, tree, code, steps, ring, why, sum }, size, by) {
  if (tree && code) return { ...makeRecursion(parent, place(tree), code, size, by), why, sum };
  const parts = [tree ? makeDivision(parent, place(tree), size) : makeRows(parent, steps ?? [])];
  if (ring) parts.push(makeRing(parent, ring, size.positions));
  const scenes = everyStep(size, summary);
  return { scenes, show: (step) => parts.forEach((show) => show(step)), why, sum };
}

/** @type {(size: Size) => View} Every view of a tower of no disks. */
const makeEmptyView = (size) => ({
  scenes: everyStep(size, "To see the strategies at work, make this page with some disks."),
  show() {},
  why: "With no disks there is nothing to do, whatever the strategy.",
  sum: "1 − 1 = 0",
});
