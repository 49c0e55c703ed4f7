// The board. Its lengths are percentages, so it fits any screen.
/* exported makeBoard */

/**
 * Draws the pegs, and a tower of `count` disks.
 * @param {number} count
 * @returns {(scene: Scene, milliseconds: number) => void} Shows a scene. Disks that change their
 *   peg take that long to travel, unless it is too short to see or the reader wants no motion.
 */
function makeBoard(count) {
  const board = byId("board", HTMLElement);
  const levels = Math.max(count + 2, 6);
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {(peg: number, level: number) => {left: string, bottom: string}} */
  const spot = (peg, level) => ({
    left: `${((2 * peg + 1) * 100) / 6}%`,
    bottom: `${(100 * level) / levels}%`,
  });

  board.replaceChildren();
  board.style.setProperty("--levels", String(levels));
  data.marks.forEach((_, peg) => Object.assign(add(board, "div", "pole").style, spot(peg, 0)));
  const disks = Array.from({ length: count }, (_, rank) => {
    const element = add(board, "div", "disk", String(rank + 1));
    element.style.width = `${7 + (25 * (rank + 1)) / count}%`;
    return { element, peg: -1, level: 0 };
  });

  return ({ position, moved = [], roles, focus = 0, lifted }, milliseconds) => {
    const travellers = disks.filter((disk, rank) => disk.peg !== position[rank]).length;
    disks.forEach((disk, rank) => {
      const peg = position[rank];
      const resting = position.slice(rank + 1).filter((other) => other === peg).length;
      const level = lifted === rank ? levels - 1 : resting;
      disk.element.classList.toggle("now", moved.includes(rank) || lifted === rank);
      disk.element.classList.toggle("open", rank < focus);
      if (peg === disk.peg && level === disk.level) return;
      Object.assign(disk.element.style, spot(peg, level));
      disk.element.getAnimations().forEach((animation) => animation.cancel());
      if (milliseconds > 50 && peg !== disk.peg && !stillness.matches) {
        // A block keeps its shape in the air, with its smallest disk on top.
        const air = levels - 1 - (travellers > 1 ? rank : 0);
        const way = [
          spot(disk.peg, disk.level),
          spot(disk.peg, air),
          spot(peg, air),
          spot(peg, level),
        ];
        disk.element.animate(way, { duration: milliseconds, easing: "ease-in-out" });
      }
      Object.assign(disk, { peg, level });
    });
    document.querySelectorAll(".role").forEach((role, peg) => {
      write(role, ["source", "spare", "target"][roles.slice(1).indexOf(peg)]);
    });
    const stacks = data.labels.map((label, peg) => {
      const numbers = position.flatMap((each, rank) => (each === peg ? [rank + 1] : []));
      return `Peg ${label}: ${numbers.reverse().join(", ") || "empty"}`;
    });
    board.ariaLabel = stacks.join(". ");
  };
}
