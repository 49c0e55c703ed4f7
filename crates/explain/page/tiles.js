// All at once: a tile for each strategy, with its sum and a glimpse of what it is doing.
/* exported makeAllAtOnce */

/** @type {(parent: HTMLElement, size: Size) => View} */
function makeAllAtOnce(parent, size) {
  const tiles = size.lessons.map(({ name, sum, tree, steps }) => {
    const tile = add(parent, "section", "tile");
    add(tile, "h3", "", name);
    add(tile, "p", "sum", sum);
    if (tree) return makeStrip(tile, placeTree(tree), size);
    return makeRows(tile, (steps ?? []).map(keyRows));
  });
  const reason = `Each strategy finds this move in its own way. A bar marks the moves of the tower
    that the strategy is working on.`;
  return {
    scenes: everyStep(size, reason),
    show: (step) => tiles.forEach((show) => show(step)),
  };
}

/** @type {(notes: Notes) => Notes} The row that decides a step, and the row after it. */
function keyRows(notes) {
  /** @type {(cell: Cell) => boolean} */
  const isMarked = (cell) => typeof cell !== "string" && cell[1].includes("now");
  const marked = notes.findIndex(([, row]) => row.some(isMarked));
  const first = Math.max(marked, 0);
  return notes.slice(first, first + 2);
}

/**
 * In place of a whole tree, the one bar whose node makes the current move.
 * @type {(parent: HTMLElement, root: PlacedNode, size: Size) => (step: number) => void}
 */
function makeStrip(parent, root, { positions }) {
  const strip = add(parent, "div", "strip");
  const bar = add(strip, "div", "now");
  const note = add(parent, "p", "note");
  const makers = positions.map((_, step) => makerOf(root, step));
  const notes = makers.map((maker) => [describeNode(maker)]);
  reserveHeight(note, notes);
  return (step) => {
    Object.assign(bar.style, extentOf(makers[step]));
    write(note, ...notes[step]);
  };
}
