// The views of the strategies. Each is put together from the parts that its lesson has, so
// nothing here knows one strategy from another.
/* exported movedRanks, sceneAt, everyStep, makeLessonView, makeEmptyView */

/**
 * @typedef {object} Scene What the board and the words beside it show at one stop of the player.
 * @property {number} step
 * @property {Position} position
 * @property {Tower} roles The tower whose source, spare and target are named under the pegs.
 * @property {number[]} moved The ranks of the disks that have just moved.
 * @property {string} action That move in words, or the call or return that happens in place of one.
 * @property {Row} reason
 * @property {number} [bar] The `step` of the node whose bar leads here when it is clicked.
 * @property {number} [stop] How many calls and returns have followed the step's move, counting those
 *   for no disks. So it is the same at every pace.
 * @property {number} [disksInCall] How many disks the running call has.
 * @property {number} [lifted] The rank of the disk that the reader has lifted.
 * @property {boolean} [isDetour] Whether the reader's move brought the goal no closer.
 * @property {number} [firstDetour] The first such step so far.
 */

/** @typedef {{scenes: Scene[], show: (index: number) => void}} View */

/** @type {(before: Position, after: Position) => number[]} */
const movedRanks = (before, after) => [...after.keys()].filter((rank) => after[rank] !== before[rank]);

/**
 * The scene at `step`, which shows what has moved since an earlier step.
 * @type {(positions: Position[], step: number, roles: Tower, since?: number) => Scene}
 */
function sceneAt(positions, step, roles, since = Math.max(step - 1, 0)) {
  const position = positions[step];
  const moved = movedRanks(positions[since], position);
  let action = "";
  if (moved.length > 0) {
    const [rank] = moved;
    const what = moved.length > 1 ? `a block of ${moved.length} disks` : `disk ${rank + 1}`;
    action = `${what} ${fromTo(positions[since][rank], position[rank])}`;
  }
  return { step, position, roles, moved, action, bar: step, reason: [] };
}

/** @type {(size: Size, reason: string) => Scene[]} A scene for each step of the solution. */
const everyStep = ({ positions, tower }, reason) =>
  positions.map((_, step) => ({ ...sceneAt(positions, step, tower), reason: [reason] }));

/**
 * A tree, with a note on the node that makes the current move.
 * @type {(parent: HTMLElement, root: PlacedNode, size: Size) => (step: number) => void}
 */
function makeTreeWithNote(parent, root, size) {
  const frame = add(parent, "div", "tree");
  fromTemplate(parent, "tree-legend");
  const note = add(parent, "p", "note");
  /** @type {Row[]} */
  const notes = size.positions.map((_, step) => {
    if (step === 0) return [];
    const maker = makerOf(root, step);
    const origin = maker.origin ? ` from step ${maker.origin + step - maker.first}` : "";
    return [describeNode(maker), [`Step ${step}: ${maker.making}${origin}.`, "strong"]];
  });
  reserveHeight(note, notes);

  /** @type {(node: PlacedNode) => Row[]} */
  const wordings = ({ starting, tower }) => [
    [`${starting}:`, counted(tower.disks, "disk"), routeOf(tower)],
    [starting, routeOf(tower)],
    [starting],
    [starting.split(" ")[0]],
  ];
  const showTree = makeTree(frame, root, size, { fewestDisks: 1, wordings });
  return (step) => {
    const maker = step > 0 ? makerOf(root, step) : undefined;
    showTree(step, maker, pathTo(maker));
    write(note, ...notes[step]);
  };
}

/** @type {(parent: HTMLElement, lesson: Lesson, size: Size, by: string) => View} */
function makeLessonView(parent, { summary, tree, code, steps, ring, tally }, size, by) {
  if (tree && code) return makeRecursion(parent, placeTree(tree), code, size, by);
  /** @type {((step: number) => void)[]} */
  const parts = [];
  if (tree) parts.push(makeTreeWithNote(parent, placeTree(tree), size));
  else parts.push(makeRows(parent, steps ?? []));
  if (ring) parts.push(makeRing(parent, ring, size.positions));
  if (tally) parts.push(makeTally(parent, tally, size));
  return { scenes: everyStep(size, summary), show: (step) => parts.forEach((show) => show(step)) };
}

/** @type {(size: Size) => View} Every view of a tower of no disks. */
const makeEmptyView = (size) => ({
  scenes: everyStep(size, "To see the strategies at work, make this page with some disks."),
  show() {},
});
