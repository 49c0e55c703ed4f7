// All at once: a tile for each strategy, with its sum and the least that shows what it is doing.
/* exported makeLockStep */

/** @type {(parent: HTMLElement, size: Size) => View} */
function makeLockStep(parent, size) {
  const tiles = size.lessons.map(({ name, sum, tree, steps }) => {
    const tile = add(parent, "section", "tile");
    add(tile, "h3", "", name);
    add(tile, "p", "sum", sum);
    return tree ? makeStrip(tile, place(tree), size) : makeRows(tile, (steps ?? []).map(gist));
  });
  const { why, sum } = shortestWay(size);
  const reason = `Each strategy comes to this move in its own way. A bar marks the moves of the tower
    that it is working on.`;
  return {
    scenes: everyStep(size, reason),
    show: (step) => tiles.forEach((show) => show(step)),
    why: `All ${tiles.length} strategies make the very same moves. ${why}`,
    sum,
  };
}

/** @type {(notes: Notes) => Notes} The row that decides a step, and the row after it. */
function gist(notes) {
  /** @type {(cell: Row[number]) => boolean} */
  const isMarked = (cell) => typeof cell !== "string" && cell[1].includes("now");
  const marked = notes.findIndex(([, row]) => row.some(isMarked));
  return notes.slice(Math.max(marked, 0)).slice(0, 2);
}

/** @type {(parent: HTMLElement, root: Placed, size: Size) => (step: number) => void} One bar. */
function makeStrip(parent, root, { positions }) {
  const bar = add(add(parent, "div", "strip"), "div", "now");
  const note = add(parent, "p", "note");
  const makers = positions.map((_, step) => makerOf(root, step));
  reserve(note, makers.map((maker) => [workOf(maker)]));
  return (step) => {
    Object.assign(bar.style, spanOf(makers[step], positions.length));
    write(note, workOf(makers[step]));
  };
}
