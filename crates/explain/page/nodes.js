// The nodes of a lesson's tree, and where each lies among the steps.
/* exported placeTree, pathTo, makerOf, describeNode, extentOf */

/**
 * @typedef {Omit<Tree, "halves"> & Placement} PlacedNode
 * @typedef {object} Placement
 * @property {PlacedNode[]} halves
 * @property {PlacedNode | undefined} parent
 * @property {number} first The first step of its tower.
 * @property {number} last The last step of its tower. With no disks, that is `first` − 1.
 * @property {number} step The first step that it makes itself. A node with no disks makes none, so
 *   it lies half way between two steps, at 2.5 for example.
 */

/** @type {(tree: Tree, first?: number, parent?: PlacedNode) => PlacedNode} */
function placeTree(tree, first = 1, parent = undefined) {
  const moves = 2 ** tree.tower.disks - 1;
  const last = first + moves - 1;
  const makesAllItsMoves = tree.halves.length === 0 && moves > 0;
  const step = makesAllItsMoves ? first : (first + last) / 2;
  /** @type {PlacedNode} */
  const node = { ...tree, halves: [], parent, first, last, step };
  if (tree.halves.length > 0) {
    const [before, after] = tree.halves;
    node.halves = [placeTree(before, first, node), placeTree(after, step + 1, node)];
  }
  return node;
}

/** @type {(node: PlacedNode | undefined) => PlacedNode[]} The nodes from the root down to this one. */
const pathTo = (node) => (node ? [...pathTo(node.parent), node] : []);

/** @type {(node: PlacedNode, step: number) => PlacedNode} The node that makes a step's move. */
function makerOf(node, step) {
  const half = node.halves.find(({ first, last }) => first <= step && step <= last);
  return half ? makerOf(half, step) : node;
}

/** @type {(node: PlacedNode) => string} Such as `Call: 2 disks from peg A to peg C. ` */
const describeNode = ({ starting, tower }) =>
  sentence(`${starting}: ${counted(tower.disks, "disk")} ${fromTo(tower.source, tower.target)}`);

/** @type {(node: PlacedNode) => {left: string, width: string}} Where its bar lies under the root's. */
function extentOf(node) {
  const [root] = pathTo(node);
  const whole = 2 ** root.tower.disks;
  return {
    left: `${(100 * (node.first - 1)) / whole}%`,
    width: `${(100 * 2 ** node.tower.disks) / whole}%`,
  };
}
