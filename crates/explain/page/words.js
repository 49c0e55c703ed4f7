// The words around the board and the view: the heading, the rules, the reasons and the verdict.
/* exported makeWords */

/** @type {(view: View, size: Size, isGame: boolean) => (scene: Scene, refusal: string) => void} */
function makeWords({ scenes, why, sum }, size, isGame) {
  const { tower, positions, formula } = size;
  const [target, moves] = [tower[3], positions.length - 1];
  /** @type {(scene: Scene) => Row} */
  const heading = ({ step, action, lifted }) => {
    const pause = step === 0 ? `the goal is ${formula} away` : "between moves";
    const doing = lifted === undefined ? action || pause : `disk ${lifted + 1} is lifted`;
    return [isGame ? `Your step ${step}: ` : `Step ${step} of ${moves}: `, [doing, "action"]];
  };

  const [status, reason] = [byId("status", HTMLElement), byId("reason", HTMLElement)];
  // The reader's own moves are not known yet, but they are worded as the solution's are.
  reserve(status, [...scenes, ...everyStep(size, "")].map(heading));
  reserve(reason, scenes.map((scene) => scene.reason));
  write(byId("goal", HTMLElement), data.marks[target]);
  byId("count", HTMLElement).hidden = !why && !sum;
  write(byId("why", HTMLElement), [`Why ${formula}? `, "question"], why);
  write(byId("sum", HTMLElement), sum);

  return (scene, refusal) => {
    write(status, ...heading(scene));
    write(reason, ...scene.reason);
    const isSolved = scene.position.every((peg) => peg === target);
    const score = scene.step === moves ? "" : `${scene.step} moves. The shortest way takes `;
    const verdict = byId("verdict", HTMLElement);
    if (refusal) write(verdict, [`Not allowed: ${refusal}.`, "refusal"]);
    else write(verdict, isSolved ? `Solved in ${score}${formula}.` : "");
  };
}
