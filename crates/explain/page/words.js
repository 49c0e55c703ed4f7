// The words around the board and the view: the heading, the reason, the verdict and the count.
/* exported writeCount, makeWords */

/** @type {(size: Size) => {why: string, sum: string}} The count that needs no strategy. */
function shortestWay({ tower }) {
  const power = 2 ** tower.disks;
  return {
    why: `The largest disk can cross only while all the others are on the spare. So the shortest way
      is a smaller tower, one move, and that tower again. Each disk doubles the count and adds 1,
      which keeps it 1 short of a power of 2: 1, 3, 7, and so on.`,
    sum: `2 × (${power / 2} − 1) + 1 = ${power} − 1`,
  };
}

/** @type {(size: Size, lesson: Lesson | undefined, viewName: string) => {why: string, sum: string}} */
function countFor(size, lesson, viewName) {
  if (size.tower.disks === 0) {
    return { why: "With no disks there is nothing to do, whatever the strategy.", sum: "1 − 1 = 0" };
  }
  if (lesson) return lesson;
  const { why, sum } = shortestWay(size);
  if (viewName === "try") return { why, sum };
  return { why: `All ${size.lessons.length} strategies make the very same moves. ${why}`, sum };
}

/** @type {(size: Size, lesson: Lesson | undefined, viewName: string) => void} Why 2ⁿ − 1 moves? */
function writeCount(size, lesson, viewName) {
  const { why, sum } = countFor(size, lesson, viewName);
  byId("count", HTMLElement).hidden = !why && !sum;
  write(byId("why", HTMLElement), [`Why ${size.formula}? `, "question"], why);
  write(byId("sum", HTMLElement), sum);
}

/** @type {(scene: Scene, size: Size, isGame: boolean) => string} What has just happened on the board. */
function actionOf({ action, lifted }, { formula }, isGame) {
  if (lifted !== undefined) return `disk ${lifted + 1} is lifted`;
  if (action) return action;
  return isGame ? "drag a disk, or tap its peg" : `the goal is ${formula} away`;
}

/** @type {(scene: Scene, size: Size) => string} Nothing, until the tower is on its target. */
function verdictOf({ position, step, firstDetour }, { tower, formula }) {
  if (position.some((peg) => peg !== tower.target)) return "";
  if (firstDetour === undefined) return `Solved in ${formula}.`;
  const detour = `The first detour was step ${firstDetour}.`;
  return `Solved in ${step} moves. The shortest way takes ${formula}. ${detour}`;
}

/**
 * @param {Scene[]} scenes
 * @param {Size} size
 * @param {boolean} isGame
 * @returns {(scene: Scene, warning: string) => void} Shows the words for a scene.
 */
function makeWords(scenes, size, isGame) {
  const moves = size.positions.length - 1;
  /** @type {(scene: Scene) => Row} */
  const heading = (scene) => [
    isGame ? `Your step ${scene.step}: ` : `Step ${scene.step} of ${moves}: `,
    [scene.isDetour ? "a detour " : "", "warning"],
    [actionOf(scene, size, isGame), "action"],
  ];

  const status = byId("status", HTMLElement);
  const reason = byId("reason", HTMLElement);
  const verdict = byId("verdict", HTMLElement);
  // The reader's own moves are not known yet, but their headings are as long as the solution's.
  const headings = [...scenes, ...everyStep(size, "")].map(heading);
  const reasons = scenes.map((scene) => scene.reason);
  reserveHeight(status, headings);
  reserveHeight(reason, reasons);
  write(byId("goal", HTMLElement), data.marks[size.tower.target]);

  return (scene, warning) => {
    write(status, ...heading(scene));
    write(reason, ...scene.reason);
    if (warning) write(verdict, [warning, "warning"]);
    else write(verdict, verdictOf(scene, size));
  };
}
