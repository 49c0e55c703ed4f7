// The words beside the board: the heading, the reason for the step, and the end.
/* exported showWords */

/** @type {(scene: Scene, size: Size, isGame: boolean, refusal: string) => void} */
function showWords(scene, { tower, positions, formula }, isGame, refusal) {
  const { step, lifted } = scene;
  const moves = positions.length - 1;
  const pause = step === 0 ? `the goal is ${formula} away` : "between moves";
  const action = lifted === undefined ? scene.action || pause : `disk ${lifted + 1} is lifted`;
  const count = isGame ? `Your step ${step}: ` : `Step ${step} of ${moves}: `;
  write(byId("status", HTMLElement), count, [action, "action"]);

  /** @type {Row} */
  const reason = refusal ? [[`Not allowed: ${refusal}.`, "refusal"]] : (scene.reason ?? []);
  write(byId("reason", HTMLElement), ...reason);

  const isSolved = scene.position.every((peg) => peg === tower[3]);
  const score = step === moves ? formula : `${step} moves. The shortest way takes ${formula}`;
  write(byId("solved", HTMLElement), isSolved ? `Solved in ${score}.` : "");
}
