// The map of all positions, in which a line joins two that are one move apart.
/* exported makeMap */

/** Where the whole tower stands on its source, its spare and its target. */
const CORNERS = [
  { x: 0, y: 87 },
  { x: 50, y: 0 },
  { x: 100, y: 87 },
];

/**
 * Where a position lies on the map, as `x,y`.
 *
 * The largest disk's peg picks one of three smaller triangles, the next disk's peg a triangle inside
 * that, and so on. A disk can move to one of the other pegs only while the smaller disks are all on
 * the remaining one. So inside its triangle, those two pegs swap corners.
 * @type {(position: Position, tower: Tower) => string}
 */
function pointOf(position, tower) {
  let corners = PEGS.map((peg) => CORNERS[pegsOf(tower).indexOf(peg)]);
  const point = { x: 0, y: 0 };
  for (let rank = tower.disks - 1; rank >= 0; rank--) {
    const peg = position[rank];
    const share = 2 ** rank / (2 ** tower.disks - 1);
    point.x += share * corners[peg].x;
    point.y += share * corners[peg].y;
    corners = PEGS.map((other) => corners[other === peg ? peg : thirdPeg(peg, other)]);
  }
  return `${point.x},${point.y}`;
}

/** @type {(disks: number) => Position[]} */
function allPositions(disks) {
  if (disks === 0) return [[]];
  return allPositions(disks - 1).flatMap((smaller) => PEGS.map((peg) => [...smaller, peg]));
}

/** @type {(position: Position) => Position[]} The positions that are one legal move away. */
function neighboursOf(position) {
  return PEGS.flatMap((source) => {
    const targets = PEGS.filter((peg) => peg !== source && !brokenRule(position, source, peg));
    return targets.map((target) => afterMove(position, source, target));
  });
}

/**
 * @param {HTMLElement} parent
 * @param {Size} size
 * @returns {(path: Position[], detours: number[]) => void} Shows a path, with those steps marked.
 */
function makeMap(parent, { tower, positions }) {
  const figure = fromTemplate(parent, "map");
  figure.setAttribute("style", `--unit: ${Math.min(4, 30 / 2 ** tower.disks + 0.6)}px`);
  pegsOf(tower).forEach((peg) => add(figure, "p", "", `all on peg ${data.marks[peg]}`));
  fromTemplate(parent, "map-legend");
  const note = `The map of all ${3 ** tower.disks} positions is three copies of the map for one disk
    fewer, joined by moves of the largest disk. The shortest way runs along the bottom.`;
  add(parent, "p", "note", note);

  /** @type {(name: string, paths: Position[][]) => void} A path of one position is drawn as a dot. */
  function drawPaths(name, paths) {
    const points = paths.map((path) => path.map((position) => pointOf(position, tower)));
    const outline = points.map((path) => `M${path.join("L")}h0`).join("");
    figure.querySelector(`.${name}`)?.setAttribute("d", outline);
  }

  const all = allPositions(tower.disks);
  const moves = all.flatMap((position) => neighboursOf(position).map((next) => [position, next]));
  const dots = all.map((position) => [position]);
  drawPaths("lines", moves);
  drawPaths("dots", dots);
  drawPaths("shortest", [positions]);
  return (path, detours) => {
    const wastedMoves = detours.map((step) => [path[step - 1], path[step]]);
    drawPaths("taken", [path]);
    drawPaths("detours", wastedMoves);
    drawPaths("here", [path.slice(-1)]);
  };
}
