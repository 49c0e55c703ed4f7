// Try it yourself. The reader's moves are a string with two digits for each: its pegs, from 1.
/* exported attempt, replay, makeGame */

/** With more disks, the map's positions would be too close to tell apart. */
const MAX_MAP_DISKS = 5;

/** @type {(position: Position, source: number, target: number) => Position | string} The position
 *   after a move, or the rule that forbids it. */
function attempt(position, source, target) {
  const [rank, beneath] = [position.indexOf(source), position.indexOf(target)];
  if (rank < 0) return data.rules.empty;
  if (beneath >= 0 && beneath < rank) return data.rules.larger;
  return position.with(rank, target);
}

/** @type {(size: Size, moves: string) => Position[] | undefined} The path, if it is a legal one. */
function replay(size, moves) {
  if (!/^(12|13|21|23|31|32)*$/.test(moves)) return undefined;
  const path = [size.positions[0]];
  for (const [source, target] of moves.match(/../g) ?? []) {
    const after = attempt(path[path.length - 1], Number(source) - 1, Number(target) - 1);
    if (typeof after === "string") return undefined;
    path.push(after);
  }
  return path;
}

/** @type {(parent: HTMLElement, size: Size, moves: string) => View} */
function makeGame(parent, size, moves) {
  const [disks] = size.tower;
  const path = replay(size, moves) ?? [];
  const showMap = disks <= MAX_MAP_DISKS ? makeMap(parent, size) : undefined;
  const about = `The map of all ${3 ** disks} positions is three maps for one disk fewer, joined by
    moves of the largest disk. The shortest way is one side.`;
  if (showMap) add(parent, "p", "note", about);
  const reason = ["Tap a peg to lift its top disk, and another to put it down. Or press 1, 2 and 3."];
  if (!showMap) reason.push(` With up to ${MAX_MAP_DISKS} disks, a map shows your path.`);
  return {
    ...shortestWay(size),
    scenes: path.map((_, step) => ({ ...sceneAt(path, step, size.tower), reason })),
    show: (step) => showMap?.(path.slice(0, step + 1)),
  };
}
