// The views of the strategies. Each is put together from the parts that its lesson has, so
// nothing here knows one strategy from another.
/* exported movedRanks, sceneAt, addPanel, makeLessonView, makeLockStep */

/**
 * @typedef {object} Scene What the board and the words beside it show at one stop of the player.
 * @property {number} step
 * @property {Position} position
 * @property {Tower} roles The tower whose source, spare and target are named under the pegs.
 * @property {number[]} moved The disks that have just moved, counted from 0.
 * @property {string} action That move, in words.
 * @property {Row} [reason]
 * @property {number} [focus] How many disks the running call has.
 * @property {number} [lifted] The disk in the reader's hand, counted from 0.
 */

/** @typedef {{scenes: Scene[], show: (index: number) => void}} View */

/** @type {(before: Position, after: Position) => number[]} */
const movedRanks = (before, after) =>
  after.flatMap((peg, rank) => (peg === before[rank] ? [] : [rank]));

/** @type {(positions: Position[], step: number, roles: Tower, since?: number) => Scene} */
function sceneAt(positions, step, roles, since = Math.max(step - 1, 0)) {
  const [before, position] = [positions[since], positions[step]];
  const moved = movedRanks(before, position);
  const what = moved.length > 1 ? `a block of ${moved.length} disks` : `disk ${moved[0] + 1}`;
  const action = moved.length > 0 ? `${what} ${fromTo(before[moved[0]], position[moved[0]])}` : "";
  return { step, position, roles, moved, action };
}

/** @type {(size: Size, reason: string) => Scene[]} A scene for each step. */
const everyStep = ({ positions, tower }, reason) =>
  positions.map((_, step) => ({ ...sceneAt(positions, step, tower), reason: [reason] }));

/** @type {(panel: HTMLElement, lesson: Lesson, size: Size) => (step: number) => void} */
function makePicture(panel, { tree, steps, ring }, size) {
  const picture = add(panel, "div", "picture");
  if (!tree) {
    const parts = [makeRows(picture, steps ?? [])];
    if (ring) parts.push(makeRing(picture, ring, size.positions));
    return (step) => parts.forEach((show) => show(step));
  }
  const root = place(tree);
  /** @type {(node: Placed) => string[]} */
  const words = ({ starting, tower }) => [starting, wayOf(tower)];
  const showTree = makeTree(picture, root, size, { lowest: Math.min(1, size.tower[0]), words });
  const note = add(picture, "p", "note");
  return (step) => {
    const maker = step > 0 ? makerOf(root, step) : undefined;
    showTree(step, maker, pathTo(maker));
    if (!maker) return write(note);
    const [disks, source, , target] = maker.tower;
    const work = `${maker.starting}: ${counted(disks, "disk")} ${fromTo(source, target)}`;
    const origin = maker.origin ? ` from step ${maker.origin + step - maker.first}` : "";
    write(note, [sentence(work), "work"], [`Step ${step}: ${maker.making}${origin}.`, "strong"]);
  };
}

/**
 * Adds a panel, with its reason for the number of moves.
 * @param {HTMLElement} parent
 * @param {Size} size
 * @param {{name: string, why: string, sum: string}} words
 */
function addPanel(parent, size, { name, why, sum }) {
  const panel = add(parent, "section", "panel");
  panel.id = `view-${name}`;
  // It may scroll, so the keyboard must be able to reach it.
  panel.tabIndex = 0;
  add(panel, "h3", "", name);
  const count = add(panel, "div", "count");
  const hasDisks = size.tower[0] > 0;
  count.hidden = !why && !sum;
  const question = add(count, "p", "why");
  add(question, "strong", "", `Why ${size.formula}? `);
  question.append(hasDisks ? why : "With no disks, there is nothing to do.");
  add(count, "p", "sum", hasDisks ? sum : "");
  return panel;
}

/** @type {(parent: HTMLElement, lesson: Lesson, size: Size, by: string) => View} */
function makeLessonView(parent, lesson, size, by) {
  const panel = addPanel(parent, size, lesson);
  const { tree, code } = lesson;
  if (tree && code) return makeRecursion(panel, place(tree), code, size, by);
  return { scenes: everyStep(size, lesson.summary), show: makePicture(panel, lesson, size) };
}

/** @type {(parent: HTMLElement, size: Size) => View} */
function makeLockStep(parent, size) {
  // Every panel is in place before a tree measures its room.
  const panels = size.lessons.map((lesson) => addPanel(parent, size, lesson));
  const pictures = size.lessons.map((lesson, index) => makePicture(panels[index], lesson, size));
  return { scenes: everyStep(size, ""), show: (step) => pictures.forEach((show) => show(step)) };
}
