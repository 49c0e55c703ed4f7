// Drawing a tree: a level for each depth, and a bar for each node, above the moves of its tower.
/* exported makeTree */

/** A bar narrower than this many pixels could not be read or clicked. */
const NARROWEST_BAR = 16;
/** A slot of the output needs room only for a digit. */
const NARROWEST_SLOT = 12;

/** @typedef {(node: PlacedNode) => Row[]} Wordings What a node's bar may say, the longest first. */

/**
 * @typedef {object} Level
 * @property {PlacedNode[]} nodes
 * @property {number} disks The height of all their towers.
 * @property {HTMLElement} track The element that holds their bars.
 */

/**
 * Adds a level's line to the tree: an empty track, and the number of moves that its nodes make.
 * @type {(frame: HTMLElement, nodes: PlacedNode[]) => Level}
 */
function addLevel(frame, nodes) {
  const { disks } = nodes[0].tower;
  const movesOfTower = 2 ** disks - 1;
  // A node that has halves makes one move. Any other makes all the moves of its tower.
  const divided = nodes.filter((node) => node.halves.length > 0).length;
  const whole = nodes.length - divided;
  const isMixed = divided > 0 && whole > 0;
  const plus = nodes[0].parent ? "+ " : "";
  const track = add(frame, "div", "track");
  add(frame, "span", "working", isMixed ? `${divided} + ${whole} × ${movesOfTower}` : "");
  add(frame, "span", "term", `${plus}${divided + whole * movesOfTower}`);
  return { nodes, disks, track };
}

/**
 * Gives the elements the first wording that fits in all of them, so that they read alike.
 * @param {HTMLElement[]} elements
 * @param {Row[][]} wordings The choices for each element.
 */
function writeFitting(elements, wordings) {
  /** @type {(element: Element) => boolean} */
  const fits = (element) =>
    element.scrollWidth <= element.clientWidth && element.scrollHeight <= element.clientHeight;
  for (const choice of wordings[0].keys()) {
    elements.forEach((element, index) => write(element, ...wordings[index][choice]));
    if (elements.every(fits)) return;
  }
}

/** @param {Level} level Says in words what a level holds, when it has no room for bars. */
function addCrowd({ nodes, disks, track }) {
  const height = counted(disks, "disk");
  const towers = `${counted(nodes.length, "tower")} of ${height}`;
  const copies = nodes.filter((node) => node.origin).length;
  const kinds = `${nodes.length - copies} solved, ${copies} copied`;
  const withKinds = copies > 0 ? [[`${towers}: ${kinds}`], [`${height}: ${kinds}`]] : [];
  const wordings = [...withKinds, [towers], [`${nodes.length} × ${height}`]];
  writeFitting([add(track, "span", "crowd")], [wordings]);
}

/** @type {(level: Level, wordings: Wordings) => {node: PlacedNode, bar: HTMLElement}[]} */
function addBars({ nodes, disks, track }, wordings) {
  const bars = nodes.map((node) => {
    const bar = add(track, "div", node.origin ? "node copy" : "node");
    Object.assign(bar.style, extentOf(node));
    bar.dataset.step = String(node.step);
    bar.title = `${withLabels(describeNode(node))}Click to go there.`;
    return bar;
  });
  /** @type {Row} Even the narrowest bar has room for its number of disks. */
  const number = [[`${disks}`, "number"]];
  const choices = nodes.map((node) => [...wordings(node), [counted(disks, "disk")], number]);
  writeFitting(bars, choices);
  return nodes.map((node, index) => ({ node, bar: bars[index] }));
}

/** @param {Level[]} levels Makes them lower, if the total beneath them would be out of view. */
function fitHeight(levels) {
  const view = byId("view", HTMLElement);
  view.style.setProperty("--levels", String(levels.length));
  view.style.removeProperty("--level-that-fits");
  const excess = view.scrollHeight - view.clientHeight;
  if (excess <= 0) return;
  // The row of slots is as high as a level.
  const height = levels[0].track.offsetHeight - excess / (levels.length + 1);
  view.style.setProperty("--level-that-fits", `${Math.floor(height)}px`);
}

/**
 * Draws a tree in the room that the rest of the view has left for it.
 * @param {HTMLElement} frame An empty element of the class `tree`.
 * @param {PlacedNode} root
 * @param {Size} size
 * @param {{fewestDisks: number, wordings: Wordings}} options Towers of fewer disks are left out.
 * @returns {(step: number, current: PlacedNode | undefined, underWay: PlacedNode[], progress?: number) => void}
 *   A node is done if it is not under way, and its own `step` is at most `progress`.
 */
function makeTree(frame, root, { positions }, { fewestDisks, wordings }) {
  add(frame, "span", "caption", "Click a bar to go there");
  add(frame, "span", "caption term", "moves");
  /** @type {Level[]} */
  const levels = [];
  let nodes = [root];
  while (nodes.length > 0 && nodes[0].tower.disks >= fewestDisks) {
    levels.push(addLevel(frame, nodes));
    nodes = nodes.flatMap((node) => node.halves);
  }
  const showSlots = addSlots(frame, positions);
  const hasCopies = levels.some((level) => level.nodes.some((node) => node.origin));
  frame.classList.toggle("has-copies", hasCopies);
  fitHeight(levels);

  const bars = levels.flatMap((level) => {
    const barWidth = (level.track.clientWidth * 2 ** level.disks) / positions.length;
    if (barWidth >= NARROWEST_BAR) return addBars(level, wordings);
    addCrowd(level);
    return [];
  });

  return (step, current, underWay, progress = step) => {
    for (const { node, bar } of bars) {
      const isDone = node.step <= progress && !underWay.includes(node);
      const isOrigin = node.first === current?.origin && node.tower.disks === current.tower.disks;
      bar.classList.toggle("done", isDone);
      bar.classList.toggle("open", underWay.includes(node));
      bar.classList.toggle("now", node === current);
      bar.classList.toggle("origin", isOrigin);
    }
    for (const { track, disks } of levels) {
      track.classList.toggle("current", disks === current?.tower.disks);
    }
    showSlots(step);
  };
}

/**
 * The bottom row: a slot for each move, which shows its disk once the move is made. A click on it
 * goes to that move.
 * @type {(frame: HTMLElement, positions: Position[]) => (step: number) => void}
 */
function addSlots(frame, positions) {
  const moves = positions.length - 1;
  const track = add(frame, "div", "track slots");
  add(frame, "span", "working");
  add(frame, "span", "term strong", `= ${moves}`);
  if (track.clientWidth / positions.length < NARROWEST_SLOT) {
    const crowd = add(track, "span", "crowd");
    return (step) => write(crowd, `${step} of ${moves} made`);
  }
  // Half a slot at each end puts every move under the middle of its bar.
  track.style.paddingInline = `${50 / positions.length}%`;
  const slots = Array.from({ length: moves }, () => add(track, "span"));
  slots.forEach((slot, index) => (slot.dataset.step = String(index + 1)));
  return (step) =>
    slots.forEach((slot, index) => {
      const [rank] = movedRanks(positions[index], positions[index + 1]);
      slot.classList.toggle("now", index + 1 === step);
      write(slot, index < step ? String(rank + 1) : "");
    });
}
