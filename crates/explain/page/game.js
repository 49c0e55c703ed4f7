// Try it yourself. The reader's moves are a string with two digits for each move: its source and
// its target, counted from 1. So `1312` is left to right, and then left to middle.
/* exported brokenRule, afterMove, replay, pegOfKey, makeGame */

/** With more disks, the map's positions would be too close to tell apart. */
const MAX_MAP_DISKS = 5;

/** Whether each label is one key of the keyboard, as in `A,B,C` or `0,1,2`. */
const LABELS_ARE_KEYS = data.labels.every((label) => /^[a-z0-9]$/i.test(label));

/** @type {(key: string) => number | undefined} The peg that a key stands for. */
function pegOfKey(key) {
  if (LABELS_ARE_KEYS) {
    const labelled =
      PEGS.find((peg) => data.labels[peg] === key) ??
      PEGS.find((peg) => data.labels[peg].toLowerCase() === key.toLowerCase());
    // Where the pegs are labelled 0, 1 and 2, a digit cannot also count them from the left.
    const hasDigitLabel = data.labels.some((label) => /\d/.test(label));
    if (labelled !== undefined || hasDigitLabel) return labelled;
  }
  return PEGS.find((peg) => String(peg + 1) === key);
}

/** @type {(position: Position, source: number, target: number) => string | undefined} */
function brokenRule(position, source, target) {
  const moving = position.indexOf(source);
  const beneath = position.indexOf(target);
  if (moving < 0) return data.rules.empty;
  if (beneath >= 0 && beneath < moving) return data.rules.larger;
  return undefined;
}

/** @type {(position: Position, source: number, target: number) => Position} */
const afterMove = (position, source, target) => position.with(position.indexOf(source), target);

/** @type {(size: Size, moves: string) => Position[] | undefined} The path, if every move is legal. */
function replay(size, moves) {
  if (!/^(12|13|21|23|31|32)*$/.test(moves)) return undefined;
  const path = [size.positions[0]];
  for (const digits of moves.match(/../g) ?? []) {
    const [source, target] = [...digits].map((digit) => Number(digit) - 1);
    const position = path[path.length - 1];
    if (brokenRule(position, source, target)) return undefined;
    path.push(afterMove(position, source, target));
  }
  return path;
}

/**
 * The fewest moves that bring every disk to the target, found from the largest disk down.
 *
 * A disk that is on the wrong peg needs the smaller disks out of its way, on the third peg. Then it
 * takes one move, and they follow as a tower in 2^rank − 1 more.
 * @type {(position: Position, target: number) => number}
 */
function movesToGoal(position, target) {
  let wantedPeg = target;
  let moves = 0;
  for (let rank = position.length - 1; rank >= 0; rank--) {
    if (position[rank] === wantedPeg) continue;
    moves += 2 ** rank;
    wantedPeg = thirdPeg(position[rank], wantedPeg);
  }
  return moves;
}

/** @type {(path: Position[], target: number) => number[]} The steps that brought the goal no closer. */
function detoursOf(path, target) {
  const distances = path.map((position) => movesToGoal(position, target));
  return [...path.keys()].filter((step) => step > 0 && distances[step] >= distances[step - 1]);
}

/** @type {(hasMap: boolean) => string} */
function howToPlay(hasMap) {
  const [left, middle, right] = data.marks;
  const keys = LABELS_ARE_KEYS
    ? `${left}, ${middle} or ${right}`
    : "1, 2 or 3 for the left, middle or right peg";
  const hint = hasMap ? "" : ` With up to ${MAX_MAP_DISKS} disks, a map shows your path.`;
  return `Drag a disk, or tap its peg and then another. You can also press ${keys}.${hint}`;
}

/** @type {(parent: HTMLElement, size: Size, moves: string) => View} */
function makeGame(parent, size, moves) {
  const { tower } = size;
  const path = replay(size, moves) ?? [];
  const detours = detoursOf(path, tower.target);
  const hasMap = tower.disks <= MAX_MAP_DISKS;
  const showMap = hasMap ? makeMap(parent, size) : undefined;
  const reason = [howToPlay(hasMap)];
  /** @type {(step: number) => number[]} */
  const detoursUpTo = (step) => detours.filter((detour) => detour <= step);
  return {
    scenes: path.map((_, step) => ({
      ...sceneAt(path, step, tower),
      reason,
      isDetour: detours.includes(step),
      firstDetour: detoursUpTo(step)[0],
    })),
    show: (step) => showMap?.(path.slice(0, step + 1), detoursUpTo(step)),
  };
}
