// The data that `src/page.rs` writes into the page.
//
// Steps count from 1, and step 0 is the start. A peg is 0, 1 or 2. A disk's rank is its number less
// one, so the smallest has rank 0. In text, one of `data.marks` stands for each peg.
/* exported data, PEGS, thirdPeg, pegsOf */

/** @typedef {{disks: number, source: number, spare: number, target: number}} Tower */
/** @typedef {number[]} Position The peg of each disk, from the smallest up. */
/** @typedef {string | [text: string, classes: string]} Cell */
/** @typedef {Cell[]} Row */
/** @typedef {[heading: string, row: Row][]} Notes */
/** @typedef {{code: string, purpose: string, detail: Row}} Line */

/**
 * @typedef {object} Tree As `Node` in `hanoi_core::explain`.
 * @property {Tower} tower
 * @property {string} starting The words for starting it, such as `call`.
 * @property {string} making The words for a move that it makes, such as `copied`.
 * @property {number | null} origin The first step that it copies, if it copies.
 * @property {Tree[]} halves Two, or none.
 */

/**
 * @typedef {object} Lesson As `Lesson` in `hanoi_core::explain`.
 * @property {string} name
 * @property {string} summary
 * @property {Tree | null} tree
 * @property {Record<string, Line[]> | null} code The lines that each tower runs, under its JSON.
 * @property {Notes[] | null} steps
 * @property {number[] | null} ring
 * @property {string | null} tally
 * @property {string} why
 * @property {string} sum
 */

/**
 * @typedef {object} Size All that the page shows for one number of disks.
 * @property {Tower} tower
 * @property {string} formula Such as `2⁴ − 1 = 15 moves`.
 * @property {Position[]} positions The position at each step of the solution.
 * @property {Lesson[]} lessons
 */

/** @type {{labels: string[], marks: string[], rules: Record<string, string>, sizes: Size[]}} */
const data = JSON.parse(byId("data", HTMLScriptElement).text);

const PEGS = [0, 1, 2];

/** @type {(one: number, other: number) => number} The peg that is neither: 0 + 1 + 2 is 3. */
const thirdPeg = (one, other) => 3 - one - other;

/** @type {(tower: Tower) => number[]} */
const pegsOf = ({ source, spare, target }) => [source, spare, target];
