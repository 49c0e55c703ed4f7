// The map of all positions, in which a line joins two that are one move apart.
/* exported makeMap */

/** Where the whole tower stands on its source, its spare and its target. */
const CORNERS = [
  [0, 87],
  [50, 0],
  [100, 87],
];

/**
 * Where a position lies. The largest disk picks one of three smaller triangles. It leaves that
 * triangle for one peg while the rest stand on the other, so inside it the other two corners swap.
 * @param {Position} position
 * @param {Tower} tower
 * @returns {string} The point as `x,y`.
 */
function pointOf(position, [disks, ...pegs]) {
  let corners = [0, 1, 2].map((peg) => CORNERS[pegs.indexOf(peg)]);
  let point = [0, 0];
  for (let rank = disks - 1; rank >= 0; rank--) {
    const [peg, share] = [position[rank], 2 ** rank / (2 ** disks - 1)];
    point = point.map((length, axis) => length + share * corners[peg][axis]);
    corners = corners.map((corner, other) => (other === peg ? corner : corners[3 - peg - other]));
  }
  return point.join();
}

/** @type {(disks: number) => Position[]} */
const allPositions = (disks) =>
  disks === 0
    ? [[]]
    : allPositions(disks - 1).flatMap((rest) => [0, 1, 2].map((peg) => [...rest, peg]));

/** @type {(path: Position[]) => Position[][]} Each stretch that ends where it began. */
const detoursOf = (path) =>
  path.flatMap((position, step) => {
    const visit = path.slice(0, step).map(String).lastIndexOf(String(position));
    return visit < 0 ? [] : [path.slice(visit, step + 1)];
  });

/** @type {(parent: HTMLElement, size: Size) => (path: Position[]) => void} */
function makeMap(parent, { tower, positions }) {
  const figure = fromTemplate(parent, "map");
  const [disks, ...pegs] = tower;
  pegs.forEach((peg) => add(figure, "p", "", `all on peg ${data.marks[peg]}`));
  fromTemplate(parent, "map-legend");
  /** @type {(name: string, paths: Position[][]) => void} A path of one position is a dot. */
  const draw = (name, paths) => {
    const lines = paths.map((path) => `M${path.map((each) => pointOf(each, tower)).join("L")}h0`);
    figure.querySelector(`.${name}`)?.setAttribute("d", lines.join(""));
  };

  const all = allPositions(disks);
  const moves = all.flatMap((position) =>
    pegs
      .flatMap((source) => pegs.map((target) => attempt(position, source, target)))
      .flatMap((after) => (typeof after === "string" ? [] : [[position, after]])),
  );
  figure.setAttribute("style", `--unit: ${Math.min(4, 30 / 2 ** disks + 0.6)}px`);
  draw("lines", moves);
  const dots = all.map((position) => [position]);
  draw("dots", dots);
  draw("shortest", [positions]);
  return (path) => {
    draw("taken", [path]);
    draw("detours", detoursOf(path));
    draw("here", [path.slice(-1)]);
  };
}
