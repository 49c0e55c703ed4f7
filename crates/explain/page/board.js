// The board. Its lengths are percentages, so it fits any screen.
/* exported makeBoard */

/** A disk that would travel for fewer milliseconds than this jumps instead. */
const SHORTEST_TRAVEL = 50;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {(position: Position) => string} The board, for a screen reader. */
function describePosition(position) {
  const stacks = PEGS.map((peg) => {
    const ranks = [...position.keys()].filter((rank) => position[rank] === peg);
    const disks = ranks.reverse().map((rank) => rank + 1);
    return `Peg ${data.labels[peg]}: ${disks.join(", ") || "empty"}`;
  });
  return stacks.join(". ");
}

/** @type {() => (roles: Tower) => void} The label of each peg, with its role beneath it. */
function makeLabels() {
  const labels = byId("labels", HTMLElement);
  labels.replaceChildren();
  const roles = data.marks.map((mark) => add(add(labels, "p", "", mark), "span", "role"));
  return ({ source, spare, target }) => {
    write(roles[source], "source");
    write(roles[spare], "spare");
    write(roles[target], "target");
  };
}

/**
 * Draws the pegs, and a tower of `count` disks.
 * @param {number} count
 * @returns {(scene: Scene, milliseconds: number) => void} Shows a scene. A disk that changes its
 *   peg takes that long to travel.
 */
function makeBoard(count) {
  const board = byId("board", HTMLElement);
  // Above the tower there is room to carry a disk.
  const levels = Math.max(count + 2, 6);
  const topLevel = levels - 1;
  /** @type {(peg: number, level: number) => {left: string, bottom: string}} */
  const spot = (peg, level) => ({
    left: `${(100 * (peg + 0.5)) / 3}%`,
    bottom: `${(100 * level) / levels}%`,
  });

  board.replaceChildren();
  board.style.setProperty("--levels", String(levels));
  for (const peg of PEGS) Object.assign(add(board, "div", "pole").style, spot(peg, 0));
  const disks = Array.from({ length: count }, (_, rank) => {
    const element = add(board, "div", "disk", String(rank + 1));
    element.style.width = `${7 + (25 * (rank + 1)) / count}%`;
    // It is on no peg until the first scene is shown.
    return { element, peg: -1, level: 0 };
  });
  const showRoles = makeLabels();

  return ({ position, moved, roles, disksInCall = 0, lifted }, milliseconds) => {
    const isAnimated = milliseconds > SHORTEST_TRAVEL && !reducedMotion.matches;
    const isBlock = disks.filter((disk, rank) => disk.peg !== position[rank]).length > 1;
    disks.forEach((disk, rank) => {
      const peg = position[rank];
      const disksBeneath = position.slice(rank + 1).filter((other) => other === peg).length;
      const level = rank === lifted ? topLevel : disksBeneath;
      disk.element.classList.toggle("lifted", rank === lifted);
      disk.element.classList.toggle("now", rank === lifted || moved.includes(rank));
      disk.element.classList.toggle("open", rank < disksInCall);
      if (peg === disk.peg && level === disk.level) return;

      Object.assign(disk.element.style, spot(peg, level));
      disk.element.getAnimations().forEach((animation) => animation.cancel());
      if (isAnimated && peg !== disk.peg) {
        // A block keeps its shape in the air, with its smallest disk on top.
        const levelInAir = isBlock ? topLevel - rank : topLevel;
        const upAcrossAndDown = [
          spot(disk.peg, disk.level),
          spot(disk.peg, levelInAir),
          spot(peg, levelInAir),
          spot(peg, level),
        ];
        disk.element.animate(upAcrossAndDown, { duration: milliseconds, easing: "ease-in-out" });
      }
      disk.peg = peg;
      disk.level = level;
    });
    showRoles(roles);
    board.ariaLabel = describePosition(position);
  };
}
